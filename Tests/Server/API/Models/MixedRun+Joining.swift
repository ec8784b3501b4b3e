import MarqueeJSON
import Testing

/// The writes that join records. The model does not predict them, but they must lose nothing.
extension MixedRun {
  /// Without `overwrite`, an import only adds: every value and link that was there stays.
  mutating func importRows() throws {
    let resource = writes.random.pick(model.schema.weightedResources)
    let lines = (0...writes.random.integer(0...3)).map { _ in row(of: resource).text }
    let overwrites = writes.random.chance(30)
    let (answer, contents) = try send(
      "POST", "/v1/import?into=\(resource.name)&overwrite=\(overwrites)", lines.joined(separator: "\n"))
    try #require(Set(model.contents.records.keys).isSubset(of: contents.records.keys), comment)
    try #require(Set(model.contents.links.keys).isSubset(of: contents.links.keys), comment)
    for (key, row) in model.contents.records where !overwrites {
      for (name, value) in row {
        try #require(contents.records[key]?[name]?.keeps(value) == true, "\(key) \(name) \(comment)")
      }
    }
    accept(contents, from: answer)
    try readLastIDs()
  }

  /// A row with values, and with related records that it names by their labels.
  private mutating func row(of resource: SchemaSketch.Resource) -> JSONValue {
    var row = writes.row(of: resource, in: model)
    for side in model.schema.sides(of: resource) where side.isManyToMany && side.target.label != nil {
      if writes.random.chance(30) { row[side.name] = [.string(writes.random.pick(WriteGenerator.words))] }
    }
    return JSONValue(row: row)
  }

  /// The survivor keeps its values. Each value of the duplicate goes to the survivor, or is listed in the answer.
  mutating func merge() throws {
    let resource = writes.random.pick(model.schema.weightedResources)
    let ids = Array(model.contents.ids(resource).shuffled(using: &writes.random).prefix(2))
    guard ids.count == 2, let survivor = model.contents.records[Contents.Key(resource, ids[0])],
      let duplicate = model.contents.records[Contents.Key(resource, ids[1])]
    else { return }
    let (answer, contents) = try send("POST", "/v1/\(resource.name)/\(ids[0])/merge", "{\"from\": [\(ids[1])]}")
    guard answer.status == 200 else { return try #require([409, 422].contains(answer.status), comment) }
    let merged = try #require(contents.records[Contents.Key(resource, ids[0])], comment)
    let reported = (answer["notKept"].array ?? []).compactMap { $0["field"]?.string }
    try #require(contents.records[Contents.Key(resource, ids[1])] == nil, comment)
    for field in resource.fields {
      if let value = survivor[field.name] {
        try #require(merged[field.name]?.keeps(value) == true, "\(field.name) \(comment)")
      }
      guard let value = duplicate[field.name] else { continue }
      let places =
        [field.name] + (field.search == .title ? resource.fields.filter { $0.search == .title }.map(\.name) : [])
      let kept = places.flatMap { merged[$0].map { $0.array ?? [$0] } ?? [] }.map { $0.text.lowercased() }
      let isKept = (value.array ?? [value]).allSatisfy { kept.contains($0.text.lowercased()) }
      try #require(isKept || reported.contains(field.name), "\(field.name) \(comment)")
      if field.isUnique || field.name == resource.label {
        mergedValues.insert((value.string ?? value.text).lowercased())
      }
    }
    accept(contents, from: answer)
  }
}

extension JSONValue {
  /// Whether it is the earlier value, or a list or a part that has only gained since.
  fileprivate func keeps(_ earlier: JSONValue) -> Bool {
    if let array, let entries = earlier.array { return array.starts(with: entries) }
    return earlier.object?.members.allSatisfy { $0.value == .null || self[$0.key] == $0.value } ?? (self == earlier)
  }
}

import MarqueeJSON

/// The rules of writing, on plain values. It shares no code with the product.
struct WriteModel {
  typealias Key = Contents.Key
  typealias Resource = SchemaSketch.Resource
  typealias Row = SchemaSketch.Row
  typealias Rule = SchemaSketch.Rule
  typealias Side = SchemaSketch.Side

  struct Refusal: Error {
    let status: Int
  }

  var schema: SchemaSketch
  var contents = Contents()
  var lastIDs: [String: Int] = [:]
  /// The rules and bounds that have been set, by the side's qualified name.
  var settings: [String: (rule: Rule, maximum: Int?)] = [:]
  /// Who sends the write.
  var caller = Persona.owner
  /// Whether the write is a delete with `discard=true`.
  var discards = false

  init(schema: SchemaSketch) { self.schema = schema }

  func exists(_ resource: Resource, _ id: Int) -> Bool { contents.records[Key(resource, id)].map(caller.sees) == true }

  func require(_ resource: Resource, _ ids: [Int], else status: Int) throws(Refusal) {
    if !ids.allSatisfy({ exists(resource, $0) }) { throw Refusal(status: status) }
  }

  /// Checks the records that a path names. Only an admin may try to write to another user's.
  func require(_ resource: Resource, _ ids: [Int]) throws(Refusal) {
    try require(resource, ids, else: 404)
    if caller != .owner, ids.contains(where: { isOthers(Key(resource, $0)) }) { throw Refusal(status: 403) }
  }

  /// Checks what may be wrong during a request but not at its end: references to deleted records, loops and bounds.
  func finish() throws(Refusal) {
    for link in contents.links.keys where contents.records[link.owner] == nil || contents.records[link.other] == nil {
      throw Refusal(status: 409)
    }
    for side in schema.sides {
      guard !side.holdsKey else {
        let targets = contents.ids(side.source).flatMap { contents.related(side, of: $0) }
        if targets.contains(where: { contents.records[Key(side.target, $0)] == nil }) { throw Refusal(status: 409) }
        continue
      }
      try checkMaximum(of: side)
    }
    if hasLoop { throw Refusal(status: 409) }
  }

  /// Whether some record of a tree has more ancestors than there are records.
  var hasLoop: Bool {
    schema.sides.filter(\.isTree).contains { side in
      var ancestors = contents.ids(side.source)
      for _ in contents.ids(side.source) { ancestors = ancestors.flatMap { contents.related(side, of: $0) } }
      return !ancestors.isEmpty
    }
  }

  // MARK: Rules and bounds

  func rule(of side: Side) -> Rule { settings[side.qualifiedName]?.rule ?? side.near.rules[0] }

  mutating func set(_ rule: Rule, maximum: Int?, for side: Side) throws(Refusal) {
    settings[side.qualifiedName] = (rule, maximum)
    try checkMaximum(of: side)
  }

  private func checkMaximum(of side: Side) throws(Refusal) {
    guard let maximum = settings[side.qualifiedName]?.maximum else { return }
    for id in contents.ids(side.source) where contents.related(side, of: id).count > maximum {
      throw Refusal(status: 409)
    }
  }

  // MARK: Records

  /// Creates a record, or updates the one with its unique value.
  mutating func post(_ resource: Resource, _ row: Row) throws(Refusal) -> Int {
    try checkKeys(in: row, of: resource)
    if resource.isOwned, caller.userID == nil { throw Refusal(status: 403) }
    var (row, holders) = (row, holders(ofUniqueValuesIn: row, of: resource))
    guard holders.count <= 1 else { throw Refusal(status: 409) }
    if holders.isEmpty, let label = resource.fields.first(where: { $0.name == resource.label && $0.isUnique })?.name {
      // Where the label identifies a record, so does one of its other names, unless another unique value differs.
      let given = resource.fields.filter { $0.isUnique && $0.name != label && row[$0.name, default: .null] != .null }
      let known = ids(of: resource, having: row[label] ?? .null, in: resource.otherNames).filter { id in
        given.allSatisfy { contents.records[Key(resource, id)]?[$0.name] == nil }
      }
      guard known.count <= 1 else { throw Refusal(status: 409) }
      holders = Set(known)
      if !known.isEmpty, let name = row.removeValue(forKey: label), let list = resource.otherNames,
        let given = row[list]?.array, !given.contains(name)
      {
        row[list] = .array(given + [name])
      }
    }
    try checkPartners(in: row, of: resource, for: holders.first)
    guard let id = holders.first else { return create(resource, row) }
    contents.merge(row.filter { $0.value != .null }, into: resource, id: id)
    return id
  }

  mutating func patch(_ resource: Resource, _ ids: [Int], with row: Row) throws(Refusal) {
    try checkKeys(in: row, of: resource)
    for id in ids {
      let isFree = holders(ofUniqueValuesIn: row, of: resource).isSubset(of: [id])
      guard isFree || isOthers(Key(resource, id)) else { throw Refusal(status: 409) }
      try checkPartners(in: row, of: resource, for: id)
      contents.merge(row, into: resource, id: id)
    }
  }

  /// The record that a label stands for inside a graph.
  mutating func resolve(_ resource: Resource, label: JSONValue) throws(Refusal) -> Int {
    let name = resource.label ?? ""
    let owners = ids(of: resource, having: label, in: name)
    let matches = owners.isEmpty ? ids(of: resource, having: label, in: resource.otherNames) : owners
    guard matches.count <= 1 else { throw Refusal(status: 409) }
    return matches.first ?? create(resource, [name: label])
  }

  private func ids(of resource: Resource, having name: JSONValue, in field: String?) -> [Int] {
    contents.ids(resource).filter { id in
      guard let value = field.flatMap({ contents.records[Key(resource, id)]?[$0] }) else { return false }
      return (value.array ?? [value]).contains { $0.string?.lowercased() == name.string }
    }
  }

  mutating func create(_ resource: Resource, _ row: Row) -> Int {
    let id = lastIDs[resource.name, default: 0] + 1
    lastIDs[resource.name] = id

    contents.merge(Self.defaults(of: resource.fields).merging(row) { $1 }, into: resource, id: id)
    if resource.isOwned { contents.merge(["userId": JSONValue(caller.userID)], into: resource, id: id) }
    return id
  }

  private func checkKeys(in row: Row, of resource: Resource) throws(Refusal) {
    for side in schema.sides(of: resource) where side.holdsKey {
      if let id = side.key.flatMap({ row[$0]?.integer }) { try require(side.target, [id], else: 422) }
    }
  }

  static func defaults(of fields: [SchemaSketch.Field]) -> Row {
    Row(uniqueKeysWithValues: fields.compactMap { field in field.defaultValue.map { (field.name, $0) } })
  }

  /// The target of a one-to-one relationship must not have another partner.
  private func checkPartners(in row: Row, of resource: Resource, for id: Int?) throws(Refusal) {
    for side in schema.sides(of: resource) where side.holdsKey && side.isOneToOne {
      guard let target = side.key.flatMap({ row[$0]?.integer }) else { continue }
      if contents.related(side.inverse, of: target).contains(where: { $0 != id }) { throw Refusal(status: 409) }
    }
  }

  private func holders(ofUniqueValuesIn row: Row, of resource: Resource) -> Set<Int> {
    let names = resource.fields.filter(\.isUnique).map(\.name) + [resource.uniqueKey].compactMap(\.self)
    let given = names.filter { row[$0, default: .null] != .null }
    return Set(
      contents.ids(resource).filter { id in
        !isOthers(Key(resource, id))
          && given.contains {
            contents.records[Key(resource, id)]?[$0]?.text.lowercased() == row[$0]?.text.lowercased()
          }
      })
  }

  // MARK: Links

  /// A link keeps the attributes that are not given, and a new one goes last. A given position is made free.
  mutating func link(_ id: Int, to other: Int, across side: Side, attributes given: Row = [:]) {
    if side.holdsKey { return self.link(other, to: id, across: side.inverse) }
    if let key = side.key { return contents.merge([key: JSONValue(id)], into: side.target, id: other) }
    let link = Contents.Link(side, from: id, to: other)
    var attributes = contents.links[link, default: Self.defaults(of: side.linkFields)].merging(given) { $1 }.filter {
      $0.value != .null
    }
    if let position = side.position, attributes[position] == nil {
      let siblings = contents.links.filter { $0.key.owner == link.owner && $0.key.relationship == link.relationship }
      attributes[position] = JSONValue((siblings.values.compactMap { $0[position]?.integer }.max() ?? 0) + 1)
    }
    if let position = side.position, let taken = given[position]?.integer {
      contents.links[link] = nil
      vacate(taken, named: position, beside: link)
    }

    contents.links[link] = attributes
  }

  private mutating func vacate(_ place: Int, named position: String, beside link: Contents.Link) {
    let holder = contents.links.first {
      $0.key.owner == link.owner && $0.key.relationship == link.relationship && $0.value[position] == JSONValue(place)
    }
    guard let holder else { return }
    vacate(place + 1, named: position, beside: link)
    contents.links[holder.key]?[position] = JSONValue(place + 1)
  }

  mutating func unlink(_ id: Int, from other: Int, across side: Side) {
    if let key = side.key {
      contents.records[side.holdsKey ? Key(side.source, id) : Key(side.target, other)]?[key] = nil
    } else {
      contents.links[Contents.Link(side, from: id, to: other)] = nil
    }
  }
}

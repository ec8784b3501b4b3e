import JSON
import Testing

@Suite struct WriteModelTests {
  @Test(arguments: SchemaSketch.all, 0..<(Environment.number("WRITE_SEEDS") ?? 4))
  func `random writes agree with a plain catalog, a dry run and a follower`(schema: SchemaSketch, seed: Int) throws {
    let catalog = try schema.newCatalog()
    var generator = WriteGenerator(schema: schema, random: SeededRandom(seed: seed))
    var (model, follower, position) = (WriteModel(schema: schema), Contents(), 0)
    var outcomes: Set<Int> = []
    for step in 0..<200 {
      let write = generator.write(on: model)
      let comment: Comment = "step \(step): \(write.method) \(write.target) \(write.body?.text ?? "")"
      var expected = 200
      do {
        var next = model
        try write.apply(&next)
        try next.finish()
        model = next
      } catch let refusal as WriteModel.Refusal {
        expected = refusal.status
      }
      let rehearsal = catalog.send(
        write.method, write.target + (write.target.contains("?") ? "&" : "?") + "dryRun=true", write.body)
      let answer = catalog.send(write.method, write.target, write.body)
      outcomes.insert(expected)
      try #require((answer.status < 300 ? 200 : answer.status) == expected, "\(comment) gave \(answer.text)")
      try #require(rehearsal.status == answer.status, comment)
      try #require(
        rehearsal.json.without(["createdAt", "updatedAt"]) == answer.json.without(["createdAt", "updatedAt"]), comment)

      try #require(try contents(of: catalog, schema: schema, comment) == model.contents, comment)
      for change in catalog.walk("/v1/changes?after=\(position)") {
        try follower.replay(change, schema: schema)
        position = try #require(change["seq"]?.integer)
      }
      try #require(follower == model.contents, comment)
      let (resource, word) = (generator.random.pick(schema.resources), generator.random.pick(WriteGenerator.words))
      let found = model.contents.search(resource, for: word)
      try #require(catalog.walkIDs("/v1/\(resource.name)?q=\(word)") == found, comment)
      try #require(try catalog.faults == [], comment)
    }
    #expect(outcomes == [200, 404, 409, 422])
  }

  /// Reads the catalog through its lists, and requires that both sides of each relationship and its count agree.
  private func contents(of catalog: TestCatalog, schema: SchemaSketch, _ comment: Comment) throws -> Contents {
    var contents = Contents()
    var views: [(side: SchemaSketch.Side, id: Int, record: JSONValue)] = []
    for resource in schema.resources {
      let sides = schema.sides(of: resource)
      let includes = resource.parts.map(\.name) + sides.map(\.name)
      var parameters = ["limit=1000"] + sides.map { "fields.\($0.name)=id" }
      parameters += sides.filter(\.isToMany).map { "limit.\($0.name)=1000" }
      if !includes.isEmpty { parameters.append("include=\(includes.joined(separator: ","))") }
      for record in catalog.walk("/v1/\(resource.name)?\(parameters.joined(separator: "&"))") {
        let id = try #require(record["id"]?.integer, "\(comment): \(record.text)")
        contents.merge(Contents.row(from: record, of: resource, schema: schema), into: resource, id: id)
        views += sides.map { ($0, id, record) }
        for side in sides where side.isOwner && side.isManyToMany {
          for other in record.at("\(side.name).data").array ?? [] {
            let link = Contents.Link(side, from: id, to: try #require(other["id"]?.integer))
            contents.links[link] = Contents.attributes(from: other.at("link"))
          }
        }
      }
    }
    for (side, id, record) in views {
      let (shown, expected) = (record.at(side.name), contents.related(side, of: id))
      let place: Comment = "\(comment): \(side.qualifiedName) of \(id)"
      guard side.isToMany else {
        try #require(shown == expected.first.map { ["id": JSONValue($0)] } ?? .null, place)
        continue
      }
      try #require(shown.ids == expected, place)
      try #require(shown["total"]?.integer == expected.count, place)
      if let count = side.near.count { try #require(record[count]?.integer == expected.count, place) }
      guard side.isManyToMany, !side.isOwner else { continue }
      let attributes = (shown["data"]?.array ?? []).map { Contents.attributes(from: $0.at("link")) }
      try #require(attributes == expected.map { contents.links[Contents.Link(side, from: id, to: $0)] }, place)
    }
    return contents
  }
}

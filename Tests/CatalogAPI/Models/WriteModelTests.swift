import JSON
import Testing

@Suite struct WriteModelTests {
  @Test(arguments: 0..<(Environment.number("WRITE_SEEDS") ?? 4))
  func `random writes agree with a plain catalog, a dry run and a follower`(seed: Int) throws {
    let catalog = try TestCatalog()
    var generator = WriteGenerator(random: SeededRandom(seed: seed))
    var (model, follower, position) = (WriteModel(), Contents(), 0)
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

      try #require(try contents(of: catalog) == model.contents, comment)
      for change in catalog.walk("/v1/changes?after=\(position)") {
        follower.replay(change)
        position = try #require(change["seq"]?.integer)
      }
      try #require(follower == model.contents, comment)
      let (resource, word) = (generator.random.pick(Contents.resources), generator.random.pick(WriteGenerator.words))
      let found = model.contents.ids(resource, where: resource == "films" ? "title" : "name", is: .string(word))
      try #require(catalog.walkIDs("/v1/\(resource)?q=\(word)") == found, comment)
      try #require(try catalog.faults == [], comment)
    }
    #expect(outcomes == [200, 404, 409, 422])
  }

  /// Reads the catalog through its lists, and requires that both sides of each relationship and its count agree.
  private func contents(of catalog: TestCatalog) throws -> Contents {
    var contents = Contents()
    for film in catalog.walk("/v1/films?limit=1000&include=artwork,characters,cast&fields.characters=id&fields.cast=id")
    {
      let id = try #require(film["id"]?.integer)
      contents.merge(film, into: "films", id: id)
      for relationship in Contents.relationships.keys {
        let others = film.at("\(relationship).data").array ?? []
        try #require(film.at("\(relationship).total").integer == others.count)
        for other in others {
          contents.links[.init(relationship: relationship, film: id, other: other["id"]?.integer ?? 0)] =
            other.at("link.billing").integer
        }
      }
    }
    for resource in Contents.resources where resource != "films" {
      for record in catalog.walk("/v1/\(resource)?limit=1000&include=films&limit.films=1000&fields.films=id") {
        let id = try #require(record["id"]?.integer)
        contents.merge(record, into: resource, id: id)
        let films =
          resource == "studios"
          ? contents.ids("films", where: "studioId", is: JSONValue(id))
          : contents.links(of: resource, id: id).map(\.film).sorted()
        try #require(record.at("films").ids == films && record["filmCount"]?.integer == films.count)
      }
    }
    return contents
  }
}

import MarqueeJSON
import Synchronization
import Testing

@Suite struct MatchingTests {
  /// How many rows the statements of a request return, which is the work that must grow no faster than the request.
  private func rowsRead(by request: (TestCatalog) -> Answer) throws -> Int {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let catalog = try TestCatalog(on: database)
    try #require(request(catalog).status < 300)
    return database.rowCount
  }

  private static func untitledFilms(_ count: Int) -> String {
    "title,year,director\n" + (1...count).map { "Untitled,2000,D\($0)\n" }.joined()
  }

  @Test func `importing 1,500 films of one title again changes nothing`() throws {
    let catalog = try TestCatalog()
    #expect(catalog.upload(Self.untitledFilms(1500))["created.films"] == 1500)
    let again = catalog.upload(Self.untitledFilms(1500))
    #expect([again["created.films"], again["updated.films"], again["skipped"]] == [0, 0, 0])
  }

  @Test(arguments: [3, 15, 40])
  func `an ambiguous match counts every namesake`(count: Int) throws {
    let catalog = try TestCatalog()
    for _ in 0..<count {
      catalog.post("/v1/people", ["name": "Ann Alpha"])
      catalog.post("/v1/characters", ["name": "Guard", "voiceActor": "Ann Alpha"])
      catalog.post("/v1/films", ["title": "Old Mill"])
    }
    let answers = [
      catalog.post("/v1/films/1/cast", ["name": "Ann Alpha"]),
      catalog.post("/v1/films/1/characters", ["name": "Guard", "voiceActor": "Ann Alpha"]),
      catalog.post("/v1/people/1/films", ["title": "Old Mill"]),
    ]
    #expect(answers.map { $0["recordCount"].integer } == [count, count, count])
  }

  @Test func `matching many characters of one name in one film takes linear work`() throws {
    let rows = try [100, 400].map { count in
      let characters: [JSONValue] = (1...count).map { ["name": "Guard", "voiceActor": "Voice \($0)"] }
      return try rowsRead { $0.post("/v1/films", ["title": "Crowd", "characters": .array(characters + characters)]) }
    }
    #expect(rows[1] < rows[0] * 5)
  }

  @Test func `importing many namesakes takes linear work`() throws {
    let rows = try [100, 400].map { count in
      try rowsRead { catalog in
        catalog.upload(Self.untitledFilms(count))
        return catalog.upload("title,character,voiceActor\n" + (1...count).map { "Crowd,Guard,V\($0)\n" }.joined())
      }
    }
    #expect(rows[1] < rows[0] * 5)
  }

  @Test(arguments: [
    "title,series,season,episode\nPilot,Series #,1,1", "title,year,cast\nUntitled,2000,A#|B#",
    "title,director\nUntitled,D#",
  ])
  func `importing many rows of one title twice takes linear work`(pattern: String) throws {
    let lines = pattern.split(separator: "\n")
    let rows = try [60, 240].map { count in
      let file = lines[0] + "\n" + (1...count).map { lines[1].replacing("#", with: String($0)) + "\n" }.joined()
      return try rowsRead { catalog in
        catalog.upload(String(file))
        let again = catalog.upload(String(file))
        #expect([again["joined"], again["changeset"]] == [JSONValue(count), .null])
        return again
      }
    }
    #expect(rows[1] < rows[0] * 6)
  }

  @Test func `a large group of namesakes follows the writes of its own request`() throws {
    let catalog = try TestCatalog()
    let guards: [JSONValue] = (1...20).map { ["name": "Guard", "voiceActor": "Voice \($0)"] }
    catalog.post("/v1/films", ["title": "Crowd", "characters": .array(guards)])
    func add(voice: String) -> JSONValue {
      ["method": "POST", "path": "/v1/films/1/characters", "body": ["name": "guard", "voiceActor": .string(voice)]]
    }
    let operations: JSONValue = [
      add(voice: "Voice 7"),
      ["method": "PATCH", "path": "/v1/characters/3", "body": ["voiceActor": .null]], add(voice: "Filled"),
      ["method": "DELETE", "path": "/v1/characters/4"], add(voice: "Voice 4"), add(voice: "Voice 4"),
      ["method": "PATCH", "path": "/v1/characters/5", "body": ["name": "Captain"]], add(voice: "Voice 5"),
    ]
    let results = catalog.post("/v1/batch", ["operations": operations])
    #expect([0, 2, 4, 5, 7].map { results["results.\($0).body.id"] } == [7, 3, 21, 21, 22])
  }
}

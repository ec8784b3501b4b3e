import MarqueeJSON
import Testing

@Suite struct ExportTests {
  static let awkwardTitles = [
    "=1+1", "'=1", "''@x", "-30-", "+1", "'71", "None", "a,\"b\";\tc", "two\r\nlines", "Up (2009)", "e\u{301}\u{A0}😀",
    "title", "```", "Total",
  ]

  @Test(arguments: 0..<4)
  func `an export comes back exactly`(seed: Int) throws {
    let (catalog, copy) = (try TestCatalog(), try TestCatalog())
    var generator = WriteGenerator(schema: .films, random: SeededRandom(seed: 100 + seed))
    var model = WriteModel(schema: .films)
    for _ in 0..<120 {
      let write = generator.write(on: model)
      if catalog.send(write.method, write.target, write.body).status < 300 { try write.apply(&model) }
    }
    catalog.post(
      "/v1/films",
      [
        "title": .string(generator.random.pick(Self.awkwardTitles)), "rating": 0.1, "releaseDate": "2000-01-01",
        "imdbId": "tt9",
      ])
    catalog.post(
      "/v1/films", ["imdbId": "tt9", "genres": ["a|b"], "cast": [["name": "Z", "link": ["role": "\"R\""]]]])
    catalog.patch("/v1/films?imdbId=tt9", ["releaseYear": .null])
    catalog.delete("/v1/people/\(catalog.post("/v1/people", ["name": "Gone"]).id)")
    let export = catalog.get("/v1/export")
    #expect(copy.upload(bytes: export.bytes).status == 200)
    #expect(copy.get("/v1/export").text == export.text)
    #expect(copy.post("/v1/people", ["name": "Next"]).id == catalog.post("/v1/people", ["name": "Next"]).id)
    #expect(try copy.faults == [])
  }

  @Test func `an export is refused by a catalog with records, and when it is not whole`() throws {
    let (catalog, empty) = (try TestCatalog.sample(), try TestCatalog())
    let export = catalog.get("/v1/export").text
    #expect(catalog.upload(export).detail.contains("empty"))
    let lines = export.split(separator: "\n")
    #expect(empty.upload(lines.dropLast().joined(separator: "\n")).detail.contains("last line"))
    #expect(empty.upload(lines.filter { !$0.contains("Amélie") }.joined(separator: "\n")).detail.contains("8 films"))
    #expect(
      empty.upload(export.replacing("\"version\":3,", with: "\"version\":4,", maxReplacements: 1)).detail.contains(
        "newer"))
    #expect(empty.upload(export.replacing("\"otherId\":4", with: "\"otherId\":44")).code == "invalidImport")
    #expect(empty.count("studios") == 0)
  }

  @Test func `a CSV list runs no formula, names the studio, and gives every title back`() throws {
    let (catalog, copy) = (try TestCatalog(), try TestCatalog())
    catalog.post("/v1/studios", ["name": "Unused"])
    catalog.post(
      "/v1/studios",
      ["name": "@Home", "films": .array(Self.awkwardTitles.map { ["title": .string($0), "genres": ["A", "B"]] })])
    #expect(
      catalog.get("/v1/films?id=1,2&fields=title,studioId", headers: ["Accept": "text/csv"]).text
        == "id,title,studioId,studio\r\n1,'=1+1,2,'@Home\r\n2,''=1,2,'@Home\r\n")
    #expect(copy.upload(bytes: catalog.get("/v1/films?format=csv").bytes, "strict=true").status == 200)
    #expect(copy.get("/v1/films?fields=title,genres").bytes == catalog.get("/v1/films?fields=title,genres").bytes)
    #expect(copy.get("/v1/films/1/studio")["name"] == "@Home")
  }

  @Test func `a streamed list has every match, in order and in shape`() throws {
    let catalog = try TestCatalog.sample()
    catalog.put("/v1/studios/3/films", .array((0..<1100).map { ["title": "Film \($0)"] }))
    let lines = catalog.get("/v1/studios/3/films?format=jsonl&sort=-id&fields=id&include=studio&fields.studio=name")
      .text.split(separator: "\n")
    #expect(lines.count == 1100 && lines.first == #"{"id":1108,"studio":{"id":3,"name":"Empty"}}"#)
    #expect(
      catalog.get("/v1/films/1/characters?format=csv&fields=name").text
        == "id,name,billing\r\n1,Woody,1\r\n2,Andy,2\r\n")
    #expect(
      catalog.get("/v1/studios/9/films?format=csv").status == 404
        && catalog.get("/v1/films?format=csv&limit=1").places == ["limit"])
  }
}

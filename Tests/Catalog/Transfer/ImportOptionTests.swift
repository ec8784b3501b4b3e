import MarqueeJSON
import Testing

@Suite struct ImportOptionTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func declareCopies() {
    let copies: JSONValue = [
      "singular": "copy", "label": "name",
      "fields": [
        "name": ["kind": "text", "required": true], "barcode": ["kind": "text", "unique": true],
        "shelf": ["kind": "text"],
      ],
      "relationships": ["film": ["to": "films", "kind": "manyToOne", "inverse": "copies"]],
    ]
    #expect(catalog.patch("/v1/schema", ["resources": ["copies": copies]]).status == 200)
  }

  @Test func `keep declares a field of a fitting kind for every other column, and a later import finds it`() throws {
    let file = """
      id,title,Shelf No.,price,seen,owned,zip,link,评分,Notes,Notes,
      7,Old Mill,"1,200",9.5,13/01/2020,yes,01234,https://a.test/1,好,a,b,c
      8,New Mill,#N/A,3,02/03/2021,no,99999,https://a.test/2,,d,e,f

      """
    let report = catalog.upload(file, "keep=true&strict=true")
    #expect(report["ignoredColumns"] == [])
    let fields = catalog.get("/v1/schema?own=true")["resources.films.fields"].object?.members ?? []
    #expect(
      fields.map { "\($0.key) \($0.value["kind"]?.string ?? "")" } == [
        "sourceId integer", "shelfNo integer", "price decimal", "seen date", "owned boolean", "zip text",
        "sourceLink url",
        "column text", "notes text", "notes2 text", "column12 text",
      ])
    let film = catalog.get("/v1/films?seen=2021-03-02&owned=false")
    #expect(
      ["title", "price", "zip", "notes2", "shelfNo"].map { film["data.0.\($0)"] } == [
        "New Mill", 3, "99999", "e", .null,
      ])
    for options in ["keep=true", ""] {
      let again = catalog.upload(file, options)
      #expect([again["changeset"], again["ignoredColumns"]] == [.null, []])
    }
    #expect(catalog.undo(try #require(report["changeset"].integer)).status == 200)
    #expect(catalog.count("films", "shelfNo.null=true") == 0)
  }

  @Test func `options name a repeated or missing header as the report does`() {
    let file = "title,Box,Box,\nMill,red,Ann Lee,1938\nWeir,red,Bo Ek,1939\n"
    #expect(catalog.upload(file, "dryRun=true")["ignoredColumns"] == ["Box", "Box (2)", "column 4"])
    let report = catalog.upload(file, "map=Box+(2):director&map=column+4:releaseYear&only=Box+(2):Ann+Lee")
    #expect(report["ignoredColumns"] == ["Box"])
    #expect(["director", "releaseYear"].flatMap { catalog.values($0) } == ["Ann Lee", 1938])
  }

  @Test func `keep stores nested JSON too, and nothing on a dry run`() {
    let row = #"{"title":"Mill","file":{"size":7},"tags2":["a","b"],"discs":[{"n":1}]}"#
    catalog.upload(row, "keep=true&dryRun=true")
    #expect(catalog.get("/v1/schema?own=true")["resources"] == [:])
    catalog.upload(row, "keep=true")
    #expect(["fileSize", "tags2", "discs"].flatMap { catalog.values($0) } == [7, ["a", "b"], #"[{"n":1}]"#])
  }

  @Test func `rows go into any resource, and link by a label or a unique value`() {
    declareCopies()
    catalog.upload("title,year,imdb\nThe Mill,1938,tt9900001\nThe Mill,1979,tt9900002\n")
    let file =
      "name,barcode,film\nDisc,1,tt9900002\nDisc,2,The Mill (1938)\nTape,3,Dry Mill\nReel,4,The Mill\nBox,5,tt9900404\n"
    let report = catalog.upload(file, "into=copies")
    #expect(catalog.values("filmId", of: "copies") == [2, 1, 3, .null])
    #expect(report["warnings"].array?.map { $0["line"] } == [5, 6])
    #expect(catalog.upload(file, "into=copies")["changeset"] == .null)
    catalog.upload("name,film,film.releaseYear\nReel,The Mill,1979\n", "into=copies&strict=true")
    #expect(catalog.values("filmId", of: "copies").last == 2)
  }

  @Test(arguments: [3, 30])
  func `own records with one label stay apart if their rows differ, and are found again`(count: Int) {
    declareCopies()
    let file = "name,shelf\n" + (1...count).map { "Disc,\($0)\nDisc,\($0)\n" }.joined()
    #expect(catalog.upload(file, "into=copies&strict=true")["created.copies"].integer == count)
    #expect(catalog.upload(file, "into=copies&strict=true")["joined"].integer == 2 * count)
  }

  @Test func `people can be imported, and later be named by their ids`() {
    catalog.upload("nconst\tprimaryName\tbirthYear\nnm9900001\tCy Gamma\t1900\n", "into=people&strict=true")
    catalog.upload("title,imdb\nMill,tt9900001\n")
    let report = catalog.upload("tconst\tdirectors\twriters\ntt9900001\tnm9900001\tnm9900404,nm9900001\n")
    #expect(report["warnings.0.value"] == "nm9900404")
    #expect(catalog.get("/v1/films/1/crew")["data.0.link.jobs"] == ["Director", "Writer"])
    #expect([catalog.count("people"), catalog.count("people", "filmCount.gt=0")] == [1, 0])
  }

  @Test func `rows with only an id update, and a file with neither titles nor ids is refused`() {
    catalog.upload("title,imdb\nOld Mill,tt9900001\n")
    let report = catalog.upload("tconst\taverageRating\tnumVotes\ntt9900001\t7.1\t1200\ntt9900404\t5.0\t7\n")
    #expect(["rating", "voteCount"].flatMap { catalog.values($0) } == [7.1, 1200])
    #expect(report["warnings.0.detail"].string?.contains("tt9900404") == true)
    #expect(catalog.upload("title,year\n,1938\n").status == 422)
    #expect(catalog.upload(#"[{"a":{"b":1}}]"#).status == 422)
  }

  @Test func `without create, rows that match nothing are counted`() {
    catalog.upload("title\nOld Mill\n")
    let report = catalog.upload("title,year,studio\nOld Mill,1938,\nNew Mill,2020,Wheel\n", "create=false&strict=true")
    #expect([report["joined"], report["unmatched"], report["created.studios"]] == [1, 1, 0])
    #expect(catalog.values("releaseYear") == [1938])
  }

  @Test(arguments: [
    ("only=titleType:film", ["A"]), ("only=titleType:film&only=titleType:series", ["A", "B"]),
    ("only=genres:drama&only=shelf:2", ["B"]), ("only=shelf:", ["C"]),
  ])
  func `only takes the rows with a value`(options: String, titles: [String]) {
    catalog.upload(
      "title,Title Type,genres,shelf\nA,Movie,Drama,1\nB,TV Series,Comedy|Drama,2\nC,TV Episode,,\n", options)
    #expect(catalog.values("title") == titles.map(JSONValue.string))
  }

  @Test(arguments: ["only=titleType:film", "only=shelf:2"])
  func `only must name something that the file has`(options: String) {
    #expect(catalog.upload("title\nA\n", options).status == 422)
  }

  @Test func `a file may have no header, and any separator`() {
    catalog.upload(
      "1::Old Mill (1938)::Drama|Horror\n2::\"New\" Mill: A, B (2020)::Comedy\n", "separator=::&columns=id,title,genres"
    )
    catalog.upload("Dry Mill;2021\n", "columns=title,year")
    #expect(catalog.values("title") == ["Old Mill", "\"New\" Mill: A, B", "Dry Mill"])
    #expect(catalog.values("releaseYear") == [1938, 2020, 2021])
  }

  @Test(arguments: ["", "&fields=title", "&fields=title,genres,director,studioId"])
  func `a list that the API wrote comes back exactly with raw`(fields: String) throws {
    let films: [JSONValue] = [
      ["title": "Blade (1982)", "director": "N/A", "genres": ["a|b", "None", "c, d"], "studio": ["name": "A; B, C"]],
      ["title": "Salt &amp; Flour", "genres": ["[\"x\"]"]], ["title": "=Twin\u{A0}Mill"], ["title": "=Twin\u{A0}Mill"],
      ["title": "Total", "director": "Cy Gamma"],
    ]
    for film in films { try #require(catalog.post("/v1/films", film).status == 201) }
    let (other, path) = (try TestCatalog(), "/v1/films?format=csv\(fields)")
    #expect(other.upload(catalog.get(path).text, "raw=true&strict=true").status == 200)
    let times = /\d{4}-\d\d-\d\dT[\d:]+Z/
    #expect(other.get(path).text.replacing(times, with: "") == catalog.get(path).text.replacing(times, with: ""))
  }
}

import MarqueeJSON
import Testing

/// Small files that a careless import gets wrong. Each is imported twice, and the second time must change nothing.
@Suite struct MatchingCaseTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  /// Returns the report on the last file.
  @discardableResult
  private func load(_ files: String..., options: String = "") -> Answer {
    let reports = files.map { catalog.upload($0, options) }
    let before = catalog.contents
    for file in files { #expect(catalog.upload(file, options)["changeset"] == .null) }
    #expect(catalog.contents == before)
    #expect((try? catalog.faults) == [])
    return reports[reports.count - 1]
  }

  private var confidences: [JSONValue] {
    catalog.get("/v1/films/duplicates?confidence=possible").records.map { $0.at("confidence") }
  }

  @Test func `two films of one title and year with different casts stay two`() {
    let report = load("title,year,cast\nSalt Song,2021,Ann|Bob\nSalt Song,2021,Cy|Di\n")
    #expect(report["doubtful"] == 1)
    #expect(
      report["doubtfulDetails.0"].without(["reasons"]) == [
        "line": 3, "resource": "films", "label": "Salt Song", "other": 1, "otherLabel": "Salt Song",
        "confidence": "possible",
      ])
    #expect(report["doubtfulDetails.0.reasons.2"] == "They share none of their cast.")
    #expect(confidences == ["possible"])
  }

  @Test func `films that one file kept apart are not merged, also after an export`() throws {
    load("title,year,overview\nCarmen,1915,One.\nCarmen,1915,Another.\n")
    let copy = try TestCatalog()
    copy.upload(catalog.get("/v1/export").text)
    #expect(copy.contents == catalog.contents)
    #expect(copy.send("POST", "/v1/films/duplicates/merge")["merged"] == 0)
  }

  @Test func `a row with an id and no year gives its id to no film`() {
    load("title,year,cast\nGliders,1927,Ann\n", "title,year,imdb,cast\nGliders,,tt9900001,Ann\n")
    #expect(catalog.values("imdbId") == [.null, "tt9900001"])
  }

  @Test func `a row without a year keeps its film when a namesake arrives`() {
    load("title,year\nDune,1984\n", "title,rating\nDune,6\n", "title,year\nDune,2021\n")
    #expect(catalog.values("rating") == [6, .null])
  }

  @Test func `undoing an import forgets which film its row has joined`() {
    catalog.upload("title,year\nDune,1984\n")
    catalog.undo(catalog.upload("title,rating\nDune,8\n").changeset)
    catalog.upload("title,year\nDune,2021\n")
    #expect(catalog.upload("title,rating\nDune,8\n")["doubtful"] == 1)
  }

  @Test func `a file without years may have a row for each actor, in any order`() {
    load("title,actor\nMill,Ann\nWell,Bob\nMill,Cy\nMill,Di\nWell,Ed\n")
    #expect(catalog.values("castCount") == [3, 2])
  }

  @Test func `a row that fits two films is stored by itself, unless it adds nothing`() {
    let twins = "title,year,director\nMill,1999,Ann\nMill,1999,Bob\n"
    #expect(load(twins, "title,year\nMill,1999\n")["created.films"] == 0)
    #expect(load("title,year,rating\nMill,1999,7\n")["doubtful"] == 1)
    #expect(catalog.values("rating") == [.null, .null, 7])
  }

  @Test func `a film of the same year does not take the row of one that has its cast`() {
    load("title,year,cast\nMill,1999,\nMill,2000,Ann\n", "title,year,cast,rating\nMill,1999,Ann,7\n")
    #expect(catalog.values("rating") == [.null, .null, 7])
  }

  @Test func `an id wins over a title`() {
    load(
      "title,year,imdb\nThe Owed,2011,\n\"Owed, The\",2010,tt9900003\n",
      "title,year,imdb,director\nThe Owed,2011,tt9900003,Ann\n")
    #expect(catalog.values("director") == [.null, "Ann"])
    #expect(confidences == ["likely"])
  }

  @Test(arguments: [false, true])
  func `a film's other year still leads to it`(isMerged: Bool) {
    if isMerged {
      catalog.post("/v1/films", ["title": "The Far Pines", "releaseYear": 2013])
      catalog.post("/v1/films", ["title": "Far Pines, The", "releaseYear": 2012])
      catalog.post("/v1/films/1/merge", ["from": [2]])
    } else {
      load("title,year,cast\nThe Far Pines,2013,Ann\n", "title,year,cast\n\"Far Pines, The\",2012,Ann\n")
    }
    load("title,year\nThe Far Pines,2012\n")
    #expect(catalog.values("releaseYear") == [2013])
  }

  @Test func `other spellings of titles, names, genres and countries add nothing`() {
    let report = load(
      "title,year,cast,genres,country\nFerry: Volume 1,2003,Ann Alpha,Science Fiction,United States\nTwelve Mills,1995,Cy Gamma,Animation,UK\n",
      "title,year,cast,genres,country\nFerry: Vol. 1,2003,Ann Alpha,Sci-Fi,USA\n12 Mills,1995,Gamma Cy,Animated,GB\n")
    #expect([report["joined"], report["changeset"], report["conflicts"]] == [2, .null, 0])
  }

  @Test func `one list that has a name in both orders means two people`() {
    load("title,year,cast\nMill,1999,Li Yang|Yang Li\n")
    #expect(catalog.count("people") == 2)
  }

  @Test func `a row is found by its original title`() {
    load("title,year\nLe Moulin,1999\n", "title,originalTitle,year\nThe Mill,Le Moulin,1999\n")
    #expect(catalog.count("films") == 1)
  }

  @Test func `a film is found by its new title, and no longer by its old one`() {
    catalog.upload("title,year\nMill,1999\n")
    catalog.patch("/v1/films/1", ["title": "Well"])
    let report = load("title,year\nThe Well,1999\nMill,1999\n")
    #expect([report["joined"], report["created.films"]] == [1, 1])
  }

  @Test func `a title as an index writes it is taken apart`() {
    load(
      "title\n\"Old Mill, The (Alte Muehle, Die) (1990)\"\n\"Me, Myself, I (2000)\"\nMill (Yellow) (1967)\nMill (Blue) (1967)\n"
    )
    #expect(catalog.values("title") == ["The Old Mill", "Me, Myself, I", "Mill", "Mill"])
    #expect(catalog.values("alternativeTitles") == [["Die Alte Muehle"], [], ["Yellow"], ["Blue"]])
  }

  @Test func `two rows with different brackets do not join one film`() {
    load("title,year\nMill,2000\n", "title,year\nMill (Yellow),2000\nMill (Blue),2000\n")
    #expect(catalog.count("films") == 2)
  }

  @Test func `a remark that many titles end in makes none of them doubtful`() {
    #expect(load("title,year\n" + (1...20).map { "Mill \($0) (Documentary),2000\n" }.joined())["doubtful"] == 0)
  }

  @Test(arguments: ["Mill,1983\nMill,1997\n", "Well,1950\nMill,1983\nMill,1983\nWell,1950\nMill,1997\n"])
  func `a film without a year takes none from a file that has two`(rows: String) {
    load("title,rating\nMill,7\n", "title,year\n" + rows)
    #expect(catalog.get("/v1/films/1")["releaseYear"] == .null)
    #expect(catalog.count("films", "title=Mill") == 3)
  }

  @Test func `a film without a year takes one only if it has no namesake`() {
    for title in ["Mill", "Well"] { catalog.post("/v1/films", ["title": .string(title)]) }
    catalog.post("/v1/films", ["title": "Mill", "releaseYear": 1950])
    load("title,year\nMill,1983\nWell,1983\n")
    #expect(catalog.values("releaseYear") == [.null, 1983, 1950, 1983])
  }

  @Test func `a row without a year or a type does not join a series`() {
    load("title,type,year\nFargo,series,2014\n", "title,runtime\nFargo,98\n")
    #expect(catalog.values("runtimeMinutes") == [.null, 98])
  }

  @Test func `a cast that was stored with its brackets is still found`() {
    let file = "title,year,cast\nMill,1990,Ann Alpha (narrator)|Bob Beta (voice)\n"
    catalog.upload(file, "raw=true")
    #expect(catalog.upload(file)["created"].object?.members.allSatisfy { $0.value == 0 } == true)
  }

  @Test func `only an identical row is remembered`() {
    catalog.upload("title,year\nCrash,1996\n")
    catalog.upload("title\nCrash\n")
    catalog.upload("title,year\nCrash,2004\n")
    #expect(load("title,rating\nCrash,3\n")["doubtful"] == 1)
  }

  @Test func `rows for the actors of two namesakes are not one film`() {
    load("title,year,cast\nDune,1984,Ann\nDune,2021,Bob\n", "title,cast\nDune,Ann\nWell,Cy\nDune,Bob\n")
    #expect(catalog.count("films", "castCount=2") == 0)
  }

  @Test func `a bracket after an actor is a role, unless it numbers a namesake`() {
    load("title,year,cast\nMill,1990,Ann Alpha (narrator)|(narrator)|Bob Beta (II)\n", options: "strict=true")
    let cast = catalog.get("/v1/films/1/cast").records
    #expect(cast.map { $0["name"] } == ["Ann Alpha", "Bob Beta (II)"])
    #expect(cast.map { $0.at("link.role") } == ["narrator", .null])
  }

  @Test func `rows of an own resource and graphs find a film by its loose title`() {
    let copies: JSONValue = [
      "singular": "copy", "fields": ["barcode": ["kind": "text", "required": true]],
      "relationships": ["film": ["to": "films", "kind": "manyToOne", "inverse": "copies"]],
    ]
    catalog.patch("/v1/schema", ["resources": ["copies": copies]])
    catalog.upload("title,year\nThe Old Mill,1990\n")
    load("Barcode,Title,Year\n0501,\"Old Mill, The\",1990\n", options: "into=copies")
    catalog.post("/v1/copies", ["barcode": "0502", "film": ["title": "Old Mill", "releaseYear": 1990]])
    #expect(catalog.values("copyCount") == [2])
    #expect(catalog.values("title") == ["The Old Mill"])
  }

  @Test func `the year of a copy is not taken for its film's`() {
    let copies: JSONValue = [
      "singular": "copy", "relationships": ["film": ["to": "films", "kind": "manyToOne", "inverse": "copies"]],
    ]
    catalog.patch("/v1/schema", ["resources": ["copies": copies]])
    #expect(catalog.upload("Film,Year\nMill,2015\n", "into=copies")["ignoredColumns"] == ["Year"])
  }

  @Test func `own records that differ in a long text are at most likely`() {
    let notes: JSONValue = [
      "singular": "note", "fields": ["name": ["kind": "text", "required": true], "body": ["kind": "longText"]],
    ]
    catalog.patch("/v1/schema", ["resources": ["notes": notes]])
    let report = load("name,body\nMill,One\n", "name,body\nMill,Two\n", options: "into=notes")
    #expect(report["doubtfulDetails.0.reasons"] == ["The name is the same.", "The body differs."])
    #expect(catalog.get("/v1/notes/duplicates")["data.0.confidence"] == "likely")
  }

  @Test func `many namesakes that differ only in their casts stay apart`() {
    load("title,year,cast\n" + (1...40).map { "Untitled,2000,A\($0)|B\($0)\n" }.joined())
    #expect(catalog.count("films", "castCount=2") == 40)
  }
}

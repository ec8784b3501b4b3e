import MarqueeJSON
import MarqueeSQL
import Testing

@Suite struct SearchBoxTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func add(_ titles: [String]) { catalog.addFilms(titled: titles) }
  private func found(_ text: String, _ more: String = "") -> [String] { catalog.found(text, more) }

  @Test func `a title is found however it is typed`() throws {
    let typings = [
      "The Lighthouse Keeper": [
        "lighthouse", "the ligh", "lighthuse", "lihgthouse kepeer", "light house keeper", "keeper lighthouse",
        "ligthouse ke", "lihgth",
      ],
      "A Miller's Tale": ["millers tale", "tale millers", "milers tale", "miller tale"],
      "Wasp-Woman Returns": ["waspwoman", "wasp woman", "returns waspwoman", "waspwomen"],
      "Anna de Vries": ["devries", "anna devreis", "ann adevries"],
      "Ash & Ember": ["ash and ember", "ash ember", "ember & ash"], "Oak and Elm": ["oak & elm"],
      "Harbour III": ["harbour 3", "3 harbour", "harbuor 3"], "Tunnel 4": ["tunnel iv"],
      "Comet²": ["comet", "comet 2", "comet2", "commet"], "9½ Days": ["9 1/2"], "S.T.O.R.M.": ["storm", "s.t.o"],
      "Été à Paris": ["ete a paris", "PARIS"], "Белое солнце": ["солнец"], "千と千尋の神隠し": ["千尋", "千と"], "$": ["$"],
      "Home Again": ["hme again"], "The Girl from ORBIT": ["o.r.b.i.t.", "girl o.r.b"], "Last Wasp Woman": [],
    ]
    add(typings.keys.sorted())
    for (title, texts) in typings { for text in texts { #expect(found(text).first == title, "\(text)") } }
    #expect(found("waspwoman") == ["Wasp-Woman Returns", "Last Wasp Woman"])
    #expect(found("lighthouse keeper 77") == [])
    #expect(try catalog.faults == [])
  }

  @Test func `short words and numbers have no typos, and others no more than their share`() {
    add(["Cat", "Voyage 7984", "River", "Mountain"])
    for text in ["cot", "voyage 7985", "7985", "rxvxr", "mxuntxxn", "", "  ", "*"] {
      #expect(found(text) == [], "\(text)")
    }
  }

  @Test(arguments: ["se7ne": "Se7en", "terminatr2": "Terminator 2: Judgment Day", "2fsat": "2 Fast 2 Furious"])
  func `a word with digits may have typos`(text: String, title: String) {
    add(["Seven", "The Terminator", "Fast", title])
    #expect(found(text).first == title)
  }

  @Test(arguments: ["lordofthe rings", "returnoftheking", "rings returnoftheki"])
  func `a name is found without several of its spaces`(text: String) {
    add(["Return of the Kingfisher", "The Lord of the Rings: The Return of the King"])
    #expect(found(text).contains("The Lord of the Rings: The Return of the King"))
  }

  @Test func `words without their spaces must follow each other in the name`() {
    add(["Night: The King of Return"])
    #expect(found("returnoftheking") == [])
  }

  @Test func `among films without votes the name that fits best comes first`() {
    add(["Big Town Girls of Old", "The Big Town", "Bigtop", "Big Town", "Big Toy"])
    #expect(found("big to") == ["Big Toy", "Big Town", "The Big Town", "Bigtop", "Big Town Girls of Old"])
    #expect(found("big to", "limit=1") == ["Big Toy"])
  }

  @Test func `votes count for more than how well a name fits`() {
    add(["Stars", "Starling"])
    catalog.post("/v1/films", ["title": "The Star Chamber of the Long Night", "voteCount": 3])
    #expect(found("sta") == ["The Star Chamber of the Long Night", "Stars", "Starling"])
  }

  @Test func `whole names come first, then starts, then fewer typos, and within each the better known`() {
    let films = [
      ("The Marble", 1), ("Marble Hall", 5), ("Marbles", 50), ("Cold Marble", 900), ("Warble", 2), ("Warble On", 990),
      ("Garbli", 999),
    ]
    for (title, votes) in films { catalog.post("/v1/films", ["title": .string(title), "voteCount": JSONValue(votes)]) }
    #expect(
      found("marble") == ["The Marble", "Marbles", "Marble Hall", "Cold Marble", "Warble", "Warble On", "Garbli"])
    #expect(found("marble", "limit=2") == ["The Marble", "Marbles"])
    #expect(found("marble ", "limit=3") == ["The Marble", "Marble Hall", "Marbles"])
  }

  @Test func `three words that start a name are taken to have no typos`() {
    add(["The Lost Town", "The Last Town"])
    #expect(found("lost town") == ["The Lost Town", "The Last Town"])
    #expect(found("the lost town") == ["The Lost Town"])
  }

  @Test func `a little known title is found with a typo among many that share its word`() {
    catalog.upload("title,votes\nLove,1\n" + (1...200).map { "Love Story \($0),9\n" }.joined())
    #expect(found("lvoe").first == "Love")
  }

  @Test func `without votes the record with more links is first, in whichever resource`() {
    catalog.post("/v1/films", ["title": "Tom Thumb", "cast": [["name": "Tom Tiny"], ["name": "Tom Tall"]]])
    for title in ["One", "Two"] {
      catalog.post("/v1/films", ["title": .string(title), "cast": [["name": "Tom Tall"]]])
    }
    #expect(found("tom t") == ["Tom Tall", "Tom Thumb", "Tom Tiny"])
    #expect(
      catalog.get("/v1/search?q=tom+tall&in=people,films&fields.people=name&limit=1").json == [
        "data": [["resource": "people", "record": ["id": 2, "name": "Tom Tall"]]]
      ])
  }

  @Test func `other titles and external ids are searched, and overviews are not`() {
    catalog.post(
      "/v1/films",
      ["title": "Mill", "alternativeTitles": ["Le Moulin"], "imdbId": "tt0000042", "tmdbId": 300, "overview": "Flour"])
    add(["300"])
    #expect(found("moulan") == ["Mill"])
    #expect(found("TT0000042") == ["Mill"])
    #expect(found("300") == ["300", "Mill"])
    #expect(found("flour") == [])
  }

  @Test func `one resource takes its filters and includes, and several do not`() {
    for year in [1950, 1990] {
      catalog.post("/v1/films", ["title": "Harvest", "releaseYear": JSONValue(year), "studio": ["name": "Barn"]])
    }
    let answer = catalog.get("/v1/search?q=harvset&in=films&releaseYear.gt=1960&include=studio")
    #expect(answer.records.map { [$0.at("record.id"), $0.at("record.studio.name")] } == [[2, "Barn"]])
    #expect(catalog.get("/v1/search?q=a&releaseYear=1990").places == ["releaseYear"])
    #expect(catalog.get("/v1/search?in=flims&limit=101").places == ["q", "limit", "in"])
  }

  @Test func `the search follows each write, each undo and each own resource`() throws {
    add(["Glacier"])
    #expect(found("glaceir") == ["Glacier"])
    let change = catalog.patch("/v1/films/1", ["title": "Volcano"])
    #expect([found("glaceir"), found("volcnao")] == [[], ["Volcano"]])
    catalog.send("POST", "/v1/changesets/\(change.headers["Changeset"] ?? "")/undo")
    #expect([found("glaceir"), found("volcnao")] == [["Glacier"], []])
    catalog.patch(
      "/v1/schema",
      ["resources": ["prizes": ["singular": "prize", "fields": ["name": ["kind": "text", "required": true]]]]])
    catalog.post("/v1/prizes", ["name": "Golden Lantern"])
    #expect(found("goldne lant") == ["Golden Lantern"])
    #expect(try catalog.faults == [])
  }

  @Test func `words that a dry run has seen do not hide later ones`() {
    let operations: JSONValue = [
      ["method": "POST", "path": "/v1/films", "body": ["title": "Glacier Meadow"]],
      ["method": "GET", "path": "/v1/search?q=glaceir"],
    ]
    #expect(catalog.post("/v1/batch?dryRun=true", ["operations": operations]).text.contains(#""resource":"films""#))
    add(["Volcano Meadow"])
    #expect(found("volcnao") == ["Volcano Meadow"])
  }

  @Test func `any text is answered, unless it is over a stated limit`() {
    add(["Mill"])
    let texts = [
      "\"mill", "mill\0", "' OR 1=1 --", "a & | ! ( :*", "¶¦¤§¬", "e" + String(repeating: "\u{301}", count: 200),
      String(repeating: "milk ", count: 100),
    ]
    for text in texts { #expect(found(text).count <= 1) }
    for text in [String(repeating: "a+", count: 101), String(repeating: "a", count: 1001)] {
      #expect(catalog.get("/v1/search?q=\(text)").places == ["q"])
    }
  }

  @Test func `a list's search stays exact, but sees the word before a raised digit`() {
    add(["Comet³", "Miller's Tale"])
    #expect(["comet", "comet3", "commet", "millers"].map { catalog.count("films", "q=\($0)") } == [1, 1, 0, 0])
  }

  @Test func `check finds a word that is missing from the index`() throws {
    add(["Glacier"])
    try catalog.database.connect(as: .migrator).run(script: "DELETE FROM search_words")
    #expect(try catalog.faults == ["search index: words such as 'glacier' are missing for films"])
  }
}

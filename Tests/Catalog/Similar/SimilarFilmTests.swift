import MarqueeJSON
import Testing

@Suite struct SimilarFilmTests {
  private let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  @Test(
    arguments: [
      (["director": "Brad Bird"], "Also directed by Brad Bird."),
      (["cast": [["name": "Ann"], ["name": "Bob"]]], "Also with Ann and Bob in the cast."),
      (["crew": [["name": "Ann"]]], "Also with Ann in the crew."),
      (["collections": [["name": "Toys"]]], "Also in the collection Toys."),
      (["keywords": ["rain", "snow"]], "Also with the keywords rain and snow."),
      (["studio": ["name": "Warner Bros."]], "Also made by Warner Bros."),
      (["coStudios": [["name": "Laika"]]], "Also co-produced by Laika."),
      (["genres": ["Drama", "War", "Music", "Sport"]], "Also in the genres Drama, War and Music."),
    ] as [(JSONObject, String)])
  func `a shared trait is given as the reason`(trait: JSONObject, reason: String) throws {
    try catalog.addFilms(["One": trait, "Unrelated": [:], "Two": trait])
    #expect(catalog.get("/v1/films/1/similar").titles == ["Two"])
    #expect(catalog.get("/v1/films/1/similar")["data.0.reasons"] == [.string(reason)])
  }

  @Test func `a shared character is a reason, and a namesake is none`() throws {
    let woody: JSONObject = ["characters": [["name": "Woody"]]]
    try catalog.addFilms(["One": woody, "Namesake": woody, "Two": ["characters": [1]]])
    #expect(catalog.get("/v1/films/1/similar").titles == ["Two"])
    #expect(catalog.get("/v1/films/1/similar")["data.0.reasons"] == ["Also with the character Woody."])
  }

  @Test func `a reason names only what both films have, whatever its case`() throws {
    try catalog.addFilms([
      "One": ["genres": ["Drama", "War"], "director": "Éric Rohmer"],
      "Two": ["genres": ["Comedy", "WAR"], "director": "eric rohmer"],
    ])
    let reasons = catalog.get("/v1/films/1/similar")["data.0.reasons"]
    #expect(reasons == ["Also directed by Éric Rohmer.", "Also in the genre War."])
  }

  @Test func `a director is not named again as one of the crew`() throws {
    let credits: JSONObject = ["director": "Brad Bird", "crew": [["name": "Brad Bird"], ["name": "Brad"]]]
    try catalog.addFilms(["One": credits, "Two": credits])
    let reasons = catalog.get("/v1/films/1/similar")["data.0.reasons"]
    #expect(reasons == ["Also directed by Brad Bird.", "Also with Brad in the crew."])
  }

  @Test func `a country or a language alone makes no film similar`() throws {
    let origin: JSONObject = ["countries": ["France"], "languages": ["French"], "contentRating": "PG"]
    try catalog.addFilms(["One": origin, "Two": origin])
    #expect(catalog.get("/v1/films/1/similar").json == ["data": []])
  }

  @Test func `titles count if they start alike, and not for a word that they share by chance`() throws {
    try catalog.addFilms([
      "The Toy Story": [:], "Toy Story II": [:], "Toy Soldiers": [:], "A Bug's Story": [:],
      "Cars": ["alternativeTitles": ["Toy Story on Wheels"]],
    ])
    #expect(catalog.get("/v1/films/1/similar").titles == ["Toy Story II"])
    #expect(catalog.get("/v1/films/1/similar")["data.0.reasons"] == ["Also with 'Toy' and 'Story' in its title."])
  }

  @Test(arguments: [
    ("The Matrix", "The Matrix Reloaded", "Matrix"), ("Léon", "Leon 2", "Léon"), ("ゴジラ", "ゴジラ 2", "ゴジラ"),
    ("无间道", "无间道2", "无间道"),
  ])
  func `a title of one word finds its sequel`(title: String, sequel: String, word: String) throws {
    for name in [title, sequel] { catalog.post("/v1/films", ["title": .string(name)]) }
    #expect(catalog.get("/v1/films/1/similar")["data.0.reasons"] == [.string("Also with '\(word)' in its title.")])
  }

  @Test func `films that share one of two imported directors are similar`() {
    catalog.upload("title,director\nOne,\"Joel Coen, Ethan Coen\"\nTwo,Joel Coen")
    #expect(catalog.get("/v1/films/2/similar")["data.0.reasons"] == ["Also with Joel Coen in the crew."])
  }

  @Test(arguments: ["sort=title", "offset=10", "total=true", "q=toy"])
  func `a parameter of lists is refused with the reason`(parameter: String) throws {
    try catalog.addFilms(["One": [:]])
    #expect(catalog.get("/v1/films/1/similar?\(parameter)").detail.contains("there is one page"))
  }

  /// In each case the film with the higher id must come first, which a tie would not bring about.
  @Test(
    arguments: [
      ("a nearer year", ["releaseYear": 1990], ["releaseYear": 1970], ["releaseYear": 1992]),
      ("more votes", [:], ["voteCount": 10], ["voteCount": 10_000]),
      ("a longer cast, without votes", [:], [:], ["cast": [["name": "A"], ["name": "B"]]]),
      ("a better rating", [:], ["rating": 4], ["rating": 8]),
      ("a nearer rating", ["rating": 5], ["rating": 9], ["rating": 5]),
      ("the same type", ["titleType": "film"], ["titleType": "series"], [:]),
      ("the same language", ["languages": ["Thai"]], ["languages": ["Dutch"]], ["languages": ["Thai"]]),
      (
        "a higher billing", ["cast": [["name": "A"]]], ["cast": [["name": "B"], ["name": "A"]]],
        ["cast": [["name": "A"], ["name": "C"]]]
      ),
    ] as [(String, JSONObject, JSONObject, JSONObject)])
  func `the likelier film comes first`(for cause: String, own: JSONObject, worse: JSONObject, better: JSONObject) throws
  {
    try catalog.addFilms(["One": own, "Worse": worse, "Better": better], all: ["genres": ["Drama"]])
    #expect(catalog.get("/v1/films/1/similar").titles == ["Better", "Worse"])
  }

  @Test func `a rare trait counts for more than a common one`() throws {
    let common: JSONObject = ["keywords": ["love"]]
    try catalog.addFilms([
      "One": ["keywords": ["love", "lighthouse"]], "A": common, "B": common, "C": common,
      "Rare": ["keywords": ["lighthouse"]],
    ])
    #expect(catalog.get("/v1/films/1/similar").titles == ["Rare", "A", "B", "C"])
  }

  @Test func `one vote makes no masterpiece`() throws {
    let usual: JSONObject = ["rating": 6, "voteCount": 1]
    try catalog.addFilms(
      [
        "One": [:], "A": usual, "B": usual, "C": usual, "Hyped": ["rating": 10, "voteCount": 1],
        "Good": ["rating": 8, "voteCount": 30],
      ], all: ["genres": ["Drama"]])
    #expect(catalog.get("/v1/films/1/similar?limit=2").titles == ["Good", "Hyped"])
  }

  @Test func `episodes are offered only for an episode`() throws {
    try catalog.addFilms(
      [
        "Harbour": ["titleType": "series"], "Pilot": ["seriesId": 1], "Finale": ["seriesId": 1],
        "Stray": ["titleType": "episode"], "Film": [:],
      ], all: ["genres": ["Drama"]])
    #expect(catalog.get("/v1/films/1/similar").titles == ["Film"])
    #expect(catalog.get("/v1/films/2/similar")["data.0.reasons.0"] == "Also an episode of Harbour.")
  }

  @Test func `it takes filters, fields, includes and a limit`() throws {
    try catalog.addFilms(
      ["One": [:], "Long": ["runtimeMinutes": 200], "A": ["runtimeMinutes": 80], "B": ["runtimeMinutes": 90]],
      all: ["studio": ["name": "Laika"]])
    let answer = catalog.get(
      "/v1/films/1/similar?runtimeMinutes.lt=100&limit=1&fields=title&include=studio&fields.studio=name")
    #expect(answer.records.map { $0["record"] } == [["id": 3, "title": "A", "studio": ["id": 1, "name": "Laika"]]])
  }

  @Test func `it gives ten films unless asked for up to a hundred`() throws {
    catalog.upload("title,genres\n" + (1...120).map { "F\($0),Drama" }.joined(separator: "\n"))
    #expect(catalog.get("/v1/films/1/similar").records.count == 10)
    #expect(catalog.get("/v1/films/1/similar?limit=100").records.count == 100)
    #expect(catalog.get("/v1/films/1/similar?limit=101").places == ["limit"])
  }

  @Test func `a missing film is a 404, and a merged one leads to its survivor`() throws {
    try catalog.addFilms(["One": [:], "Two": [:]])
    catalog.post("/v1/films/1/merge", ["from": [2]])
    #expect(catalog.get("/v1/films/9/similar").status == 404)
    #expect(catalog.get("/v1/films/2/similar?limit=3").headers["Location"] == "/v1/films/1/similar?limit=3")
  }

  @Test func `the largest values give a score between 0 and 1`() throws {
    let extreme: JSONObject = ["voteCount": JSONValue(Int.max), "releaseYear": 2200, "rating": 10]
    try catalog.addFilms(
      ["One": extreme, "Two": extreme, "Three": ["voteCount": 0, "releaseYear": 1800, "rating": 0]],
      all: ["cast": [["name": "Ann", "link": ["billing": 1_000_000_000]]]])
    let scores = catalog.get("/v1/films/1/similar").records.compactMap { $0["score"].flatMap { Double($0.text) } }
    #expect(scores.map((0...1).contains) == [true, true])
  }

  @Test func `only films give up the name of the route`() {
    func declare(on resource: String) -> Int {
      let similar: JSONValue = ["to": .string(resource), "kind": "manyToOne", "inverse": "similarTo"]
      return catalog.patch("/v1/schema", ["resources": .object([resource: ["relationships": ["similar": similar]]])])
        .status
    }
    #expect(declare(on: "films") == 422)
    #expect(declare(on: "studios") == 200)
  }
}

extension TestCatalog {
  /// Adds films by their titles, with ids in this order.
  /// - Parameter shared: The members that they all have.
  func addFilms(_ films: KeyValuePairs<String, JSONObject>, all shared: JSONObject = [:]) throws {
    for (title, members) in films {
      var film = members
      film["title"] = .string(title)
      for member in shared.members { film[member.key] = member.value }
      let answer = post("/v1/films", .object(film))
      try #require(answer.status == 201, "\(answer.text)")
    }
  }
}

extension Answer {
  /// The titles of similar or recommended films.
  var titles: [String] { records.compactMap { $0.at("record.title").string } }
}

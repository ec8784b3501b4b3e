import MarqueeAPI
import MarqueeJSON
import Testing

@Suite struct RecommendationTests {
  private let catalog: TestCatalog
  private let ann: Visitor
  private let path = "/v1/me/recommendations"

  /// Films 1 to 3 are comedies, and films 4 and 5 are westerns.
  init() throws {
    let key = try APIKey(name: "key", role: .read, secret: "secret")
    catalog = try TestCatalog { $0.access = AccessPolicy(keys: [key], isPublic: true, trustsLocal: true) }
    ann = try catalog.signUp("ann")
    let comedy: JSONObject = ["genres": ["Comedy"]]
    let western: JSONObject = ["genres": ["Western"]]
    try catalog.addFilms(["Airplane!": comedy, "Big": comedy, "Clue": comedy, "Shane": western, "Tombstone": western])
  }

  @Test(
    arguments: [
      ("ratings", ["score": 7], "You gave 7 out of 10 to Airplane!"),
      ("ratings", ["score": 8.5], "You gave 8.5 out of 10 to Airplane!"),
      ("ratings", ["score": 3, "liked": true], "You liked Airplane!"),
      ("ratings", ["liked": true, "ratedOn": "2020-01-01"], "You liked Airplane!"),
      ("viewings", ["score": 9], "You gave 9 out of 10 to Airplane!"),
    ] as [(String, JSONValue, String)])
  func `they start from a film that was liked or rated well`(resource: String, entry: JSONValue, reason: String) {
    var body = entry.object ?? [:]
    body["filmId"] = 1
    ann.post("/v1/\(resource)", .object(body))
    #expect(ann.get(path).titles == ["Big", "Clue"])
    #expect(ann.get(path)["data.0.reasons"] == [.string(reason), "Also in the genre Comedy."])
  }

  @Test func `there are none before a film is liked`() {
    ann.post("/v1/ratings", ["filmId": 1, "score": 6.9])
    ann.post("/v1/viewings", ["filmId": 4])
    #expect(ann.get(path).json == ["data": []])
  }

  @Test func `a rating overrules a score in the diary`() {
    ann.post("/v1/viewings", ["filmId": 1, "score": 9])
    ann.post("/v1/ratings", ["filmId": 1, "score": 2])
    #expect(ann.get(path).json == ["data": []])
  }

  @Test func `a later score in the diary overrules an earlier one`() {
    ann.post("/v1/viewings", ["filmId": 1, "score": 2, "watchedOn": "2020-01-01"])
    ann.post("/v1/viewings", ["filmId": 1, "score": 9, "watchedOn": "2010-01-01"])
    #expect(ann.get(path).json == ["data": []])
  }

  @Test func `many viewings of one film do not push another favourite out`() {
    ann.post("/v1/viewings", ["filmId": 4, "score": 9, "watchedOn": "2010-01-01"])
    for _ in 1...25 { ann.post("/v1/viewings", ["filmId": 1, "score": 8, "watchedOn": "2020-01-01"]) }
    #expect(ann.get(path).titles.contains("Tombstone"))
  }

  @Test func `what was seen or rated is left out, and the watchlist is not`() {
    for film in [1, 4] { ann.post("/v1/ratings", ["filmId": JSONValue(film), "score": 9]) }
    ann.post("/v1/viewings", ["filmId": 2])
    ann.post("/v1/ratings", ["filmId": 3, "score": 2])
    ann.post("/v1/watchlist", ["filmId": 5])
    #expect(ann.get(path).titles == ["Tombstone"])
  }

  @Test func `a higher score counts for more, and each film names its own favourite`() {
    ann.post("/v1/ratings", ["filmId": 1, "score": 7])
    ann.post("/v1/ratings", ["filmId": 4, "score": 10])
    let reasons = ann.get(path + "?limit=2").records.map { $0.at("reasons.0") }
    #expect(reasons == ["You gave 10 out of 10 to Shane.", "You gave 7 out of 10 to Airplane!"])
  }

  @Test func `only the latest twenty favourites count, and one without a day is as late as its record`() throws {
    ann.post("/v1/ratings", ["filmId": 4, "score": 10, "ratedOn": "2001-01-01"])
    ann.post("/v1/ratings", ["filmId": 1, "score": 10])
    catalog.upload("title\n" + (1...19).map { "F\($0)" }.joined(separator: "\n"))
    for film in 6...23 { ann.post("/v1/ratings", ["filmId": JSONValue(film), "score": 8, "ratedOn": "2002-01-01"]) }
    #expect(ann.get(path).titles.contains("Tombstone"))
    ann.post("/v1/ratings", ["filmId": 24, "score": 8, "ratedOn": "2002-01-01"])
    #expect(ann.get(path).titles == ["Big", "Clue"])
  }

  @Test(arguments: [false, true])
  func `another user's records change nothing`(areShared: Bool) throws {
    ann.post("/v1/ratings", ["filmId": 1, "score": 9])
    let before = ann.get(path).json
    let bob = try catalog.signUp("bob")
    try #require(bob.post("/v1/ratings", ["filmId": 4, "score": 10, "shared": .bool(areShared)]).status == 201)
    try #require(bob.post("/v1/viewings", ["filmId": 2, "score": 10, "shared": .bool(areShared)]).status == 201)
    #expect(ann.get(path).json == before)
  }

  @Test func `they take filters that say me`() {
    ann.post("/v1/ratings", ["filmId": 1, "score": 9])
    ann.post("/v1/watchlist", ["filmId": 3])
    #expect(ann.get(path + "?watchlist.userId=me").titles == ["Clue"])
  }

  @Test func `a caller without a user is refused as at the other routes of an account`() {
    for caller in [Visitor(catalog), Visitor(catalog, token: "secret")] {
      #expect(caller.get(path).status == caller.get("/v1/me").status)
      #expect(caller.get(path).status >= 400)
    }
  }
}

import MarqueeJSON
import Testing

/// With over 1,500 films to choose from, only some are compared.
@Suite struct SimilarInLargeCatalogTests {
  private let catalog: TestCatalog

  /// The dramas are too many to be found by their genre. The named films are stored far apart, so that no
  /// sample of the genre brings them together. Famous has the id 802, and Far the id 1603.
  init() throws {
    catalog = try TestCatalog()
    let fillers = (1...1600).map { "F\($0),\(1980 + $0 % 20),Drama,,1" }
    let rows =
      ["Start,1990,Drama,Ann Lee,"] + fillers[..<800] + ["Famous,1991,Drama,,90000"] + fillers[800...]
      + ["Far,1930,Drama,Ann Lee,", "Early,1900,Drama,,1", "Undated,,Drama,,"]
    try #require(catalog.upload("title,year,genres,director,votes\n" + rows.joined(separator: "\n")).status == 200)
  }

  @Test func `it finds the best-known film of a near year, and a far one that shares a rare trait`() {
    #expect(catalog.get("/v1/films/1/similar").titles.first == "Famous")

    #expect(catalog.get("/v1/films/1603/similar?limit=100").titles.contains("Start"))
  }

  @Test func `a filter that most films pass is applied, and still leaves a full list`() {
    let titles = catalog.get("/v1/films/1/similar?voteCount=1&limit=100").titles
    #expect(titles.count == 100)
    #expect(!titles.contains("Famous"))
  }

  @Test func `a narrow filter has all its films compared`() {
    #expect(catalog.get("/v1/films/1/similar?releaseYear.lt=1950").titles == ["Far", "Early"])
  }

  @Test func `a film without a year gets a full list`() {
    #expect(catalog.get("/v1/films/1605/similar?limit=100").titles.count == 100)
  }

  @Test func `a common genre gives a full list although the best-known films have another`() {
    catalog.upload(
      "title,year,genres,votes\n" + (1...700).map { "H\($0),\(1980 + $0 % 20),Horror,500" }.joined(separator: "\n"))
    let id = catalog.post("/v1/films", ["title": "New", "releaseYear": 1990, "genres": ["Drama"]]).id
    #expect(catalog.get("/v1/films/\(id)/similar?limit=100").titles.count == 100)
  }

  @Test func `recommendations leave out what was seen`() {
    catalog.post("/v1/ratings", ["filmId": 1, "score": 9])
    #expect(catalog.get("/v1/me/recommendations").titles.first == "Famous")
    catalog.post("/v1/viewings", ["filmId": 802])
    #expect(!catalog.get("/v1/me/recommendations?limit=100").titles.contains("Famous"))
  }
}

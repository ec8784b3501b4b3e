import MarqueeJSON
import Testing

/// With over 1,500 films to choose from, only some are compared.
@Suite struct SimilarInLargeCatalogTests {
  private let catalog: TestCatalog

  /// The dramas are too many to be found by their genre. Film 1 is of 1990.
  init() throws {
    catalog = try TestCatalog()
    let fillers = (1...1600).map { "F\($0),\(1980 + $0 % 20),Drama,,1" }
    let rows =
      ["Start,1990,Drama,Ann Lee,", "Famous,1991,Drama,,90000", "Far,1930,Drama,Ann Lee,", "Early,1900,Drama,,1"]
      + ["Undated,,Drama,,", "Timeless,,Drama,,"] + fillers
    try #require(catalog.upload("title,year,genres,director,votes\n" + rows.joined(separator: "\n")).status == 200)
  }

  @Test func `it finds the best-known film of a near year, and a far one that shares a rare trait`() {
    #expect(catalog.get("/v1/films/1/similar").titles.first == "Famous")
    #expect(catalog.get("/v1/films/3/similar").titles.first == "Early")
    #expect(catalog.get("/v1/films/3/similar?limit=100").titles.contains("Start"))
  }

  @Test func `a filter that most films pass is applied, and still leaves a full list`() {
    let titles = catalog.get("/v1/films/1/similar?voteCount=1&limit=100").titles
    #expect(titles.count == 100)
    #expect(!titles.contains("Famous"))
  }

  @Test func `a narrow filter has all its films compared`() {
    #expect(catalog.get("/v1/films/1/similar?releaseYear.lt=1950").titles == ["Far", "Early"])
  }

  @Test func `a film without a year is compared with others that have none`() {
    #expect(catalog.get("/v1/films/5/similar").titles.contains("Timeless"))
  }

  @Test func `recommendations leave out what was seen`() {
    catalog.post("/v1/ratings", ["filmId": 1, "score": 9])
    #expect(catalog.get("/v1/me/recommendations").titles.first == "Famous")
    catalog.post("/v1/viewings", ["filmId": 2])
    #expect(!catalog.get("/v1/me/recommendations?limit=100").titles.contains("Famous"))
  }
}

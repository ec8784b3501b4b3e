import MarqueeJSON
import Testing

@Suite struct JoiningTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func notices(of report: Answer) -> String {
    (report["notices"].array ?? []).compactMap { $0["detail"]?.string }.joined()
  }

  @Test(arguments: [("", 4), ("match=exact", 8)])
  func `a film joins the stored one that is only spelt differently`(options: String, count: Int) {
    catalog.upload("title,year\nSalt & Pepper,1990\nThe Anchor,2000\nOrbit³,1994\nROB·E,1995\n")
    let report = catalog.upload(
      "title,year\nSalt and Pepper,1990\n\"Anchor, The\",2000\nOrbit 3,1994\nROB-E,1995\n", options)
    #expect(catalog.count("films") == count)
    #expect(report["conflicts"] == 0)
    #expect(notices(of: report).contains("match=exact") == options.isEmpty)
  }

  @Test func `a loose match joins nothing that differs, is in doubt, or comes from the same file`() {
    catalog.upload("title,year,director\nThe Mill,1938,Cy Gamma\nA & B,1990,\nA and B,1990,\nThe Well,1950,\n")
    #expect(catalog.count("films") == 4)
    catalog.upload(
      "title,year,director\nMill,1940,Cy Gamma\nMill,1938,Di Delta\nA-and-B,1990,\nWell,1950,Ann Alpha\nWell!,1950,Bob Beta\n"
    )
    #expect(catalog.count("films") == 8)
  }

  @Test func `joining rows whose ignored year or id differs gets a notice with the remedy`() {
    #expect(notices(of: catalog.upload("title,made\nMill,1938\nMill,1979\n")).contains("map=made:releaseYear"))
    #expect(notices(of: catalog.upload("title,movie_id\nWell,11\nWell,12\n")).contains("map=movie_id:tmdbId"))
    #expect(notices(of: catalog.upload("title,made,movie_id\nGate,1938,1\nGate,1938,1\n")) == "")
  }

  @Test func `rows without a year that join a film with one are counted`() {
    catalog.upload("title,year\nMill,1938\nWell,1950\n")
    #expect(notices(of: catalog.upload("title\nMill\nWell\n")).hasPrefix("This row and 1 more had no year"))
  }

  @Test func `the report has the changeset, the conflicts and samples`() {
    catalog.upload("title,rating,studio\nMill,7,Wheel\n")
    let file = "title,rating,studio\nWell,,\nMill,8,Stone\n"
    #expect(catalog.upload(file, "dryRun=true")["changeset"] == .null)
    let report = catalog.upload(file)
    #expect([report["changeset"], report["joined"], report["samples.title"]] == [2, 1, ["Well", "Mill"]])
    #expect(
      report["conflictDetails"].without(["resource", "label"]) == [
        ["line": 3, "record": 1, "field": "studio", "stored": "Wheel", "given": "Stone"],
        ["line": 3, "record": 1, "field": "rating", "stored": 7, "given": 8],
      ])
  }

  @Test func `one person in several columns is one record with several jobs`() {
    catalog.upload(
      "title,director,writer,cast,music by\nMill,Cy and Di Gamma,\"Cy Gamma (story, script), Ann Alpha\",Cy Gamma,Unknown\n",
      "strict=true")
    let crew = catalog.get("/v1/films/1/crew").records
    #expect(crew.map { $0["name"] } == ["Cy Gamma", "Di Gamma", "Ann Alpha"])
    #expect(crew.map { $0.at("link.jobs") } == [["Director", "Writer"], ["Director"], ["Writer"]])
    #expect([catalog.count("people"), catalog.count("people", "filmCount.gt=0")] == [3, 1])
    #expect(catalog.values("director") == ["Cy and Di Gamma"])
  }

  @Test func `a director with namesakes is left out with a warning, and the film is stored`() {
    for _ in 0..<2 { catalog.post("/v1/people", ["name": "Cy Gamma"]) }
    let report = catalog.upload("title,director\nMill,Cy Gamma\n")
    #expect([report["created.films"], report["linked.crew"], report["warnings.0.column"]] == [1, 0, "director"])
  }

  @Test func `a row that lists several titles with their ids is several films`() {
    catalog.upload("Year\tFilm\tFilmId\n1930\tOld Mill|Dry Mill\ttt9900001|tt9900002\n1930\tOld Mill\ttt9900001\n")
    #expect(catalog.values("title") == ["Old Mill", "Dry Mill"])
    #expect(catalog.values("imdbId") == ["tt9900001", "tt9900002"])
  }
}

import MarqueeJSON
import Testing

@Suite struct SearchYearTests {
  private let catalog: TestCatalog

  init() throws {
    catalog = try TestCatalog()
    catalog.upload(
      """
      title,year,votes
      Dune,2021,900
      Dune,1984,100
      Dune: Part Two,2024,800
      Red Dune,1999,999
      Blade Runner,1982,900
      Blade Runner,2049,950
      Blade Runner 2049,2017,500
      1917,2019,10
      """)
  }

  private func found(_ text: String, _ more: String = "") -> [String] {
    catalog.hits(text, more).map { "\($0.at("title").string ?? "") \($0.at("releaseYear").text)" }
  }

  @Test(arguments: ["dune 1984", "dune (1984)", "Dune [1984] ", "dune (1984", "dnue 1984", "dun 1984", "dune （１９８４）"])
  func `a trailing year picks the film of that year`(text: String) { #expect(found(text).first == "Dune 1984") }

  @Test func `the year picks a name that only starts with the text`() {
    #expect(found("dune 2024", "limit=1") == ["Dune: Part Two 2024"])
  }

  @Test func `a year that is one off counts for more than votes`() {
    #expect(found("dune 1985", "limit=2") == ["Dune 1984", "Dune 2021"])
  }

  @Test(arguments: ["dune 1950", "dnue 1950"])
  func `a wrong year still finds the title`(text: String) { #expect(found(text).first == "Dune 2021") }

  @Test func `a whole name of another year comes before a name of that year with the word inside it`() {
    #expect(found("dune 1999") == ["Dune 2021", "Dune 1984", "Red Dune 1999", "Dune: Part Two 2024"])
  }

  @Test(arguments: ["blade runner 2049", "blade runer 2049", "blade runner 2049 2017"])
  func `a title that ends in a number comes first`(text: String) {
    #expect(found(text).first == "Blade Runner 2049 2017")
  }

  @Test func `a year alone is a name, and no hint`() {
    #expect(found("1984") == [])
    #expect(found("1917 2019") == ["1917 2019"])
  }

  @Test func `filters apply beside the year`() {
    #expect(found("dune 1984", "in=films&releaseYear=2021") == ["Dune 2021"])
  }

  @Test func `a resource without a year takes no hint`() {
    catalog.post("/v1/people", ["name": "Ann Lee"])
    #expect(catalog.found("ann lee 1984") == [])
  }
}

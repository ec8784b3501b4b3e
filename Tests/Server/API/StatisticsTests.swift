import MarqueeJSON
import Testing

@Suite struct StatisticsTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  private func addFilms(with field: String, _ literals: [String]) {
    for literal in literals {
      let answer = catalog.send(
        "POST", "/v1/films", bytes: Array(#"{"title":"X","\#(field)":\#(literal)}"#.utf8), headers: [:])
      #expect(answer.status == 201)
    }
  }

  @Test func `a whole sum is exact beyond 64 bits`() {
    addFilms(with: "gross", [String(Int.max), String(Int.max), "3"])
    #expect(catalog.get("/v1/films/stats?sum=gross")["data.0.sum.gross"].text == "18446744073709551617")
  }

  @Test func `decimals at the ends of their range are never a wrong number or a failure`() {
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["weight": ["kind": "decimal"]]]]])
    addFilms(with: "weight", ["1.5e308", "1.5e308", "5e-324"])
    #expect(catalog.get("/v1/films/stats?avg=weight")["data.0.avg.weight"].text == "1e+308")
    #expect(catalog.get("/v1/films/stats?sum=weight").places == ["sum"])
    let steps = catalog.get("/v1/films/stats?by=weight:0.001&sort=weight").records.map { $0.at("by.weight").text }
    #expect(steps == ["0", "1.5e+308", "null"])
  }

  @Test func `a decimal step has the values that are written on its edge`() {
    addFilms(with: "rating", ["0.3", "7.3"])
    let answer = catalog.get("/v1/films/stats?by=rating:0.1&rating.null=false&sum=rating")
    #expect(answer.records.map { $0.at("by.rating") } == [0.3, 7.3])
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["price": ["kind": "decimal"]]]]])
    addFilms(with: "price", ["1234567.89", "0.99999999999"])
    let prices = catalog.get("/v1/films/stats?by=price:0.01&price.null=false&sort=price")
    #expect(prices.records.map { $0.at("by.price").text } == ["0.99", "1234567.89"])
  }

  @Test func `two keys across one relationship are about the same related record`() {
    let cast: JSONValue = [["name": "Ann", "link": ["role": "Cook"]], ["name": "Bo", "link": ["role": "Pilot"]]]
    catalog.post("/v1/films", ["title": "Pairs", "cast": cast])
    let groups = catalog.get("/v1/films/stats?title=Pairs&by=cast.name,cast.link.role").records.map { $0.at("by") }
    #expect(
      groups == [["cast.name": "Ann", "cast.link.role": "Cook"], ["cast.name": "Bo", "cast.link.role": "Pilot"]])
  }

  @Test func `keys and figures reach through a to-one relationship`() {
    catalog.patch("/v1/films/1", ["runtimeMinutes": 81, "genres": ["Comedy", "Family"], "crew": [["name": "Ann"]]])
    catalog.patch(
      "/v1/films/2", ["runtimeMinutes": 92, "genres": ["Comedy"], "crew": [["name": "Ann"], ["name": "Bo"]]])
    for id in [1, 1, 2] { catalog.post("/v1/viewings", ["filmId": JSONValue(id)]) }
    func lines(by key: String) -> [String] {
      catalog.get("/v1/viewings/stats?userId=me&by=\(key)&sum=film.runtimeMinutes&format=csv").text
        .split(whereSeparator: \.isNewline).dropFirst().map(String.init)
    }
    #expect(lines(by: "film.genres") == ["Comedy,3,254", "Family,2,162"])
    #expect(lines(by: "film.crew.name") == ["Ann,3,254", "Bo,1,92"])
  }

  @Test func `without a key there is one group, also of no records`() {
    #expect(
      catalog.get("/v1/films/stats?q=nothing&avg=rating").json == [
        "data": [["by": [:], "count": 0, "avg": ["rating": .null]]], "groupCount": 1,
      ])
  }

  @Test func `a CSV file has a line for each group, and runs no formula`() {
    addFilms(with: "director", [#""=1+1""#])
    #expect(
      catalog.get("/v1/films/stats?by=director&max=releaseYear&format=csv").text
        == "director,count,max.releaseYear\r\n,8,2001\r\n'=1+1,1,\r\n")
  }

  @Test func `a request that cannot be answered names each cause`() {
    let queries = [
      "by=title,director,rating", "by=overview", "by=title:10", "by=releaseYear:0", "by=releaseDate:week",
      "by=cast.films.title",
      "by=releaseDate:year,releaseDate:month", "sum=title", "avg=cast.birthYear", "sort=sum.gross", "minCount=-1",
      "limit=1001",
    ]
    for query in queries {
      #expect(catalog.get("/v1/films/stats?\(query)").places == [String(query.prefix { $0 != "=" })], "\(query)")
    }
  }
}

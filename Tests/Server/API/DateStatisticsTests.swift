import MarqueeJSON
import MarqueeModel
import Testing

@Suite struct DateStatisticsTests {
  let catalog: TestCatalog

  init() throws {
    catalog = try TestCatalog()
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["shownAt": ["kind": "timestamp"]]]]])
  }

  private func addFilms(with field: String, _ values: [JSONValue]) throws {
    for value in values {
      try #require(catalog.post("/v1/films", .object(["title": "X", field: value])).status == 201)
    }
  }

  private func keys(_ field: String, _ rest: String) -> [JSONValue] {
    catalog.get("/v1/films/stats?sort=\(field)&by=\(field):\(rest)").records.map { $0.at("by").at(field) }
  }

  /// Each time is the last second of a day there.
  @Test(arguments: [
    ("UTC", "1969-12-31T23:59:59Z", "1969-12-31", "1970-01-01"),
    ("Europe/Berlin", "2025-03-29T22:59:59Z", "2025-03-29", "2025-03-30"),
    ("Europe/Berlin", "2025-03-30T21:59:59Z", "2025-03-30", "2025-03-31"),
    ("Europe/Berlin", "2025-10-26T22:59:59Z", "2025-10-26", "2025-10-27"),
    ("Europe/Berlin", "1500-02-28T23:06:31Z", "1500-02-28", "1500-03-01"),
    ("Europe/Berlin", "2500-07-01T21:59:59Z", "2500-07-01", "2500-07-02"),
    ("Europe/Berlin", "9876-07-01T21:59:59Z", "9876-07-01", "9876-07-02"),
    ("Europe/Berlin", "9999-12-31T22:59:59Z", "9999-12-31", "10000-01-01"),
    ("America/New_York", "0001-01-01T04:56:01Z", "0000-12-31", "0001-01-01"),
    ("America/Sao_Paulo", "2018-11-04T02:59:59Z", "2018-11-03", "2018-11-04"),
    ("Asia/Kolkata", "2025-06-30T18:29:59Z", "2025-06-30", "2025-07-01"),
    ("Pacific/Apia", "2011-12-30T09:59:59Z", "2011-12-29", "2011-12-31"),
    ("Etc/GMT%2B2", "2025-01-01T01:59:59Z", "2024-12-31", "2025-01-01"),
  ])
  func `a day ends at midnight in the time zone`(zone: String, time: String, day: String, nextDay: String) throws {
    let nextSecond = Timestamp.text(try #require(Timestamp.seconds(time)) + 1)
    try addFilms(with: "shownAt", [.string(time), .string(nextSecond), .null])
    #expect(keys("shownAt", "day&timeZone=\(zone)") == [.string(day), .string(nextDay), .null])
  }

  @Test func `the time zone decides the year and the month, and is UTC unless given`() throws {
    try addFilms(with: "shownAt", ["2025-12-31T23:30:00Z"])
    #expect(keys("shownAt", "year&timeZone=Europe/Berlin") == [2026])
    #expect(keys("shownAt", "month&timeZone=Europe/Berlin") == ["2026-01"])
    #expect(keys("shownAt", "month") == ["2025-12"])
  }

  @Test func `a date is never shifted`() throws {
    try addFilms(with: "releaseDate", ["2000-01-01"])
    #expect(keys("releaseDate", "day&timeZone=America/Los_Angeles") == ["2000-01-01"])
  }

  @Test(arguments: ["Mars/Olympus", "europe/berlin", "GMT%2B2", "BST", "../etc/passwd", "Europe/Berlin%00x", ""])
  func `an unknown or ambiguous zone is refused`(zone: String) {
    #expect(catalog.get("/v1/films/stats?by=shownAt:day&timeZone=\(zone)").places == ["timeZone"])
  }

  @Test func `a field called timeZone is still a filter`() throws {
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["timeZone": ["kind": "text"]]]]])
    try addFilms(with: "timeZone", ["east", "west"])
    #expect(catalog.get("/v1/films/stats?timeZone=east")["data.0.count"] == 1)
  }

  @Test func `min and max give dates, and times in UTC`() throws {
    try addFilms(with: "releaseDate", ["2001-05-06", "1999-12-31"])
    try addFilms(with: "shownAt", ["1960-01-01T00:00:00Z", "2025-12-31T23:30:00Z"])
    let group = catalog.get("/v1/films/stats?min=releaseDate,shownAt&max=releaseDate,shownAt&timeZone=Asia/Tokyo")
    #expect(group["data.0.min"] == ["releaseDate": "1999-12-31", "shownAt": "1960-01-01T00:00:00Z"])
    #expect(group["data.0.max"] == ["releaseDate": "2001-05-06", "shownAt": "2025-12-31T23:30:00Z"])
  }

  @Test func `a CSV file can be sorted by the latest date`() throws {
    try addFilms(with: "releaseDate", ["1999-12-31", .null, "2001-05-06"])
    #expect(
      catalog.get("/v1/films/stats?by=id&max=releaseDate&sort=-max.releaseDate&format=csv").text
        == "id,count,max.releaseDate\r\n3,1,2001-05-06\r\n1,1,1999-12-31\r\n2,1,\r\n")
  }

  @Test(arguments: [("sum", "releaseDate"), ("avg", "shownAt"), ("min", "title")])
  func `a figure refuses a field of another kind`(function: String, field: String) {
    #expect(catalog.get("/v1/films/stats?\(function)=\(field)").places == [function])
  }
}

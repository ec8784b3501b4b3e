import MarqueeJSON
import Testing

@testable import MarqueeTransfer

/// Duplicates in other people's files, judged by the IMDb ids that the catalog is not given.
@Suite(.enabled(if: Environment.hasData, "the public data is absent"))
struct PublicDuplicatesTests {
  private typealias Film = (title: String, year: Int, imdbID: Int)

  private func rows(of path: String) throws -> [[String]] {
    var bytes = try Environment.data(path)
    var reader = CSVReader(format: CSVReader.Format(separator: UInt8(ascii: ","))) { exchange(&bytes, with: []) }
    var rows: [[String]] = []
    while let line = try reader.next() { rows.append(line.cells) }
    return Array(rows.dropFirst())
  }

  @Test(.enabled(if: Environment.number("LARGE") == 1, "set MARQUEE_TEST_LARGE=1, with a release binary"))
  func `an import joins the films that MovieLens and the Bechdel list share`() throws {
    // Each row carries its IMDb id as a keyword, which matching does not look at.
    let first = try zip(rows(of: "movielens/movies.csv"), rows(of: "movielens/links.csv")).map {
      film, ids -> JSONValue in
      ["title": .string(film[1]), "keywords": [.string("first \(Int(ids[1]) ?? 0)")]]
    }
    let second = try rows(of: "bechdel/movies.csv").map { film -> JSONValue in
      [
        "title": .string(film[2]), "year": .string(film[0]),
        "keywords": [.string("second \(Int(film[1].dropFirst(2)) ?? 0)")],
      ]
    }
    let server = try ServerProgram("--db", ":memory:")
    for list in [first, second] { try #require(server.upload(JSONValue.array(list).text).status == 200) }
    let joins = server.walk("/v1/films?fields=keywords&limit=1000").compactMap { film -> Bool? in
      let keywords = film["keywords"]?.array?.compactMap(\.string) ?? []
      guard let last = keywords.last, last.hasPrefix("second"), keywords.count > 1 else { return nil }
      return keywords.contains(last.replacing("second", with: "first"))
    }
    print("Joins of 1660 shared films: \(joins.count { $0 }) right, \(joins.count { !$0 }) wrong")
    #expect(Double(joins.count { $0 }) / 1660 >= 0.97)
    #expect(joins.count { !$0 } <= 2)
  }

  @Test func `the films that MovieLens and the Bechdel list share are found`() throws {
    let first: [Film] = try zip(rows(of: "movielens/movies.csv"), rows(of: "movielens/links.csv")).compactMap {
      film, ids in
      guard let match = film[1].wholeMatch(of: /(.*) \((\d{4})\) */), let year = Int(match.2), let id = Int(ids[1])
      else { return nil }
      return (String(match.1), year, id)
    }
    let second: [Film] = try rows(of: "bechdel/movies.csv").map {
      ($0[2], Int($0[0]) ?? 0, Int($0[1].dropFirst(2)) ?? 0)
    }
    let (films, server) = (first + second, try ServerProgram("--db", ":memory:"))
    for start in stride(from: 0, to: films.count, by: 1000) {
      let operations: [JSONValue] = films[start...].prefix(1000).map {
        [
          "method": "POST", "path": "/v1/films?fields=id",
          "body": ["title": .string($0.title), "releaseYear": JSONValue($0.year)],
        ]
      }
      try #require(server.post("/v1/batch", ["operations": .array(operations)]).status == 200)
    }
    let shared = Set(first.map(\.imdbID)).intersection(second.map(\.imdbID)).count
    func scores(at confidence: String) -> (recall: Double, precision: Double) {
      let pairs = server.walk("/v1/films/duplicates?confidence=\(confidence)&limit=1000&fields=id").map { pair in
        (pair["records"]?.array ?? []).compactMap { $0["id"]?.integer }.map { films[$0 - 1].imdbID }
      }
      let right = Double(pairs.count { $0.count == 2 && $0[0] == $0[1] })
      return (right / Double(shared), right / Double(pairs.count))
    }
    let (likely, certain) = (scores(at: "likely"), scores(at: "certain"))
    print("Duplicates of \(shared) shared films: likely \(likely), certain \(certain)")
    #expect(likely.recall >= 0.97)
    #expect(likely.precision >= 0.98)
    #expect(certain.precision >= 0.995)
  }
}

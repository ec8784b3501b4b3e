import MarqueeHTTP
import MarqueeJSON
import Testing

extension Client {
  /// The titles and names that the search box finds.
  func found(_ text: String, _ more: String = "") -> [String] {
    hits(text, more).map { ($0["title"] ?? $0.at("name")).string ?? "" }
  }

  func hits(_ text: String, _ more: String = "") -> [JSONValue] {
    let answer = get("/v1/search?\(QueryString.encode([QueryItem("q", text)]))&\(more)")
    #expect(answer.status == 200, "\(answer.text)")
    return answer.records.map { $0.at("record") }
  }

  func addFilms(titled titles: [String]) { for title in titles { post("/v1/films", ["title": .string(title)]) } }
}

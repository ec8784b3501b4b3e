import Foundation
import Testing

/// A catalog on which one filter takes many seconds of work, and which has some large answers.
enum SlowCatalog {
  /// Each of its hundred comparisons nearly matches at every place in every overview.
  static let slowFilter =
    "filter="
    + (0..<100).map { "overview contains '\(String(repeating: "a", count: 90))\($0)'" }.joined(separator: " or ")

  /// Every film has an overview of 20,000 letters.
  static func fill(_ client: any Client, films: Int = 600) throws {
    let overview = String(repeating: "a", count: 20_000)
    let answer = client.upload("title,overview\n" + (1...films).map { "Film \($0),\(overview)\n" }.joined())
    try #require(answer.status == 200, "\(answer.text)")
  }
}

extension Client {
  /// The value of a gauge in `/metrics`.
  func gauge(_ name: String) -> Int? {
    self.get("/metrics").text.split(separator: "\n").first { $0.hasPrefix("marquee_\(name) ") }
      .flatMap { Int($0.drop { $0 != " " }.dropFirst()) }
  }
}

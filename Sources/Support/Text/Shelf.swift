/// Orders texts as a shelf does: without leading punctuation or an article, and with runs of digits compared as numbers.
///
///     let shelf = Shelf(passingOver: ["the"])
///     shelf.key(of: "Rocky 9") < shelf.key(of: "The Rocky 10")  // true
///
/// The key is stored and indexed, so a change to its form needs a migration that makes it again.
package struct Shelf: Sendable {
  private let articles: [String]

  /// - Parameter articles: In lower case.
  package init(passingOver articles: [String]) { self.articles = articles.map { $0 + " " } }

  package func key(of text: String) -> String {
    let folded = text.folded
    var rest = folded.unicodeScalars.drop { !$0.isWordPart }
    // Drop an article only if the text starts in ASCII, because the French "À" folds to the English article "a".
    let startsPlainly = text.unicodeScalars.first(where: \.isWordPart)?.isASCII == true
    if startsPlainly, let article = articles.first(where: { rest.starts(with: $0.unicodeScalars) }) {
      let afterArticle = rest.dropFirst(article.unicodeScalars.count).drop { !$0.isWordPart }
      if !afterArticle.isEmpty { rest = afterArticle }
    }
    guard !rest.isEmpty else { return folded }
    return Self.withSortableNumbers(folded.utf8[rest.startIndex...])
  }

  /// Puts each number's length in front of it, and drops its leading zeros, so that longer numbers sort later: `7`
  /// becomes `17`, and `12` becomes `212`. A length of 9 or more is written as `9` and four digits.
  private static func withSortableNumbers(_ text: Substring.UTF8View) -> String {
    var key: [UInt8] = []
    key.reserveCapacity(text.count + 8)
    var numberStart: Int?
    func endNumber() {
      guard let start = numberStart.take() else { return }
      let length = key.count - start
      key.insert(contentsOf: (length < 9 ? String(length) : "9" + length.padded(to: 4)).utf8, at: start)
    }
    for byte in text {
      if (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) {
        numberStart = numberStart ?? key.count
        if byte == UInt8(ascii: "0"), numberStart == key.count { continue }
      } else {
        endNumber()
      }
      key.append(byte)
    }
    endNumber()
    return String(decoding: key, as: UTF8.self)
  }
}

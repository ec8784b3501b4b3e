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
    var key = ""
    while !rest.isEmpty {
      let words = rest.prefix { !$0.isDigit }
      let digits = rest[words.endIndex...].prefix(while: \.isDigit)
      key.unicodeScalars += words
      if !digits.isEmpty { key += Self.sortable(number: String(digits.drop { $0 == "0" })) }
      rest = rest[digits.endIndex...]
    }
    return key
  }

  /// Puts a number's length in front of it, so that longer numbers sort later: `7` becomes `17`, and `12` becomes
  /// `212`. A length of 9 or more is written as `9` and four digits.
  private static func sortable(number digits: String) -> String {
    let length = digits.utf8.count
    return (length < 9 ? String(length) : "9" + length.padded(to: 4)) + digits
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { (0x30...0x39).contains(value) }
}

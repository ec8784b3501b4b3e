/// A parsed `q`: terms that must all occur.
package struct Search: Equatable, Sendable {
  /// Tokens that must occur one after another.
  package struct Term: Equatable, Sendable {
    package let tokens: [String]
    /// Whether the last token may be the start of a longer one.
    package var isPrefix = false

    package init(tokens: [String], isPrefix: Bool = false) {
      self.tokens = tokens
      self.isPrefix = isPrefix
    }
  }

  package static let tokenLimit = 100
  /// The search index cuts a token after this many Unicode scalars, so a longer prefix finds only that very token.
  @inlinable
  package static var longestPrefix: Int { 200 }

  /// Empty when the text has no word, and so matches nothing.
  package private(set) var terms: [Term] = []
  /// The tokens of a title or name that is exactly the text.
  package let wholeText: [String]

  package init(_ text: String) throws(InvalidValue) {
    try text.checkIsFoldable()
    let folded = text.folded
    wholeText = Tokenizer.tokens(in: folded)
    guard wholeText.count <= Self.tokenLimit else { throw InvalidValue("must have at most \(Self.tokenLimit) words") }
    let parts = folded.parts(separatedBy: "\"")
    for (index, part) in parts.enumerated() {
      // A quote that is never closed is only punctuation.
      if index % 2 == 1, index < parts.count - 1 {
        addPhrase(part, isPrefix: parts[index + 1].hasPrefix("*"))
      } else {
        addWords(part)
      }
    }
  }

  package var hasPrefix: Bool { terms.contains(where: \.isPrefix) }

  private mutating func addPhrase(_ text: String, isPrefix: Bool) {
    let tokens = Tokenizer.tokens(in: text)
    if !tokens.isEmpty { terms.append(Term(tokens: tokens, isPrefix: isPrefix || text.hasSuffix("*"))) }
  }

  private mutating func addWords(_ text: String) {
    let runs = text.parts(separatedBy: "*")
    for (index, run) in runs.enumerated() {
      terms += Tokenizer.words(in: run).map { Term(tokens: $0) }
      if index < runs.count - 1, run.unicodeScalars.last?.isWordPart == true { terms[terms.count - 1].isPrefix = true }
    }
  }
}

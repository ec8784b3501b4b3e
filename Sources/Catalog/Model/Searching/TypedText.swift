/// What someone has typed into the search box, and the keys of the names that it may stand for.
///
///     let typed = try TypedText("Rocky II (1979)")
///     typed.keys                      // ["rocky21979", "rockyii1979"]
///     typed.withoutYear?.title.keys   // ["rocky2", "rockyii"]
package struct TypedText: Sendable {
  package static let lengthLimit = 1000

  package let text: String
  /// The keys of a name that is exactly the text.
  package let keys: [String]
  /// The starts of the keys of names that start with the text.
  package let keyStarts: [String]
  /// The last word, if a space after it shows that it is finished.
  package let finishedWord: Spelling?
  /// Whether some of it is in a script that people type in more than one way.
  package let mayBeForgiven: Bool
  let words: [String]
  /// The places of three or more words that only punctuation separates, as in `S.O.S.`
  let compounds: [Range<Int>]
  /// The places of the words that a name must have. It may lack `and` and a leading article.
  let required: [Int]
  private let folded: String

  package init(_ text: String) throws(InvalidValue) {
    guard text.unicodeScalars.count <= Self.lengthLimit else {
      throw InvalidValue("must have at most \(Self.lengthLimit) characters")
    }
    self.init(trimmed: text.replacing("\0", with: " ").trimmed, endsInSpace: text.last?.isWhitespace == true)
    guard words.count <= Search.tokenLimit else { throw InvalidValue("must have at most \(Search.tokenLimit) words") }
  }

  private init(trimmed text: String, endsInSpace: Bool) {
    self.text = text
    folded = text.folded
    let name = SearchName(folded: folded)
    let words = name.words
    self.words = words
    compounds = name.compounds.compactMap { Self.places(of: $0, among: words) }.filter { $0.count > 2 }
    finishedWord = endsInSpace ? words.last.map { Spelling([$0]) } : nil
    mayBeForgiven = ForgivingForm.applies(to: folded)
    keys = words.isEmpty ? name.keys : Set(Self.wholeSpellings(of: words).map(SearchName.key)).sorted()
    keyStarts = Set(Self.startSpellings(of: words).map(SearchName.key)).sorted()
    required = words.indices.filter {
      $0 == words.count - 1 || !(words[$0] == "and" || ($0 == 0 && name.startsWithArticle))
    }
  }

  package var wordCount: Int { words.count }

  /// The keys in their `ForgivingForm`. Empty unless the text may be forgiven.
  package var forgivingKeys: [String] { forgivingKeys(of: Self.wholeSpellings(of: words)) }
  package var forgivingKeyStarts: [String] { forgivingKeys(of: Self.startSpellings(of: words)) }

  /// The text before a trailing year, and that year. Brackets around the year make no difference.
  package var withoutYear: (title: TypedText, year: Int)? {
    guard let last = words.last, last.utf8.count == 4, let year = Int(digits: last.utf8),
      IntegerKind.year.range.contains(year)
    else { return nil }
    let before = folded.unicodeScalars.reversed().drop { !$0.isWordPart }.dropFirst(4)
    let title = before.drop { " ([".unicodeScalars.contains($0) }.reversed()
    guard !title.isEmpty else { return nil }
    return (TypedText(trimmed: String(String.UnicodeScalarView(title)), endsInSpace: true), year)
  }

  /// Whether a name's first words are the typed ones, with the breaks between them in the same places.
  func hasSameBreaks(as nameWords: [String]) -> Bool {
    let end = finishedWord != nil || folded.unicodeScalars.last?.isWordPart == false ? " " : ""
    let name = nameWords.joined(separator: " ") + " "
    return Self.startSpellings(of: words).contains { name.utf8.starts(with: ($0.joined(separator: " ") + end).utf8) }
  }

  private func forgivingKeys(of spellings: [[String]]) -> [String] {
    mayBeForgiven ? Set(SearchName.forgivingKeys(of: spellings)).sorted() : []
  }

  private static func wholeSpellings(of words: [String]) -> [[String]] { [words, Numerals.inDigits(words)] }

  /// The last word may be unfinished, so it is no numeral.
  private static func startSpellings(of words: [String]) -> [[String]] {
    [words, Numerals.inDigits(words.dropLast()) + words.suffix(1)]
  }

  private static func places(of compound: String, among words: [String]) -> Range<Int>? {
    for start in words.indices {
      var end = start
      var rest = compound[...]
      while end < words.count, rest.hasPrefix(words[end]) {
        rest = rest.dropFirst(words[end].count)
        end += 1
      }
      if rest.isEmpty { return start..<end }
    }
    return nil
  }
}

/// A title or a name, in the forms in which the search box looks for it.
///
/// The search index holds these forms, so a change to them needs a migration.
///
///     SearchName(folded: "the godfather ii").keys  // ["thegodfatherii", "thegodfather2", "godfatherii", "godfather2"]
package struct SearchName {
  private static let keyLimit = 100

  /// With `and` for `&`.
  package let words: [String]
  /// The words that only punctuation separates, joined: `oceans` for `Ocean's`, and `spiderman` for `Spider-Man`.
  package private(set) var compounds: [String] = []
  let startsWithArticle: Bool
  private let folded: String

  package init(folded: String) {
    self.folded = folded
    let hasPunctuation = folded.unicodeScalars.contains { $0 != " " && !$0.isWordPart }
    let text = hasPunctuation && folded.utf8.contains(UInt8(ascii: "&")) ? folded.replacing("&", with: " and ") : folded
    let words = Self.words(in: text)
    self.words = words
    startsWithArticle =
      words.count > 1 && words[0].utf8.count <= 3 && LooseForm.droppedArticles.contains(words[0])
      && text.contains(words[0] + " ")
    guard hasPunctuation else { return }
    for part in folded.parts(separatedBy: " ") {
      let joined = Self.words(in: part)
      if joined.count > 1 { compounds.append(Self.key(of: joined)) }
    }
  }

  /// The whole name without spaces or punctuation, in each way in which it may be typed: with and without its article,
  /// its `&` and its Roman numerals.
  package var keys: [String] {
    // A name that is all punctuation can only be typed as it is.
    guard !words.isEmpty else {
      return folded.isEmpty ? [] : [Self.key(of: [Tokenizer.gap] + folded.utf8.map { String($0, radix: 16) })]
    }
    return spellings.map(Self.key).filter { !$0.isEmpty }
  }

  /// The words and the keys in their `ForgivingForm`, or `nil` if that changes nothing.
  package var forgiving: (words: [String], keys: [String])? {
    guard ForgivingForm.applies(to: folded), case let tokens = words.flatMap(ForgivingForm.tokens), tokens != words
    else { return nil }
    return (tokens, Self.forgivingKeys(of: spellings))
  }

  /// The words of each key.
  var spellings: [[String]] {
    var spellings = [words]
    if case let digits = Numerals.inDigits(words), digits != words { spellings.append(digits) }
    if folded.utf8.contains(UInt8(ascii: "&")) { spellings.append(Self.words(in: folded)) }
    if startsWithArticle { spellings += spellings.map { Array($0.dropFirst()) } }
    return spellings
  }

  static func forgivingKeys(of spellings: [[String]]) -> [String] {
    spellings.map { key(of: $0.map(ForgivingForm.of)) }.filter { !$0.isEmpty }
  }

  static func key(of words: [String]) -> String {
    let key = words.joined()
    return key.utf8.count <= keyLimit ? key : String(key.unicodeScalars.prefix(keyLimit))
  }

  private static func words(in text: String) -> [String] { Tokenizer.tokens(in: text).filter { $0 != Tokenizer.gap } }
}

/// What someone has typed into the search box, and the names that it may stand for.
package struct TypedText: Sendable {
  /// How far the words of a name may be from the typed ones.
  package enum Tolerance: Sendable {
    case typos
    /// Also a typo in a word that has a space too many or too few.
    case typosAndSpaces
  }

  package static let lengthLimit = 1000
  /// The most corrections of one word, and of all the words together.
  private static let correctionLimits = (word: 40, text: 240)

  package let text: String
  /// The keys of a name that is exactly the text.
  package let keys: [String]
  /// The last word, if a space after it shows that it is finished.
  package let finishedWord: Spelling?
  private let words: [String]
  /// The places of three or more words that only punctuation separates, as in `S.O.S.`
  private let compounds: [Range<Int>]
  /// The places of the words that a name must have. It may lack `and` and a leading article.
  private let required: [Int]

  package init(_ text: String) throws(InvalidValue) {
    guard text.unicodeScalars.count <= Self.lengthLimit else {
      throw InvalidValue("must have at most \(Self.lengthLimit) characters")
    }
    self.text = text.replacing("\0", with: " ").trimmed
    let name = SearchName(folded: self.text.folded)
    let words = name.words
    guard words.count <= Search.tokenLimit else { throw InvalidValue("must have at most \(Search.tokenLimit) words") }
    self.words = words
    compounds = name.compounds.compactMap { Self.places(of: $0, among: words) }.filter { $0.count > 2 }
    finishedWord = text.last?.isWhitespace == true ? words.last.map { Spelling([$0]) } : nil
    keys = words.isEmpty ? name.keys : Set([words, Numerals.inDigits(words)].map(SearchName.key)).sorted()
    required = words.indices.filter {
      $0 == words.count - 1 || !(words[$0] == "and" || ($0 == 0 && name.startsWithArticle))
    }
  }

  package var wordCount: Int { words.count }

  /// The starts of the keys of names that start with the text. The last word may be unfinished, so it is no numeral.
  package var keyStarts: [String] {
    Set([words, Numerals.inDigits(words.dropLast()) + words.suffix(1)].map(SearchName.key)).sorted()
  }

  /// For each required word, the ways to write it without a typo.
  package var exactSpellings: [[Spelling]] {
    required.map { place in
      let numeral = Numerals.otherSpelling(of: words[place]).map { Spelling([$0]) }
      return [Spelling([words[place]], isPrefix: isLast(place))] + (numeral.map { [$0] } ?? [])
        + joinings(of: place).map { Spelling([$0.text], isPrefix: $0.isPrefix) }
    }
  }

  /// For each required word, the ways in which it may be written in a resource's names. Returns `nil` if these are no
  /// more than the exact ones.
  package func spellings(in vocabulary: Vocabulary, with tolerance: Tolerance) -> [[Spelling]]? {
    let limit = min(Self.correctionLimits.word, max(2, Self.correctionLimits.text / max(1, words.count)))
    func corrections(of word: String, isPrefix: Bool, limit: Int) -> [Spelling] {
      vocabulary.corrections(of: word, isPrefix: isPrefix, countsMissingLetter: words.count > 1, limit: limit)
    }
    let added = required.map { place -> [Spelling] in
      let isPrefix = isLast(place)
      var found = corrections(of: words[place], isPrefix: isPrefix, limit: limit)
      let isKnown = found.first?.typos == 0
      found.removeAll { $0.typos == 0 }
      // Each half is a look-up, so among other words a known one is taken apart only as a last resort.
      let mayLackSpace = !isKnown || required.count == 1 || tolerance == .typosAndSpaces
      let halves = mayLackSpace && words.count <= 12 ? Self.halves(of: words[place]) : []
      found += halves.map { Spelling([$0, $1], isPrefix: isPrefix) }
      guard tolerance == .typosAndSpaces, words.count <= 12 else { return found }
      for joined in joinings(of: place) { found += corrections(of: joined.text, isPrefix: joined.isPrefix, limit: 4) }
      for (head, tail) in halves {
        found += corrections(of: head, isPrefix: false, limit: 4).map { Spelling($0.words + [tail], typos: $0.typos) }
        found += corrections(of: tail, isPrefix: false, limit: 4).map { Spelling([head] + $0.words, typos: $0.typos) }
      }
      return found
    }
    return added.allSatisfy(\.isEmpty) ? nil : zip(exactSpellings, added).map { $0 + $1 }
  }

  /// Of the required words' spellings, those that are worth looking up. Short words such as `of` are in very many
  /// names, so beside two longer ones it is quicker to check them in the names that are found.
  package func telling(among spellings: [[Spelling]]) -> [[Spelling]] {
    let long = zip(required, spellings).filter { words[$0.0].count > 3 }.map(\.1)
    return long.count >= 2 ? long : spellings
  }

  private func isLast(_ place: Int) -> Bool { place == words.count - 1 }

  /// A word joined to its neighbours, in case the spaces or the punctuation between them are extra.
  private func joinings(of place: Int) -> [(text: String, isPrefix: Bool)] {
    let pairs = [place - 1, place].filter { $0 >= 0 && !isLast($0) }.map { $0..<$0 + 2 }
    return (pairs + compounds.filter { $0.contains(place) }).map { (words[$0].joined(), isLast($0.upperBound - 1)) }
  }

  private static func places(of compound: String, among words: [String]) -> Range<Int>? {
    for start in words.indices {
      var end = start
      var rest = compound[...]
      while end < words.count, rest.hasPrefix(words[end]) { (end, rest) = (end + 1, rest.dropFirst(words[end].count)) }
      if rest.isEmpty { return start..<end }
    }
    return nil
  }

  /// Each way to put a space into a word, in case one is missing.
  private static func halves(of word: String) -> [(String, String)] {
    guard (4...24).contains(word.count), !word.allSatisfy(\.isNumber) else { return [] }
    return word.indices.dropFirst().map { (String(word[..<$0]), String(word[$0...])) }
  }
}

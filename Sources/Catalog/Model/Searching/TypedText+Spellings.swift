/// The words of a name that each typed word may stand for.
extension TypedText {
  /// How far the words of a name may be from the typed ones.
  package enum Tolerance: Sendable {
    case typos
    /// Also a typo in a word that has a space too many or too few.
    case typosAndSpaces
  }

  /// The most corrections of one word, and of all the words together.
  private static let correctionLimits = (word: 40, text: 240)
  /// In a text of more words, no word is taken apart.
  private static let splitWordLimit = 12

  /// For each required word, the ways to write it without a typo.
  package var exactSpellings: [[Spelling]] {
    required.map { place in
      let numeral = Numerals.otherSpelling(of: words[place]).map { Spelling([$0]) }
      return [Spelling([words[place]], isPrefix: isLast(place))] + (numeral.map { [$0] } ?? [])
        + joinings(of: place).map { Spelling([words[$0].joined()], isPrefix: isLast($0.upperBound - 1)) }
    }
  }

  /// The exact spellings and the `ForgivingForm` of each required word. Returns `nil` if the text may not be forgiven,
  /// or if that form has too many tokens.
  package var forgivingSpellings: [[Spelling]]? {
    guard mayBeForgiven else { return nil }
    let forms = required.map { ForgivingForm.applies(to: words[$0]) ? ForgivingForm.tokens(of: words[$0]) : [] }
    guard (1...Search.tokenLimit).contains(forms.joined().count) else { return nil }
    let added = zip(required, forms).map { place, tokens -> [Spelling] in
      guard let last = tokens.last else { return [] }
      let split = isLast(place) ? Hangul.splittingOffFinal(of: last) : nil
      return [tokens, split].compactMap { $0 }.map { Spelling($0, isPrefix: isLast(place), isForgiving: true) }
    }
    return zip(exactSpellings, added).map { $0 + $1 }
  }

  /// For each required word, the ways in which it may be written in a resource's names. Returns `nil` if these are no
  /// more than the exact and the forgiving ones.
  package func spellings(in vocabulary: Vocabulary, with tolerance: Tolerance) -> [[Spelling]]? {
    let added = required.map { corrections(at: $0, in: vocabulary, with: tolerance) }
    return added.allSatisfy(\.isEmpty) ? nil : zip(forgivingSpellings ?? exactSpellings, added).map { $0 + $1 }
  }

  /// Of the required words' spellings, those that are worth looking up. Short words such as `of` are in very many
  /// names, so beside two longer ones it is quicker to check them in the names that are found.
  package func telling(among spellings: [[Spelling]]) -> [[Spelling]] {
    let long = zip(required, spellings).filter { words[$0.0].count > 3 }.map(\.1)
    return long.count >= 2 ? long : spellings
  }

  private func corrections(at place: Int, in vocabulary: Vocabulary, with tolerance: Tolerance) -> [Spelling] {
    func corrections(of word: String, isPrefix: Bool = false, limit: Int = 4) -> [Spelling] {
      vocabulary.corrections(of: word, isPrefix: isPrefix, countsMissingLetter: words.count > 1, limit: limit)
    }
    let word = words[place]
    let isPrefix = isLast(place)
    let isLastResort = tolerance == .typosAndSpaces
    let limit = min(Self.correctionLimits.word, max(2, Self.correctionLimits.text / words.count))
    let similar = corrections(of: word, isPrefix: isPrefix, limit: limit)
    var found = similar.filter { $0.typos > 0 }
    guard words.count <= Self.splitWordLimit else { return found }
    // Each half is a look-up, so among other words a known one is taken apart only as a last resort.
    let halves = similar.first?.typos != 0 || required.count == 1 || isLastResort ? Self.halves(of: word) : []
    found += halves.map { Spelling([$0, $1], isPrefix: isPrefix) }
    if similar.isEmpty || isLastResort {
      found += vocabulary.splits(of: word, isPrefix: isPrefix).map { Spelling($0, isPrefix: isPrefix) }
    }
    for (head, tail) in halves where isLastResort || Self.isNumber(head) || Self.isNumber(tail) {
      found += corrections(of: head).map { Spelling($0.words + [tail], typos: $0.typos) }
      found += corrections(of: tail).map { Spelling([head] + $0.words, typos: $0.typos) }
    }
    guard isLastResort else { return found }
    // A number that was typed apart must not be corrected away as a part of its neighbour.
    for places in joinings(of: place) where !words[places].contains(where: Self.isNumber) {
      found += corrections(of: words[places].joined(), isPrefix: isLast(places.upperBound - 1))
    }
    return found
  }

  private func isLast(_ place: Int) -> Bool { place == words.count - 1 }

  /// The places of a word and its neighbours, in case the spaces or the punctuation between them are extra.
  private func joinings(of place: Int) -> [Range<Int>] {
    [place - 1, place].filter { $0 >= 0 && !isLast($0) }.map { $0..<$0 + 2 } + compounds.filter { $0.contains(place) }
  }

  /// Each way to put a space into a word, in case one is missing.
  private static func halves(of word: String) -> [(String, String)] {
    guard (4...24).contains(word.count), !isNumber(word) else { return [] }
    return word.indices.dropFirst().map { (String(word[..<$0]), String(word[$0...])) }
  }

  private static func isNumber(_ word: String) -> Bool { word.allSatisfy(\.isNumber) }
}

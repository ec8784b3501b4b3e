/// The Roman numerals that number sequels, from I to XXIX, in lower case.
enum Numerals {
  private static let roman = (1...29).map {
    String(repeating: "x", count: $0 / 10) + ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][$0 % 10]
  }
  private static let digitsByNumeral = Dictionary(uniqueKeysWithValues: zip(roman, (1...).lazy.map(String.init)))

  /// The words with digits in place of numerals. At the start, a single letter is a word or an initial.
  static func inDigits(_ words: [String]) -> [String] {
    words.enumerated().map { place, word in
      guard let first = word.utf8.first, "ivx".utf8.contains(first), place > 0 || word.utf8.count > 1 else {
        return word
      }
      return digitsByNumeral[word] ?? word
    }
  }

  /// The digits for a numeral, or the numeral for digits.
  static func otherSpelling(of word: String) -> String? {
    guard let number = Int(digits: word.utf8) else { return digitsByNumeral[word] }
    return (1...roman.count).contains(number) ? roman[number - 1] : nil
  }
}

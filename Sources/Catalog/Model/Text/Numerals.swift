/// The other ways in which titles write numbers: Roman numerals from I to XXIX, and English words. All in lower case.
enum Numerals {
  private static let roman = (1...29).map {
    String(repeating: "x", count: $0 / 10) + ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][$0 % 10]
  }
  private static let digitsByNumeral = Dictionary(uniqueKeysWithValues: zip(roman, (1...).lazy.map(String.init)))

  private static let smallWords = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen \
    eighteen nineteen
    """.parts(separatedBy: " ")
  private static let tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]

  /// A number below 100 in words, without a hyphen.
  static func word(for number: Int) -> String? {
    guard number >= smallWords.count else { return smallWords[number] }
    return number < 100 ? tens[number / 10 - 2] + (number % 10 == 0 ? "" : smallWords[number % 10]) : nil
  }

  /// Whether a word is a number in digits, in numerals, or a small one in English.
  static func isNumber(_ word: String) -> Bool {
    Int(digits: word.utf8) != nil || digitsByNumeral[word] != nil || smallWords.contains(word)
  }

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

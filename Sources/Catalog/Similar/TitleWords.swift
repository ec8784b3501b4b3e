import MarqueeModel

/// The words of a title that could be the name of a franchise: folded, and without repeats, numbers and common words.
///
///     TitleWords("The Lord of the Rings: Part 2").words  // ["lord", "rings"]
struct TitleWords {
  private static let commonWords: Set = [
    "and", "are", "chapter", "das", "del", "der", "des", "die", "episode", "film", "for", "from", "her", "his", "iii",
    "into", "les", "los", "movie", "not", "our", "part", "that", "the", "this", "und", "vii", "viii", "vol", "volume",
    "was", "what", "when", "who", "with", "you", "your",
  ]

  private let title: String
  private(set) var words: [String] = []

  init(_ title: String) {
    self.title = title
    for tokens in Tokenizer.words(in: title.folded) {
      // In Chinese, Japanese and Korean each character is a token, and a sequel's number follows without a space.
      let letters = tokens.filter { Int(digits: $0.utf8) == nil }
      let word = letters.joined()
      guard word.unicodeScalars.count >= 3 || letters.count > 1 else { continue }
      if !Self.commonWords.contains(word), !words.contains(word) { words.append(word) }
    }
  }

  /// How much the words that two titles share count, from 0 to 1, if the films have nothing else in common. Mostly they
  /// are chance, as in "Spirited Away" and "Cast Away". Titles that start with the same two words are probably sequels,
  /// and a title of one word may have a sequel in each title that starts with it.
  func kinship(with other: TitleWords) -> Double {
    guard words.first == other.words.first else { return 0 }
    guard words.count > 1, other.words.count > 1 else { return 0.3 }
    return words[1] == other.words[1] ? 1 : 0
  }

  /// One of the words as the title spells it.
  func spelling(of word: String) -> String {
    title.split { !$0.isLetter && !$0.isNumber }.map(String.init).first { $0.folded == word } ?? word
  }
}

/// What one of a record's names must be like.
package enum NamePattern: Sendable {
  /// It has one of these keys, or a key that starts with one.
  case keys([String], isPrefix: Bool)
  /// The same for keys in their `ForgivingForm`.
  case forgivingKeys([String], isPrefix: Bool)
  /// For each typed word, it has one of the spellings.
  case words([[Spelling]])
  indirect case both(NamePattern, NamePattern)

  /// So few letters start very many names, and say little about which is meant.
  package static let shortStartLength = 2

  package static func isShortStart(_ key: String) -> Bool { key.unicodeScalars.count <= shortStartLength }
}

/// One thing that a typed word may stand for.
package struct Spelling: Sendable {
  /// One word or compound, or several words that follow each other.
  package let words: [String]
  /// Whether the last of them may be unfinished.
  package let isPrefix: Bool
  package let typos: Int
  /// `nil` if it may be either a word or a compound.
  package let isCompound: Bool?
  /// Whether the words are in their `ForgivingForm`.
  package let isForgiving: Bool

  init(_ words: [String], isPrefix: Bool = false, typos: Int = 0, isCompound: Bool? = nil, isForgiving: Bool = false) {
    self.words = words
    self.isPrefix = isPrefix
    self.typos = typos
    self.isForgiving = isForgiving
    self.isCompound = words.count > 1 ? false : isCompound
  }

  package func occurs(among known: [String]) -> Bool {
    words.enumerated().allSatisfy { place, word in
      isPrefix && place == words.count - 1 ? known.contains { $0.utf8.starts(with: word.utf8) } : known.contains(word)
    }
  }
}

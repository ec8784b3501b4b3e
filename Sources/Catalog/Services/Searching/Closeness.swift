import MarqueeModel

/// How close a record's names are to a typed text. The closer one is the lesser.
struct Closeness: Comparable {
  enum Kind: Comparable {
    case wholeName, uniqueValue, firstWords, startOfName, words
  }

  let typos: Int
  let kind: Kind

  init(_ kind: Kind, typos: Int = 0) {
    self.kind = kind
    self.typos = typos
  }

  /// - Parameter spellings: For each typed word, its spellings. It fails unless the names have one of each.
  init?(of names: [String], to typed: TypedText, spelt spellings: [[Spelling]]) {
    let names = names.flatMap(\.searchedForms).map(SearchName.init)
    let words = names.flatMap { $0.words + $0.compounds }
    var typos = 0
    for choices in spellings {
      var least = Int.max
      for choice in choices where choice.typos < least && choice.occurs(among: words) { least = choice.typos }
      guard least < .max else { return nil }
      typos += least
    }
    self.typos = typos
    var kind = Kind.words
    for counter in typed.keys.map(TypoCounter.init) {
      for key in names.flatMap(\.keys) {
        let counts = counter.typos(meaning: ArraySlice(key.utf16), limit: typos)
        kind = min(kind, counts.whole <= typos ? .wholeName : counts.start <= typos ? .startOfName : .words)
      }
    }
    self.kind = kind
  }

  static func < (left: Self, right: Self) -> Bool { (left.typos, left.kind) < (right.typos, right.kind) }
}

import MarqueeModel

/// How close a record's names are to a typed text. The closer one is the lesser.
struct Closeness: Comparable {
  enum Kind: Comparable {
    case wholeName, uniqueValue, firstWords, startOfName, words
  }

  /// How the record's year compares with a year at the end of the text.
  enum Year: Comparable {
    /// The whole text was looked for in the names.
    case notTaken
    case same, oneOff, other
  }

  /// What a year does to the order. It outweighs the kind of match, but a wrong year must not bury a whole name under
  /// the names of that year that only have its words.
  private enum Group: Comparable {
    case asMeant, wholeNameOfOtherYear, wordsOfSameYear, otherYear
  }

  private let typos: Int
  let kind: Kind
  private let year: Year
  /// Whether only the `ForgivingForm` of the text matches.
  let isForgiven: Bool

  init(_ kind: Kind, year: Year, isForgiven: Bool = false) {
    typos = 0
    self.kind = kind
    self.year = year
    self.isForgiven = isForgiven
  }

  /// - Parameter spellings: For each typed word, its spellings. It fails unless the names have one of each.
  init?(of names: [String], to reading: Reading, spelt spellings: [[Spelling]]) {
    let typed = reading.typed
    let names = names.flatMap(\.searchedForms).map(SearchName.init)
    let forgiving = typed.mayBeForgiven ? names.compactMap(\.forgiving) : []
    let words = names.flatMap { $0.words + $0.compounds } + forgiving.flatMap(\.words)
    var typos = 0
    for choices in spellings {
      var least = Int.max
      for choice in choices where choice.typos < least && choice.occurs(among: words) { least = choice.typos }
      guard least < .max else { return nil }
      typos += least
    }
    self.typos = typos
    var kind = Kind.words
    let keys = names.flatMap(\.keys) + forgiving.flatMap(\.keys)
    for counter in (typed.keys + typed.forgivingKeys).map(TypoCounter.init) {
      for key in keys {
        let counts = counter.typos(meaning: ArraySlice(key.utf16), limit: typos)
        kind = min(kind, counts.whole <= typos ? .wholeName : counts.start <= typos ? .startOfName : .words)
      }
    }
    self.kind = kind
    year = reading.year
    isForgiven = false
  }

  private var group: Group {
    switch year {
    case .notTaken: .asMeant
    case .same: kind == .words ? .wordsOfSameYear : .asMeant
    case .oneOff, .other: kind == .wholeName ? .wholeNameOfOtherYear : .otherYear
    }
  }

  static func < (left: Self, right: Self) -> Bool {
    (left.typos, left.group, left.kind, left.year, left.isForgiven ? 1 : 0)
      < (right.typos, right.group, right.kind, right.year, right.isForgiven ? 1 : 0)
  }
}

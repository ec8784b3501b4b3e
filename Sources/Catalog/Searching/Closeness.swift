import CatalogModel

/// How close a record's names are to a typed text. The closer one is the lesser.
struct Closeness: Comparable {
  enum Kind: Comparable {
    case wholeName, uniqueValue, startOfName, words
  }

  let typos: Int
  let kind: Kind

  init(_ kind: Kind, typos: Int = 0) { (self.kind, self.typos) = (kind, typos) }

  /// - Parameter spellings: For each typed word, its spellings, of which the names are known to have one.
  init(of names: [String], to typed: TypedText, spelt spellings: [[Spelling]]) {
    let names = names.flatMap(\.searchedForms).map(SearchName.init)
    let words = names.flatMap { $0.words + $0.compounds }
    typos = spellings.reduce(0) { sum, choices in
      var least = 2
      for choice in choices where choice.typos < least && choice.occurs(among: words) { least = choice.typos }
      return sum + least
    }
    var kind = Kind.words
    for var counter in typed.keys.map(TypoCounter.init) {
      for key in names.flatMap(\.keys) {
        let counts = counter.typos(meaning: ArraySlice(key.utf16), limit: typos)
        kind = min(kind, counts.whole <= typos ? .wholeName : counts.start <= typos ? .startOfName : .words)
      }
    }
    self.kind = kind
  }

  static func < (left: Self, right: Self) -> Bool { (left.typos, left.kind) < (right.typos, right.kind) }
}

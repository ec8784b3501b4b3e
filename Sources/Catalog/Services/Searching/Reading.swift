import MarqueeModel

/// One way to understand a typed text. `dune 1984` may be a name, or the name `dune` and a year.
struct Reading {
  /// One look-up without typos. All that it finds is equally close.
  struct Round {
    enum Target {
      case names(NamePattern)
      case uniqueValue
    }

    let reading: Reading
    let closeness: Closeness
    let target: Target
  }

  /// What is looked for in the names.
  let typed: TypedText
  let year: Closeness.Year
  /// The records that this reading is about, each with its place among the selections that are searched.
  let selections: [(place: Int, selection: Selection)]

  /// The text as it is. If it ends in a year, also the rest of it, for the records of that year, of the years next to
  /// it, and of any year.
  static func all(of typed: TypedText, in selections: [Selection]) -> [Reading] {
    let asTyped = Reading(typed: typed, year: .notTaken, selections: Array(zip(0..., selections)))
    guard let (title, year) = typed.withoutYear else { return [asTyped] }
    func reading(_ agreement: Closeness.Year, where test: (Field) -> Condition) -> Reading {
      let dated = asTyped.selections.compactMap { place, selection -> (place: Int, selection: Selection)? in
        guard let field = selection.resource.dating?.year else { return nil }
        return (place, Selection(selection.resource, where: .and([selection.condition, test(field)])))
      }
      return Reading(typed: title, year: agreement, selections: dated)
    }
    return [
      asTyped, reading(.same) { .equals($0, .integer(year)) },
      reading(.oneOff) { .field($0, isIn: [year - 1, year + 1]) }, reading(.other) { _ in .always },
    ]
  }

  var rounds: [Round] {
    guard !typed.keys.isEmpty else { return [] }
    var rounds: [Round] = []
    func add(_ kind: Closeness.Kind, isForgiven: Bool = false, _ target: Round.Target) {
      rounds.append(
        Round(reading: self, closeness: Closeness(kind, year: year, isForgiven: isForgiven), target: target))
    }
    add(.wholeName, .names(.keys(typed.keys, isPrefix: false)))
    guard typed.wordCount > 0 else { return rounds }
    if year == .notTaken { add(.uniqueValue, .uniqueValue) }
    let starts = NamePattern.keys(typed.keyStarts, isPrefix: true)
    if let word = typed.finishedWord { add(.firstWords, .names(.both(starts, .words([[word]])))) }
    add(.startOfName, .names(starts))
    add(.words, .names(.words(typed.exactSpellings)))
    if case let keys = typed.forgivingKeys, !keys.isEmpty {
      add(.wholeName, isForgiven: true, .names(.forgivingKeys(keys, isPrefix: false)))
      add(.startOfName, isForgiven: true, .names(.forgivingKeys(typed.forgivingKeyStarts, isPrefix: true)))
    }
    if let spellings = typed.forgivingSpellings { add(.words, isForgiven: true, .names(.words(spellings))) }
    return rounds
  }
}

import MarqueeModel
import MarqueeServices

/// Takes apart the labels into which some files put more than a name.
extension Draft {
  /// Moves the year of a label such as `Toy Story (1995)` to its own field. Returns whether there was one.
  @discardableResult
  mutating func takeYearFromLabel() -> Bool {
    guard let field = resource.labelField, let (text, year) = label.flatMap(Cell.titleAndYear),
      let dating = resource.dating
    else { return false }
    values[field] = .text(text)
    values[dating.year] = values[dating.year] ?? .integer(year)
    return true
  }

  /// Reads a label as an index writes it: `Old Mill, The (Alte Muehle, Die) (1990)` is `The Old Mill` of 1990, which is
  /// also called `Die Alte Muehle`.
  mutating func takeYearAndOtherNamesFromLabel() {
    guard takeYearFromLabel(), let field = resource.labelField, let label else { return }
    let parts = BracketedName(label)
    // The bracket belongs to the title in `Birdman or (The Unexpected Virtue of Ignorance)`.
    let goesOn = parts.main.hasSuffix(" or") || parts.main.hasSuffix(":")
    guard !parts.otherNames.isEmpty, !parts.hasEdition, parts.year == nil, !goesOn,
      let list = resource.matchRule.otherNames,
      case let names = parts.otherNames.map({ LooseForm.withArticleFirst($0, isForeign: true) }),
      let value = try? list.value(from: .array(((values[list]?.list ?? []) + names).map { .string($0) }))
    else { return values[field] = .text(LooseForm.withArticleFirst(label, isForeign: false)) }
    values[field] = .text(LooseForm.withArticleFirst(parts.main, isForeign: false))
    values[list] = value
    // `Mill (Yellow)` and `Mill (Blue)` are two films.
    sourceID = label.folded.hashValue
  }
}

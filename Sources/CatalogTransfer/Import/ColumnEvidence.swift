import CatalogModel
import JSON

/// What the cells of one column have shown.
struct ColumnEvidence {
  let meaning: ImportField.Meaning?
  private(set) var numberCount = 0
  private(set) var hasWords = false
  private(set) var highestNumber = 0.0
  private(set) var overTenCount = 0
  private(set) var orders: Set<DateOrder> = []
  private(set) var ambiguousDate: (line: Int, text: String)?
  private var (filledCount, misfitCount) = (0, 0)
  /// The cells that read like `Ann Alpha, Bob Beta`, and those that read like `Alpha, Ann`.
  private var (nameListCount, invertedNameCount) = (0, 0)

  init(meaning: ImportField.Meaning?) { self.meaning = meaning }

  /// Whether the first release ignored such a column. It is then taken only if its cells fit, and never fails an import.
  var isOnTrial: Bool { meaning.map { $0.isGuess || ($0.rank >= 0 && $0.field.isLaterBuiltIn) } ?? false }
  var fits: Bool { misfitCount * 10 <= filledCount }
  var hasUnknownDateOrder: Bool { ambiguousDate != nil && orders.count != 1 }
  var separatesNamesWithCommas: Bool { nameListCount > invertedNameCount }

  mutating func weigh(_ cell: JSONValue, at line: Int, options: ImportOptions) {
    guard let meaning, cell != .null else { return }
    if isOnTrial, let fits = RecordRow.fits(cell, as: meaning.field, options: options) {
      filledCount += 1
      if !fits || (meaning.isGuess && isNumberInPlaceOfName(cell)) { misfitCount += 1 }
    }
    switch meaning.field {
    case .own(let field) where field.kind == .date: weigh(date: cell, at: line)
    case .own(let field): if case .decimal = field.kind { weigh(number: cell.string?.trimmed ?? cell.text) }
    case .related(let relationship)
    where relationship.isToMany && relationship.target.matchRule.likeness.form.isPersonal:
      if let text = cell.string { weigh(names: text) }
    case .related, .part, .inline: break
    }
  }

  /// A column named "stars" may hold a score.
  private func isNumberInPlaceOfName(_ cell: JSONValue) -> Bool {
    guard case .related = meaning?.field else { return false }
    return !(cell.string ?? cell.text).contains(where: \.isLetter)
  }

  private mutating func weigh(number text: String) {
    guard let number = Cell.decimal(text.hasSuffix("%") ? String(text.dropLast()) : text) else {
      if !Cell.isEmpty(text), !Cell.isEmptyNumber(text) { hasWords = true }
      return
    }
    (numberCount, highestNumber) = (numberCount + 1, max(highestNumber, number))
    if number > 10 { overTenCount += 1 }
  }

  private mutating func weigh(date cell: JSONValue, at line: Int) {
    guard let text = cell.string, CivilDate(text) == nil, let date = WrittenDate(text) else { return }
    if let order = date.evidentOrder { orders.insert(order) }
    if date.isAmbiguous, ambiguousDate == nil { ambiguousDate = (line, text) }
  }

  private mutating func weigh(names text: String) {
    guard text.utf8.contains(UInt8(ascii: ",")), !text.hasPrefix("[") else { return }
    for entry in Cell.entries(text, separators: Cell.nameSeparators) {
      let names = Cell.names(entry, separators: ",")
      if names.count(where: { $0.utf8.contains(0x20) }) > 1 {
        nameListCount += 1
      } else if names.count == 2 {
        invertedNameCount += 1
      }
    }
  }
}

import Catalog
import CatalogModel
import JSON

/// Which column fills which field, decided after a look at every row.
struct ColumnMapping: Sendable {
  /// What the cells of one column have shown.
  private struct Evidence {
    let meaning: ImportField.Meaning?
    var hasNumbers = false
    var hasWords = false
    var orders: Set<DateOrder> = []
    var ambiguousDate: (line: Int, text: String)?

    mutating func weigh(_ cell: JSONValue, at line: Int) {
      guard case .film(let field) = meaning?.field, cell != .null else { return }
      if case .decimal = field.kind, !hasNumbers {
        let text = cell.string?.trimmed ?? cell.text
        if Cell.decimal(text) != nil {
          hasNumbers = true
        } else if !Cell.isEmpty(text), !Cell.isEmptyNumber(text) {
          hasWords = true
        }
      } else if field.kind == .date, let text = cell.string, CivilDate(text) == nil, let date = WrittenDate(text) {
        if let order = date.evidentOrder { orders.insert(order) }
        if date.isAmbiguous, ambiguousDate == nil { ambiguousDate = (line, text) }
      }
    }
  }

  let columns: [String]
  private(set) var assignments: [(column: Int, field: ImportField)] = []
  private(set) var dateOrder: DateOrder?
  private(set) var rowCount = 0

  /// Reads the rows to their end, so a file that is broken anywhere is refused here.
  init(surveying rows: any RowSource, isJSON: Bool, options: ImportOptions) throws {
    var evidence: [Evidence] = []
    func meetColumns() {
      for header in rows.columns.dropFirst(evidence.count) {
        // A list of this API's own has ids, which mean nothing to another catalog.
        let meaning = options.meaning(of: header).flatMap { $0.field.isGraphOnly && !isJSON && $0.rank >= 0 ? nil : $0 }
        evidence.append(Evidence(meaning: meaning))
      }
    }
    meetColumns()
    if !isJSON { try Self.checkColumns(rows.columns, options: options) }
    while let row = try rows.next() {
      rowCount += 1
      if row.cells.count > evidence.count { meetColumns() }
      for column in 0..<min(row.cells.count, evidence.count) { evidence[column].weigh(row.cells[column], at: row.line) }
    }
    columns = rows.columns
    if isJSON, rowCount > 0 { try Self.checkColumns(columns, options: options) }
    assign(evidence, isJSON: isJSON)
    dateOrder = try options.dateOrder ?? findDateOrder(evidence, options: options)
  }

  func has(_ field: ImportField) -> Bool { assignments.contains { $0.field == field } }

  private static func checkColumns(_ columns: [String], options: ImportOptions) throws {
    let listed = columns.filter { !$0.isEmpty }.prefix(30).map(\.quoted).joined(separator: ", ")
    let keys = columns.map(ImportOptions.key)
    if let missing = options.mappings.first(where: { !keys.contains($0.key) }) {
      throw CatalogError.brokenFile(
        "The file has no column \(missing.column.quoted) to map. Its columns are \(listed).")
    }
    if columns.contains("filmCount"), columns.contains("name"), options.mappings.isEmpty {
      throw CatalogError.brokenFile(
        "This is a list of studios, characters or actors, and each row of an import is a film. To copy a catalog, export it."
      )
    }
    guard !columns.contains(where: { options.meaning(of: $0)?.field == .title }),
      !options.defaults.contains(where: { $0.field == .title })
    else { return }
    throw CatalogError(
      .invalidImport,
      "No column holds the title. The columns are \(listed). Name it with \(options.spelling("map", "COLUMN:title")), "
        + "or the header's line with \(options.spelling("headerLine", "N")).",
      facts: ["columns": JSONValue(Array(columns.prefix(200)))])
  }

  private mutating func assign(_ evidence: [Evidence], isJSON: Bool) {
    let contentRating = ImportField.meaning(ofKey: "contentrating").map {
      ImportField.Meaning(field: $0.field, rank: .max)
    }
    let meanings = evidence.map { column -> ImportField.Meaning? in
      if column.meaning?.field == .film(Film.studioID), columns.contains("id") { return nil }
      return column.meaning?.rank == 0 && column.hasWords && !column.hasNumbers ? contentRating : column.meaning
    }
    for (column, meaning) in meanings.enumerated() {
      guard let meaning else { continue }
      let isBeaten = meanings.enumerated().contains { other, rival in
        // JSON rows may spell one key in several ways, so there a tie beats nobody.
        rival?.field == meaning.field && (rival?.rank ?? 0, isJSON ? column : other) < (meaning.rank, column)
      }
      if !isBeaten || meaning.field == .related(Film.cast) { assignments.append((column, meaning.field)) }
    }
  }

  private func findDateOrder(_ evidence: [Evidence], options: ImportOptions) throws -> DateOrder? {
    guard let column = assignments.first(where: { $0.field == .film(Film.releaseDate) })?.column else { return nil }
    if evidence[column].orders.count == 1 { return evidence[column].orders.first }
    guard let (line, text) = evidence[column].ambiguousDate else { return nil }
    throw CatalogError.brokenFile(
      "In the column \(columns[column].quoted), \(text.quoted) could have the day or the month first. "
        + "Say which with \(options.spelling("dateOrder", "dmy")) or \(options.spelling("dateOrder", "mdy")).",
      line: line)
  }
}

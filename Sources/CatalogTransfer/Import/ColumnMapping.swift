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

    var filledCount = 0
    var misfitCount = 0

    /// Whether the column is taken only if nine in ten of its filled cells fit the field.
    var isOnTrial: Bool { meaning.map { $0.rank >= 0 && $0.field.isLaterBuiltIn } ?? false }

    mutating func weigh(_ cell: JSONValue, at line: Int, options: ImportOptions) {
      if isOnTrial, let field = meaning?.field, let fits = RecordRow.fits(cell, as: field, options: options) {
        filledCount += 1
        if !fits { misfitCount += 1 }
      }
      guard case .own(let field) = meaning?.field, cell != .null else { return }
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
  /// For each field of dates, where the options or its column tell.
  private(set) var dateOrders: [Field: DateOrder] = [:]
  private(set) var rowCount = 0
  /// The headers of the columns whose unreadable cells are notices, because the first release ignored those columns.
  private(set) var lenientColumns: Set<String> = []

  /// Reads the rows to their end, so a file that is broken anywhere is refused here.
  init(surveying rows: any RowSource, isJSON: Bool, options: ImportOptions) throws {
    var evidence: [Evidence] = []
    func meetColumns() {
      for header in rows.columns.dropFirst(evidence.count) {
        // A list of this API's own has ids, which mean nothing to another catalog.
        let meaning = options.meaning(of: header).flatMap {
          options.target.isGraphOnly($0.field) && !isJSON && $0.rank >= 0 ? nil : $0
        }
        evidence.append(Evidence(meaning: meaning))
      }
    }
    meetColumns()
    if !isJSON { try Self.checkColumns(rows.columns, options: options) }
    while let row = try rows.next() {
      rowCount += 1
      if row.cells.count > evidence.count { meetColumns() }
      for column in 0..<min(row.cells.count, evidence.count) {
        evidence[column].weigh(row.cells[column], at: row.line, options: options)
      }
    }
    columns = rows.columns
    if isJSON, rowCount > 0 { try Self.checkColumns(columns, options: options) }
    lenientColumns = Set(zip(columns, evidence).filter { $1.isOnTrial }.map(\.0))
    assign(evidence, isJSON: isJSON, target: options.target)
    for (column, _) in assignments {
      assignments += options.fields(filledBy: columns[column]).dropFirst().filter { !has($0) }.map { (column, $0) }
    }
    for field in options.target.resource.fields where field.kind == .date {
      dateOrders[field] = try options.dateOrder ?? findDateOrder(of: field, evidence, options: options)
    }
  }

  func has(_ field: ImportField) -> Bool { assignments.contains { $0.field == field } }

  private static func checkColumns(_ columns: [String], options: ImportOptions) throws {
    let listed = columns.filter { !$0.isEmpty }.prefix(30).map(\.quoted).joined(separator: ", ")
    let keys = columns.map(ImportOptions.key)
    if let missing = options.mappings.first(where: { !keys.contains($0.key) }) {
      throw CatalogError.brokenFile(
        "The file has no column \(missing.column.quoted) to map. Its columns are \(listed).")
    }
    let target = options.target
    let lookalikes = target.schema.resources.filter { other in
      let count = other.relationships.first { $0.target == target.resource }?.counter
      return other != target.resource && count.flatMap({ target.resource.field(named: $0.name) }) == nil
        && [count, other.labelField].allSatisfy { $0.map(\.name).map(columns.contains) == true }
    }
    if let last = lookalikes.last, options.mappings.isEmpty {
      let others = lookalikes.dropLast().map(\.name).joined(separator: ", ")
      throw CatalogError.brokenFile(
        "This is a list of \(others.isEmpty ? "" : others + " or ")\(last.name), and each row of an import is a \(target.resource.singular). "
          + "To copy a catalog, export it.")
    }
    guard !columns.contains(where: { options.fields(filledBy: $0).contains(target.labelColumn) }),
      !options.defaults.contains(where: { $0.field == target.labelColumn })
    else { return }
    throw CatalogError(
      .invalidImport,
      "No column holds the \(target.label.name). The columns are \(listed). Name it with \(options.spelling("map", "COLUMN:" + target.label.name)), "
        + "or the header's line with \(options.spelling("headerLine", "N")).",
      facts: ["columns": JSONValue(Array(columns.prefix(200)))])
  }

  private mutating func assign(_ evidence: [Evidence], isJSON: Bool, target: ImportTarget) {
    let meanings = evidence.map { column -> ImportField.Meaning? in
      guard column.misfitCount * 10 <= column.filledCount else { return nil }
      guard let meaning = column.meaning, case .own(let field) = meaning.field else { return column.meaning }
      if field.holdsID, columns.contains("id") { return nil }
      guard meaning.rank == 0, column.hasWords, !column.hasNumbers, let other = target.rules.fieldsForWords[field]
      else {
        return meaning
      }
      return ImportField.Meaning(field: .own(other), rank: .max)
    }
    for (column, meaning) in meanings.enumerated() {
      guard let meaning else { continue }
      let isBeaten = meanings.enumerated().contains { other, rival in
        // JSON rows may spell one key in several ways, so there a tie beats nobody.
        rival?.field == meaning.field && (rival?.rank ?? 0, isJSON ? column : other) < (meaning.rank, column)
      }
      let takesEveryColumn =
        target.toMany.contains { meaning.field == .related($0) } && !target.isGraphOnly(meaning.field)
      if !isBeaten || takesEveryColumn { assignments.append((column, meaning.field)) }
    }
  }

  private func findDateOrder(of date: Field, _ evidence: [Evidence], options: ImportOptions) throws -> DateOrder? {
    guard let column = assignments.first(where: { $0.field == .own(date) })?.column
    else { return nil }
    if evidence[column].orders.count == 1 { return evidence[column].orders.first }
    guard let (line, text) = evidence[column].ambiguousDate else { return nil }
    throw CatalogError.brokenFile(
      "In the column \(columns[column].quoted), \(text.quoted) could have the day or the month first. "
        + "Say which with \(options.spelling("dateOrder", "dmy")) or \(options.spelling("dateOrder", "mdy")).",
      line: line)
  }
}

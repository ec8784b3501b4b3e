import Catalog
import CatalogModel
import JSON

/// Which column fills which field, decided after a look at every row.
struct ColumnMapping: Sendable {
  /// How the cells of one column are read, where that is not in the usual way.
  struct Reading {
    var separators: String?
    /// The best possible score.
    var scale: Int?
  }

  let columns: [String]
  private(set) var assignments: [(column: Int, field: ImportField)] = []
  /// For each field of dates, where the options or its column tell.
  private(set) var dateOrders: [Field: DateOrder] = [:]
  private(set) var rowCount = 0
  private(set) var readings: [Int: Reading] = [:]
  /// What was decided about columns without being told.
  private(set) var decisions: [(column: String, detail: String)] = []
  /// The headers of the columns whose unreadable cells are notices, because the first release ignored those columns.
  private(set) var lenientColumns: Set<String> = []

  /// Reads the rows to their end, so a file that is broken anywhere is refused here.
  init(surveying rows: any RowSource, isJSON: Bool, options: ImportOptions) throws {
    var evidence: [ColumnEvidence] = []
    func meetColumns() {
      for header in rows.columns.dropFirst(evidence.count) {
        // A list of this API's own has ids, which mean nothing to another catalog.
        let meaning = options.meaning(of: header).flatMap {
          options.target.isGraphOnly($0.field) && !isJSON && $0.rank >= 0 ? nil : $0
        }
        evidence.append(ColumnEvidence(meaning: meaning))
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
    assign(evidence, isJSON: isJSON, options: options)
    try decideReadings(evidence, options: options)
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

  private mutating func assign(_ evidence: [ColumnEvidence], isJSON: Bool, options: ImportOptions) {
    let target = options.target
    let meanings = evidence.map { column -> ImportField.Meaning? in
      guard column.fits, !(column.isOnTrial && column.hasUnknownDateOrder && options.dateOrder == nil) else {
        return nil
      }
      guard let meaning = column.meaning, case .own(let field) = meaning.field else { return column.meaning }
      if field.holdsID, columns.contains("id") { return nil }
      guard meaning.rank == 0, column.hasWords, column.numberCount == 0, let other = target.rules.fieldsForWords[field]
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

  private mutating func decideReadings(_ evidence: [ColumnEvidence], options: ImportOptions) throws {
    let keys = columns.map(ImportOptions.key)
    if let missing = options.separators.keys.sorted().first(where: { !keys.contains($0) }), rowCount > 0 {
      throw CatalogError.brokenFile("The file has no column \(missing.quoted) to split. Name one of its columns.")
    }
    for (column, field) in assignments {
      let (header, seen) = (columns[column], evidence[column])
      var reading = Reading(separators: options.separators[keys[column]])
      if seen.meaning?.isGuess == true {
        decisions.append(
          (header, "It was taken as \(field.name). To ignore it, give \(options.spelling("map", header + ":"))."))
      }
      if reading.separators == nil, seen.separatesNamesWithCommas {
        reading.separators = Cell.nameSeparators + ","
        decisions.append(
          (header, "Its commas separate names. If they do not, give \(options.spelling("split", header + ":"))."))
      }
      if let scores = options.target.rules.scores, field == .own(scores.field) {
        let isOutOfFive =
          seen.numberCount > 0 && seen.highestNumber <= 5
          && scores.fiveStarHeaders.contains { keys.contains($0.headerKey) }
        let isOutOfHundred = seen.overTenCount * 2 > seen.numberCount
        reading.scale = options.ratingScale ?? (isOutOfFive ? 5 : isOutOfHundred ? 100 : nil)
        if options.ratingScale == nil, let scale = reading.scale {
          let remedy = "If they are not, give the best possible one, as in \(options.spelling("ratingScale", "10"))."
          decisions.append((header, "Its values are out of \(scale), and were brought to ten. \(remedy)"))
        }
      }
      if reading.separators != nil || reading.scale != nil { readings[column] = reading }
    }
  }

  private func findDateOrder(of date: Field, _ evidence: [ColumnEvidence], options: ImportOptions) throws -> DateOrder?
  {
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

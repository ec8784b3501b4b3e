/// Reports on one table: on its columns, and on the rows and cells that are left out.
struct TableReport {
  var report: ImportReport
  var joins: JoinNotices
  private let table: Table
  private let options: ImportOptions
  private var mapping: ColumnMapping { table.mapping }
  private(set) var ignoredKeys = IgnoredKeys()
  private(set) var localPictures = LocalPictures()
  private var unwantedCount = 0
  private var impersonalCount = 0

  init(_ table: Table, options: ImportOptions) throws {
    self.table = table
    self.options = options
    report = ImportReport(for: options.target.schema)
    joins = JoinNotices(mapping: table.mapping, options: options)
    report.columns = mapping.assignments.map { ($0.header, $0.field.name) }
    for column in mapping.ignoredColumns { report.ignore(mapping.names[column]) }
    report.canKeepMore = !mapping.keepableColumns.isEmpty
    report.samples = zip(mapping.names, mapping.survey.evidence).map { ($0, $1.samples) }
    for (column, detail) in mapping.decisions { decide(detail, about: column) }
    for (column, detail) in mapping.warnings { try warn(remark(detail, about: column)) }
  }

  /// Returns `false` for a row that is not to be stored, and reports why.
  mutating func admits(_ row: RecordRow) throws -> Bool {
    if let flaw = row.flaw {
      try skip(row, column: nil, value: flaw.value, "\(flaw.detail) It was skipped.")
    } else if row.isPassedOver {
      report.skipped += 1
      joins.noteDecisions(about: row)
    } else if !row.isWanted {
      unwantedCount += 1
      report.skipped += 1
    } else {
      return true
    }
    return false
  }

  mutating func noteProblems(of row: RecordRow) throws {
    for key in row.ignoredKeys.names { ignoredKeys.add(key) }
    localPictures.add(row.localPictures)
    for problem in row.problems { try warn(ImportReport.Warning(problem, in: row)) }
    joins.noteDecisions(about: row)
    // What a list says about itself is no row of it.
    if row.isOpening { report.rows -= 1 }
  }

  /// For an import that stores only personal records.
  mutating func noteHasNothingPersonal() {
    impersonalCount += 1
    report.skipped += 1
  }

  mutating func skip(_ row: RecordRow, column: String?, value: String, _ detail: String) throws {
    report.skipped += 1
    try warn(ImportReport.Warning(file: row.file, line: row.line, column: column, value: value, detail: detail))
  }

  mutating func warn(_ warning: ImportReport.Warning) throws { try report.add(warning, isStrict: options.isStrict) }

  mutating func decide(_ detail: String, about column: String? = nil) {
    report.noteDecision(remark(detail, about: column))
  }

  mutating func finished() -> ImportReport {
    for notice in joins.notices { report.noteDecision(notice) }
    if unwantedCount > 0 { decide("Rows that \(options.spelling("only")) left out: \(unwantedCount).") }
    if impersonalCount > 0 { decide("Rows that have no record of your own, and were not stored: \(impersonalCount).") }
    return report
  }

  private func remark(_ detail: String, about column: String?) -> ImportReport.Warning {
    ImportReport.Warning(line: max(1, mapping.survey.headerLine ?? 1), column: column, value: nil, detail: detail)
  }
}

extension ImportReport.Warning {
  init(_ problem: RecordRow.Problem, in row: RecordRow) {
    self.init(file: row.file, line: row.line, column: problem.column, value: problem.value, detail: problem.detail)
  }
}

import MarqueeModel
import MarqueeServices

/// Stores one table, and reports on it.
final class TableImport {
  /// The most bytes of rows that wait for the end of the table.
  private static let postponedLimit = 16 << 20

  private let table: Table
  private let mapping: ColumnMapping
  private let work: UnitOfWork
  private let options: ImportOptions
  private let importer: RowImporter
  private var joins: JoinNotices
  private var report: ImportReport
  private(set) var ignoredKeys = IgnoredKeys()
  private(set) var localPictures = LocalPictures()
  private var unwantedCount = 0
  private var postponed: [RecordRow] = []
  private var postponedWeight = 0
  private var reportedConflicts: Int

  init(_ table: Table, in work: UnitOfWork, options: ImportOptions) throws {
    self.table = table
    mapping = table.mapping
    self.work = work
    self.options = options
    importer = try RowImporter(work, mapping: mapping, options: options)
    joins = JoinNotices(mapping: mapping, options: options)
    report = ImportReport(for: work.store.schema)
    reportedConflicts = work.conflicts.first.count
  }

  /// - Parameter progress: Told now and then how many rows are done.
  func run(progress: @escaping (Int) -> Void) throws -> ImportReport {
    try describeColumns()
    let batches = RowBatches(try table.open(), mapping: mapping, options: options)
    defer { batches.close() }
    try work.inBatches { [self] in
      guard let batch = try batches.next() else { return nil }
      return (
        batch.sought,
        {
          for row in batch.records {
            try naming(file: row.file) { try self.store(row, mayPostpone: self.postponedWeight < Self.postponedLimit) }
          }
          self.report.rows += batch.rowCount
          progress(self.report.rows)
        }
      )
    }
    importer.forgetLastRow()
    for row in exchange(&postponed, with: []) { try naming(file: row.file) { try store(row, mayPostpone: false) } }
    try importer.finish()
    for notice in joins.notices { report.noteDecision(notice) }
    if unwantedCount > 0 { decide("Rows that \(options.spelling("only")) left out: \(unwantedCount).") }
    if report.unmatched > 0, !options.creates {
      decide("Rows that match no \(options.target.resource.singular), and were not stored: \(report.unmatched).")
    }
    return report
  }

  private func decide(_ detail: String, about column: String? = nil) {
    report.noteDecision(remark(detail, about: column))
  }

  private func remark(_ detail: String, about column: String?) -> ImportReport.Warning {
    ImportReport.Warning(line: max(1, mapping.survey.headerLine ?? 1), column: column, value: nil, detail: detail)
  }

  private func describeColumns() throws {
    report.columns = mapping.assignments.map { ($0.header, $0.field.name) }
    for column in mapping.ignoredColumns { report.ignore(mapping.names[column]) }
    report.canKeepMore = !mapping.keepableColumns.isEmpty
    report.samples = zip(mapping.names, mapping.survey.evidence).map { ($0, $1.samples) }
    for (column, detail) in mapping.decisions { decide(detail, about: column) }
    for (column, detail) in mapping.warnings { try warn(remark(detail, about: column)) }
    let resource = options.target.resource
    if resource.labelField == nil, resource.uniqueCombinations.isEmpty,
      !resource.uniqueFields.contains(where: { mapping.has(.own($0)) })
    {
      decide(
        "No column identifies a \(resource.singular), so each row is a new one, also if the file is imported again.")
    }
  }

  private func store(_ row: RecordRow, mayPostpone: Bool) throws {
    if let flaw = row.flaw { return try skip(row, column: nil, value: flaw.value, "\(flaw.detail) It was skipped.") }
    guard row.isWanted else {
      unwantedCount += 1
      report.skipped += 1
      return
    }
    guard !row.isPassedOver else {
      report.skipped += 1
      return joins.noteDecisions(about: row)
    }
    let outcome = try locating(row.line, options.wording) { try importer.store(row, mayPostpone: mayPostpone) }
    if case .postponed = outcome {
      postponed.append(row)
      postponedWeight += row.weight
      return
    }
    for key in row.ignoredKeys.names { ignoredKeys.add(key) }
    localPictures.add(row.localPictures)
    for problem in row.problems {
      try warn(
        ImportReport.Warning(
          file: row.file, line: row.line, column: problem.column, value: problem.value, detail: problem.detail))
    }
    joins.follow(row, outcome)
    joins.noteDecisions(about: row)
    if let doubt = importer.doubt { report.add(ImportReport.DoubtDetail(doubt, in: row)) }
    try reportOverflows(in: row)
    try reportConflicts(in: row)
    switch outcome {
    case .created, .postponed: break
    case .joined: report.joined += 1
    case .unmatched where !options.creates:
      report.unmatched += 1
      report.skipped += 1
    case .unmatched(let reason), .refused(let reason):
      if case .unmatched = outcome { report.unmatched += 1 }
      let column = mapping.column(of: options.target.labelColumn).map { mapping.names[$0] }
      try skip(row, column: column, value: row.record.label ?? "", "\(reason) The row was skipped.")
    }
  }

  private func reportOverflows(in row: RecordRow) throws {
    for overflow in work.takeOverflows() {
      let column = mapping.assignments.first { $0.field.name == overflow.name }?.header ?? overflow.name
      let entries = (overflow.given.array ?? []).compactMap(\.string).joined(separator: "|")
      let detail =
        "'\(overflow.name)' can have at most \(Field.listLimit) entries, and the stored list has no room for these. "
        + "They were left out."
      try warn(ImportReport.Warning(file: row.file, line: row.line, column: column, value: entries, detail: detail))
    }
  }

  private func reportConflicts(in row: RecordRow) throws {
    guard work.conflicts.first.count > reportedConflicts else { return }
    for conflict in work.conflicts.first.dropFirst(reportedConflicts) {
      // A part has its owner's id.
      let owner = conflict.resource.isPart ? options.target.resource : conflict.resource
      let label = try work.store.record(owner, id: conflict.id)?.label
      report.conflictDetails.append(
        ImportReport.ConflictDetail(
          file: row.file, line: row.line, resource: owner.name, label: label, conflict: conflict))
    }
    reportedConflicts = work.conflicts.first.count
  }

  private func skip(_ row: RecordRow, column: String?, value: String, _ detail: String) throws {
    report.skipped += 1
    try warn(ImportReport.Warning(file: row.file, line: row.line, column: column, value: value, detail: detail))
  }

  private func warn(_ warning: ImportReport.Warning) throws {
    guard options.isStrict else { return report.add(warning) }
    throw CatalogError(
      .invalidImport, "\(warning.sentence) As the import is strict, nothing was stored.",
      facts: warning.json.object ?? [:])
  }
}

/// Gives a fault in the data the line that it is on.
func locating<Value>(_ line: Int, _ wording: Remedy.Wording, _ work: () throws -> Value) throws -> Value {
  do {
    return try work()
  } catch let error as CatalogError
    where [.invalidBody, .ambiguousMatch, .duplicate, .notFound, .cardinality].contains(error.kind)
  {
    throw CatalogError.brokenFile(error.message(wording: wording), line: line)
  }
}

import MarqueeBudgets
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// An import of a user's own records, which changes no stored work and keeps nobody waiting. It finds the works on
/// snapshots, and then writes in short transactions with other writes between them.
///
///     let report = try PersonalImport(.file(upload), options: options).run(in: store, as: context)
///
/// For staff it creates the works that are missing. If it stops halfway, what it has stored stays, and importing the
/// file again adds the rest. Unchecked because one thread uses it at a time: its caller waits while the writer has it.
package final class PersonalImport: @unchecked Sendable {
  package struct Progress: Equatable, Sendable {
    package enum Stage: String, CaseIterable, Sendable {
      case waiting, reading, matching, creating, storing
    }

    package var stage: Stage
    package var done = 0
    package var total = 0

    package init(_ stage: Stage, done: Int = 0, of total: Int = 0) {
      self.stage = stage
      self.done = done
      self.total = total
    }
  }

  /// The most bytes that the files may have once they are unpacked.
  package static let sizeLimit = 64 << 20

  /// A transaction takes no further step after this long. Checking and committing it take about as long again.
  package var transactionTime = Duration.milliseconds(150)
  package var writeLimits = Write.Limits()

  /// Is told how far the import has come. It stops the import by throwing.
  package var progress: (Progress) throws -> Void = { _ in }

  let options: ImportOptions
  private let contents: Contents
  let records: PersonalRecords
  let finder: WorkFinder
  private var report: ImportReport
  private var unmatched = UnmatchedRows()
  /// By the negative id of a missing work, its id once it is created, or else why it could not be.
  var createdIDs: [Int: Int] = [:]
  var refusals: [Int: String] = [:]
  private var pendingWrite: ((UnitOfWork, Instant) throws -> ImportReport)?
  var target: ImportTarget { options.target }

  package init(_ input: ImportInput, options given: ImportOptions) throws {
    var options = given
    options.isForUser = true
    self.options = options
    contents = try Contents(of: try Unpacker(input, options: options), options: options)
    records = PersonalRecords(allowance: contents.allowance)
    finder = WorkFinder(options: options, allowance: contents.allowance)
    report = ImportReport(for: options.target.schema)
    guard contents.export == nil else {
      throw CatalogError.brokenFile(
        "This is an export of a whole catalog, which only an admin can import, at /v1/import.")
    }
    try contents.remarks.add(to: &report, options: options)
  }

  package func run(in store: any CatalogStore, as context: WriteContext) throws -> JSONValue {
    try findWorks(in: store, as: context.viewer)
    guard !records.all.isEmpty || contents.tables.contains(where: \.mapping.hasPersonalRecords) || report.rows == 0
    else {
      let advice = contents.firstNoticeOfReader.map { " " + $0 }
      throw CatalogError.brokenFile(
        "The file has no ratings, viewings, watchlist or lists of your own."
          + (advice.map { "\($0) Give the name as \(options.spelling("fileName", "NAME"))." }
            ?? " If a column has your scores, give \(options.spelling("map", "COLUMN:ratings.score")). "
            + "For the days on which you saw the films, the name is viewings.watchedOn."))
    }
    let creates = context.viewer.role.isStaff && options.creates
    if options.isStrict { try checkAllAreFound(mayCreate: creates) }
    do {
      let needed = creates ? neededWorks() : []
      try plan(in: store, as: context.viewer, creating: needed)
      if !options.isDryRun { try create(needed, in: store, as: context) }
      listUnmatchedRows()
      if options.isDryRun {
        report.add(try simulate(records.all, in: store, as: context.viewer), file: nil)
      } else {
        try write(in: store, as: context)
      }
    } catch let error as CatalogError where !report.changesets.isEmpty {
      throw error.afterStoring(report.changesets)
    }
    report.unmatched = unmatched.count
    report.skipped += unmatched.count
    var json = report.json.object ?? [:]
    json["changesets"] = .array(report.changesets.map { JSONValue($0) })
    json["unmatchedRows"] = .array(unmatched.listed)
    return .object(json)
  }

  // MARK: Finding the works

  private func findWorks(in store: any CatalogStore, as viewer: Viewer) throws {
    let total = contents.rowCount
    for table in contents.tables {
      var part = try TableReport(table, options: options)
      var series = SeriesInFile(mapping: table.mapping, target: target)
      let batches = try RowBatches(of: table, options: options)
      defer { batches.close() }
      try naming(file: table.name) {
        while let batch = try batches.next() {
          try progress(Progress(.matching, done: report.rows + part.report.rows, of: total))
          part.report.rows += batch.rowCount
          let rows = try batch.records.filter { try part.admits($0) }
          // A series' row has no personal record, and still says whose episodes follow.
          let sought = rows.filter { $0.describesWork && (!$0.personal.isEmpty || series?.isSeries($0) == true) }
          let ids = try read(store, as: viewer) { try finder.find(sought, of: table, series: &series, in: $0) }
          var found = zip(sought, ids).map { (row: $0, id: $1) }[...]
          for row in rows {
            let id = found.first?.row === row ? found.popFirst()?.id : nil
            try part.noteProblems(of: row)
            try records.add(from: row, of: table, workID: id)
            if row.personal.isEmpty, row.describesWork { part.noteHasNothingPersonal() }
          }
        }
      }
      report.add(part.finished(), file: table.name)
      for key in part.ignoredKeys.names { report.ignore(key) }
    }
    records.resolveWorks { finder.contested[$0] ?? $0 }
  }

  private func read<Value>(_ store: any CatalogStore, as viewer: Viewer, _ body: (any CatalogReader) throws -> Value)
    throws
    -> Value
  {
    try store.read(as: viewer, within: .unlimited, expecting: target.schema, body)
  }

  private func checkAllAreFound(mayCreate: Bool) throws {
    for record in records.all {
      guard let id = record.workID, id < 0, !mayCreate || !finder[id].canBeCreated else { continue }
      let warning = ImportReport.Warning(
        file: record.file, line: record.line, column: nil, value: finder[id].row.record.label,
        detail: "\(finder[id].row.record.label?.quoted ?? "Its film") was not found. \(finder[id].reason)")
      try report.add(warning, isStrict: true)
    }
  }

  /// Takes the records whose work is still missing out of the import.
  private func listUnmatchedRows() {
    for record in records.all where record.isFirstOfRow {
      if record.workID ?? 0 > 0 { report.joined += 1 }
      guard let id = record.workID, id < 0, createdIDs[id] == nil else { continue }
      let series = seriesID(of: id).flatMap { $0 < 0 ? finder[$0].row.record : finder.storedSeries[$0] }
      unmatched.add(
        line: record.line, file: record.file, about: finder[id], reason: refusals[id] ?? finder[id].reason,
        series: series, seriesKey: seriesID(of: id).flatMap { $0 < 0 ? finder[$0].key : nil })
    }
    records.resolveWorks { $0 > 0 ? $0 : createdIDs[$0] }
  }

  func seriesID(of missingID: Int) -> Int? {
    target.seriesRelationship?.key.flatMap { finder[missingID].row.record.values[$0]?.integer }
  }

  // MARK: Storing the records

  /// Refuses an import that would pass the quota or fail as a strict one, before any of it is stored.
  private func plan(in store: any CatalogStore, as viewer: Viewer, creating needed: [Int]) throws {
    let used = try read(store, as: viewer) { try $0.existingAccount(try viewer.requireUser()).usage }
    let most = records.all.reduce(into: used) { most, record in
      most.records += record.draft.entry.count + 1 + record.draft.related.count
      most.textBytes += record.draft.values.weight + record.draft.link.weight
    }
    if options.isDryRun {
      for id in needed { createdIDs[id] = id }
      report.created[target.resource.name] = needed.count
    }
    guard options.isStrict || most.records > Usage.limit.records || most.textBytes > Usage.limit.textBytes else {
      return
    }
    let creatable = Set(needed)
    let stored = records.all.filter { $0.workID ?? 0 >= 0 || creatable.contains($0.workID ?? 0) }
    _ = try simulate(stored, in: store, as: viewer)
  }

  private func simulate(_ records: [PersonalRecord], in store: any CatalogStore, as viewer: Viewer) throws
    -> ImportReport
  {
    try read(store, as: viewer) { reader in
      let writer = try PersonalWriter(onlyReading: reader, options: options)
      try PersonalStorage(records, target: target).run(with: writer)
      return writer.report
    }
  }

  private func write(in store: any CatalogStore, as context: WriteContext) throws {
    let storage = PersonalStorage(records.all, target: target)
    while !storage.isDone {
      try progress(
        Progress(.storing, done: records.all.count * storage.doneCount / storage.stepCount, of: records.all.count))
      try transaction(in: store, as: context) { work, deadline in
        let writer = PersonalWriter(in: work, options: self.options)
        try storage.run(with: writer, until: deadline)
        return writer.report
      }
    }
  }

  func transaction(
    in store: any CatalogStore, as context: WriteContext,
    _ body: (UnitOfWork, _ deadline: Instant) throws -> ImportReport
  ) throws {
    let part = try withoutActuallyEscaping(body) { body in
      // The writer has finished with the closure when `writeAndWait` returns.
      pendingWrite = body
      defer { pendingWrite = nil }
      return try store.writeAndWait(.alone, as: context, within: writeLimits, expecting: target.schema) { [self] work in
        var part = try pendingWrite?(work, .now + transactionTime) ?? ImportReport(for: work.store.schema)
        try work.settle()
        part.changesets = work.changesetID.map { [$0] } ?? []
        return part
      }
    }
    report.add(part, file: nil)
  }
}

extension CatalogError {
  /// The same error, for an import that has committed some of its work.
  fileprivate func afterStoring(_ changesets: [Int]) -> CatalogError {
    let claim = /(?i)(?:, so| As the import is strict,)? nothing was stored\./
    let cause = (cause ?? message { _ in "" }).replacing(claim) { $0.output.hasPrefix(",") ? "." : "" }
    return CatalogError(
      kind, "\(cause) A part of the import is stored. Importing the file again adds the rest.", remedy: remedy,
      facts: ["changesets": .array(changesets.map { JSONValue($0) })])
  }
}

import Catalog
import CatalogModel
import JSON

/// The import of one file. Making it reads the whole file once, so that the writer is asked only for one that is sound.
package struct Import: Sendable {
  private enum Content {
    case csv(CSVLayout, ColumnMapping)
    case json(ColumnMapping)
    case export(lines: Int)
  }

  private let file: ImportFile
  private let options: ImportOptions
  private var encoding: String
  private var content = Content.export(lines: 0)

  package init(_ file: ImportFile, options: ImportOptions) throws {
    self.file = file
    self.options = options
    let start = try ByteReader(file, limit: options.sizeLimit).next()
    // A mark outranks the option, which may have been meant for other files.
    let known = start.starts(with: Encoding.utf8Mark) ? Encoding.utf8 : options.encoding ?? Encoding.evident(in: start)
    try Encoding.refuseBinary(startingWith: start, encoding: known)
    encoding = known ?? Encoding.utf8
    do {
      content = try survey()
    } catch let error as UndecodableText {
      guard known == nil, try Encoding.looksWestern(try ByteReader(file, limit: options.sizeLimit)) else {
        throw unreadable(error)
      }
      encoding = Encoding.western
      do { content = try survey() } catch let error as UndecodableText { throw unreadable(error) }
    }
  }

  package var rowCount: Int {
    switch content {
    case .csv(_, let mapping), .json(let mapping): mapping.rowCount
    case .export(let lines): lines
    }
  }

  /// - Parameter progress: Told now and then how many rows are done.
  package func run(in work: UnitOfWork, progress: (Int) -> Void = { _ in }) throws -> ImportReport {
    guard options.target.schema === work.store.schema else {
      // An earlier file has brought its own schema, or another server has changed it, and the columns may mean more now.
      return try Import(file, options: try options.rebased(on: work.store.schema)).run(in: work, progress: progress)
    }
    work.stream.changeLog.changeset.log = .imports
    work.stream.statistics = MutationStream.Statistics()
    var report = ImportReport(for: work.store.schema)
    switch content {
    case .csv(let layout, let mapping):
      try store(try CSVRows(try text(), layout: layout, target: options.target), mapping, in: work, &report, progress)
    case .json(let mapping):
      try store(
        try JSONRows(try text(), columns: mapping.columns, options: options), mapping, in: work, &report, progress)
    case .export:
      report.rows = try ExportLoader(work, options: options).load(JSONValueReader(try text()), progress: progress)
    }
    try report.count(work)
    if work.stream.statistics.writes > 0 { try work.stream.changeLog.imported() }
    try work.settle()
    return report
  }

  private var headerLine: Int { if case .csv(let layout, _) = content { layout.header.number } else { 1 } }

  private func text() throws -> TextReader {
    TextReader(try ByteReader(file, limit: options.sizeLimit), encoding: encoding)
  }

  private func survey() throws -> Content {
    let start = try sample()
    let isJSON = JSONValueReader.isJSON(start)
    if !isJSON, "`/#".utf8.contains(start.first ?? 0), JSONValueReader.isJSON(Array(start.drop { $0 != 0x0A })) {
      throw CatalogError.brokenFile("A comment or a Markdown fence comes before the JSON. Remove it.", line: 1)
    }
    let layout = isJSON ? nil : try CSVLayout(of: start, options: options)
    // Expanding alone is much quicker than parsing.
    let bytes = try ByteReader(file, limit: options.sizeLimit)
    while bytes.mayPassLimit, try !bytes.next().isEmpty {}

    if let layout {
      return .csv(
        layout,
        try ColumnMapping(
          surveying: try CSVRows(try text(), layout: layout, target: options.target), isJSON: false, options: options))
    }
    if let lines = try ExportLoader.survey(JSONValueReader(try text())) { return .export(lines: lines) }
    return .json(
      try ColumnMapping(
        surveying: try JSONRows(try text(), columns: [], options: options), isJSON: true, options: options))
  }

  /// The file's first lines, enough to find its format and its header in.
  private func sample() throws -> [UInt8] {
    let text = try text()
    var sample: [UInt8] = []
    var lastLineEnd: Int?
    while lastLineEnd == nil || sample.count < 256 * 1024, sample.count <= CSVReader.rowLimit + ImportFile.pieceSize {
      let piece = try text.next()
      if piece.isEmpty { return sample }
      if let end = piece.lastIndex(where: { $0 == 0x0A || $0 == 0x0D }) { lastLineEnd = sample.count + end }
      sample += piece
    }
    return lastLineEnd.map { Array(sample[...$0]) } ?? sample
  }

  private func unreadable(_ error: UndecodableText) -> CatalogError {
    let remedy =
      "If the file is whole, save it as UTF-8 or name its encoding, as in \(options.spelling("encoding", "gb18030")) for Chinese, "
      + "shift_jis for Japanese, windows-1251 for Russian or windows-1252 for Western text."
    return .brokenFile(
      "The text is not \(encoding.uppercased()), and its encoding cannot be told. \(remedy)", line: error.line)
  }

  private func store(
    _ rows: any RowSource, _ mapping: ColumnMapping, in work: UnitOfWork, _ report: inout ImportReport,
    _ progress: (Int) -> Void
  ) throws {
    report.columns = mapping.assignments.map { (mapping.columns[$0.column], $0.field.name) }
    for (index, header) in mapping.columns.enumerated()
    where !header.isEmpty && !mapping.assignments.contains(where: { $0.column == index }) {
      report.ignore(header)
    }
    for (column, detail) in mapping.decisions {
      report.note(ImportReport.Warning(line: headerLine, column: column, value: nil, detail: detail))
    }
    let labelColumn = mapping.assignments.first { $0.field == options.target.labelColumn }?.column
    var importer = RowImporter(work, options: options)
    while var row = try rows.next() {
      report.rows += 1
      if report.rows == mapping.rowCount, report.rows > 1, let labelColumn {
        row.markIfTotal(labelColumn: labelColumn, of: options.target.resource)
      }
      if report.rows % 256 == 0 { progress(report.rows) }
      func warn(_ column: String?, _ value: String?, _ detail: String) throws {
        let warning = ImportReport.Warning(line: row.line, column: column, value: value, detail: detail)
        guard options.isStrict else { return report.add(warning) }
        throw CatalogError(
          .invalidImport, "\(warning.sentence) As the import is strict, nothing was stored.",
          facts: warning.json.object ?? [:])
      }
      if let flaw = row.flaw {
        report.skipped += 1
        try warn(nil, flaw.value, "\(flaw.detail) It was skipped.")
        continue
      }
      var described = RecordRow(row, mapping: mapping, options: options)
      for (field, value, holder) in try described.dropContestedIDs(in: work.store) {
        let detail =
          "The \(holder.resource.singular) \(holder.mention) has this \(field.name) already. It was left out."
        report.note(
          ImportReport.Warning(line: row.line, column: field.name, value: field.json(of: value).text, detail: detail))
      }
      for key in described.ignoredKeys { report.ignore(key) }
      for (column, value, detail) in described.problems {
        if mapping.lenientColumns.contains(column) {
          report.note(ImportReport.Warning(line: row.line, column: column, value: value, detail: detail))
        } else {
          try warn(column, value, detail)
        }
      }
      guard let reason = try locating(row.line, options.wording, { try importer.store(described) }) else { continue }
      report.skipped += 1
      try warn(
        labelColumn.map { mapping.columns[$0] }, described.record.values[options.target.label]?.text ?? "",
        "\(reason) The row was skipped.")
    }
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

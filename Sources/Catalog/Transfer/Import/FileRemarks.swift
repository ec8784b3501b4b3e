import MarqueeServices

/// What an import has to say about whole files. A library has thousands of them, so those with the same notice share it.
struct FileRemarks {
  private var notices: [(detail: String, file: String?, count: Int)] = []
  private var places: [String: Int] = [:]
  /// The files that were left out because they are broken.
  private(set) var failures: [(file: String?, error: CatalogError)] = []

  mutating func note(_ detail: String, file: String?) {
    if let place = places[detail] { return notices[place].count += 1 }
    places[detail] = notices.count
    notices.append((detail, file, 1))
  }

  mutating func noteFailure(_ error: CatalogError, file: String?) { failures.append((file, error)) }

  var sentences: [ImportReport.Warning] {
    notices.map { detail, file, count in
      let others = count == 1 ? "" : " The same goes for \(count - 1) more."
      return ImportReport.Warning(file: file, line: nil, column: nil, value: nil, detail: detail + others)
    }
  }

  /// Throws if a file is broken and the import is strict.
  func add(to report: inout ImportReport, options: ImportOptions) throws {
    for notice in sentences { report.noteDecision(notice) }
    for (file, error) in failures {
      let detail = "The file was left out. \(error.message(wording: options.wording))"
      try report.add(
        ImportReport.Warning(file: file, line: nil, column: nil, value: nil, detail: detail), isStrict: options.isStrict
      )
    }
  }
}

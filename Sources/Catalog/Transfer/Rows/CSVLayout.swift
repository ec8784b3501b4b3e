import MarqueeModel

/// A CSV file's separator and header line.
struct CSVLayout {
  private static let separators = Array(",;\t|".utf8)

  let format: CSVReader.Format
  let header: Line

  /// Takes the best header under any of the separators.
  init(of start: [UInt8], options: ImportOptions) throws {
    var search = HeaderSearch(options: options)
    var format = CSVReader.Format()
    var failure: (any Error)?
    let given = options.separator ?? Self.declaredSeparator(in: start).map { [$0] }
    for separator in given.map({ [$0] }) ?? Self.separators.map({ [$0] }) {
      let tried =
        separator.count == 1 ? CSVReader.Format(separator: separator[0]) : CSVReader.Format(longSeparator: separator)
      var rest = start
      var reader = CSVReader(format: tried) { exchange(&rest, with: []) }
      do {
        try search.read {
          try reader.next()
        } onBetter: {
          format = tried
        }
      } catch {
        // The sample ends anywhere, and under the wrong separator any quote looks wrong.
        if failure == nil || error is UndecodableText { failure = error }
      }
    }
    if let failure, !search.hasCandidate || (!search.hasIdentity && failure is UndecodableText) { throw failure }
    header = try search.header()
    if header.cells.count == 1, options.separator == nil { format.separator = nil }
    // Some public data sets have values that start with a quote, and no quoting.
    let sources = options.target.schema.importRules.sources
    let headers = header.cells
    let isUnquoted = format.separator == 0x09 && sources.contains { $0.isUnquoted(headers) }
    format.hasQuoting = !isUnquoted || start.starts(with: "\"".utf8)
    self.format = format
  }

  /// Excel's `sep=;` line.
  private static func declaredSeparator(in start: [UInt8]) -> UInt8? {
    let line = start.prefix(12).prefix { $0 != 0x0A && $0 != 0x0D }.filter { $0 != UInt8(ascii: "\"") }
    return line.count >= 5 && line.starts(with: "sep=".utf8) && line[4] < 0x80 ? line[4] : nil
  }
}

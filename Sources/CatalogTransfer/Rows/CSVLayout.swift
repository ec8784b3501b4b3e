import Catalog
import CatalogModel

/// A CSV file's separator and header line.
struct CSVLayout {
  private static let separators = Array(",;\t|".utf8)
  private static let searchedRows = 20

  let format: CSVReader.Format
  let header: CSVReader.Line

  /// Takes the row with most known columns, under whichever separator gives the most.
  init(of start: [UInt8], options: ImportOptions) throws {
    var best: (format: CSVReader.Format, header: CSVReader.Line, rank: [Int])?
    var failure: (any Error)?
    for separator in Self.declaredSeparator(in: start).map({ [$0] }) ?? Self.separators {
      var rest = start
      var reader = CSVReader(format: CSVReader.Format(separator: separator)) { exchange(&rest, with: []) }
      var rowCount = 0
      do {
        while rowCount < options.headerLine ?? Self.searchedRows, let line = try reader.next() {
          let filled = line.cells.count { !$0.trimmed.isEmpty }
          if filled > 0 { rowCount += 1 }
          guard filled > 0, options.headerLine ?? line.number == line.number else { continue }
          let rank = Self.rank(of: line.cells, options: options) + [-line.number, filled]
          if best?.rank.lexicographicallyPrecedes(rank) ?? true {
            best = (CSVReader.Format(separator: separator), line, rank)
          }
        }
      } catch {
        // The sample ends anywhere, and under the wrong separator any quote looks wrong.
        if failure == nil || error is UndecodableText { failure = error }
      }
    }
    if let failure, best == nil || (best?.rank[0] == 0 && failure is UndecodableText) { throw failure }
    guard case (var format, let header, _)? = best else {
      throw CatalogError.brokenFile(
        options.headerLine.map { "Line \($0) holds no header. Correct \(options.spelling("headerLine", "\($0)"))." }
          ?? "The file is empty. Send one with a header and rows.")
    }
    if header.cells.count == 1 { format.separator = nil }
    // Some public data sets have values that start with a quote, and no quoting.
    format.hasQuoting = !(format.separator == 0x09 && header.cells.first == "tconst" && !start.starts(with: "\"".utf8))
    (self.format, self.header) = (format, header)
  }

  /// Higher is better: whether a title is among the columns, how many are known, and how good the title's name is.
  private static func rank(of cells: [String], options: ImportOptions) -> [Int] {
    let meanings = cells.compactMap { options.meaning(of: $0) }
    let title = meanings.filter { $0.field == options.target.labelColumn }.map(\.rank).min()
    return [title == nil ? 0 : 1, Set(meanings.map(\.field)).count, -(title ?? 0)]
  }

  /// Excel's `sep=;` line.
  private static func declaredSeparator(in start: [UInt8]) -> UInt8? {
    let line = start.prefix(12).prefix { $0 != 0x0A && $0 != 0x0D }.filter { $0 != UInt8(ascii: "\"") }
    return line.count >= 5 && line.starts(with: "sep=".utf8) && line[4] < 0x80 ? line[4] : nil
  }
}

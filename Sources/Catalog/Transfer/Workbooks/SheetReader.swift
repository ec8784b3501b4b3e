import MarqueeModel
import MarqueeServices

/// Reads the rows of one sheet as the lines that its CSV file would have.
final class SheetReader {
  private static let columnLimit = 2000

  private let workbook: Workbook
  private let reader: XMLReader
  private let allowance: ImportAllowance?
  private var rowNumber = 0
  private var readsSharedTexts = true

  /// - Parameter allowance: Pays for each use of a shared text. A pass that repeats an earlier one needs none.
  init(_ sheet: Workbook.Sheet, of workbook: Workbook, spending allowance: ImportAllowance?) throws {
    self.workbook = workbook
    self.allowance = allowance
    reader = try Workbook.reader(of: sheet.file)
  }

  /// Throws if the sheet's uses of shared texts pass the allowance. Adding up their lengths is much quicker than
  /// reading them.
  static func checkExpandedSize(of sheet: Workbook.Sheet, in workbook: Workbook, against allowance: ImportAllowance)
    throws
  {
    let mostUses = sheet.file.size / #"<c t="s"><v>0</v></c>"#.utf8.count
    guard mostUses > allowance.remainingBytes / max(1, workbook.longestText) else { return }
    let reader = try SheetReader(sheet, of: workbook, spending: allowance.copy())
    reader.readsSharedTexts = false
    while try reader.next() != nil {}
  }

  func next() throws -> Line? {
    while let event = try reader.next() {
      guard case .start("row", let attributes) = event else { continue }
      rowNumber = attributes["r"].flatMap { Int32($0) }.map(Int.init) ?? rowNumber + 1
      return try row()
    }
    return nil
  }

  private func row() throws -> Line {
    var line = Line(number: rowNumber, cells: [])
    var column = -1
    var size = 0
    while let event = try reader.next() {
      if case .end("row") = event { break }
      guard case .start("c", let attributes) = event else { continue }
      column = attributes["r"].map(Self.column) ?? column + 1
      let text = try cell(attributes)
      guard text != "" else { continue }
      size += text?.utf8.count ?? 0
      guard column < Self.columnLimit, size <= CSVReader.rowLimit else { throw overlongRow }
      guard column >= line.cells.count else { throw Workbook.damaged("the cells of row \(rowNumber) are out of order") }
      line.cells += repeatElement("", count: column - line.cells.count) + [text ?? ""]
      if text == nil { line.uncalculatedColumns.append(column) }
    }
    return line
  }

  private var overlongRow: CatalogError {
    .brokenFile(
      "The row has over \(Self.columnLimit) columns or \(CSVReader.rowLimit >> 20) MiB. Remove what is not needed.",
      line: rowNumber)
  }

  /// Returns `nil` for a formula whose result is not stored, as when a program wrote it.
  private func cell(_ attributes: XMLReader.Attributes) throws -> String? {
    var value = ""
    var isInValue = false
    var hasFormula = false
    reading: while let event = try reader.next() {
      switch event {
      case .end("c"): break reading
      case .start("is", _): value = try Workbook.richText(from: reader, until: "is")
      case .start("f", _): hasFormula = true
      case .start("v", _), .end("v"): isInValue.toggle()
      case .text(let piece) where isInValue: value += piece
      default: break
      }
      guard value.utf8.count <= CSVReader.rowLimit else { throw overlongRow }
    }
    let type = attributes["t"] ?? "n"
    guard !value.isEmpty else { return hasFormula && type == "n" ? nil : "" }
    switch type {
    case "s":
      guard let place = try Int(value).flatMap(workbook.placeOfSharedText) else {
        throw Workbook.damaged("the text of a cell in row \(rowNumber) is missing")
      }
      try allowance?.spend(bytes: place.count)
      return readsSharedTexts ? try workbook.texts.text(at: place) : ""
    case "b": return value == "0" || value == "false" ? "FALSE" : "TRUE"
    case "d": return value.hasSuffix("T00:00:00") ? String(value.prefix(10)) : value
    case "n":
      let style = attributes["s"].flatMap { Int($0) } ?? 0
      let format = workbook.formats.indices.contains(style) ? workbook.formats[style] : .plain
      return format.text(of: value, epoch: workbook.epoch)
    default: return value
    }
  }

  /// `C7` is in column 2.
  private static func column(of reference: String) -> Int {
    reference.utf8.prefix(4).prefix { (0x41...0x5A).contains($0) }.reduce(0) { $0 * 26 + Int($1 - 0x40) } - 1
  }
}

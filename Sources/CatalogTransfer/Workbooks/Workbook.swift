import Catalog
import CatalogModel

/// An xlsx workbook: its sheets, and what they all refer to.
final class Workbook: Sendable {
  struct Sheet: Sendable {
    let name: String
    let isHidden: Bool
    let file: ImportFile
  }

  static let mainPart = "xl/workbook.xml"
  private static let relationshipsPart = "xl/_rels/workbook.xml.rels"
  /// For the texts that cells share, which are held in memory, and for each of the smaller parts.
  private static let memoryLimit = 128 << 20
  private static let sheetLimit = 1000

  let sheets: [Sheet]
  /// The number of days from the workbook's first day to 1970.
  let epoch: Int
  /// By the number of a cell's style.
  let formats: [NumberFormat]
  private let sharedBytes: [UInt8]
  private let sharedEnds: [Int32]

  static func isNeeded(part: String) -> Bool {
    part == relationshipsPart || part.hasPrefix("xl/worksheets/") && part.hasSuffix(".xml")
      || part.hasPrefix("xl/") && part.hasSuffix(".xml") && part.parts(separatedBy: "/").count == 2
  }

  init(parts: [String: ImportFile]) throws {
    var paths: [String: String] = [:]
    try Self.visitElements(of: parts[Self.relationshipsPart]) { name, attributes, _ in
      guard name == "Relationship", let id = attributes["Id"], let target = attributes["Target"]?.lowercased(),
        paths.count < 4 * Self.sheetLimit
      else { return }
      paths[id] = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
    }
    var (sheets, startsIn1904): ([Sheet], Bool) = ([], false)
    try Self.visitElements(of: parts[Self.mainPart]) { name, attributes, _ in
      if name == "workbookPr" { startsIn1904 = attributes["date1904"].flatMap(Bool.init(word:)) == true }
      guard name == "sheet" else { return }
      guard sheets.count < Self.sheetLimit else { throw Self.damaged("it has over \(Self.sheetLimit) sheets") }
      let path = attributes["id"].flatMap { paths[$0] }
      // A sheet that is only a chart has no cells.
      guard path?.contains("chartsheets/") != true else { return }
      guard let file = path.flatMap({ parts[$0] }) else { throw Self.damaged("one of its sheets is missing") }
      sheets.append(
        Sheet(name: attributes["name"] ?? "", isHidden: attributes["state"] ?? "visible" != "visible", file: file))
    }
    (self.sheets, epoch) = (sheets, startsIn1904 ? 24_107 : 25_569)
    formats = try Self.formats(in: parts["xl/styles.xml"])
    (sharedBytes, sharedEnds) = try Self.sharedTexts(in: parts["xl/sharedstrings.xml"])
  }

  func sharedText(at index: Int) -> String? {
    guard sharedEnds.indices.contains(index) else { return nil }
    let start = index == 0 ? 0 : Int(sharedEnds[index - 1])
    return String(decoding: sharedBytes[start..<Int(sharedEnds[index])], as: UTF8.self)
  }

  static func damaged(_ reason: String) -> CatalogError {
    .brokenFile("The workbook is damaged: \(reason). Open it in a spreadsheet, and save it again.")
  }

  static func reader(of part: ImportFile) throws -> XMLReader {
    XMLReader(TextReader(try ByteReader(part, limit: part.size), encoding: Encoding.utf8))
  }

  /// The text of the element that has just started, which may come in several runs. Hints for pronunciation are left out.
  static func richText(from reader: XMLReader, until element: String) throws -> String {
    var (text, isInText, isInHint) = ("", false, false)
    while let event = try reader.next() {
      switch event {
      case .end(element): return text.utf8.contains(UInt8(ascii: "_")) ? unescaped(text) : text
      case .start("t", _), .end("t"): isInText.toggle()
      case .start("rPh", _), .end("rPh"): isInHint.toggle()
      case .text(let piece) where isInText && !isInHint: text += piece
      default: break
      }
      guard text.utf8.count <= CSVReader.rowLimit else { throw damaged("a cell is longer than a spreadsheet allows") }
    }
    return text
  }

  /// A control character is written as `_x000D_`.
  private static func unescaped(_ text: String) -> String {
    guard text.contains("_x0") else { return text }
    return text.replacing(/_x([0-9A-Fa-f]{4})_/) { match in
      UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? String(match.0)
    }
  }

  private static func visitElements(
    of part: ImportFile?, _ visit: (_ name: String, XMLReader.Attributes, XMLReader) throws -> Void
  ) throws {
    guard let reader = try part.map(reader) else { return }
    while let event = try reader.next() {
      if case .start(let name, let attributes) = event { try visit(name, attributes, reader) }
    }
  }

  private static func sharedTexts(in part: ImportFile?) throws -> ([UInt8], [Int32]) {
    var (bytes, ends): ([UInt8], [Int32]) = ([], [])
    try visitElements(of: part) { name, _, reader in
      guard name == "si" else { return }
      bytes += try richText(from: reader, until: name).utf8
      guard bytes.count + 4 * ends.count <= memoryLimit else {
        throw CatalogError.brokenFile("The workbook has over \(memoryLimit >> 20) MiB of texts. Save its sheet as CSV.")
      }
      ends.append(Int32(bytes.count))
    }
    return (bytes, ends)
  }

  private static func formats(in part: ImportFile?) throws -> [NumberFormat] {
    var (custom, formats): ([String: NumberFormat], [NumberFormat]) = ([:], [])
    var isInCellStyles = false
    try visitElements(of: part) { name, attributes, _ in
      guard custom.count + formats.count < 1 << 20 else {
        throw damaged("it has more styles than a spreadsheet allows")
      }
      let id = attributes["numFmtId"] ?? "0"
      switch name {
      case "cellXfs", "cellStyleXfs": isInCellStyles = name == "cellXfs"
      case "numFmt" where formats.isEmpty:
        custom[String(id.prefix(10))] = NumberFormat(code: attributes["formatCode"] ?? "")
      case "xf" where isInCellStyles: formats.append(custom[id] ?? NumberFormat(builtIn: Int(id) ?? 0))
      default: break
      }
    }
    return formats
  }
}

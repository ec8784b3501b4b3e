import MarqueeModel
import MarqueeServices

/// An xlsx workbook: its sheets, and what they all refer to.
final class Workbook: Sendable {
  struct Sheet: Sendable {
    let name: String
    let isHidden: Bool
    let file: ImportFile
  }

  static let mainPart = "xl/workbook.xml"
  private static let relationshipsPart = "xl/_rels/workbook.xml.rels"
  /// In bytes. Excel allows 32,767 characters in a cell, and Google Sheets 50,000.
  private static let sharedTextLimit = 256 << 10
  private static let sheetLimit = 1000

  let sheets: [Sheet]
  /// The number of days from the workbook's first day to 1970.
  let epoch: Int
  /// By the number of a cell's style.
  let formats: [NumberFormat]
  let texts: SharedTexts
  /// Which of `texts` are this workbook's.
  private let textNumbers: Range<Int>
  /// In bytes.
  let longestText: Int

  static func isNeeded(part: String) -> Bool {
    part == relationshipsPart || part.hasPrefix("xl/worksheets/") && part.hasSuffix(".xml")
      || part.hasPrefix("xl/") && part.hasSuffix(".xml") && part.parts(separatedBy: "/").count == 2
  }

  /// - Parameter texts: Where the workbook's shared texts are added.
  init(parts: [String: ImportFile], texts: SharedTexts, allowance: ImportAllowance) throws {
    var parts = parts
    var paths: [String: String] = [:]
    try Self.visitElements(of: parts[Self.relationshipsPart]) { name, attributes, _ in
      guard name == "Relationship", let id = attributes["Id"], let target = attributes["Target"]?.lowercased() else {
        return
      }
      try allowance.hold(name: id + target)
      paths[id] = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
    }
    var sheets: [Sheet] = []
    var startsIn1904: Bool = false
    try Self.visitElements(of: parts[Self.mainPart]) { name, attributes, _ in
      if name == "workbookPr" { startsIn1904 = attributes["date1904"].flatMap(Bool.init(word:)) == true }
      guard name == "sheet" else { return }
      guard sheets.count < Self.sheetLimit else { throw Self.damaged("it has over \(Self.sheetLimit) sheets") }
      let path = attributes["id"].flatMap { paths[$0] }
      // A sheet that is only a chart has no cells.
      guard path?.contains("chartsheets/") != true else { return }
      // Each part serves one sheet, or it could be read many times for the price of one.
      guard let file = path.flatMap({ parts.removeValue(forKey: $0) }) else {
        throw Self.damaged("one of its sheets is missing")
      }
      try allowance.hold(name: attributes["name"] ?? "")
      sheets.append(
        Sheet(name: attributes["name"] ?? "", isHidden: attributes["state"] ?? "visible" != "visible", file: file))
    }
    self.sheets = sheets
    epoch = startsIn1904 ? 24_107 : 25_569
    formats = try Self.formats(in: parts["xl/styles.xml"])
    try allowance.hold(memory: formats.count)
    let firstNumber = texts.count
    longestText = try Self.copyTexts(from: parts["xl/sharedstrings.xml"], to: texts, allowance: allowance)
    textNumbers = firstNumber..<texts.count
    self.texts = texts
  }

  /// Where in `texts` the text lies that cells know by this index.
  func placeOfSharedText(at index: Int) throws -> Range<Int>? {
    (0..<textNumbers.count).contains(index) ? try texts.place(of: textNumbers.lowerBound + index) : nil
  }

  static func damaged(_ reason: String) -> CatalogError {
    .brokenFile("The workbook is damaged: \(reason). Open it in a spreadsheet, and save it again.")
  }

  static func reader(of part: ImportFile) throws -> XMLReader {
    XMLReader(TextReader(try ByteReader(part, limit: part.size), encoding: Encoding.utf8))
  }

  /// The text of the element that has just started, which may come in several runs. Hints for pronunciation are left
  /// out.
  static func richText(from reader: XMLReader, until element: String) throws -> String {
    var text = ""
    var isInText = false
    var isInHint = false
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

  /// Returns the length of the longest text.
  private static func copyTexts(from part: ImportFile?, to texts: SharedTexts, allowance: ImportAllowance) throws -> Int
  {
    var longest = 0
    try visitElements(of: part) { name, _, reader in
      guard name == "si" else { return }
      let text = try richText(from: reader, until: name)
      guard text.utf8.count <= sharedTextLimit else {
        throw CatalogError.brokenFile(
          "The workbook has a text of over \(sharedTextLimit >> 10) KiB, which is more than a spreadsheet allows in a cell. "
            + "Shorten the text that starts with \(text.quoted).")
      }
      try allowance.spend(bytes: text.utf8.count + SharedTexts.offsetSize)
      try texts.append(text)
      longest = max(longest, text.utf8.count)
    }
    try texts.flush()
    return longest
  }

  private static func formats(in part: ImportFile?) throws -> [NumberFormat] {
    var custom: [String: NumberFormat] = [:]
    var formats: [NumberFormat] = []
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

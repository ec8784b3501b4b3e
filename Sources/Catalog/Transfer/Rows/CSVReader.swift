import MarqueeServices

/// Reads separated values (RFC 4180) as people save them: any line ends, blanks around quotes, quotes inside bare text.
struct CSVReader {
  struct Format {
    /// `nil` for a file of one column.
    var separator: UInt8?
    var hasQuoting = true
    /// A separator of several bytes, such as `::`. Such a file has no quoting.
    var longSeparator: [UInt8]?
  }

  static let rowLimit = 4 << 20
  private static let cellLimit = 20_000
  private static let quote = UInt8(ascii: "\"")

  private var cursor: ByteCursor
  private let separator: UInt8
  private let hasQuoting: Bool
  private let longSeparator: [UInt8]?
  private var cell: [UInt8] = []
  private var rowSize = 0

  init(format: Format, refill: @escaping () throws -> [UInt8]) {
    cursor = ByteCursor(refill: refill)
    separator = format.separator ?? 0x0A
    hasQuoting = format.hasQuoting && format.longSeparator == nil
    longSeparator = format.longSeparator
  }

  mutating func next() throws -> Line? {
    guard try cursor.peek() != nil else { return nil }
    let number = cursor.line
    var cells: [String] = []
    cells.reserveCapacity(12)
    rowSize = 0
    while true {
      if longSeparator == nil, let plain = try cursor.takeText(before: separator, unlessItHas: Self.quote) {
        cells.append(plain)
        rowSize += plain.utf8.count + 1
      } else {
        try readCell(inRowAt: number)
        cells +=
          try longSeparator.map { try cell.split(separator: $0, omittingEmptySubsequences: false).map(text) } ?? [
            text(of: cell[...])
          ]
        rowSize += cell.count + 1
      }
      guard cells.count <= Self.cellLimit, rowSize <= Self.rowLimit else { throw Self.overlongRow(at: number) }
      guard let byte = try cursor.peek() else { return Line(number: number, cells: cells, isTerminated: false) }
      try cursor.advance()
      if byte == 0x0D, try cursor.peek() == 0x0A { try cursor.advance() }
      if byte == 0x0D || byte == 0x0A { return Line(number: number, cells: cells) }
    }
  }

  private func text(of bytes: ArraySlice<UInt8>) throws -> String {
    guard let text = try? UTF8Span(validating: bytes.span) else { throw UndecodableText(line: cursor.line) }
    return String(copying: text)
  }

  private func endsCell(_ byte: UInt8) -> Bool { byte == separator || byte == 0x0A || byte == 0x0D }
  private var isCellBlank: Bool { cell.allSatisfy { $0 == 0x20 || $0 == 0x09 || $0 == 0xC2 || $0 == 0xA0 } }

  private mutating func readCell(inRowAt number: Int) throws {
    cell.removeAll(keepingCapacity: true)
    var mayOpenQuote = hasQuoting
    while let byte = try cursor.peek(), !endsCell(byte) {
      guard rowSize + cell.count <= Self.rowLimit else { throw Self.overlongRow(at: number) }
      if byte != Self.quote {
        cursor.copy(to: &cell, until: separator, or: Self.quote)
        continue
      }
      try cursor.advance()
      if mayOpenQuote, isCellBlank { try readQuoted() } else { cell.append(byte) }
      mayOpenQuote = false
    }
  }

  private mutating func readQuoted() throws {
    let opening = cursor.line
    let unclosed = {
      CatalogError.brokenFile(
        "A quote opens here and is not closed. Close it, and write any quote inside a cell twice.", line: opening)
    }
    cell.removeAll(keepingCapacity: true)
    while true {
      cursor.copy(to: &cell, until: Self.quote, or: Self.quote)
      guard let byte = try cursor.peek(), rowSize + cell.count <= Self.rowLimit else { throw unclosed() }
      try cursor.advance()
      if byte == Self.quote {
        guard try cursor.peek() == Self.quote else { break }
        try cursor.advance()
      }
      cell.append(byte)
    }
    var blanks: [UInt8] = []
    while let byte = try cursor.peek(), !endsCell(byte) {
      guard [0x20, 0x09, 0xC2, 0xA0].contains(byte), blanks.count < 1000 else {
        // Text goes on after the quotes. In `"Crocodile" Dundee` they are part of it; across cells, one is missing.
        guard !cell.contains(where: endsCell), cell.last != UInt8(ascii: "\\") else { throw unclosed() }
        cell = [Self.quote] + cell + [Self.quote] + blanks
        return
      }
      blanks.append(byte)
      try cursor.advance()
    }
  }

  private static func overlongRow(at line: Int) -> CatalogError {
    .brokenFile(
      "The row goes on for over \(rowLimit >> 20) MiB or \(cellLimit) cells. Check that the file is CSV, with line ends.",
      line: line)
  }
}

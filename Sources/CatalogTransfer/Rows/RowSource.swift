import Catalog
import CatalogModel
import JSON

/// One row of a file. A cell of a CSV file is a string.
struct Row {
  let line: Int
  /// By column. A short row lacks the last ones.
  var cells: [JSONValue]
  /// Set when the row cannot be trusted to line up with the columns.
  var flaw: (value: String, detail: String)?

  /// A spreadsheet's last row may sum the others: it has that word for a title, and nothing else but numbers.
  mutating func markIfTotal(labelColumn: Int, of resource: Resource) {
    guard let title = self[labelColumn].string, ["total", "totals", "grandtotal"].contains(title.headerKey),
      labelColumn == 0,
      cells.dropFirst().allSatisfy({ $0.string?.contains(where: \.isLetter) == false })
    else { return }
    flaw = (title, "The last row looks like a total, not a \(resource.singular).")
  }

  subscript(column: Int) -> JSONValue { column < cells.count ? cells[column] : .null }
}

/// One pass over a file's rows.
protocol RowSource: AnyObject {
  /// The headers, or the keys that have been met so far.
  var columns: [String] { get }

  func next() throws -> Row?
}

/// Hands out a stream's bytes one at a time, and counts its lines.
struct ByteCursor {
  private let refill: () throws -> [UInt8]
  private var piece: [UInt8] = []
  private var position = 0
  private(set) var line = 1

  init(refill: @escaping () throws -> [UInt8]) { self.refill = refill }

  @inline(__always)
  mutating func peek() throws -> UInt8? {
    if position == piece.count { (piece, position) = (try refill(), 0) }
    return position < piece.count ? piece[position] : nil
  }

  /// Passes the byte that `peek` gave. CR, LF and CR LF each end one line.
  @inline(__always)
  mutating func advance() throws {
    let byte = piece[position]
    position += 1
    if byte == 0x0A { line += 1 } else if byte == 0x0D, try peek() != 0x0A { line += 1 }
  }

  /// Copies bytes up to the next line end or either of two others, but no further than the piece at hand.
  @inline(__always)
  mutating func copy(to output: inout [UInt8], until first: UInt8, or second: UInt8) {
    let start = position
    position = piece[start...].firstIndex { $0 == first || $0 == second || $0 == 0x0A || $0 == 0x0D } ?? piece.count
    output += piece[start..<position]
  }
}

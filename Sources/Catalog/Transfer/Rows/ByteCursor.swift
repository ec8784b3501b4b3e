/// Hands out a stream's bytes one at a time, and counts its lines.
struct ByteCursor {
  private let refill: () throws -> [UInt8]
  private var piece: [UInt8] = []
  private var position = 0
  private(set) var line = 1

  init(refill: @escaping () throws -> [UInt8]) { self.refill = refill }

  @inline(__always)
  mutating func peek() throws -> UInt8? {
    if position == piece.count {
      piece = try refill()
      position = 0
    }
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

  /// Takes the text up to the next separator or line end in one step. Returns `nil`, and takes nothing, if that text
  /// has the given byte in it, or goes on beyond the piece at hand.
  @inline(__always)
  mutating func takeText(before separator: UInt8, unlessItHas unwanted: UInt8) throws -> String? {
    let piece = piece
    let rest = piece.span.extracting(droppingFirst: position)
    var count = 0
    while count < rest.count, case let byte = rest[count], byte != separator, byte != unwanted, byte != 0x0A,
      byte != 0x0D
    {
      count += 1
    }
    guard count < rest.count, rest[count] != unwanted else { return nil }
    guard let text = try? UTF8Span(validating: rest.extracting(first: count)) else { throw UndecodableText(line: line) }
    position += count
    return String(copying: text)
  }
}

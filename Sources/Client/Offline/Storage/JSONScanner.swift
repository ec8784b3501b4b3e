import Foundation

/// Reads JSON one value at a time, and builds nothing that is not asked for.
///
///     var scanner = JSONScanner(Array("[1, 2]".utf8))
///     try scanner.forEachElement { ids.append(try $0.integer()) }
///
/// A first download has millions of values. `JSONDecoder` and SQLite's JSON functions both take several times as long
/// as the download itself, and SQLite 3.40 also cuts a text at a NUL.
struct JSONScanner {
  private let bytes: [UInt8]
  private var offset = 0

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  // MARK: Objects and arrays

  /// `visit` must read or skip the member's value.
  mutating func forEachMember(_ visit: (_ name: String, inout JSONScanner) throws -> Void) throws {
    try forEachItem(between: "{", and: "}") { scanner in
      let name = try scanner.string()
      try scanner.expect(":")
      try visit(name, &scanner)
    }
  }

  /// Visits the members that have one of the names, and skips the others. It is quickest if they come in that order.
  mutating func forEachMember(among names: [[UInt8]], _ visit: (_ place: Int, inout JSONScanner) throws -> Void) throws
  {
    var expected = 0
    try forEachItem(between: "{", and: "}") { scanner in
      var next = expected
      while next < names.count, !scanner.take(quoted: names[next]) { next += 1 }
      let place = next < names.count ? next : names.firstIndex(of: Array(try scanner.string().utf8))
      try scanner.expect(":")
      guard let place else { return try scanner.skipValue() }
      expected = place + 1
      try visit(place, &scanner)
    }
  }

  /// `visit` must read or skip the element.
  mutating func forEachElement(_ visit: (inout JSONScanner) throws -> Void) throws {
    try forEachItem(between: "[", and: "]", visit)
  }

  private mutating func forEachItem(
    between opening: Unicode.Scalar, and closing: Unicode.Scalar, _ visit: (inout JSONScanner) throws -> Void
  ) throws {
    try expect(opening)
    if take(closing) { return }
    repeat { try visit(&self) } while take(",")
    try expect(closing)
  }

  // MARK: Single values

  /// Reads a `null` if that is the next value.
  mutating func takeNull() -> Bool { peek() == UInt8(ascii: "n") && take(word: "null") }

  mutating func boolean() throws -> Bool {
    if take(word: "true") { return true }
    guard take(word: "false") else { throw unexpected("true or false") }
    return false
  }

  mutating func integer() throws -> Int {
    guard let number = Int(numeral()) else { throw unexpected("a whole number") }
    return number
  }

  mutating func decimal() throws -> Double {
    guard let number = Double(numeral()), number.isFinite else { throw unexpected("a number") }
    return number
  }

  mutating func string() throws -> String {
    try expect("\"")
    let start = offset
    guard try skipRestOfString() else { return text(in: start..<offset - 1) }
    guard let text = try? JSONDecoder().decode(String.self, from: Data(bytes[start - 1..<offset])) else {
      throw unexpected("a text with valid escapes")
    }
    return text
  }

  mutating func strings() throws -> [String] {
    var texts: [String] = []
    try forEachElement { texts.append(try $0.string()) }
    return texts
  }

  /// Returns the JSON that `read` has passed over.
  mutating func source(of read: (inout JSONScanner) throws -> Void) rethrows -> String {
    _ = peek()
    let start = offset
    try read(&self)
    return text(in: start..<offset)
  }

  /// Checks only that the value's texts and brackets are closed. It counts brackets, so no depth overflows the stack.
  mutating func skipValue() throws {
    var depth = 0
    _ = peek()
    while offset < bytes.count {
      switch bytes[offset] {
      case UInt8(ascii: "\""):
        offset += 1
        _ = try skipRestOfString()
        continue
      case UInt8(ascii: "{"), UInt8(ascii: "["): depth += 1
      case UInt8(ascii: "}"), UInt8(ascii: "]"):
        if depth == 0 { return }
        depth -= 1
      case UInt8(ascii: ",") where depth == 0: return
      default: break
      }
      offset += 1
    }
    guard depth == 0 else { throw unexpected("a closing bracket") }
  }

  mutating func expectEnd() throws {
    guard peek() == nil else { throw unexpected("the end") }
  }

  func unexpected(_ expected: String) -> StorageError { .malformed("expected \(expected) near byte \(offset)") }

  // MARK: Bytes

  private func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  /// Returns whether the text has any escape.
  private mutating func skipRestOfString() throws -> Bool {
    var hasEscapes = false
    var end = offset
    while end < bytes.count, bytes[end] != UInt8(ascii: "\"") {
      if bytes[end] == UInt8(ascii: "\\") {
        hasEscapes = true
        end += 1
      }
      end += 1
    }
    guard end < bytes.count else { throw unexpected("a closing quote") }
    offset = end + 1
    return hasEscapes
  }

  private mutating func numeral() -> String {
    func isPartOfNumber(_ byte: UInt8) -> Bool {
      switch Unicode.Scalar(byte) {
      case "0"..."9", "-", "+", ".", "e", "E": true
      default: false
      }
    }
    _ = peek()
    let start = offset
    while offset < bytes.count, isPartOfNumber(bytes[offset]) { offset += 1 }
    return text(in: start..<offset)
  }

  /// Passes over white space, and returns the byte after it.
  private mutating func peek() -> UInt8? {
    while offset < bytes.count, bytes[offset] <= UInt8(ascii: " ") { offset += 1 }
    return offset < bytes.count ? bytes[offset] : nil
  }

  private mutating func take(_ symbol: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: symbol) else { return false }
    offset += 1
    return true
  }

  private mutating func expect(_ symbol: Unicode.Scalar) throws {
    guard take(symbol) else { throw unexpected("'\(symbol)'") }
  }

  private mutating func take(word: String) -> Bool {
    _ = peek()
    var end = offset
    for byte in word.utf8 {
      guard end < bytes.count, bytes[end] == byte else { return false }
      end += 1
    }
    offset = end
    return true
  }

  private mutating func take(quoted name: [UInt8]) -> Bool {
    let quote = UInt8(ascii: "\"")
    guard peek() == quote, case let end = offset + 1 + name.count, end < bytes.count, bytes[end] == quote else {
      return false
    }
    for place in name.indices where bytes[offset + 1 + place] != name[place] { return false }
    offset = end + 1
    return true
  }
}

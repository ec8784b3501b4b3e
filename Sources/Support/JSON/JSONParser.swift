import MarqueeBudgets

package struct JSONSyntaxError: Error, Equatable, CustomStringConvertible {
  package let reason: String
  /// Both count from 1; the column counts Unicode scalars.
  package let line: Int
  package let column: Int

  package var description: String { "\(reason) at line \(line), column \(column)" }
}

/// A strict RFC 8259 parser. It also refuses repeated keys and unpaired surrogates, which would lose data.
package struct JSONParser {
  package static let maximumDepth = 64

  /// Borrowed for as long as `parse` runs.
  private let bytes: UnsafeBufferPointer<UInt8>
  private var position = 0

  package static func parse(_ bytes: [UInt8]) throws(JSONSyntaxError) -> JSONValue {
    try bytes.withUnsafeBufferPointer(parse(buffer:))
  }

  package static func parse(_ bytes: Bytes) throws(JSONSyntaxError) -> JSONValue {
    try bytes.withBuffer(parse(buffer:))
  }

  private static func parse(buffer bytes: UnsafeBufferPointer<UInt8>) throws(JSONSyntaxError) -> JSONValue {
    var parser = JSONParser(bytes: bytes)
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { parser.position = 3 }
    let value = try parser.value(depth: 0)
    parser.skipWhiteSpace()
    guard parser.current == nil else { throw parser.error("expected nothing after the value") }
    return value
  }

  package static func parse(_ text: String) throws(JSONSyntaxError) -> JSONValue { try parse(Array(text.utf8)) }

  private var current: UInt8? { position < bytes.count ? bytes[position] : nil }

  private mutating func value(depth: Int) throws(JSONSyntaxError) -> JSONValue {
    skipWhiteSpace()
    if take("\"") { return .string(try string()) }
    if current == UInt8(ascii: "{") || current == UInt8(ascii: "["), depth == Self.maximumDepth {
      throw error("nesting deeper than \(Self.maximumDepth) levels")
    }
    if take("{") { return .object(try object(depth: depth + 1)) }
    if take("[") { return .array(try array(depth: depth + 1)) }
    if current == UInt8(ascii: "-") || isAtDigit { return .number(try number()) }
    if take(word: "null") { return .null }
    if take(word: "true") { return .bool(true) }
    if take(word: "false") { return .bool(false) }
    throw error("expected a value")
  }

  private mutating func object(depth: Int) throws(JSONSyntaxError) -> JSONObject {
    var object: JSONObject = [:]
    var keys: Set<[UInt8]> = []
    skipWhiteSpace()
    if take("}") { return object }
    repeat {
      skipWhiteSpace()
      let start = position
      guard take("\"") else { throw error("expected a key in double quotes") }
      let key = try string()
      guard isNew(key, in: object, index: &keys) else {
        position = start
        throw error("the key \"\(key.prefix(60))\" is given twice")
      }
      skipWhiteSpace()
      guard take(":") else { throw error("expected ':' after the key") }
      object.append(key, try value(depth: depth))
      skipWhiteSpace()
    } while take(",")
    guard take("}") else { throw error("expected ',' or '}'") }
    return object
  }

  /// Small objects are scanned; large ones are indexed, so that no object costs quadratic time.
  private func isNew(_ key: String, in object: JSONObject, index: inout Set<[UInt8]>) -> Bool {
    guard object.members.count >= 32 else {
      return !object.members.contains { $0.key == key && $0.key.utf8.elementsEqual(key.utf8) }
    }
    if index.isEmpty { index = Set(object.members.map { Array($0.key.utf8) }) }
    return index.insert(Array(key.utf8)).inserted
  }

  private mutating func array(depth: Int) throws(JSONSyntaxError) -> [JSONValue] {
    var elements: [JSONValue] = []
    skipWhiteSpace()
    if take("]") { return elements }
    repeat {
      elements.append(try value(depth: depth))
      skipWhiteSpace()
    } while take(",")
    guard take("]") else { throw error("expected ',' or ']'") }
    return elements
  }

  private mutating func number() throws(JSONSyntaxError) -> JSONNumber {
    let start = position
    _ = take("-")
    if !take("0") { try digits() }
    if take(".") { try digits() }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      try digits()
    }
    return JSONNumber(literal: String(decoding: bytes[start..<position], as: UTF8.self))
  }

  private var isAtDigit: Bool { current.map { $0 >= UInt8(ascii: "0") && $0 <= UInt8(ascii: "9") } ?? false }

  private mutating func digits() throws(JSONSyntaxError) {
    guard isAtDigit else { throw error("expected a digit") }
    while isAtDigit { position += 1 }
  }

  private mutating func string() throws(JSONSyntaxError) -> String {
    var text = ""
    while true {
      let start = position
      while let byte = current, byte >= 0x20, byte != UInt8(ascii: "\""), byte != UInt8(ascii: "\\") { position += 1 }
      let bytes = bytes
      guard let run = try? UTF8Span(validating: bytes.span.extracting(start..<position)) else {
        position = start
        throw error("text that is not UTF-8")
      }
      text += String(copying: run)
      if take("\"") { return text }
      guard take("\\") else {
        throw error(current == nil ? "expected a closing quote" : "a control character that is not escaped")
      }
      text.unicodeScalars.append(try escape())
    }
  }

  private mutating func escape() throws(JSONSyntaxError) -> Unicode.Scalar {
    if take("\"") { return "\"" }
    if take("\\") { return "\\" }
    if take("/") { return "/" }
    if take("n") { return "\n" }
    if take("r") { return "\r" }
    if take("t") { return "\t" }
    if take("b") { return "\u{8}" }
    if take("f") { return "\u{C}" }
    guard take("u") else { throw error("an unknown escape") }
    var value = try codeUnit()
    if (0xD800...0xDBFF).contains(value), take(word: "\\u") {
      let low = try codeUnit()
      if (0xDC00...0xDFFF).contains(low) { value = 0x10000 + (value - 0xD800) << 10 + (low - 0xDC00) }
    }
    guard let scalar = Unicode.Scalar(value) else { throw error("half of a surrogate pair") }
    return scalar
  }

  private mutating func codeUnit() throws(JSONSyntaxError) -> UInt32 {
    var value: UInt32 = 0
    for _ in 0..<4 {
      guard let digit = current.flatMap({ Character(Unicode.Scalar($0)).hexDigitValue }) else {
        throw error("expected four hexadecimal digits after \\u")
      }
      value = value << 4 | UInt32(digit)
      position += 1
    }
    return value
  }

  private mutating func skipWhiteSpace() {
    while let byte = current, byte == 0x20 || byte == 0x0A || byte == 0x0D || byte == 0x09 { position += 1 }
  }

  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard current == UInt8(ascii: character) else { return false }
    position += 1
    return true
  }

  private mutating func take(word: String) -> Bool {
    guard bytes[position...].starts(with: word.utf8) else { return false }
    position += word.utf8.count
    return true
  }

  private func error(_ reason: String) -> JSONSyntaxError {
    let lineStart = bytes[..<position].lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    return JSONSyntaxError(
      reason: reason,
      line: bytes[..<position].count { $0 == 0x0A } + 1,
      column: bytes[lineStart..<position].count { !UTF8.isContinuation($0) } + 1)
  }
}

// HTTP's syntax is made of bytes. `Character` would take CR LF for one, and `String` equality is canonical.

extension UInt8 {
  static var space: UInt8 { 0x20 }
  static var comma: UInt8 { 0x2C }
  static var carriageReturn: UInt8 { 0x0D }
  static var lineFeed: UInt8 { 0x0A }

  var isBlank: Bool { self == .space || self == 0x09 }
  var isDigit: Bool { self >= 0x30 && self <= 0x39 }
  var isLetter: Bool { self | 0x20 >= 0x61 && self | 0x20 <= 0x7A }
  var isFieldValue: Bool { self >= 0x20 ? self != 0x7F : self == 0x09 }
  var isToken: Bool { isLetter || isDigit || self == 0x2D || (self != .space && self != 0x3A && isTokenMark) }
  private var isTokenMark: Bool { "!#$%&'*+.^_`|~".utf8.contains(self) }
  var isHostPart: Bool {
    isDigit || isLetter || self == 0x2E || self == 0x3A || "-[]_~%!$&'()*+,;=".utf8.contains(self)
  }
  var lowercased: UInt8 { isLetter ? self | 0x20 : self }

  var hexValue: UInt8? {
    if isDigit { return self - 0x30 }
    return (0x61...0x66).contains(lowercased) ? lowercased - 0x57 : nil
  }
}

extension String {
  /// `nil` unless the bytes are UTF-8. It is several times quicker than the generic `init(validating:as:)`.
  init?(utf8 bytes: ArraySlice<UInt8>) {
    guard let text = try? UTF8Span(validating: bytes.span) else { return nil }
    self.init(copying: text)
  }

  func equalsIgnoringASCIICase(_ other: String) -> Bool {
    utf8.count == other.utf8.count
      && (self == other || utf8.elementsEqual(other.utf8) { $0.lowercased == $1.lowercased })
  }
}

extension ArraySlice<UInt8> {
  func hasPrefix(_ text: StaticString) -> Bool {
    starts(with: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
  }
}

extension Substring {
  package var trimmingBlanks: String { String(decoding: utf8.trimmingBlanks, as: UTF8.self) }
}

extension BidirectionalCollection<UInt8> {
  var trimmingBlanks: SubSequence {
    var rest = drop(while: \.isBlank)
    while rest.last?.isBlank == true { rest.removeLast() }
    return rest
  }
}

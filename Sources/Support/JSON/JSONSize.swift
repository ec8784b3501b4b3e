extension JSONParser {
  /// The most memory that one parsed value takes, apart from its text.
  package static let bytesPerValue = 80

  /// How many values a document holds, counting arrays and objects, without building any of them.
  ///
  /// Parsed values take up to forty times the memory of their text, so a large document is measured before it is
  /// parsed.
  package static func valueCount(in bytes: UnsafeBufferPointer<UInt8>) -> Int {
    var count = 1
    var inString = false
    var isEscaped = false
    var hasJustOpened = false
    for byte in bytes where byte > 0x20 {
      if inString {
        inString = isEscaped || byte != UInt8(ascii: "\"")
        isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
        continue
      }
      let closes = byte == UInt8(ascii: "]") || byte == UInt8(ascii: "}")
      if byte == UInt8(ascii: ",") || (hasJustOpened && !closes) { count += 1 }
      hasJustOpened = byte == UInt8(ascii: "[") || byte == UInt8(ascii: "{")
      inString = byte == UInt8(ascii: "\"")
    }
    return count
  }
}

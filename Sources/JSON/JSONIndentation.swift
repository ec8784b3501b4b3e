extension JSONWriter {
  /// Spreads compact JSON over lines, two spaces a level.
  package static func indenting(_ compact: [UInt8]) -> [UInt8] {
    var output: [UInt8] = []
    var depth = 0
    var inString = false
    var isEscaped = false
    var justOpened = false
    func breakLine() {
      output.append(UInt8(ascii: "\n"))
      output.append(contentsOf: repeatElement(UInt8(ascii: " "), count: depth * 2))
    }
    for byte in compact {
      if inString {
        output.append(byte)
        inString = isEscaped || byte != UInt8(ascii: "\"")
        isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
        continue
      }
      let closes = byte == UInt8(ascii: "}") || byte == UInt8(ascii: "]")
      if closes { depth -= 1 }
      if closes != justOpened { breakLine() }
      output.append(byte)
      justOpened = byte == UInt8(ascii: "{") || byte == UInt8(ascii: "[")
      if justOpened { depth += 1 }
      if byte == UInt8(ascii: ",") { breakLine() }
      if byte == UInt8(ascii: ":") { output.append(UInt8(ascii: " ")) }
      inString = byte == UInt8(ascii: "\"")
    }
    return output
  }
}

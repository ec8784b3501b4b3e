import MarqueeBudgets

extension JSONWriter {
  /// Spreads compact JSON over lines, two spaces a level.
  package static func indenting(_ compact: Bytes, budget: MemoryBudget? = nil) throws -> Bytes {
    var output = ByteBuffer(capacity: 1000, budget: budget)
    try compact.withBuffer { try indent($0, into: &output) }
    return try Bytes(output)
  }

  private static func indent(_ compact: UnsafeBufferPointer<UInt8>, into output: inout ByteBuffer) throws {
    var depth = 0
    var inString = false
    var isEscaped = false
    var justOpened = false
    func breakLine() {
      output.append(UInt8(ascii: "\n"))
      for _ in 0..<depth * 2 { output.append(UInt8(ascii: " ")) }
    }
    for byte in compact {
      if inString {
        output.append(byte)
        inString = isEscaped || byte != UInt8(ascii: "\"")
        isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
        continue
      }
      if let shortage = output.shortage { throw shortage }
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
  }
}

import MarqueeBudgets

/// Writes compact JSON as bytes, placing the commas itself. Each write first makes room for its worst case.
///
/// What runs for every field of every record can be inlined into other modules.
@usableFromInline
package struct JSONWriter: ~Copyable {
  @usableFromInline var buffer: ByteBuffer
  @usableFromInline var needsComma = false

  package init(capacity: Int = 1000, budget: MemoryBudget? = nil) {
    buffer = ByteBuffer(capacity: capacity, budget: budget)
  }

  package var count: Int { buffer.count }
  package var bytes: [UInt8] { Array(buffer.contents) }
  package var text: String { String(decoding: buffer.contents, as: UTF8.self) }

  /// Throws once what has been written no longer fits the budget.
  package func checkBudget() throws(MemoryShortage) {
    if let shortage = buffer.shortage { throw shortage }
  }

  /// Hands over what has been written, without copying it.
  package consuming func finish() throws(MemoryShortage) -> Bytes { try Bytes(buffer) }

  package func withBuffer<Result>(_ body: (UnsafeBufferPointer<UInt8>) throws -> Result) rethrows -> Result {
    try body(buffer.contents)
  }

  package mutating func removeAll() {
    buffer.count = 0
    needsComma = false
  }

  package mutating func beginObject() { open("{") }
  package mutating func endObject() { close("}") }
  package mutating func beginArray() { open("[") }
  package mutating func endArray() { close("]") }

  /// Ends a document, or one line of JSON Lines.
  package mutating func endLine() {
    close("\n")
    needsComma = false
  }

  package mutating func key(_ key: String) {
    string(key)
    close(":")
    needsComma = false
  }

  @inlinable @inline(__always)
  package mutating func key(_ key: EncodedKeys.Key, from keys: borrowing EncodedKeys) {
    beginValue(reserving: key.count &+ EncodedKeys.blockSize)
    // Whole blocks are copied, which needs no call. What lies past the key's end is written over next.
    let end = UnsafeMutableRawPointer(buffer.end)
    end.storeBytes(of: keys.blocks[key.start], as: EncodedKeys.Block.self)
    var block = 1
    while block < key.blockCount {
      end.storeBytes(
        of: keys.blocks[key.start &+ block], toByteOffset: block &* EncodedKeys.blockSize, as: EncodedKeys.Block.self)
      block &+= 1
    }
    buffer.count &+= key.count
    needsComma = false
  }

  /// Writes again a value that has been written before, at `range`.
  package mutating func repeatValue(at range: Range<Int>) {
    beginValue(reserving: range.count)
    put(buffer.contents.span.extracting(range))
  }

  @inlinable package mutating func null() { literal("null") }
  @inlinable package mutating func emptyArray() { literal("[]") }
  package mutating func real(_ value: Double) { encoded(JSONNumber(value).literal) }

  @inlinable
  package mutating func integer(_ value: Int) {
    beginValue(reserving: 20)
    buffer.append(decimal: value)
  }

  package mutating func string(_ value: String) { string(utf8: value.utf8.span) }

  package mutating func value(_ value: JSONValue) {
    switch value {
    case .null: null()
    case .bool(let flag): literal(flag ? "true" : "false")
    case .number(let number): encoded(number.literal)
    case .string(let text): string(text)
    case .array(let elements):
      beginArray()
      for element in elements { self.value(element) }
      endArray()
    case .object(let object):
      beginObject()
      for member in object.members {
        self.member(member.key, member.value)
      }
      endObject()
    }
  }

  package mutating func member(_ key: String, _ value: JSONValue) {
    self.key(key)
    self.value(value)
  }

  /// Writes a value that is JSON already.
  package mutating func encoded(_ json: String) { encoded(utf8: json.utf8.span) }

  package mutating func encoded(utf8: Span<UInt8>) {
    beginValue(reserving: utf8.count)
    put(utf8)
  }

  @inlinable @inline(__always)
  mutating func literal(_ text: StaticString) {
    beginValue(reserving: text.utf8CodeUnitCount)
    buffer.end.update(from: text.utf8Start, count: text.utf8CodeUnitCount)
    buffer.count &+= text.utf8CodeUnitCount
  }

  package mutating func string(utf8: Span<UInt8>) {
    beginValue(reserving: utf8.count * 6 + 2)
    put(UInt8(ascii: "\""))
    var index = 0
    let source = utf8.bytes
    while index &+ 8 <= utf8.count {
      let word = source.unsafeLoadUnaligned(fromUncheckedByteOffset: index, as: UInt64.self)
      if Self.needsEscape(word) {
        for offset in 0..<8 { putEscaping(utf8[index &+ offset]) }
      } else {
        UnsafeMutableRawPointer(buffer.end).storeBytes(of: word, as: UInt64.self)
        buffer.count &+= 8
      }
      index &+= 8
    }
    // The last eight bytes overlap what has been written. If none of them needs an escape, they can overlap there too.
    if index < utf8.count, utf8.count >= 8,
      case let word = source.unsafeLoadUnaligned(fromUncheckedByteOffset: utf8.count &- 8, as: UInt64.self),
      !Self.needsEscape(word)
    {
      buffer.count &+= utf8.count &- index
      UnsafeMutableRawPointer(buffer.end - 8).storeBytes(of: word, as: UInt64.self)
      index = utf8.count
    }
    while index < utf8.count {
      putEscaping(utf8[index])
      index &+= 1
    }
    put(UInt8(ascii: "\""))
  }

  /// Whether any of eight bytes is a control character, a quote or a backslash.
  private static func needsEscape(_ word: UInt64) -> Bool {
    let ones: UInt64 = 0x0101_0101_0101_0101
    func borrows(_ word: UInt64, below limit: UInt64) -> UInt64 { (word &- ones &* limit) & ~word }
    let found =
      borrows(word, below: 0x20) | borrows(word ^ (ones &* 0x22), below: 1) | borrows(word ^ (ones &* 0x5C), below: 1)
    return found & (ones &* 0x80) != 0
  }

  @inline(__always)
  private mutating func putEscaping(_ byte: UInt8) {
    if byte >= 0x20, byte != UInt8(ascii: "\""), byte != UInt8(ascii: "\\") { put(byte) } else { putEscape(byte) }
  }

  private mutating func putEscape(_ byte: UInt8) {
    put(UInt8(ascii: "\\"))
    switch byte {
    case 0x0A: put(UInt8(ascii: "n"))
    case 0x0D: put(UInt8(ascii: "r"))
    case 0x09: put(UInt8(ascii: "t"))
    case 0x20...: put(byte)
    default: for digit in ((byte < 0x10 ? "u000" : "u00") + String(byte, radix: 16)).utf8 { put(digit) }
    }
  }

  private mutating func open(_ bracket: Unicode.Scalar) {
    beginValue(reserving: 1)
    put(UInt8(ascii: bracket))
    needsComma = false
  }

  private mutating func close(_ bracket: Unicode.Scalar) {
    buffer.makeRoom(for: 1)
    put(UInt8(ascii: bracket))
    needsComma = true
  }

  @inlinable @inline(__always)
  mutating func beginValue(reserving size: Int) {
    buffer.makeRoom(for: size + 1)
    if needsComma { put(UInt8(ascii: ",")) }
    needsComma = true
  }

  @inlinable @inline(__always)
  mutating func put(_ byte: UInt8) {
    buffer.end.pointee = byte
    buffer.count &+= 1
  }

  @inline(__always)
  private mutating func put(_ bytes: Span<UInt8>) {
    let end = buffer.end
    bytes.withUnsafeBytes { UnsafeMutableRawBufferPointer(start: end, count: $0.count).copyMemory(from: $0) }
    buffer.count &+= bytes.count
  }
}

/// Object keys that are quoted and escaped once, and then copied into many objects.
@usableFromInline
package struct EncodedKeys: Sendable {
  @usableFromInline typealias Block = SIMD16<UInt8>

  @usableFromInline
  package struct Key: Sendable {
    /// Where its blocks are.
    @usableFromInline let start: Int
    @usableFromInline let blockCount: Int
    /// How many of their bytes are the key's.
    @usableFromInline let count: Int
  }

  @inlinable static var blockSize: Int { Block.scalarCount }

  @usableFromInline private(set) var blocks: [Block] = []

  package init() {}

  package mutating func add(_ name: String) -> Key {
    let encoded = JSONValue.string(name).bytes + [UInt8(ascii: ":")]
    let start = blocks.count
    let padded = encoded + repeatElement(0, count: Self.blockSize)
    for offset in stride(from: 0, to: encoded.count, by: Self.blockSize) {
      blocks.append(Block(padded[offset..<offset + Self.blockSize]))
    }
    return Key(start: start, blockCount: blocks.count - start, count: encoded.count)
  }
}

/// Object keys that are quoted and escaped once, and then copied into many objects.
package struct EncodedKeys: Sendable {
  package struct Key: Sendable {
    let start: Int
    let count: Int
  }

  private(set) var bytes: [UInt8] = []

  package init() {}

  package mutating func add(_ name: String) -> Key {
    let encoded = JSONValue.string(name).bytes + [UInt8(ascii: ":")]
    defer { bytes += encoded }
    return Key(start: bytes.count, count: encoded.count)
  }
}

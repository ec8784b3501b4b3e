/// A fast 64-bit hash that, unlike `Hasher`, is the same in every process. It notices change; it resists no attacker.
package enum Checksum {
  package static func of(_ bytes: [UInt8]) -> UInt64 {
    func mix(_ state: UInt64, _ word: UInt64) -> UInt64 {
      let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
      return product.high ^ product.low &+ state
    }
    let span = bytes.span.bytes
    var state = 0x243F_6A88_85A3_08D3 &+ UInt64(bytes.count)
    var offset = 0
    while offset + 8 <= bytes.count {
      state = mix(state, span.unsafeLoadUnaligned(fromByteOffset: offset, as: UInt64.self))
      offset += 8
    }
    return mix(mix(state, bytes[offset...].reduce(0) { $0 << 8 | UInt64($1) }), 0)
  }
}

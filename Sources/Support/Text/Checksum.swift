/// A fast 64-bit hash that, unlike `Hasher`, is the same in every process. It notices change; it resists no attacker.
///
/// The search index stores these hashes, so a change here needs a migration that builds it again.
package enum Checksum {
  package static func of(_ bytes: [UInt8]) -> UInt64 { bytes.withUnsafeBufferPointer(of) }

  package static func of(_ bytes: UnsafeBufferPointer<UInt8>) -> UInt64 {
    func mix(_ state: UInt64, _ word: UInt64) -> UInt64 {
      let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
      return product.high ^ product.low &+ state
    }
    let raw = UnsafeRawBufferPointer(bytes)
    func word(at offset: Int) -> UInt64 { raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self) }
    // Two lanes, so that one multiplication need not wait for the other.
    var even: UInt64 = 0x243F_6A88_85A3_08D3 &+ UInt64(bytes.count)
    var odd: UInt64 = 0x1319_8A2E_0370_7344
    var offset = 0
    while offset &+ 16 <= bytes.count {
      even = mix(even, word(at: offset))
      odd = mix(odd, word(at: offset &+ 8))
      offset &+= 16
    }
    for index in offset..<bytes.count { even = mix(even, UInt64(bytes[index])) }
    return mix(mix(even, odd), 0)
  }
}

import Glibc

/// An IPv6 address, or an IPv4 address in its mapped form.
package struct IPAddress: Hashable, Sendable {
  private static let mappedPrefix: UInt128 = 0xFFFF << 32

  fileprivate let bits: UInt128

  package init?(_ text: String) {
    var bytes = [UInt8](repeating: 0, count: 16)
    func number(_ count: Int) -> UInt128 { bytes.prefix(count).reduce(0) { $0 << 8 | UInt128($1) } }
    if inet_pton(AF_INET, text, &bytes) == 1 {
      bits = Self.mappedPrefix | number(4)
    } else if inet_pton(AF_INET6, text, &bytes) == 1 {
      bits = number(16)
    } else {
      return nil
    }
  }

  /// The address in `192.0.2.1:5000` or `[2001:db8::1]:5000`, which is how some proxies name a client.
  package static func withoutPort(_ text: String) -> String {
    var text = text
    return text.withUTF8 { bytes in
      if bytes.first == UInt8(ascii: "[") {
        return String(decoding: bytes.dropFirst().prefix { $0 != UInt8(ascii: "]") }, as: UTF8.self)
      }
      // An IPv6 address without brackets has several colons, and no port.
      let colon = bytes.firstIndex(of: UInt8(ascii: ":"))
      let end = colon == bytes.lastIndex(of: UInt8(ascii: ":")) ? colon : nil
      return String(decoding: bytes[..<(end ?? bytes.count)], as: UTF8.self)
    }
  }

  private var isVersion4: Bool { bits >> 32 == 0xFFFF }

  package var isLoopback: Bool { isVersion4 ? (bits >> 24) & 0xFF == 127 : bits == 1 }

  /// Identifies one subscriber, who has one IPv4 address but a whole /64 of IPv6.
  package var subscriber: String { String(isVersion4 ? bits : (bits >> 64) << 64, radix: 36) }
}

/// A range of addresses, written `10.0.0.0/8` or as one address.
package struct IPNetwork: Sendable {
  private let address: IPAddress
  private let hostBits: Int

  package init?(_ text: String) {
    let parts = text.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
    let width = text.contains(":") ? 128 : 32
    guard parts.count <= 2, let address = IPAddress(parts[0]), let length = parts.count == 2 ? Int(parts[1]) : width,
      (0...width).contains(length)
    else { return nil }
    self.address = address
    hostBits = width - length
  }

  package func contains(_ other: IPAddress) -> Bool { address.bits >> hostBits == other.bits >> hostBits }
}

package struct QueryItem: Equatable, Sendable {
  package let name: String
  package let value: String

  package init(_ name: String, _ value: String) {
    self.name = name
    self.value = value
  }
}

/// The `name=value&…` form of a query, in which `+` is a space.
package enum QueryString {
  package struct DecodingError: Error, Equatable {
    /// The name of the parameter, as it was sent.
    package let name: String
  }

  package static func decode(_ query: String) throws(DecodingError) -> [QueryItem] {
    guard !query.isEmpty else { return [] }
    var items: [QueryItem] = []
    for pair in Array(query.utf8).split(separator: UInt8(ascii: "&")) {
      let rawName = pair.prefix { $0 != UInt8(ascii: "=") }
      guard let name = decode(rawName), let value = decode(pair.dropFirst(rawName.count + 1)) else {
        throw DecodingError(name: String(decoding: rawName, as: UTF8.self))
      }
      items.append(QueryItem(name, value))
    }
    return items
  }

  /// Encodes whatever a URL, a `Link` header or curl's globbing would read as syntax.
  package static func encode(_ items: [QueryItem]) -> String {
    var bytes: [UInt8] = []
    for item in items {
      if !bytes.isEmpty { bytes.append(UInt8(ascii: "&")) }
      encode(item.name, into: &bytes)
      bytes.append(UInt8(ascii: "="))
      encode(item.value, into: &bytes)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func encode(_ text: String, into bytes: inout [UInt8]) {
    for byte in text.utf8 {
      if byte.isLetter || byte.isDigit || "-._~,:".utf8.contains(byte) {
        bytes.append(byte)
      } else {
        bytes += ((byte < 0x10 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)).utf8
      }
    }
  }

  /// `nil` for a broken escape, and for bytes that are not UTF-8.
  static func decode(_ encoded: ArraySlice<UInt8>) -> String? {
    guard encoded.contains(where: { $0 == UInt8(ascii: "%") || $0 == UInt8(ascii: "+") }) else {
      return String(utf8: encoded)
    }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(encoded.count)
    var rest = encoded
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "%") {
        guard let high = rest.popFirst()?.hexValue, let low = rest.popFirst()?.hexValue else { return nil }
        bytes.append(high << 4 | low)
      } else {
        bytes.append(byte == UInt8(ascii: "+") ? .space : byte)
      }
    }
    return String(utf8: bytes[...])
  }
}

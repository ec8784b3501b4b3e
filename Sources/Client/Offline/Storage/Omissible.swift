/// A member that JSON leaves out when it is `false` or empty.
@propertyWrapper
struct Omissible<Value: Codable & Hashable & Sendable>: Codable, Hashable, Sendable {
  var wrappedValue: Value

  init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
  init(from decoder: any Decoder) throws { wrappedValue = try decoder.singleValueContainer().decode(Value.self) }

  func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(wrappedValue)
  }
}

/// A synthesized `init(from:)` calls these in place of the general method, which fails on a missing member.
extension KeyedDecodingContainer {
  func decode(_ type: Omissible<Bool>.Type, forKey key: Key) throws -> Omissible<Bool> {
    try decodeIfPresent(type, forKey: key) ?? Omissible(wrappedValue: false)
  }

  func decode<Element>(_ type: Omissible<[Element]>.Type, forKey key: Key) throws -> Omissible<[Element]> {
    try decodeIfPresent(type, forKey: key) ?? Omissible(wrappedValue: [])
  }
}

private struct Key: CodingKey {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }
}

/// Reads the members of a JSON object by name, and passes over the others. Generated types use it:
///
///     let members = try Members(of: decoder)
///     self.title = try members.required("title")
public struct Members {
  private let container: KeyedDecodingContainer<Key>

  public init(of decoder: any Decoder) throws { container = try decoder.container(keyedBy: Key.self) }

  public func required<Value: Decodable>(_ name: String) throws -> Value {
    try container.decode(Value.self, forKey: Key(stringValue: name))
  }

  /// Returns `nil` if the member is `null` or absent.
  public func optional<Value: Decodable>(_ name: String) throws -> Value? {
    try container.decodeIfPresent(Value.self, forKey: Key(stringValue: name))
  }
}

/// Writes the members of an object by name, in the form that `Members` reads. Generated types use it:
///
///     var members = MemberWriter(for: encoder)
///     try members.write(self.title, as: "title")
public struct MemberWriter {
  private var container: KeyedEncodingContainer<Key>

  public init(for encoder: any Encoder) { container = encoder.container(keyedBy: Key.self) }

  /// Leaves the member out if the value is `nil`.
  public mutating func write(_ value: (some Encodable)?, as name: String) throws {
    try container.encodeIfPresent(value, forKey: Key(stringValue: name))
  }
}

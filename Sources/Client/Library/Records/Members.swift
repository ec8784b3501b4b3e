/// Reads the members of a JSON object by name, and passes over the others. Generated types use it.
public struct Members {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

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

import Foundation

/// Any JSON value, for the parts of a request or an answer whose type is known only later.
package enum JSON: Codable, Hashable, Sendable {
  case null
  case bool(Bool)
  case integer(Int)
  case decimal(Double)
  case string(String)
  case array([JSON])
  case object([String: JSON])

  package init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if value.decodeNil() {
      self = .null
    } else if let string = try? value.decode(String.self) {
      self = .string(string)
    } else if let integer = try? value.decode(Int.self) {
      self = .integer(integer)
    } else if let decimal = try? value.decode(Double.self) {
      self = .decimal(decimal)
    } else if let bool = try? value.decode(Bool.self) {
      self = .bool(bool)
    } else if let array = try? value.decode([JSON].self) {
      self = .array(array)
    } else {
      self = .object(try value.decode([String: JSON].self))
    }
  }

  package func encode(to encoder: any Encoder) throws {
    var value = encoder.singleValueContainer()
    switch self {
    case .null: try value.encodeNil()
    case .bool(let bool): try value.encode(bool)
    case .integer(let integer): try value.encode(integer)
    case .decimal(let decimal): try value.encode(decimal)
    case .string(let string): try value.encode(string)
    case .array(let array): try value.encode(array)
    case .object(let object): try value.encode(object)
    }
  }

  package init(encoding value: some Encodable) throws { self = try Self.value(in: Self.data(of: value)) }

  /// The member of an object, or `nil` if there is no such member or this is not an object.
  package subscript(name: String) -> JSON? { if case .object(let members) = self { members[name] } else { nil } }

  package func decoded<Value: Decodable>() throws -> Value { try Self.value(in: Self.data(of: self)) }

  package static func value<Value: Decodable>(in data: Data) throws -> Value {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    return try decoder.decode(Value.self, from: data)
  }

  package static func data(of value: some Encodable) throws -> Data {
    let encoder = JSONEncoder()
    // The server drops the fraction of a second, in a stored time and in a comparison alike.
    encoder.dateEncodingStrategy = .custom { time, encoder in
      let seconds = time.timeIntervalSince1970.rounded(.down)
      guard seconds.isFinite else {
        throw EncodingError.invalidValue(
          time, .init(codingPath: encoder.codingPath, debugDescription: "A time must be finite."))
      }
      try Date(timeIntervalSince1970: seconds).formatted(.iso8601).encode(to: encoder)
    }
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(value)
  }

  package static func text(of value: some Encodable) throws -> String {
    String(decoding: try data(of: value), as: UTF8.self)
  }
}

/// An object to send. Its values are encoded only then, so that making a draft never throws.
package struct JSONBody: Encodable, Sendable {
  private struct Member: Encodable {
    let value: any Encodable & Sendable

    func encode(to encoder: any Encoder) throws {
      var container = encoder.singleValueContainer()
      try container.encode(value)
    }
  }

  package var members: [String: any Encodable & Sendable]

  package init(_ members: [String: any Encodable & Sendable] = [:]) { self.members = members }

  package func encode(to encoder: any Encoder) throws { try members.mapValues(Member.init).encode(to: encoder) }
}

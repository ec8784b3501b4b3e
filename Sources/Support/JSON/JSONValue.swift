/// A JSON document. Objects keep their order, and numbers keep their spelling.
package enum JSONValue: Equatable, Sendable {
  case null
  case bool(Bool)
  case number(JSONNumber)
  case string(String)
  case array([JSONValue])
  case object(JSONObject)

  package init(_ value: Int) { self = .number(JSONNumber(value)) }
  package init(_ value: Int?) { self = value.map { .number(JSONNumber($0)) } ?? .null }
  package init(_ value: String?) { self = value.map(JSONValue.string) ?? .null }
  package init(_ values: [String]) { self = .array(values.map(JSONValue.string)) }

  package subscript(key: String) -> JSONValue? { object?[key] }

  package var object: JSONObject? { if case .object(let object) = self { object } else { nil } }
  package var array: [JSONValue]? { if case .array(let array) = self { array } else { nil } }
  package var string: String? { if case .string(let string) = self { string } else { nil } }
  package var integer: Int? { if case .number(let number) = self { number.integer } else { nil } }

  /// The value's type as a message names it: "a number", "null".
  package var typeName: String {
    switch self {
    case .null: "null"
    case .bool: "a boolean"
    case .number: "a number"
    case .string: "a string"
    case .array: "an array"
    case .object: "an object"
    }
  }

  /// The compact encoding.
  package var bytes: [UInt8] {
    var writer = JSONWriter()
    writer.value(self)
    return writer.bytes
  }

  package var text: String { String(decoding: bytes, as: UTF8.self) }
}

/// A number as it was written, so that one too large for a machine type is still valid JSON.
package struct JSONNumber: Equatable, Sendable {
  package let literal: String

  init(literal: String) { self.literal = literal }
  package init(_ value: Int) { literal = String(value) }
  @_disfavoredOverload
  package init(_ value: Int128) { literal = String(value) }

  /// - Parameter value: A finite number. A whole one is written without a fraction.
  package init(_ value: Double) { literal = Int(exactly: value).map(String.init) ?? String(value) }

  /// The value, if it is whole and fits. JSON has one number type, so `7.0` is whole.
  package var integer: Int? {
    if let integer = Int(literal) { return integer }
    guard let double, double.magnitude < 0x1p53 else { return nil }
    return Int(exactly: double)
  }

  package var double: Double? { Double(literal).flatMap { $0.isFinite ? $0 : nil } }
}

package struct JSONObject: Equatable, Sendable {
  package struct Member: Equatable, Sendable {
    package let key: String
    package var value: JSONValue
  }

  package private(set) var members: [Member] = []

  package init(_ pairs: some Sequence<(String, JSONValue)>) { members = pairs.map { Member(key: $0, value: $1) } }

  package subscript(key: String) -> JSONValue? {
    get { members.first { $0.key == key }?.value }
    set {
      switch (members.firstIndex { $0.key == key }, newValue) {
      case (let index?, let value?): members[index].value = value
      case (let index?, nil): members.remove(at: index)
      case (nil, let value?): append(key, value)
      case (nil, nil): break
      }
    }
  }

  /// Adds a member whose key the caller knows to be new.
  package mutating func append(_ key: String, _ value: JSONValue) { members.append(Member(key: key, value: value)) }
}

extension JSONObject: ExpressibleByDictionaryLiteral {
  package init(dictionaryLiteral elements: (String, JSONValue)...) { self.init(elements) }
}

extension JSONValue: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
  ExpressibleByBooleanLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  package init(stringLiteral value: String) { self = .string(value) }
  package init(integerLiteral value: Int) { self = .number(JSONNumber(value)) }
  package init(floatLiteral value: Double) { self = .number(JSONNumber(value)) }
  package init(booleanLiteral value: Bool) { self = .bool(value) }
  package init(arrayLiteral elements: JSONValue...) { self = .array(elements) }
  package init(dictionaryLiteral elements: (String, JSONValue)...) { self = .object(JSONObject(elements)) }
}

extension JSONValue {
  /// An object's member, unless it is absent or `null`.
  package func given(_ key: String) -> JSONValue? { self[key].flatMap { $0 == .null ? nil : $0 } }
}

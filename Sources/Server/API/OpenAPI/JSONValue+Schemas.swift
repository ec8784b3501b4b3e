import MarqueeJSON

/// The pieces from which JSON schemas are written.
extension JSONValue {
  static let anyText: JSONValue = ["type": "string"]
  static let flag: JSONValue = ["type": "boolean"]
  static let binary: JSONValue = ["type": "string", "format": "binary"]
  static let count = integer(from: 0)

  /// Allows only `null`. Apple's swift-openapi-generator drops a property whose schema has `type: "null"` in it
  /// (https://github.com/apple/swift-openapi-generator/issues/817), but it supports a list of types.
  static let onlyNull: JSONValue = ["type": ["object", "null"], "enum": [.null]]

  static func schema(_ name: String) -> JSONValue { ["$ref": "#/components/schemas/\(name)"] }

  static func array(of items: JSONValue) -> JSONValue { ["type": "array", "items": items] }

  static func choice(_ values: [String]) -> JSONValue { ["type": "string", "enum": JSONValue(values)] }

  /// A text that is one of these today, and may be another later.
  static func openChoice(_ values: [String]) -> JSONValue { ["anyOf": [.choice(values), ["type": "string"]]] }

  /// An integer schema. A large range gets the format `int64`, because generated clients use 32 bits otherwise.
  static func integer(from minimum: Int, to maximum: Int = .max) -> JSONValue {
    var schema: JSONObject = ["type": "integer"]
    if maximum > Int32.max { schema["format"] = "int64" }
    schema["minimum"] = JSONValue(minimum)
    if maximum < .max { schema["maximum"] = JSONValue(maximum) }
    return .object(schema)
  }

  /// A page of a list. The members of `more` are optional unless `required` names them.
  static func page(of item: JSONValue, _ more: JSONObject = [:], required: [String] = []) -> JSONValue {
    var properties: JSONObject = [
      "data": .array(of: item), "next": anyText.orNull.described("The path of the next page, if there is one."),
    ]
    for member in more.members { properties[member.key] = member.value }
    return .shape(properties, required: ["data", "next"] + required)
  }

  /// An object schema. Its properties are all required unless `required` names some.
  static func shape(_ properties: JSONObject, required: [String]? = nil, isClosed: Bool = false) -> JSONValue {
    let required = required ?? properties.members.map(\.key)
    var schema: JSONObject = ["type": "object"]
    if !required.isEmpty { schema["required"] = JSONValue(required) }
    schema["properties"] = .object(properties)
    if isClosed { schema["additionalProperties"] = false }
    return .object(schema)
  }

  func adding(_ members: JSONObject) -> JSONValue {
    var object = object ?? [:]
    for member in members.members { object[member.key] = member.value }
    return .object(object)
  }

  func described(_ description: String) -> JSONValue { adding(["description": .string(description)]) }

  var orNull: JSONValue {
    if var options = self["anyOf"]?.array {
      guard let typed = options.lastIndex(where: { $0["type"] != nil }) else {
        return adding(["anyOf": .array(options + [.onlyNull])])
      }
      options[typed] = options[typed].orNull
      return adding(["anyOf": .array(options)])
    }
    guard let type = self["type"] else { return ["anyOf": [self, .onlyNull]] }
    return adding(["type": [type, "null"]]).adding(self["enum"]?.array.map { ["enum": .array($0 + [.null])] } ?? [:])
  }
}

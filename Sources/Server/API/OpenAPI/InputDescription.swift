import MarqueeJSON

/// What OpenAPI says of a `Parameter`.
struct InputDescription: Sendable {
  /// OpenAPI's parameter objects.
  var parameters: [JSONValue] = []
  var body: Content?
  var isBodyRequired = true

  static func + (first: Self, second: Self) -> Self {
    Self(
      parameters: first.parameters + second.parameters, body: first.body ?? second.body,
      isBodyRequired: first.isBodyRequired && second.isBodyRequired)
  }
}

extension InputDescription {
  enum Place: String {
    case query, path, header
  }

  init(
    _ name: String, in place: Place = .query, _ summary: String, _ schema: JSONValue, example: JSONValue? = nil,
    isRequired: Bool = false
  ) {
    var object: JSONObject = [
      "name": .string(name), "in": .string(place.rawValue), "description": .string(summary), "schema": schema,
    ]
    if isRequired || place == .path { object["required"] = true }
    object["example"] = example
    self.init(parameters: [.object(object)])
  }

  /// Describes a family of query parameters, which grows with the catalog's schema, as one object. A client sends each
  /// member of the object as a parameter, and never sends `name` itself.
  static func family(_ name: String, _ summary: String, _ schema: JSONValue) -> Self {
    Self(parameters: Self(name, summary, schema).parameters.map { $0.adding(["style": "form", "explode": true]) })
  }
}

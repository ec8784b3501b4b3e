import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// What OpenAPI says of one route. The errors that follow from its role and its method are added for it.
struct Documentation {
  struct Content {
    /// A schema for each media type.
    var schemas: JSONObject
    var example: JSONValue?

    init(_ schemas: JSONObject) { self.schemas = schemas }

    init(json schema: JSONValue, example: JSONValue? = nil) {
      schemas = [Response.jsonType: schema]
      self.example = example
    }

    static func named(_ name: String, example: JSONValue? = nil) -> Content {
      Content(json: .schema(name), example: example)
    }
  }

  struct Answer {
    let status: Status
    let description: String
    let content: Content?

    init(_ status: Status, _ description: String, _ content: Content? = nil) {
      self.status = status
      self.description = description
      self.content = content
    }
  }

  let id: String
  let tag: String
  let summary: String
  var description: String?
  var parameters: [Parameter] = []
  /// The records that the route's filters select, and the links through which they are reached.
  var filtered: (resource: Resource, junction: Junction?)?
  var body: Content?
  var isBodyRequired = true
  var answers: [Answer]

  init(
    _ id: String, tag: String, _ summary: String, _ description: String? = nil, parameters: [Parameter] = [],
    body: Content? = nil,
    answers: Answer...
  ) {
    self.id = id
    self.tag = tag
    self.summary = summary
    self.description = description
    self.parameters = parameters
    self.body = body
    self.answers = answers
  }

  func filtering(_ resource: Resource, through junction: Junction? = nil) -> Documentation {
    var documentation = self
    documentation.filtered = (resource, junction)
    return documentation
  }
}

extension JSONValue {
  static func schema(_ name: String) -> JSONValue { ["$ref": "#/components/schemas/\(name)"] }

  static func array(of items: JSONValue) -> JSONValue { ["type": "array", "items": items] }

  static func choice(_ values: [String]) -> JSONValue { ["type": "string", "enum": JSONValue(values)] }

  /// A text that is one of these today, and may be another later.
  static func openChoice(_ values: [String]) -> JSONValue { ["anyOf": [.choice(values), ["type": "string"]]] }

  static func integer(from minimum: Int, to maximum: Int? = nil) -> JSONValue {
    (["type": "integer", "minimum": JSONValue(minimum)] as JSONValue).adding(
      maximum.map { ["maximum": JSONValue($0)] } ?? [:])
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
    if let options = self["anyOf"]?.array { return adding(["anyOf": .array(options + [["type": "null"]])]) }
    guard let type = self["type"] else { return ["oneOf": [self, ["type": "null"]]] }
    return adding(["type": [type, "null"]]).adding(self["enum"]?.array.map { ["enum": .array($0 + [.null])] } ?? [:])
  }
}

extension String {
  /// With its first letter in upper case.
  var titled: String { prefix(1).uppercased() + dropFirst() }
}

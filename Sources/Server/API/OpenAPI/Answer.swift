import MarqueeHTTP
import MarqueeJSON
import MarqueeModel

/// What OpenAPI says of the body of a request or an answer.
struct Content: Sendable {
  /// A larger example is left out, because every relationship that leads to its resource would repeat it.
  private static let exampleLimit = 2048
  static let problem = types([Problem.mediaType: .schema("Problem")])

  /// A schema for each media type.
  let schemas: JSONObject
  var example: JSONValue?

  static func types(_ schemas: JSONObject) -> Content { Content(schemas: schemas) }

  static func json(_ schema: JSONValue, example: JSONValue? = nil) -> Content {
    Content(schemas: [Response.jsonType: schema], example: example)
  }

  /// JSON with one of the schemas that `Schemas` names.
  static func named(_ name: String, example: JSONValue? = nil) -> Content { json(.schema(name), example: example) }

  var written: JSONValue {
    let shown: JSONObject = example.flatMap { $0.bytes.count <= Self.exampleLimit ? ["example": $0] : nil } ?? [:]
    return .object(JSONObject(schemas.members.map { ($0.key, (["schema": $0.value] as JSONValue).adding(shown)) }))
  }
}

/// What OpenAPI says of one status of a route.
struct Answer {
  static let deletion = Answer(.ok, "What was deleted and unlinked.", .named("DeletionReport"), sharedAs: "Deleted")

  let status: Status
  let json: JSONValue
  /// An answer that many routes give is written once, under this name.
  let sharedName: String?

  init(_ status: Status, _ description: String, _ content: Content? = nil, sharedAs sharedName: String? = nil) {
    self.status = status
    self.sharedName = sharedName
    json = (["description": .string(description)] as JSONValue).adding(content.map { ["content": $0.written] } ?? [:])
  }

  static func record(_ resource: Resource) -> Answer {
    Answer(.ok, "The record.", .json(resource.answer), sharedAs: "\(resource.typeName)Record")
  }

  static func newRecord(_ resource: Resource) -> Answer {
    Answer(.created, "The new record.", .json(resource.answer), sharedAs: "\(resource.typeName)Created")
  }

  static func list(of resource: Resource) -> Answer {
    let name = resource.typeName
    let forms = Content.types([
      Response.jsonType: .schema("\(name)Page"), "text/csv": .anyText, Download.linesType: [:],
    ])
    return Answer(.ok, "A page, or every match in another format.", forms, sharedAs: "\(name)List")
  }
}

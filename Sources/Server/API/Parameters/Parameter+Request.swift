import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// What a route takes from outside the query: the path, the headers and the body.
extension Parameter {
  /// A variable segment of the path.
  /// - Parameter index: Its place among the path's variable segments.
  static func segment(
    _ name: String, at index: Int = 0, _ summary: String, schema: JSONValue = .anyText, example: JSONValue?
  ) -> Self where Value == String {
    Self(InputDescription(name, in: .path, summary, schema, example: example)) { $0.call.captures[index] }
  }

  /// A record's id in the path. A segment that is no id is a 404.
  static func id(_ name: String, at index: Int, _ summary: String, in resource: Resource) -> Self where Value == Int {
    let description = InputDescription(name, in: .path, summary, .integer(from: 1), example: JSONValue(index + 1))
    return Self(description) { request in
      guard let id = Int(digits: request.call.captures[index].utf8), id > 0 else {
        throw CatalogError.missing(resource, id: request.call.captures[index].quoted)
      }
      return id
    }
  }

  /// The record that `{id}` addresses, with the versions that the request expects of it.
  static func subject(in resource: Resource) -> Self where Value == Subject {
    let id = Parameter<Int>.id("id", at: 0, "The record's id.", in: resource)
    let versions = Parameter<EntityTags?>.ifMatch(of: "the record in the path")
    return Self(id.description + versions.description) { [id = id.decode, versions = versions.decode] request in
      Subject(in: resource, id: try id(&request), wanted: try versions(&request), head: request.call.head)
    }
  }

  static func header(_ name: String, _ summary: String, schema: JSONValue = .anyText) -> Self where Value == String? {
    Self(InputDescription(name, in: .header, summary, schema)) { $0.call.head.headers[name] }
  }

  /// A write that does not take `If-Match` refuses a request that has it.
  static func ifMatch(of thing: String) -> Self where Value == EntityTags? {
    Self(
      InputDescription("If-Match", in: .header, "An ETag or a version of \(thing). If it has changed, 412.", .anyText)
    ) {
      $0.takeExpectedVersions()
    }
  }

  /// A JSON body.
  /// - Parameter read: Is given the body and, in a batch, the ids that `$name` stands for.
  static func body(
    _ content: Content, read: @escaping @Sendable (JSONValue, _ references: [String: Int]) throws -> Value
  ) -> Self {
    Self(InputDescription(body: content)) { try read(try $0.json(), $0.references) }
  }

  static func body(_ content: Content) -> Self where Value == JSONValue { .body(content) { json, _ in json } }

  static func optionalBody(_ content: Content?) -> Self where Value == JSONValue? {
    Self(InputDescription(body: content, isBodyRequired: false)) { try $0.optionalJSON() }
  }
}

extension Parameter<Call> {
  /// Who is asking, and at which address.
  static let call = Self { $0.call }
}

extension Parameter<Void> {
  /// For a route that takes nothing.
  static let nothing = Self { _ in }
}

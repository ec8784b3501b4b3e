import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The routes that each resource and each relationship has.
extension Documentation {
  static func list(_ resource: Resource) -> Self {
    Self(
      "list\(resource.name.titled)", tag: resource.name, "List \(resource.name)",
      "All filters must hold. A filter's path may cross up to four relationships, and filters on one path bind to one related record.",
      parameters: Parameter.paging + Parameter.shape, answers: matches(resource)
    ).filtering(resource)
  }

  static func count(_ resource: Resource) -> Self {
    let limit = Parameter(
      "limit", key: "groupLimit", "The most groups to show.", .integer(from: 1, to: QueryLimits.pageSize))
    return Self(
      "count\(resource.name.titled)", tag: resource.name, "Count \(resource.name)",
      parameters: [.groupBy(for: resource), limit],
      answers: Answer(.ok, "The count.", .named("Count"))
    ).filtering(resource)
  }

  static func create(_ resource: Resource) -> Self {
    let upsert =
      resource.uniqueFields.map {
        " With a known `\($0.name)` it updates that record instead, and needs no other field."
      }.joined()
    var documentation = Self(
      "create\(resource.typeName)", tag: resource.name, "Create \(resource.one)",
      "The body may hold related records, three deep.\(upsert)",
      parameters: [.onConflict] + Parameter.shape, body: input(resource),
      answers: record(resource, .created, "The new record."))
    if !resource.uniqueFields.isEmpty {
      documentation.answers.append(record(resource, .ok, "The known record, updated."))
    }
    return documentation
  }

  static func patchMatches(_ resource: Resource) -> Self {
    Self(
      "update\(resource.name.titled)", tag: resource.name, "Change all \(resource.name) that match",
      parameters: [.all],
      body: .named(resource.inputName, example: resource.patchExample),
      answers: Answer(.ok, "How many matched, and how many of them changed.", .named("BulkUpdate"))
    ).filtering(resource)
  }

  static func deleteMatches(_ resource: Resource) -> Self {
    Self(
      "delete\(resource.name.titled)", tag: resource.name, "Delete all \(resource.name) that match",
      parameters: [.all] + Parameter.rule(for: resource), answers: deletion
    ).filtering(resource)
  }

  static func get(_ resource: Resource) -> Self {
    Self(
      "get\(resource.typeName)", tag: resource.name, "Read \(resource.one)", parameters: Parameter.shape,
      answers: record(resource))
  }

  static func replace(_ resource: Resource) -> Self {
    Self(
      "replace\(resource.typeName)", tag: resource.name, "Replace \(resource.one)",
      "Fields that are left out become unset, or get their defaults. "
        + (resource.isOwn ? "" : "Those that the catalog has added stay. ")
        + "Relationships that are named are replaced.", parameters: Parameter.shape,
      body: input(resource), answers: record(resource))
  }

  static func patch(_ resource: Resource) -> Self {
    Self(
      "update\(resource.typeName)", tag: resource.name, "Change \(resource.one)",
      "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced.",
      parameters: Parameter.shape,
      body: .named(resource.inputName, example: resource.patchExample), answers: record(resource))
  }

  static func delete(_ resource: Resource) -> Self {
    Self(
      "delete\(resource.typeName)", tag: resource.name, "Delete \(resource.one)",
      parameters: Parameter.rule(for: resource), answers: deletion)
  }

  // MARK: Relationships

  static func list(_ relationship: Relationship, from resource: Resource) -> Self {
    Self(
      "list", relationship, from: resource, "List \(resource.one)'s \(relationship.name)",
      parameters: Parameter.paging + Parameter.shape,
      answers: [matches(relationship.target)]
    ).filtering(relationship.target, through: relationship.junction)
  }

  static func add(_ relationship: Relationship, from resource: Resource) -> Self {
    Self(
      "addTo", relationship, from: resource, "Add to \(resource.one)'s \(relationship.name)",
      "An id links that record. An object is matched, or else created.",
      parameters: Parameter.shape,
      body: Content(json: relationship.target.relatedInput, example: relationship.target.example),
      answers: [
        record(relationship.target, .ok, "The record, which existed."),
        record(relationship.target, .created, "The new record."),
      ])
  }

  static func replace(_ relationship: Relationship, from resource: Resource) -> Self {
    Self(
      "replace", relationship, from: resource, "Replace \(resource.one)'s \(relationship.name)",
      "Records that are left out are unlinked, not deleted.",
      parameters: [.limit, .total] + Parameter.shape,
      body: Content(json: .array(of: relationship.target.relatedInput), example: [1, 2]),
      answers: [Answer(.ok, "The first page.", .named("\(relationship.target.typeName)Page"))])
  }

  static func link(_ relationship: Relationship, from resource: Resource) -> Self {
    var documentation = Self(
      "link", relationship, from: resource, "Link \(relationship.target.one) to \(resource.one)",
      "Linking again changes only the attributes given.",
      body: relationship.junction.map { .named($0.typeName, example: $0.example) },
      answers: [Answer(.noContent, "They are linked.")])
    documentation.isBodyRequired = false
    return documentation
  }

  static func unlink(_ relationship: Relationship, from resource: Resource) -> Self {
    Self(
      "unlink", relationship, from: resource, "Unlink \(relationship.target.one) from \(resource.one)",
      answers: [Answer(.noContent, "Both records stay.")])
  }

  static func get(_ relationship: Relationship, from resource: Resource) -> Self {
    Self(
      "get", relationship, from: resource, "Read \(resource.one)'s \(relationship.name)", parameters: Parameter.shape,
      answers: [record(relationship.target)])
  }

  static func set(_ relationship: Relationship, from resource: Resource) -> Self {
    let target = relationship.target
    return Self(
      "set", relationship, from: resource, "Set \(resource.one)'s \(relationship.name)", parameters: Parameter.shape,
      body: target.isPart
        ? input(target) : Content(json: target.relatedInput, example: target.example),
      answers: [record(target)])
  }

  static func clear(_ relationship: Relationship, from resource: Resource) -> Self {
    Self(
      "clear", relationship, from: resource,
      "\(relationship.target.isPart ? "Delete" : "Unlink") \(resource.one)'s \(relationship.name)",
      answers: [Answer(.noContent, "It has none now.")])
  }

  private init(
    _ verb: String, _ relationship: Relationship, from resource: Resource, _ summary: String,
    _ description: String? = nil,
    parameters: [Parameter] = [],
    body: Content? = nil, answers: [Answer]
  ) {
    let id = verb + resource.typeName + relationship.name.titled
    self.init(id, tag: resource.name, summary, description, parameters: parameters, body: body)
    self.answers = answers
  }

  private static var deletion: Answer { Answer(.ok, "What was deleted and unlinked.", .named("DeletionReport")) }

  private static func input(_ resource: Resource) -> Content { .named(resource.inputName, example: resource.example) }

  private static func record(_ resource: Resource, _ status: Status = .ok, _ description: String = "The record.")
    -> Answer
  {
    Answer(status, description, Content(json: resource.answer))
  }

  private static func matches(_ resource: Resource) -> Answer {
    let schemas: JSONObject = [
      Response.jsonType: .schema("\(resource.typeName)Page"), "text/csv": ["type": "string"], Download.linesType: [:],
    ]
    return Answer(.ok, "A page, or every match in another format.", Content(schemas))
  }
}

extension Resource {
  fileprivate var one: String { "\("aeio".contains(singular.prefix(1)) ? "an" : "a") \(singular)" }
}

extension Resource {
  fileprivate var example: JSONValue {
    .object(JSONObject(writableFields.filter { !$0.holdsID }.map { ($0.name, $0.example) }))
  }
  fileprivate var patchExample: JSONValue {
    .object(JSONObject(writableFields.dropFirst().prefix(1).map { ($0.name, $0.example) }))
  }
}

extension Junction {
  fileprivate var example: JSONValue? {
    let shown = fields.filter { $0 == position || $0.isRequired }
    return shown.isEmpty ? nil : .object(JSONObject(shown.map { ($0.name, $0.example) }))
  }
}

import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The routes that each resource and each relationship has.
extension Documentation {
  static func list(_ view: View) -> Self {
    Self(
      "list\(view.name.titled)", tag: view.name, "List \(view.name)",
      "All filters must hold. A filter's path may cross up to four relationships, and filters on one path bind to one related record.",
      parameters: Parameter.paging + Parameter.shape, answers: matches(view)
    ).filtering(view.resource)
  }

  static func count(_ view: View) -> Self {
    let limit = Parameter(
      "limit", key: "groupLimit", "The most groups to show.", .integer(from: 1, to: QueryLimits.pageSize))
    return Self(
      "count\(view.name.titled)", tag: view.name, "Count \(view.name)",
      parameters: [.groupBy(for: view.resource), limit],
      answers: Answer(.ok, "The count.", .named("Count"))
    ).filtering(view.resource)
  }

  static func create(_ view: View) -> Self {
    let upsert =
      view.resource.uniqueFields.map {
        " With a known `\($0.name)` it updates that record instead, and needs no other field."
      }.joined()
    var documentation = Self(
      "create\(view.typeName)", tag: view.name, "Create \(view.one)",
      "The body may hold related records, three deep.\(upsert)",
      parameters: [.onConflict] + Parameter.shape, body: input(view),
      answers: record(view, .created, "The new record."))
    if !view.resource.uniqueFields.isEmpty {
      documentation.answers.append(record(view, .ok, "The known record, updated."))
    }
    return documentation
  }

  static func patchMatches(_ view: View) -> Self {
    Self(
      "update\(view.name.titled)", tag: view.name, "Change all \(view.name) that match",
      parameters: [.all],
      body: .named(view.inputName, example: view.resource.patchExample),
      answers: Answer(.ok, "How many matched, and how many of them changed.", .named("BulkUpdate"))
    ).filtering(view.resource)
  }

  static func deleteMatches(_ view: View) -> Self {
    Self(
      "delete\(view.name.titled)", tag: view.name, "Delete all \(view.name) that match",
      parameters: [.all] + Parameter.rule(for: view.resource), answers: deletion
    ).filtering(view.resource)
  }

  static func get(_ view: View) -> Self {
    Self(
      "get\(view.typeName)", tag: view.name, "Read \(view.one)", parameters: Parameter.shape,
      answers: record(view))
  }

  static func replace(_ view: View) -> Self {
    Self(
      "replace\(view.typeName)", tag: view.name, "Replace \(view.one)",
      "Fields that are left out become unset, or get their defaults. "
        + (view.resource.origin.isOwn ? "" : "Those that a catalog or a later version has added stay. ")
        + "Relationships that are named are replaced.", parameters: Parameter.shape,
      body: input(view), answers: record(view))
  }

  static func patch(_ view: View) -> Self {
    Self(
      "update\(view.typeName)", tag: view.name, "Change \(view.one)",
      "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced.",
      parameters: Parameter.shape,
      body: .named(view.inputName, example: view.resource.patchExample), answers: record(view))
  }

  static func delete(_ view: View) -> Self {
    Self(
      "delete\(view.typeName)", tag: view.name, "Delete \(view.one)",
      parameters: Parameter.rule(for: view.resource), answers: deletion)
  }

  // MARK: Relationships

  static func list(_ relationship: Relationship, from view: View) -> Self {
    Self(
      "list", relationship, from: view, "List \(view.one)'s \(relationship.name)",
      parameters: Parameter.paging + Parameter.shape,
      answers: [matches(relationship.targetView)]
    ).filtering(relationship.target, through: relationship.junction)
  }

  static func add(_ relationship: Relationship, from view: View) -> Self {
    Self(
      "addTo", relationship, from: view, "Add to \(view.one)'s \(relationship.name)",
      "An id links that record. An object is matched, or else created.",
      parameters: Parameter.shape,
      body: Content(json: relationship.targetView.relatedInput, example: relationship.target.example),
      answers: [
        record(relationship.targetView, .ok, "The record, which existed."),
        record(relationship.targetView, .created, "The new record."),
      ])
  }

  static func replace(_ relationship: Relationship, from view: View) -> Self {
    Self(
      "replace", relationship, from: view, "Replace \(view.one)'s \(relationship.name)",
      "Records that are left out are unlinked, not deleted.",
      parameters: [.limit, .total] + Parameter.shape,
      body: Content(json: .array(of: relationship.targetView.relatedInput), example: [1, 2]),
      answers: [Answer(.ok, "The first page.", .named("\(relationship.targetView.typeName)Page"))])
  }

  static func link(_ relationship: Relationship, from view: View) -> Self {
    var documentation = Self(
      "link", relationship, from: view, "Link \(relationship.targetView.one) to \(view.one)",
      "Linking again changes only the attributes given.",
      body: relationship.junction.map { .named($0.typeName, example: $0.example) },
      answers: [Answer(.noContent, "They are linked.")])
    documentation.isBodyRequired = false
    return documentation
  }

  static func unlink(_ relationship: Relationship, from view: View) -> Self {
    Self(
      "unlink", relationship, from: view, "Unlink \(relationship.targetView.one) from \(view.one)",
      answers: [Answer(.noContent, "Both records stay.")])
  }

  static func get(_ relationship: Relationship, from view: View) -> Self {
    Self(
      "get", relationship, from: view, "Read \(view.one)'s \(relationship.name)", parameters: Parameter.shape,
      answers: [record(relationship.targetView)])
  }

  static func set(_ relationship: Relationship, from view: View) -> Self {
    let target = relationship.targetView
    return Self(
      "set", relationship, from: view, "Set \(view.one)'s \(relationship.name)", parameters: Parameter.shape,
      body: target.resource.isPart
        ? input(target) : Content(json: target.relatedInput, example: target.resource.example),
      answers: [record(target)])
  }

  static func clear(_ relationship: Relationship, from view: View) -> Self {
    Self(
      "clear", relationship, from: view,
      "\(relationship.target.isPart ? "Delete" : "Unlink") \(view.one)'s \(relationship.name)",
      answers: [Answer(.noContent, "It has none now.")])
  }

  private init(
    _ verb: String, _ relationship: Relationship, from view: View, _ summary: String, _ description: String? = nil,
    parameters: [Parameter] = [],
    body: Content? = nil, answers: [Answer]
  ) {
    let id = verb + view.typeName + relationship.name.titled
    self.init(id, tag: view.name, summary, description, parameters: parameters, body: body)
    self.answers = answers
  }

  private static var deletion: Answer { Answer(.ok, "What was deleted and unlinked.", .named("DeletionReport")) }

  private static func input(_ view: View) -> Content { .named(view.inputName, example: view.resource.example) }

  private static func record(_ view: View, _ status: Status = .ok, _ description: String = "The record.")
    -> Answer
  {
    Answer(status, description, Content(json: view.answer))
  }

  private static func matches(_ view: View) -> Answer {
    let schemas: JSONObject = [
      Response.jsonType: .schema("\(view.typeName)Page"), "text/csv": ["type": "string"], Download.linesType: [:],
    ]
    return Answer(.ok, "A page, or every match in another format.", Content(schemas))
  }
}

extension View {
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

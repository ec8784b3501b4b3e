import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The routes for history, undo, duplicates and merging.
extension Documentation {
  static func listChangesets(in schema: Schema) -> Self {
    let before = Parameter("before", "Only changesets with a lower id.", .integer(from: 1))
    return Self(
      "listChangesets", tag: "history", "List the changesets",
      "Newest first. `resource` and `id` narrow it to one record's history.",
      parameters: [before, .limit] + Parameter.changeFilter(in: schema),
      answers: Answer(.ok, "A page.", page(of: .schema("Changeset"))))
  }

  static var getChangeset: Self {
    Self(
      "getChangeset", tag: "history", "Read a changeset", answers: Answer(.ok, "The changeset.", .named("Changeset")))
  }

  static func changesOfChangeset(in schema: Schema) -> Self {
    Self(
      "listChangesetChanges", tag: "history", "List a changeset's changes",
      "A record that an import created shows only its resource and id. Beside a key stands the related record's label.",
      parameters: [Parameter("after", key: "afterChange", "The last `seq` already seen.", .integer(from: 0)), .limit]
        + Parameter.changeFilter(in: schema),
      answers: Answer(.ok, "A page.", page(of: .schema("Change"))))
  }

  static var undo: Self {
    let skip = Parameter(
      "skipConflicts", "Undoes what later work has left alone, and reports the rest.", ["type": "boolean"])
    return Self(
      "undoChangeset", tag: "history", "Undo a changeset",
      "It needs the role that the changeset needed. Undoing an undo is redo.",
      parameters: [skip, .dryRun, .idempotencyKey, .pretty],
      answers: Answer(.ok, "The new changeset.", .named("Changeset")))
  }

  static func duplicates(_ resource: Resource) -> Self {
    let pair = JSONValue.shape([
      "records": .array(of: resource.answer), "confidence": .choice(Confidence.allCases.map(\.name)),
      "reasons": .array(of: ["type": "string"]),
    ])
    return Self(
      "find\(resource.typeName)Duplicates", tag: resource.name, "Find duplicates among \(resource.name)",
      "The surest come first. At least one record of a pair meets the filters, which are those of the list.",
      parameters: [confidence, .limit, .offset, .total, .search, .filter] + Parameter.shape,
      answers: Answer(.ok, "A page.", page(of: pair)))
  }

  static func mergeDuplicates(_ resource: Resource) -> Self {
    Self(
      "merge\(resource.typeName)Duplicates", tag: resource.name, "Merge all duplicates among \(resource.name)",
      "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged.",
      parameters: [confidence, .search, .filter],
      answers: Answer(
        .ok, "How many records were merged, and how many were skipped.",
        Content(json: [
          "allOf": [
            .shape(["merged": .integer(from: 0), "skipped": .integer(from: 0), "skippedGroups": skippedGroups]),
            .schema("MergeLosses"),
          ]
        ])))
  }

  private static var skippedGroups: JSONValue {
    JSONValue.array(of: .shape(["ids": .array(of: .integer(from: 1)), "detail": ["type": "string"]])).described(
      "The first 100.")
  }

  static func dismiss(_ resource: Resource) -> Self {
    Self(
      "dismiss\(resource.typeName)Duplicates", tag: resource.name, "Say that two \(resource.name) differ",
      body: Content(json: .shape(["ids": ids(from: 2, to: 2)], isClosed: true), example: ["ids": [1, 2]]),
      answers: Answer(.noContent, "The pair is not offered again."))
  }

  static func merge(_ resource: Resource) -> Self {
    let body = JSONValue.shape(
      ["from": ids(from: 1, to: MergeService.recordLimit), "set": .schema(resource.inputName)], required: ["from"],
      isClosed: true)
    return Self(
      "merge\(resource.typeName)", tag: resource.name, "Merge other \(resource.name) into one",
      "It keeps its values, and takes over their links, their lists and the values that it lacks.",
      parameters: Parameter.shape,
      body: Content(json: body, example: ["from": [2]]),
      answers: Answer(
        .ok, "The record, and what it could not keep.",
        Content(json: ["allOf": [.schema(resource.typeName), .schema("MergeLosses")]]))
    )
  }

  private static var confidence: Parameter {
    Parameter(
      "confidence", "The least that is wanted: `likely` for a list unless given, and `certain` for a merge.",
      .choice(Confidence.allCases.map(\.name)))
  }

  private static func ids(from least: Int, to most: Int) -> JSONValue {
    JSONValue.array(of: .integer(from: 1)).adding(["minItems": JSONValue(least), "maxItems": JSONValue(most)])
  }

  private static func page(of item: JSONValue) -> Content {
    let next: JSONValue = ["type": ["string", "null"]]
    return Content(
      json: .shape(["data": .array(of: item), "next": next, "total": .integer(from: 0)], required: ["data", "next"]))
  }
}

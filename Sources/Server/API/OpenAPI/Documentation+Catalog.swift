import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The routes that belong to no one resource.
extension Documentation {
  private static var text: JSONValue { ["type": "string"] }
  private static var binary: JSONValue { ["type": "string", "format": "binary"] }

  static var listRules: Self {
    Self(
      "listRelationships", tag: "relationships", "List the relationships and their rules",
      answers: Answer(
        .ok, "All of them.", Content(json: .shape(["data": .array(of: .schema("Relationship")), "next": text.orNull]))))
  }

  static var getRules: Self {
    Self(
      "getRelationship", tag: "relationships", "Read a relationship's rules",
      answers: Answer(.ok, "Its rules.", .named("Relationship")))
  }

  static var patchRules: Self {
    Self(
      "updateRelationship", tag: "relationships", "Change a relationship's delete rule or bounds",
      "Bounds that today's records break are refused. `null` restores a setting's first value.",
      body: .named("RelationshipInput", example: ["deleteRule": "nullify"]),
      answers: Answer(.ok, "Its new rules.", .named("Relationship")))
  }

  static var getSchema: Self {
    Self(
      "getSchema", tag: "schema", "Read the schema",
      "Every resource, field and relationship. `builtIn` marks the parts that every catalog has, and `derived` those that follow from a declaration.",
      parameters: [.own], answers: Answer(.ok, "The schema.", .named("SchemaDocument")))
  }

  static func changeSchema(isPatch: Bool) -> Self {
    let example: JSONValue = [
      "resources": ["notes": ["singular": "note", "fields": ["text": ["kind": "text", "required": true]]]]
    ]
    return Self(
      isPatch ? "updateSchema" : "replaceSchema", tag: "schema",
      isPatch ? "Change the catalog's own schema" : "Replace the catalog's own schema",
      (isPatch ? "A merge patch, in which `null` removes a part." : "Own parts that are left out are removed.")
        + " It is one transaction, and is refused if stored records conflict with it.",
      parameters: [.discard, .dryRun, .idempotencyKey, .schemaVersion, .pretty],
      body: .named("SchemaDocument", example: example),
      answers: Answer(.ok, "What was done.", .named("SchemaChange")))
  }

  static func batch(example operations: JSONValue?) -> Self {
    Self(
      "runBatch", tag: "catalog", "Run several requests in one transaction",
      "Each sees those before it. After `\"ref\": \"a\"`, `$a` stands for that record's id. The first failure is the answer, "
        + "with its index as `operation`, and nothing is stored. Each needs the role that it would need alone.",
      parameters: [.pretty, .dryRun, .idempotencyKey],
      body: .named("Batch", example: operations.map { ["operations": $0] }),
      answers: Answer(.ok, "An answer for each operation.", .named("BatchResults")))
  }

  static func changes(in schema: Schema) -> Self {
    Self(
      "listChanges", tag: "catalog", "Follow the changes",
      "In commit order. With `Accept: text/event-stream` it stays open and sends each change as it is committed. "
        + "`before` and `after` are `null` for a caller without the role `write`.",
      parameters: Parameter.changes(in: schema),
      answers: Answer(
        .ok, "A page, or a stream.", Content([Response.jsonType: .schema("ChangePage"), ChangeFeed.mediaType: text])),
      Answer(
        .gone, "The position is older than what the feed keeps, or from before a restore.",
        Content([Problem.mediaType: .schema("Problem")])))
  }

  static func importFile(into schema: Schema) -> Self {
    Self(
      "importFile", tag: "catalog", "Import a file",
      "The body is the file: CSV, TSV, JSON, JSON Lines, NFO or an export, perhaps gzipped, or a workbook or a zip archive. It is one transaction.",
      parameters: Parameter.importOptions(for: schema) + [.dryRun, .idempotencyKey, .pretty],
      body: Content(["application/octet-stream": binary]),
      answers: Answer(.ok, "What the import did.", .named("ImportReport")))
  }

  static var export: Self {
    Self(
      "exportCatalog", tag: "catalog", "Export the whole catalog",
      "Imported into an empty catalog, it gives this one back exactly.",
      answers: Answer(.ok, "JSON Lines, from one snapshot.", Content([Download.linesType: [:]])))
  }

  static var backup: Self {
    Self(
      "backUpCatalog", tag: "catalog", "Download a backup", "`marquee restore` puts it back.",
      answers: Answer(.ok, "A SQLite file, from one snapshot.", Content(["application/vnd.sqlite3": binary])),
      Answer(.notFound, "The catalog is not in SQLite.", Content([Problem.mediaType: .schema("Problem")])))
  }

  static var health: Self {
    Self(
      "getHealth", tag: "server", "Ask whether the process is alive",
      answers: Answer(.ok, "It is.", Content(json: .shape(["status": text]))))
  }

  static var readiness: Self {
    Self(
      "getReadiness", tag: "server", "Ask whether it can serve the catalog",
      "It fails while the server stops or its database is away.",
      answers: Answer(.ok, "It can.", Content(json: .shape(["status": text]))))
  }

  static var metrics: Self {
    Self(
      "getMetrics", tag: "server", "Read the metrics",
      answers: Answer(.ok, "In Prometheus's text format.", Content(["text/plain": text])))
  }

  static func openAPI(format: String, type: String) -> Self {
    Self(
      "getOpenAPI\(format)", tag: "server", "Read this document as \(format)",
      answers: Answer(.ok, "The document.", Content([type: [:]])))
  }

  static var index: Self {
    Self(
      "getIndex", tag: "server", "List the routes, or open the web page",
      answers: Answer(
        .ok, "The web page for a browser; otherwise the routes.",
        Content([Response.jsonType: ["type": "object"], "text/html": text])))
  }

  static var asset: Self {
    Self(
      "getAsset", tag: "server", "Read a file of the web page",
      answers: Answer(
        .ok, "The file.",
        Content(["image/svg+xml": text, "text/css": text, "text/html": text, "text/javascript": text])))
  }
}

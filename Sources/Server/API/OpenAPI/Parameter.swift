import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// A parameter as OpenAPI describes it.
struct Parameter {
  /// Its name among the document's components.
  let key: String
  private(set) var json: JSONValue

  init(
    _ name: String, in place: String = "query", key: String? = nil, _ description: String, _ schema: JSONValue,
    example: JSONValue? = nil, isRequired: Bool = false
  ) {
    self.key = key ?? name
    var object: JSONObject = [
      "name": .string(name), "in": .string(place), "description": .string(description), "schema": schema,
    ]
    if isRequired || place == "path" { object["required"] = true }
    object["example"] = example
    json = .object(object)
  }

  private static let text: JSONValue = ["type": "string"]
  private static let flag: JSONValue = ["type": "boolean"]

  static let id = Parameter("id", in: "path", "The record's id.", .integer(from: 1), example: 1)
  static let otherID = Parameter("otherId", in: "path", "The related record's id.", .integer(from: 1), example: 2)
  static let assetName = Parameter("name", in: "path", key: "asset", "The file's name.", text, example: "index.html")

  static let pretty = Parameter("pretty", "Indents the JSON.", flag)
  static let dryRun = Parameter("dryRun", "Runs the write in full and answers as it would, but stores nothing.", flag)
  static let idempotencyKey = Parameter(
    Idempotency.header, in: "header", "A retry with the same key gets the first successful answer again, for 24 hours.",
    text.adding(["minLength": 1, "maxLength": JSONValue(Idempotency.keyLimit)]))
  static let ifMatch = Parameter(
    "If-Match", in: "header", "An ETag or a version of the record in the path. If it has changed, 412.", text)
  static let schemaVersion = Parameter(
    "If-Match", in: "header", key: "schemaVersion", "An ETag or a version of the schema. If it has changed, 412.", text)
  static let own = Parameter("own", "Shows only the catalog's own declarations, in the form that a PUT takes.", flag)
  static let discard = Parameter("discard", "Allows the removal of parts that hold data.", flag)
  static let all = Parameter("all", "Allows a bulk write without a filter.", flag)
  static let onConflict = Parameter(
    "onConflict", "What to do with a record that is known by its unique field.", .choice(["update", "error"]))

  static let limit = Parameter(
    "limit", "The page's size; \(QueryLimits.defaultPageSize) unless given.",
    .integer(from: 1, to: QueryLimits.pageSize))
  static let offset = Parameter("offset", "How many records to pass over.", .integer(from: 0))
  static let total = Parameter("total", "Adds the exact number of matches.", flag)
  static let search = Parameter(
    "q", "Words that must all occur. `word*` is a prefix, and `\"two words\"` a phrase.", text)
  static let filter = Parameter(
    "filter", "An expression of comparisons, `and`, `or` and `not`.", text)

  static let shape = [
    Parameter("fields", "The fields to show besides `id`, separated by commas.", text),
    Parameter(
      "include",
      "Relationships to put in place, separated by commas, up to three deep. "
        + "`limit.PATH`, `sort.PATH` and `fields.PATH` shape each for every parent.", text),
  ]

  static let paging = [
    limit,
    Parameter("cursor", "From the `next` of a page. Not with `offset` or `page`.", text),
    offset,
    Parameter("page", "The page's number.", .integer(from: 1)),
    total,
    Parameter("sort", "Up to four fields or to-one paths, `-` for descending.", text),
    Parameter(
      "format", "`csv` and `jsonl` stream every match, and take no paging parameter.",
      .choice(["json", "csv", "jsonl"])),
  ]

  static func changes(in schema: Schema) -> [Parameter] {
    [
      Parameter(
        "after", "The last `seq` already seen. Without it the feed starts at the oldest change kept.", .integer(from: 0)
      ),
      limit,
      Parameter("Last-Event-ID", in: "header", "Where an event stream resumes, in place of `after`.", text),
    ] + changeFilter(in: schema)
  }

  static func changeFilter(in schema: Schema) -> [Parameter] {
    [
      Parameter("resource", "Only changes to this kind of record.", .choice(schema.resources.map(\.name))),
      Parameter("id", key: "changedId", "Only changes to records with this id.", .integer(from: 1)),
    ]
  }

  static func importOptions(for schema: Schema) -> [Parameter] {
    let fieldNames = (try? ImportOptions.fieldNames(for: schema)) ?? []
    return [
      Parameter(
        "map",
        "`COLUMN:field`, or `COLUMN:` to ignore it. The fields: \(fieldNames.joined(separator: ", ")).",
        .array(of: text).adding(["x-fields": JSONValue(fieldNames)])),
      Parameter("set", "`field:value`, for the rows that lack it.", .array(of: text)),
      Parameter("encoding", "The file's encoding, such as `gb18030`, where it cannot be told.", text),
      Parameter("headerLine", "The number of the header's line.", .integer(from: 1)),
      Parameter("dateOrder", "Whether the day or the month comes first in `01/02/2003`.", .choice(["dmy", "mdy"])),
      Parameter("ratingScale", "The best possible rating in the file, such as 5 or 100.", .integer(from: 1)),
      Parameter(
        "split", "`COLUMN:,` splits a column's cells at that character, and `COLUMN:` never splits them.",
        .array(of: text)),
      Parameter("into", "The resource that each row is a record of.", .choice(schema.resources.map(\.name))),
      Parameter("keep", "Declares a field for each column that no field takes.", flag),
      Parameter("create", "With `false`, rows that match nothing are only counted.", flag),
      Parameter("only", "`field:value` or `COLUMN:value` takes only the rows that have the value.", .array(of: text)),
      Parameter(
        "match", "`exact` keeps a row apart from a stored record that is spelt differently.",
        .choice(["loose", "exact"])),
      Parameter("sheet", "The name or the number of a workbook's sheet.", text),
      Parameter("separator", "What separates the cells, such as `::` or `tab`.", text),
      Parameter("columns", "The headers of a file that has none, separated by commas.", text),
      Parameter("raw", "Takes texts as they are, as is right for a list that this API wrote.", flag),
      Parameter("overwrite", "Lets the file's values replace stored ones that differ.", flag),
      Parameter("strict", "Makes any warning a failure.", flag),
    ]
  }

  static func relationshipName(in schema: Schema) -> Parameter {
    let names = schema.relationships.map(\.qualifiedName)
    return Parameter(
      "name", in: "path", key: "relationship", "The relationship.", .choice(names),
      example: names.first.map(JSONValue.string))
  }

  /// Adds an example in the schema's own words to the description of `filter`, `include` and `sort`.
  func withExamples(from schema: Schema) -> Parameter {
    guard let examples = schema.builtIn.examples,
      let example = ["filter": examples.filter, "include": examples.include, "sort": examples.sort][key]
    else { return self }
    var parameter = self
    parameter.json = json.described("\(json["description"]?.string ?? "") For example: `\(example)`.")
    return parameter
  }

  static func rule(for resource: Resource) -> [Parameter] {
    let single = resource.relationships.filter { $0.deleteRules.count > 1 }.map { relationship in
      Parameter(
        "rule.\(relationship.name)", key: "\(resource.name).rule-\(relationship.name)",
        "What happens across `\(relationship.qualifiedName)`, whatever `rule` says.",
        .choice(relationship.deleteRules.map(\.rawValue)))
    }
    guard !resource.plainRules.isEmpty else { return single }
    let reach = resource.plainRules.map { rule in
      let names = resource.relationships.filter { $0.plainRules.contains(rule) }.map { "`\($0.name)`" }
      return "`\(rule.rawValue)` applies to \(names.isEmpty ? "nothing" : names.joined(separator: ", "))."
    }
    let description =
      "What happens to related records. \(reach.joined(separator: " ")) Elsewhere the catalog's rules apply."
    let rules = JSONValue.choice(resource.plainRules.map(\.rawValue))
    return [Parameter("rule", key: "\(resource.name).rule", description, rules)] + single
  }

  /// The most names that `by` lists as its choices.
  private static let groupingLimit = 500

  static func groupBy(for resource: Resource) -> Parameter {
    let related = resource.relationships.filter { !$0.isToMany }.flatMap { relationship in
      relationship.target.visibleFields.filter(\.isSortable).map { "\(relationship.name).\($0.name)" }
    }
    let names = resource.fields.filter { $0.isSortable || $0.isList }.map(\.name) + related
    return Parameter(
      "by", key: "\(resource.name).by", "Also counts the records for each value of this field.",
      names.count <= groupingLimit ? .choice(names) : text)
  }

  /// A field that has one of these names is filtered with `.eq`.
  private static let routeParameters: Set = [
    "all", "by", "cursor", "dryRun", "fields", "filter", "format", "include", "limit", "offset", "page", "pretty", "q",
    "rule", "sort", "total",
  ]

  /// Every operator on the resource's own fields, and equality on its link's and across one relationship.
  static func filters(for resource: Resource, through junction: Junction?) -> [Parameter] {
    func parameter(_ name: String, _ description: String, _ schema: JSONValue) -> Parameter {
      Parameter(name, key: "\(resource.name).\(name)", description, schema)
    }
    let own = resource.fields.flatMap { field in
      field.operators.map { comparison in
        let name =
          comparison == .eq && !routeParameters.contains(field.name)
          ? field.name : "\(field.name).\(comparison.rawValue)"
        return parameter(name, "`\(field.name)` \(comparison.meaning).", comparison.schema(for: field))
      }
    }
    let related = resource.relationships.flatMap { relationship in
      relationship.target.visibleFields.filter { $0.operators.contains(.eq) }.map { field in
        parameter(
          "\(relationship.name).\(field.name)", "A related record's `\(field.name)` \(Operator.eq.meaning).",
          Operator.eq.schema(for: field))
      }
    }
    func linkFilters(of junction: Junction?, prefix: String) -> [Parameter] {
      guard let junction else { return [] }
      return junction.fields.filter { $0.operators.contains(.eq) }.map { field in
        Parameter(
          "\(prefix)link.\(field.name)",
          key: "\(junction.resource(at: .owner).singular).\(junction.name)-\(prefix)link.\(field.name)",
          "The link's `\(field.name)` \(Operator.eq.meaning).", Operator.eq.schema(for: field))
      }
    }
    return own + related + linkFilters(of: junction, prefix: "")
      + resource.relationships.flatMap { linkFilters(of: $0.junction, prefix: "\($0.name).") }
  }
}

extension Operator {
  fileprivate var meaning: String {
    switch self {
    case .eq: "is any of these"
    case .ne: "is none of these, or is unset"
    case .lt: "is below this"
    case .lte: "is at most this"
    case .gt: "is above this"
    case .gte: "is at least this"
    case .contains: "contains this"
    case .startsWith: "starts with this"
    case .endsWith: "ends with this"
    case .exact: "is this, with the same case and accents"
    case .null: "is unset, or with `false` is set"
    }
  }

  /// An operand has the field's type, but may lie outside its range.
  fileprivate func schema(for field: Field) -> JSONValue {
    let operand: JSONValue = ["type": .string((field.isList ? .string : field.kind.jsonType).rawValue)]
    switch self {
    case .eq, .ne: return .array(of: operand)
    case .lt, .lte, .gt, .gte: return operand
    case .contains, .startsWith, .endsWith, .exact: return ["type": "string"]
    case .null: return ["type": "boolean"]
    }
  }
}

import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The search box and statistics.
extension Documentation {
  static func search(in schema: Schema) -> Self {
    let resources = schema.resources.filter { $0.labelField != nil }
    let text: JSONValue = ["type": "string"]
    let typed = Parameter(
      "q", key: "typedText",
      "What has been typed so far. The last word may be unfinished, and long words may have typos.",
      text.adding(["maxLength": JSONValue(TypedText.lengthLimit)]), example: "story", isRequired: true)
    let searched = Parameter(
      "in", key: "searchedResources",
      "The resources to search, separated by commas. With one, its filters, `fields` and `include` apply too.", text)
    let limit = Parameter(
      "limit", key: "hitLimit", "How many records to give; \(SearchBox.defaultLimit) unless given.",
      .integer(from: 1, to: SearchBox.limit))
    let fields = resources.map {
      Parameter(
        "fields.\($0.name)", key: "search.fields-\($0.name)", "The fields of \($0.name) to show besides `id`.", text)
    }
    let hit = JSONValue.shape([
      "resource": text,
      "record": resources.isEmpty
        ? [:] : ["anyOf": .array(resources.map { .schema($0.wholeName) } + resources.map { .schema($0.typeName) })],
    ])
    return Self(
      "search", tag: "catalog", "Search all names and titles",
      "Whole names come first, then names that start with the text, then fewer typos. Within each, the better known record is first.",
      parameters: [typed, searched, limit] + fields,
      answers: Answer(.ok, "The best records.", Content(json: .shape(["data": .array(of: hit)]))))
  }

  static func statistics(_ resource: Resource) -> Self {
    let text: JSONValue = ["type": "string"]
    let parameters =
      [
        Parameter(
          "by", key: "groupings",
          "Up to two fields or paths to group by. `:10` groups numbers in steps, and `:year` and `:month` group dates.",
          text),
        Parameter("minCount", "Leaves out the groups with fewer records.", .integer(from: 0)),
        Parameter(
          "sort", key: "groupOrder",
          "A key, `count` or a figure such as `sum.FIELD`, with `-` for descending; `-count` unless given.", text),
        Parameter("limit", key: "groupLimit", "The most groups to show.", .integer(from: 1, to: QueryLimits.pageSize)),
        Parameter("format", key: "groupFormat", "`csv` gives a line for each group.", .choice(["json", "csv"])),
        .search, .filter,
      ]
      + Figure.Function.allCases.map {
        Parameter($0.rawValue, "Numeric fields to take the \($0.rawValue) of, separated by commas.", text)
      }
    var group: JSONObject = ["by": ["type": "object"], "count": .integer(from: 0)]
    for function in Figure.Function.allCases {
      group[function.rawValue] = ["type": "object", "additionalProperties": ["type": ["number", "null"]]]
    }
    let answer = JSONValue.shape([
      "data": .array(of: .shape(group, required: ["by", "count"])), "groupCount": .integer(from: 0),
    ])
    return Self(
      "get\(resource.typeName)Statistics", tag: resource.name,
      "Group \(resource.name), and sum or average their numbers",
      "It takes the filters of the list. A record counts once in each of its groups.", parameters: parameters,
      answers: Answer(.ok, "The groups.", Content([Response.jsonType: answer, "text/csv": text])))
  }
}

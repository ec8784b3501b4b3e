import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The document's named schemas. Those of records follow from the catalog's schema.
struct Schemas {
  let catalog: Schema
  let text = JSONValue.anyText
  let count = JSONValue.count

  /// Visits each named schema. They are made one at a time, because all those of a large catalog would take a lot of
  /// memory.
  func forEach(_ visit: (_ name: String, _ schema: JSONValue) throws -> Void) rethrows {
    for resource in catalog.allResources {
      try visit(resource.typeName, record(in: resource))
      try visit(resource.inputName, input(resource))
      if !resource.isPart {
        try visit(resource.wholeName, whole(resource))
        let filtered = JSONValue.flag.described("Present on an included page that has a `filter.PATH`.")
        try visit("\(resource.typeName)Page", .page(of: resource.answer, ["total": count, "filtered": filtered]))
      }
    }
    var attributes: JSONObject = [:]
    for junction in catalog.junctions {
      let properties = junction.fields.map { ($0.name, schema(of: $0).orNull) }
      if junction.typeName == "Link" {
        for (name, property) in properties { attributes[name] = property }
      } else {
        try visit(
          junction.typeName,
          .shape(JSONObject(properties), required: []).described("The fields of a link of `\(junction.name)`."))
      }
    }
    try visit(
      "Link",
      .shape(attributes, required: []).described("The fields of a link. Each relationship has only some of them."))
    try visit("Filters", ["type": "object", "additionalProperties": text])
    try visit("Statistics", statistics)
    for member
      in (rules.members + declarations.members + writes.members + feed.members + sync.members + accounts.members
      + errors.members)
    {
      try visit(member.key, member.value)
    }
  }

  private func record(in resource: Resource) -> JSONValue {
    var properties = answerProperties(of: resource)
    for relationship in resource.readableRelationships {
      let target = relationship.target
      properties[relationship.name] = relationship.isToMany ? .schema("\(target.typeName)Page") : target.answer.orNull
    }
    let links = Set(resource.relationships.compactMap(\.junction?.typeName)).sorted().map(JSONValue.schema)
    properties["link"] = links.count > 1 ? ["anyOf": .array(links)] : links.first
    return recordShape(properties, required: resource.isPart ? [] : ["id"])
      .described(
        "\(resource.summary) Every field is present unless `fields` narrows it; relationships only when included.")
  }

  private func whole(_ resource: Resource) -> JSONValue {
    [
      "description": "The record when `fields` does not narrow it.", "allOf": [.schema(resource.typeName)],
      "required": JSONValue(resource.visibleFields.map(\.name)),
    ]
  }

  /// The schemas of the fields in answers. A choice allows any string there, because a later release or schema change
  /// may add values.
  func answerProperties(of resource: Resource, areDescribed: Bool = true) -> JSONObject {
    JSONObject(
      resource.visibleFields.map { field in
        var schema = field.kind.choices.map(JSONValue.openChoice) ?? type(of: field)
        if areDescribed {
          schema = field.kind.choices == nil ? self.schema(of: field) : schema.described(field.summary)
        }
        return (field.name, field.canBeUnset && !field.isList ? schema.orNull : schema)
      })
  }

  /// The one schema for creating, replacing, patching and linking a record. It requires no field, and its description
  /// says which ones a new record needs.
  private func input(_ resource: Resource) -> JSONValue {
    var properties = JSONObject(
      resource.writableFields.map { ($0.name, $0.isList ? listInput($0) : schema(of: $0).orNull) })
    for relationship in resource.writableRelationships {
      let target = relationship.target
      let single = target.isPart ? .schema(target.inputName) : target.relatedInput
      properties[relationship.name] = relationship.isToMany ? listInput(of: target) : single.orNull
    }
    if !resource.isPart {
      properties["id"] = [
        "description": "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
      ]
      properties["link"] = [
        "description": "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      ]
    }
    let required = resource.writableFields.filter { $0.isRequired && !$0.isOfOwnership }.map {
      "A new record needs `\($0.name)`. "
    }.joined()
    return recordShape(properties, required: []).described(
      "\(required)A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    )
  }

  private func listInput(of target: Resource) -> JSONValue {
    let records = JSONValue.array(of: target.relatedInput).orNull
    let edit = JSONValue.shape(
      ["remove": JSONValue.array(of: .integer(from: 1)).orNull, "add": records], required: [], isClosed: true)
    return ["anyOf": [records, edit.described("In a PATCH, edits the links in place.")]]
  }

  private func listInput(_ field: Field) -> JSONValue {
    ["description": .string(field.summary), "anyOf": [schema(of: field).orNull, .schema("ListEdit")]]
  }

  /// An object schema in which `cast` is listed under `patternProperties`. openapi-python-client makes each property a
  /// local variable, and one named `cast` would hide the `typing.cast` that its code calls. A pattern is validated just
  /// the same, and that client keeps the value among the additional properties.
  private func recordShape(_ properties: JSONObject, required: [String]) -> JSONValue {
    var properties = properties
    let cast = exchange(&properties["cast"], with: nil)
    return JSONValue.shape(properties, required: required).adding(
      cast.map { ["patternProperties": ["^cast$": $0]] } ?? [:])
  }

  private func type(of field: Field) -> JSONValue {
    (["type": .string(field.kind.jsonType.rawValue)] as JSONValue).adding(field.kind.jsonSchemaKeywords)
  }

  private func schema(of field: Field) -> JSONValue {
    // The default goes in the description, because generated clients would send the value of the keyword `default` with
    // every patch.
    let note = field.defaultValue.map { " A new record has \(field.json(of: $0).text) unless it is given." } ?? ""
    return type(of: field).described(field.summary + note).adding(["examples": [field.example]])
  }

  private func counts(_ names: [String]) -> JSONValue { .shape(JSONObject(names.map { ($0, count) })) }

  private func openCounts(_ names: [String]) -> JSONValue { counts(names).adding(["additionalProperties": count]) }

  private var statistics: JSONValue {
    var group: JSONObject = ["by": ["type": "object"], "count": count]
    for function in Figure.Function.allCases {
      let types: JSONValue = function.picksValue ? ["number", "string", "null"] : ["number", "null"]
      group[function.rawValue] = ["type": "object", "additionalProperties": ["type": types]]
    }
    return .shape(["data": .array(of: .shape(group, required: ["by", "count"])), "groupCount": count])
  }

  private var rules: JSONObject {
    let rule = JSONValue.choice(DeleteRule.allCases.map(\.rawValue))
    return [
      "Relationship": .shape([
        "name": text, "inverse": text.orNull, "kind": .choice(["oneToMany", "manyToOne", "manyToMany", "oneToOne"]),
        "deleteRule": rule,
        "minimum": count, "maximum": count.orNull,
      ]),
      "RelationshipInput": .shape(
        ["deleteRule": rule.orNull, "minimum": count.orNull, "maximum": count.orNull], required: []),
    ]
  }

  private var writes: JSONObject {
    // A report has a number for an owned resource only if it is above zero.
    let resources = openCounts(catalog.resources.filter { !$0.isOwned }.map(\.name))
    let links = catalog.junctions.filter { !$0.resource(at: .owner).isOwned }.map(\.reportName)
    let unlinked = DeletionReport().json(for: catalog)["unlinked"]?.object?.members.map(\.key) ?? []
    let remarks = JSONValue.array(
      of: .shape(
        ["file": text, "line": count.orNull, "column": text.orNull, "value": text.orNull, "detail": text],
        required: ["line", "column", "value", "detail"]))
    let operation = JSONValue.shape(
      [
        "method": .choice(BatchOperation.methods), "path": text,
        "body": ["description": "As the request would have it alone."],
        "ifMatch": ["type": ["string", "integer", "null"]], "ref": text.orNull,
      ], required: ["method", "path"], isClosed: true)
    return [
      "Count": .shape(
        ["total": count, "groups": .array(of: .shape(["value": [:], "count": count])), "groupCount": count],
        required: ["total"]),
      "ListEdit": JSONValue.shape(
        ["remove": JSONValue.array(of: text).orNull, "add": JSONValue.array(of: text).orNull], required: [],
        isClosed: true
      )
      .described("In a PATCH, edits a list in place."),
      "MergeLosses": .shape([
        "notKept": JSONValue.array(
          of: .shape(
            ["from": count, "field": text, "value": [:], "linkedTo": count], required: ["from", "field", "value"])
        ).described("The first 100 values of the duplicates that the survivor has no place for."),
        "notKeptCount": count,
      ]),
      "BulkUpdate": counts(["matched", "updated"]),
      "DeletionReport": .shape([
        "deleted": resources,
        "unlinked": openCounts(unlinked).described("Records that lost their parent, and links removed."),
      ]),
      "Batch": .shape(
        ["operations": .array(of: operation).adding(["maxItems": JSONValue(Batch.operationLimit)])], isClosed: true),
      "BatchResults": .shape(["results": .array(of: .shape(["status": ["type": "integer"], "body": [:]]))]),
      "PersonalImportReport": [
        "allOf": [
          .schema("ImportReport"),
          .shape([
            "changesets": JSONValue.array(of: count).described("One for each transaction. Undo them from the last."),
            "unmatchedRows": JSONValue.array(
              of: .shape(
                [
                  "file": text, "line": count, "title": text, "releaseYear": count, "key": text, "seriesKey": text,
                  "detail": text,
                  "candidates": .array(of: ["type": "object"]),
                ], required: ["line", "key", "detail", "candidates"])
            ).described("The first 10,000 rows whose film was not found, each with the ids that it gives."),
          ]),
        ]
      ],
      "ImportReport": .shape([
        "rows": count, "skipped": count,
        "conflicts": count.described("Values that differed from stored ones, which stayed."),
        "created": resources, "updated": resources, "linked": openCounts(links),
        "columns": [
          "type": "object", "additionalProperties": text, "description": "The field that each column filled.",
        ],
        "ignoredColumns": .array(of: text),
        "warnings": remarks.described("The first 100."),
        "warningCount": count, "notices": remarks.described("What the import decided by itself. They never fail it."),
        "noticeCount": count, "changeset": count.orNull.described("Undoing it undoes the import."),
        "joined": count.described("Rows that fell on an existing record."),
        "unmatched": count.described("Rows that matched no record, and created none."),
        "conflictDetails": JSONValue.array(
          of: .shape(
            [
              "file": text, "line": count, "resource": text, "record": count, "label": text.orNull, "field": text,
              "stored": [:], "given": [:],
            ], required: ["line", "resource", "record", "label", "field", "stored", "given"])
        ).described("The first 100."),
        "doubtful": count.described("Rows that created a record which may be a stored one."),
        "doubtfulDetails": JSONValue.array(
          of: .shape(
            [
              "file": text, "line": count, "resource": text, "label": text.orNull, "other": count.orNull,
              "otherLabel": text.orNull,
              "confidence": .choice(Confidence.allCases.map(\.name)), "reasons": .array(of: text),
            ], required: ["line", "resource", "label", "other", "otherLabel", "confidence", "reasons"])
        ).described("The first 100."),
        "samples": [
          "type": "object", "additionalProperties": .array(of: text), "description": "Three cells of each column.",
        ],
      ]),
    ]
  }

  private var errors: JSONObject {
    let properties: JSONObject = [
      "type": text, "title": text, "status": ["type": "integer"],
      "detail": text.described("The cause, and how to mend it."),
      "code": text.described("Stable. One of \(ProblemCode.allCases.map(\.rawValue).joined(separator: ", "))."),
      "errors": .array(of: .shape(["pointer": text, "parameter": text, "detail": text], required: ["detail"])),
      "operation": count.described("In a batch, the index of the operation that failed."),
    ]
    return [
      "Problem": .shape(properties, required: ["type", "title", "status", "detail", "code"]).described(
        "An error (RFC 9457).")
    ]
  }
}

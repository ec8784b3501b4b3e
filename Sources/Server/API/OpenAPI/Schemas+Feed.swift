import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The schemas of the change feed and the history.
extension Schemas {
  var feed: JSONObject {
    let anyValues: JSONValue = ["type": ["object", "null"]]
    var schemas: JSONObject = [
      "Change": entry(
        resource: text.orNull, action: .openChoice(Change.Action.allCases.map(\.rawValue)), values: anyValues
      )
      .described("Any entry, also one with a later action, or with values from before a change of the schema.")
    ]
    var kinds: [String] = []
    func add(_ name: String, _ schema: JSONValue) {
      kinds.append(name)
      schemas.append(name, schema)
    }
    for resource in catalog.resources {
      let name = resource.typeName
      let values = JSONValue.shape(answerProperties(of: resource, areDescribed: false), required: [])
      schemas.append("\(name)Values", values.described("Some of the fields that `\(name)` describes."))
      add(
        "\(name)Change",
        entry(
          resource: .choice([resource.name]), action: actions(.created, .updated, .deleted),
          values: JSONValue.schema("\(name)Values").orNull))
    }
    let link = JSONValue.shape(
      ["relationship": text, "id": count, "link": ["type": "object"], "deleted": ["type": "boolean"]],
      required: ["relationship", "id"])
    add("LinkChange", entry(resource: text, action: actions(.linked, .unlinked), values: link.orNull))
    add(
      "ImportChange",
      entry(resource: .onlyNull, action: actions(.imported, .schemaChanged), values: .onlyNull))
    let anyEntry: JSONValue = ["anyOf": .array((kinds + ["Change"]).map(JSONValue.schema))]
    schemas.append(
      "ChangePage", .page(of: anyEntry, ["latest": count.described("The newest `seq`.")], required: ["latest"]))
    schemas.append("Changeset", changeset)
    return schemas
  }

  private func actions(_ actions: Change.Action...) -> JSONValue { .choice(actions.map(\.rawValue)) }

  private func entry(resource: JSONValue, action: JSONValue, values: JSONValue) -> JSONValue {
    .shape(
      [
        "seq": count.described("Rises, and may jump."), "at": ["type": "string", "format": "date-time"],
        "resource": resource, "id": count.orNull, "action": action, "before": values, "after": values,
        "changeset": count.orNull, "version": count.orNull.described("The record's new version."),
        "mergedInto": count.described("On a `deleted` entry, the record into which it was merged."),
      ], required: ["seq", "at", "resource", "id", "action", "before", "after", "changeset", "version"])
  }

  private var changeset: JSONValue {
    .shape(
      [
        "id": count, "at": ["type": "string", "format": "date-time"],
        "by": text.orNull.described("The name of the key or the user."),
        "request": text, "summary": text, "undoes": count.orNull, "undoneBy": count.orNull,
        "skipped": JSONValue.array(of: ["type": "object"]).described(
          "From an undo: the first 100 records that it left."),
        "skippedCount": count,
      ], required: ["id", "at", "by", "request", "summary", "undoes", "undoneBy"])
  }
}

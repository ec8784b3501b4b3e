import MarqueeJSON

/// The schemas of pulls and pushes.
extension Schemas {
  var sync: JSONObject {
    let object: JSONValue = ["type": "object"]
    func byResource(_ item: JSONValue) -> JSONValue { ["type": "object", "additionalProperties": .array(of: item)] }
    let lastWrite = text.orNull.described("The id of the client's latest write.")
    let links = JSONValue.shape([
      "id": count, "relationship": text, "related": .array(of: .shape(["id": count, "link": object])),
    ])
    let page = JSONValue.shape(
      [
        "schema": object.described("What the copy holds. Only the answer without a position has it."),
        "records": byResource(object), "links": byResource(links),
        "deleted": byResource(.shape(["id": count, "mergedInto": count], required: ["id"])), "lastWrite": lastWrite,
        "position": text, "more": .flag,
      ], required: ["records", "links", "deleted", "lastWrite", "position", "more"])
    let write = JSONValue.shape(
      [
        "id": .uuid, "method": .choice(PushedWrite.methods), "path": text, "body": [:],
        "base": object.described("The values that the device saw in the fields that it changes."),
        "localId": ["type": "integer", "format": "int64", "maximum": -1],
      ], required: ["id", "method", "path"])
    let writes = JSONValue.array(of: write).adding(["maxItems": JSONValue(Push.writeLimit)])
    let result = JSONValue.shape(
      ["id": .uuid, "status": count, "recordId": count, "problem": .schema("Problem")], required: ["id", "status"])
    return [
      "SyncPage": page, "SyncWrites": .shape(["client": .uuid, "writes": writes], isClosed: true),
      "SyncResults": .shape(["results": .array(of: result), "lastWrite": lastWrite]),
    ]
  }
}

extension JSONValue { static let uuid: JSONValue = ["type": "string", "format": "uuid"] }

import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The schemas of `/v1/schema`.
extension Schemas {
  var declarations: JSONObject {
    let flag = JSONValue.flag
    let number: JSONValue = ["type": "number"]
    /// Every member may be `null` in a patch.
    func part(_ properties: JSONObject, _ description: String) -> JSONValue {
      let nullable = properties.members.map { ($0.key, $0.value["type"] == nil ? $0.value : $0.value.orNull) }
      return .shape(JSONObject(nullable), required: []).described(description)
    }
    func byName(_ name: String) -> JSONValue {
      ["type": "object", "additionalProperties": JSONValue.schema(name).orNull]
    }
    let visibility = JSONValue.choice(Visibility.allCases.map(\.name)).described("Who may see it.")
    let originalName = text.described("Its name until now, if it is to be renamed.")
    let side: JSONObject = [
      "deleteRule": .choice(DeleteRule.allCases.map(\.rawValue)), "minimum": .integer(from: 0),
      "maximum": .integer(from: 0),
      "count": text.described("The name of the field that counts a to-many side."),
    ]
    func withSide(_ members: JSONObject) -> JSONObject {
      JSONObject((members.members + side.members).map { ($0.key, $0.value) })
    }
    return [
      "SchemaDocument": .shape(
        ["version": .integer(from: 1), "resources": byName("SchemaResource")], required: ["resources"]),
      "SchemaResource": part(
        [
          "builtIn": flag, "singular": text,
          "label": text.described("The text field that stands for a record, or `null` for none."),
          "description": text,
          "owned": flag.described("Whether each record belongs to a user."), "visibility": visibility,
          "unique": JSONValue.array(of: .array(of: text)).described("Combinations of fields and to-one relationships."),
          "originalName": originalName, "fields": byName("SchemaField"), "relationships": byName("SchemaRelationship"),
        ], "A resource. A new one needs `singular`."),
      "SchemaField": part(
        [
          "builtIn": flag, "derived": flag, "kind": .choice(FieldKinds.declarable.map(\.name)), "required": flag,
          "unique": flag, "indexed": flag,
          "searched": flag, "default": ["description": "What a new record gets if the field is left out."],
          "minimum": number,
          "maximum": number, "choices": .array(of: text), "description": text, "visibility": visibility,
          "originalName": originalName, "values": ["type": "object", "description": "Maps stored values to new ones."],
        ], "A field of a record or a link. A new one needs `kind`."),
      "SchemaRelationship": part(
        withSide([
          "builtIn": flag, "derived": flag, "to": text,
          "kind": .choice(RelationshipDeclaration.Kind.declarable.map(\.rawValue)),
          "inverse": ["anyOf": [text, .schema("SchemaInverse")]], "ordered": flag, "link": byName("SchemaField"),
          "required": flag, "readOnly": flag, "visibility": visibility,
          "allowLoops": flag.described("Whether a many-to-one from a resource to itself is not a tree."),
          "originalName": originalName,
        ]), "A relationship. A new one needs `to`, `kind` and `inverse`."),
      "SchemaInverse": part(withSide(["name": text]), "The other side of a relationship."),
      "SchemaChange": .shape([
        "version": .integer(from: 1),
        "steps": .array(
          of: .shape([
            "action": text.described("One of \(SchemaStep.Action.allCases.map(\.rawValue).joined(separator: ", "))."),
            "path": text.described("A JSON pointer to the part."),
            "records": JSONValue.integer(from: 0).described(
              "How many records or links hold the values that it renames, writes or removes."),
          ])),
      ]),
    ]
  }
}

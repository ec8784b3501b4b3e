import MarqueeJSON
import MarqueeModel

/// What a schema change has removed or converted. Its changeset keeps this, so that older entries can still be shown
/// and undone. A rename needs no note, because the log has stable names.
///
///     {"removed": {"own_4": "price"},
///      "converted": {"own_7": {"from": {"kind": "text", …}, "to": {"kind": "choice", …}}}}
package struct RetiredParts {
  /// The last name of each part that is gone, by its stable name.
  private(set) var names: [String: String] = [:]
  /// The declarations before and after the conversion of each field, by its stable name.
  private var converted: JSONObject = [:]
  /// Whether the `names` may include a relationship that only changed its kind, and whose links therefore still exist.
  /// A migration sets it where the stored history does not tell the two apart.
  private(set) var isUncertain = false

  init() {}

  init(from old: Schema, to new: Schema) {
    names = old.ownNames.filter { new.ownNames[$0.key] == nil }
    let earlier = Dictionary(old.own.fields.map { ($0.stableName, $0) }) { first, _ in first }
    for field in new.own.fields {
      guard let source = earlier[field.stableName], field.isConverted(from: source) else { continue }
      converted.append(
        field.stableName, ["from": .object(source.json(as: .stored)), "to": .object(field.json(as: .stored))])
    }
  }

  package init(text: String) throws {
    let json = try JSONParser.parse(text)
    for member in json["removed"]?.object?.members ?? [] { names[member.key] = member.value.string }
    converted = json["converted"]?.object ?? [:]
    isUncertain = json["uncertain"] == true
  }

  /// `nil` if nothing was removed or converted.
  var text: String? {
    guard !names.isEmpty || !converted.members.isEmpty else { return nil }
    let removed = JSONObject(names.sorted { $0.key < $1.key }.map { ($0, .string($1)) })
    return (["removed": .object(removed), "converted": .object(converted)] as JSONValue).text
  }

  mutating func add(_ other: RetiredParts) {
    names.merge(other.names) { $1 }
    for member in other.converted.members { converted[member.key] = member.value }
  }

  /// The conversions of the fields that a schema still has, by their stable names.
  func conversions(ofFieldsIn schema: Schema) -> [(stableName: String, conversion: Conversion)] {
    converted.members.filter { schema.ownNames[$0.key] != nil }.compactMap { member in
      var decoder = OwnSchemaDecoder(beside: schema.builtIn, form: .stored)
      let forms = decoder.fields("fields", in: ["fields": member.value], at: .root).map { Field($0) }
      return forms.count == 2 ? (member.key, Conversion(from: forms[0], to: forms[1])) : nil
    }
  }
}

extension OwnSchema {
  /// The declared fields of records and of links.
  fileprivate var fields: [FieldDeclaration] {
    resources.flatMap { $0.fields + $0.relationships.flatMap(\.linkFields) }
  }
}

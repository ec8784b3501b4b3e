import Catalog
import CatalogModel
import JSON

/// Reads a related record that a row gives as an id, or as an object like those of a request.
struct RelatedCell {
  let rules: ImportRules
  /// Prepares a name for storing.
  let decoded: (String) -> String

  func draft(
    _ json: JSONValue, through relationship: Relationship, wording: Remedy.Wording, ignoredKeys: inout [String]
  )
    throws(InvalidValue) -> Draft
  {
    let target = relationship.target
    let body = request(for: json, through: relationship, ignoredKeys: &ignoredKeys)
    do {
      return target.isPart
        ? try DraftDecoder.record(body, of: target, for: .patch)
        : try DraftDecoder.related(body, through: relationship, references: [:])
    } catch {
      throw InvalidValue((error as? CatalogError)?.message(wording: wording) ?? "\(error)")
    }
  }

  /// The first release ignored the members that later ones have given a meaning. One that does not fit is ignored still.
  private static func isTaken(_ json: JSONValue, by field: Field) -> Bool {
    !field.origin.isLaterBuiltIn || (try? field.value(from: json)) != nil
  }

  /// The JSON as a request would have it.
  private func request(for json: JSONValue, through relationship: Relationship, ignoredKeys: inout [String])
    -> JSONValue
  {
    let (target, label) = (relationship.target, relationship.target.labelField?.name)
    if let name = json.string, let label { return .object([label: .string(decoded(name))]) }
    if let elements = json.array {
      return .array(elements.map { request(for: $0, through: relationship, ignoredKeys: &ignoredKeys) })
    }
    guard let given = json.object else { return json }
    var object: JSONObject = [:]
    var link = given["link"]?.object ?? [:]
    for member in given.members where member.key != "link" {
      if let nested = target.relationship(named: member.key) {
        object[member.key] = request(
          for: member.value["data"] ?? member.value, through: nested, ignoredKeys: &ignoredKeys)
      } else if let field = target.field(named: member.key), Self.isTaken(member.value, by: field) {
        // Beside a name, an id is another catalog's.
        if !field.holdsID || label.flatMap({ given[$0] }) == nil || (field != .id && given["id"] == nil) {
          object[member.key] =
            member.key == label ? member.value.string.map { .string(decoded($0)) } ?? member.value : member.value
        }
      } else if relationship.junction?.fields.contains(where: { $0.name == member.key }) == true {
        link[member.key] = member.value
      } else if let field = rules.linkKeys[member.key].flatMap({ relationship.junction?.field(named: $0) }),
        given[field.name] == nil, link[field.name] == nil,
        case let value = field.isList && member.value.string != nil ? [member.value] : member.value,
        (try? field.value(from: value)) != nil
      {
        link[field.name] = value
      } else if ignoredKeys.count < 100 {
        ignoredKeys.append("\(relationship.name).\(member.key)")
      }
    }
    if !link.members.isEmpty { object["link"] = .object(link) }
    return .object(object)
  }
}

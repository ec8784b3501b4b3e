import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Reads a related record that a row gives as an id, or as an object like those of a request.
struct RelatedCell {
  let rules: ImportRules
  /// Prepares a name for storing.
  let decoded: (String) -> String
  /// Is told of the members that are ignored or left out.
  let row: RecordRow
  let column: String

  func draft(_ json: JSONValue, through relationship: Relationship, wording: Remedy.Wording) throws(InvalidValue)
    -> Draft
  {
    let target = relationship.target
    let body = request(for: json, through: relationship)
    do {
      return target.isPart
        ? try DraftDecoder.record(body, of: target, for: .patch)
        : try DraftDecoder.related(body, through: relationship, references: [:])
    } catch {
      throw InvalidValue((error as? CatalogError)?.message(wording: wording) ?? "\(error)")
    }
  }

  /// Whether the member's value can be stored in the field. If not, the row is told that it was left out.
  private func accepts(_ value: JSONValue, of key: String, in field: Field) -> Bool {
    do {
      _ = try field.value(from: value)
      return true
    } catch {
      if LocalPictures.isPath(value, in: field) {
        row.localPictures.add(value)
      } else if !Self.isEmpty(value) {
        let detail = "\(error.sentence(about: key)) It was left out."
        row.problems.append(
          RecordRow.Problem(column: column, value: value.string ?? value.text, detail: detail, isInRelatedRecord: true))
      }
      return false
    }
  }

  /// Whether the value says nothing, as in `"job": ""`, so that nothing is lost without it.
  private static func isEmpty(_ value: JSONValue) -> Bool {
    value.array?.allSatisfy(isEmpty) ?? value.string.map { Cell.isEmpty($0.trimmed) } ?? false
  }

  /// The JSON as a request would have it.
  private func request(for json: JSONValue, through relationship: Relationship) -> JSONValue {
    let target = relationship.target
    let label = relationship.target.labelField?.name
    if let name = json.string, let label { return .object([label: .string(decoded(name))]) }
    if let elements = json.array {
      return .array(elements.map { request(for: $0, through: relationship) })
    }
    guard let given = json.object else { return json }
    var object: JSONObject = [:]
    var link = given["link"]?.object ?? [:]
    for member in given.members where member.key != "link" {
      if let nested = target.relationship(named: member.key) {
        object[member.key] = request(
          for: member.value["data"] ?? member.value, through: nested)
      } else if let field = target.field(named: member.key) {
        let isDetail = field.isWritable && !field.holdsID && !field.isRequired
        let mayBeLeftOut = member.key != label && (isDetail || Self.isEmpty(member.value))
        guard !mayBeLeftOut || accepts(member.value, of: member.key, in: field) else { continue }
        // Beside a name, an id is another catalog's.
        if !field.holdsID || label.flatMap({ given[$0] }) == nil || (field != .id && given["id"] == nil) {
          object[member.key] =
            member.key == label ? member.value.string.map { .string(decoded($0)) } ?? member.value : member.value
        }
      } else if let field = relationship.junction?.fields.first(where: { $0.name == member.key }) {
        guard !Self.isEmpty(member.value) || accepts(member.value, of: member.key, in: field) else { continue }
        link[member.key] = member.value
      } else if let field = rules.linkKeys[member.key].flatMap({ relationship.junction?.field(named: $0) }),
        given[field.name] == nil, link[field.name] == nil
      {
        let value = field.isList && member.value.string != nil ? [member.value] : member.value
        if accepts(value, of: member.key, in: field) { link[field.name] = value }
      } else {
        row.ignoredKeys.add("\(relationship.name).\(member.key)")
      }
    }
    if !link.members.isEmpty { object["link"] = .object(link) }
    return .object(object)
  }
}

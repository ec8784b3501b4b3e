import MarqueeJSON
import MarqueeModel

/// What a device must know of the schema to store its copy, query it and replay its own writes on it.
///
///     let description = try CopyDescription(resources: [viewings], referenced: [films], in: store)
///     description.json  // {"resources": [{"name": "viewings", "held": "whole", "fields": […], …}, …]}
///
/// A member that would be `false`, `null` or an empty array is left out, except for a field's `default`.
package struct CopyDescription {
  package let json: JSONValue

  /// - Parameters:
  ///   - resources: The copy has every record of these that the caller sees.
  ///   - referenced: The copy has the records of these that the others refer to.
  package init(resources: [Resource], referenced: [Resource], in store: any CatalogReader) throws {
    let rules = try store.storedRules()
    let referenced = referenced.filter { !resources.contains($0) }
    let parts = (resources + referenced).flatMap(\.relationships).map(\.target).filter(\.isPart)
    let users: [Resource] = (resources + referenced).contains(where: \.isOwned) ? [.users] : []
    let groups = [("whole", resources), ("referenced", referenced + users), ("part", parts)]
    let entries = groups.flatMap { held, members in members.map { Self.json(of: $0, held: held, rules: rules) } }
    json = ["resources": .array(entries)]
  }

  private static func json(of resource: Resource, held: String, rules: [Relationship: RelationshipRules]) -> JSONValue {
    let relationships = resource.readableRelationships.map { relationship in
      json(of: relationship, deleteRule: rules[relationship]?.deleteRule ?? relationship.initialDeleteRule)
    }
    let unique = resource.distinctFields.map { [$0] } + resource.uniqueCombinations
    let shelfOrder = resource.shelfOrder.map { order -> JSONValue in
      ["name": .string(order.field.name), "field": .string(order.source.name), "articles": JSONValue(order.articles)]
    }
    let dating = resource.dating.map { dating -> JSONValue in
      ["year": .string(dating.year.name), "date": .string(dating.date.name)]
    }
    return object([
      "name": .string(resource.name),
      "singular": .string(resource.singular),
      "held": .string(held),
      "owned": .bool(resource.isOwned),
      "label": JSONValue(resource.labelField?.name),
      "fields": .array(resource.visibleFields.map(json)),
      "unique": .array(unique.map { JSONValue($0.map(\.name)) }),
      "shelfOrder": shelfOrder ?? .null,
      "dating": dating ?? .null,
      "relationships": .array(relationships),
    ])
  }

  private static func json(of field: Field) -> JSONValue {
    let searched = field.traits.contains(.searchedFirst) ? "name" : field.traits.contains(.searched) ? "text" : nil
    var members = withoutBlanks([
      "name": .string(field.name),
      "type": .string(type(of: field)),
      "required": .bool(field.isRequired),
      "readOnly": .bool(!field.isWritable),
      "indexed": .bool(field.traits.contains(.indexed)),
      "searched": JSONValue(searched),
      "choices": JSONValue(field.kind.choices ?? []),
      "idPrefix": JSONValue(field.kind.idPrefix),
    ])
    // A default of `false` differs from having none.
    members["default"] = field.defaultValue.map(field.json)
    return .object(members)
  }

  private static func type(of field: Field) -> String {
    switch field.storage {
    case .integer where field.holdsID: "id"
    case .integer: field.kind.jsonType == .boolean ? "boolean" : field.kind.isDateOrTime ? "timestamp" : "integer"
    case .decimal: "decimal"
    case .code: field.kind.isDateOrTime ? "date" : "code"
    case .text: "text"
    case .longText: "longText"
    case .list: "textList"
    }
  }

  private static func json(of relationship: Relationship, deleteRule: DeleteRule) -> JSONValue {
    let storage =
      switch relationship.storage {
      case .keyOnSource: "key"
      case .keyOnTarget: "targetKey"
      case .junction(_, from: .owner): "links"
      case .junction(_, from: .member): "targetLinks"
      case .part: "part"
      }
    let order = Sort.standard(through: relationship)
    return object([
      "name": .string(relationship.name),
      "target": .string(relationship.target.name),
      "storage": .string(storage),
      "toMany": .bool(relationship.isToMany),
      "inverse": JSONValue(relationship.inverse?.name),
      "key": JSONValue((relationship.key ?? relationship.targetKey)?.name),
      "linkFields": .array(relationship.junction?.fields.map(json) ?? []),
      "position": JSONValue(relationship.junction?.position?.name),
      "count": JSONValue(relationship.counter?.name),
      "sort": order == .byID ? .null : .string(order.text),
      "deleteRule": .string(deleteRule.rawValue),
    ])
  }

  private static func object(_ members: JSONObject) -> JSONValue { .object(withoutBlanks(members)) }

  private static func withoutBlanks(_ object: JSONObject) -> JSONObject {
    let blanks: [JSONValue] = [.null, false, []]
    return JSONObject(object.members.filter { !blanks.contains($0.value) }.map { ($0.key, $0.value) })
  }
}

import MarqueeJSON
import MarqueeModel

/// A schema as clients read it, with the rules that the catalog has at the moment.
package struct SchemaDescription {
  let schema: Schema
  package let version: Int
  private let storedRules: [Relationship: RelationshipRules]

  package init(reading store: any CatalogReader) throws {
    schema = store.schema
    version = try store.value(of: .schemaChanges) + 1
    storedRules = try store.storedRules()
  }

  func rules(for relationship: Relationship) -> RelationshipRules {
    storedRules[relationship] ?? RelationshipRules(initialFor: relationship)
  }

  /// The catalog's own declarations.
  package var own: OwnSchema {
    var own = schema.own
    for (place, declared) in own.resources.enumerated() {
      let resource = schema.resource(named: declared.name)
      for (index, side) in declared.relationships.enumerated() {
        guard let relationship = resource?.relationship(named: side.name), let inverse = relationship.inverse else {
          continue
        }
        own.resources[place].relationships[index].side.rules = rules(for: relationship)
        own.resources[place].relationships[index].inverse.rules = rules(for: inverse)
      }
    }
    return own
  }

  /// Every resource with all its fields and relationships.
  package var whole: JSONValue {
    [
      "version": JSONValue(version),
      "resources": .object(JSONObject(schema.resources.map { ($0.name, .object(json(of: $0))) })),
    ]
  }

  func json(of resource: Resource) -> JSONObject {
    let declared = schema.own.resources.first { $0.name == resource.name }
    var members: JSONObject = resource.origin.isOwn ? [:] : ["builtIn": true]
    members["singular"] = .string(resource.singular)
    members["formerName"] = resource.formerName.map { .string($0.name) }
    members["label"] = JSONValue(resource.labelField?.name)
    members["description"] =
      resource.origin.isOwn ? declared?.description.map(JSONValue.string) : .string(resource.summary)
    let fields = resource.fields.map { field in
      var entry =
        declared?.fields.first { $0.name == field.name }?.json(as: .declared)
        ?? json(of: field, isDerived: field.isOwn || resource.origin.isOwn)
      entry["relationship"] = resource.relationships.first { $0.key == field || $0.counter == field }.map {
        .string($0.name)
      }
      return (field.name, JSONValue.object(entry))
    }
    members["fields"] = .object(JSONObject(fields))
    members["relationships"] = .object(
      JSONObject(
        resource.relationships.map { relationship in
          (
            relationship.name,
            .object(json(of: relationship, declared: declared?.relationships.first { $0.name == relationship.name }))
          )
        }))
    return members
  }

  /// - Parameter isDerived: Whether it follows from one of the catalog's declarations, and is not built in.
  private func json(of field: Field, isDerived: Bool) -> JSONObject {
    var members: JSONObject = [isDerived ? "derived" : "builtIn": true, "kind": .string(field.kindName)]
    if !field.isWritable { members["readOnly"] = true }
    for (name, trait) in OwnField.flags where field.traits.contains(trait) { members[name] = true }
    members["minimum"] = field.bounds.minimum.map(JSONValue.number)
    members["maximum"] = field.bounds.maximum.map(JSONValue.number)
    if case .choice(let choices) = field.kind { members["choices"] = JSONValue(choices) }
    members["description"] = .string(field.summary)
    return members
  }

  private func json(of relationship: Relationship, declared: OwnRelationship?) -> JSONObject {
    let isOwn = relationship.origin.isOwn
    var members: JSONObject = declared != nil ? [:] : [isOwn ? "derived" : "builtIn": true]
    members["to"] = .string(relationship.target.name)
    members["kind"] = .string(relationship.kindName)
    addSettings(of: relationship, to: &members)
    if let inverse = relationship.inverse {
      var settings: JSONObject = ["name": .string(inverse.name)]
      addSettings(of: inverse, to: &settings)
      members["inverse"] = .object(settings)
    }
    if declared?.allowsLoops == true { members["allowLoops"] = true }
    func described(_ fields: [Field]) -> JSONValue {
      .object(JSONObject(fields.map { ($0.name, .object(json(of: $0, isDerived: isOwn))) }))
    }
    if relationship.target.isPart { members["fields"] = described(relationship.target.visibleFields) }
    guard case .junction(let junction, let end) = relationship.storage else { return members }
    if end == .owner, junction.position != nil { members["ordered"] = true }
    members["link"] =
      declared.map { .object(JSONObject($0.linkFields.map { ($0.name, .object($0.json(as: .declared))) })) }
      ?? described(junction.fields)
    return members
  }

  private func addSettings(of relationship: Relationship, to members: inout JSONObject) {
    members["count"] = relationship.counter.map { .string($0.name) }
    for member in rules(for: relationship).json.members { members[member.key] = member.value }
  }
}

extension Field {
  fileprivate var kindName: String {
    let named: OwnField.Kind =
      switch kind {
      case .text, .externalID: .text
      case .longText: .longText
      case .textList: .textList
      case .integer: .integer
      case .decimal: .decimal
      case .boolean: .boolean
      case .date: .date
      case .timestamp: .timestamp
      case .url: .url
      case .choice: .choice
      }
    return named.rawValue
  }
}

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
    var members: JSONObject = resource.isOwn ? [:] : ["builtIn": true]
    members["singular"] = .string(resource.singular)

    members["label"] = JSONValue(resource.labelField?.name)
    members["description"] =
      resource.isOwn ? declared?.description.map(JSONValue.string) : .string(resource.summary)
    if resource.isOwned { members["owned"] = true }
    if resource.isOwned || resource.isOwn { members["visibility"] = .string(resource.visibility.name) }
    let combinations = (schema.builtIn.resources + schema.own.resources).filter { $0.name == resource.name }.flatMap(
      \.uniqueCombinations)
    if !combinations.isEmpty { members["unique"] = .array(combinations.map { JSONValue($0) }) }
    let fields = resource.fields.map { field in
      let isDerived = (field.isOwn || resource.isOwn) && (!field.isWritable || field.holdsID || field.isOfOwnership)
      var entry = json(of: field, isDerived: isDerived)
      entry["relationship"] = resource.readableRelationships.first { $0.key == field || $0.counter == field }.map {
        .string($0.name)
      }
      return (field.name, JSONValue.object(entry))
    }
    members["fields"] = .object(JSONObject(fields))
    members["relationships"] = .object(
      JSONObject(
        resource.readableRelationships.map { relationship in
          (
            relationship.name,
            .object(json(of: relationship, declared: declared?.relationships.first { $0.name == relationship.name }))
          )
        }))
    return members
  }

  /// Describes a field by its declaration. Unless the catalog declared the field itself, it is marked `builtIn` or
  /// `derived`.
  /// - Parameter isDerived: Whether the field follows from another declaration, as a relationship's key, its count and
  ///   its inverse's link fields do.
  private func json(of field: Field, isDerived: Bool) -> JSONObject {
    let declaration = field.declaration.json(as: .declared)
    guard isDerived || !field.isOwn else { return declaration }
    var members: JSONObject = [isDerived ? "derived" : "builtIn": true, "kind": .string(field.kind.name)]
    if !field.isWritable { members["readOnly"] = true }
    for member in declaration.members { members[member.key] = member.value }
    members["description"] = .string(field.summary)
    return members
  }

  private func json(of relationship: Relationship, declared: RelationshipDeclaration?) -> JSONObject {
    let isOwn = relationship.isOwn
    var members: JSONObject = declared != nil ? [:] : [isOwn || relationship.source.isOwn ? "derived" : "builtIn": true]
    members["to"] = .string(relationship.target.name)
    members["kind"] = .string(relationship.kindName)
    guard relationship.target != .users else {
      members["readOnly"] = true
      return members
    }
    if relationship.leadsOutOfCatalog { members["readOnly"] = true }
    if relationship.key?.isRequired == true { members["required"] = true }
    members["visibility"] = declared?.visibility.map { .string($0.name) }
    addSettings(of: relationship, to: &members)
    if let inverse = relationship.inverse {
      var settings: JSONObject = ["name": .string(inverse.name)]
      addSettings(of: inverse, to: &settings)
      members["inverse"] = .object(settings)
    }
    if declared?.allowsLoops == true { members["allowLoops"] = true }
    func described(_ fields: [Field]) -> JSONValue {
      .object(JSONObject(fields.map { ($0.name, .object(json(of: $0, isDerived: isOwn && declared == nil))) }))
    }
    if relationship.target.isPart { members["fields"] = described(relationship.target.visibleFields) }
    guard case .junction(let junction, let end) = relationship.storage else { return members }
    if end == .owner, junction.position != nil { members["ordered"] = true }
    // A declared relationship does not list its position among the link's fields, because `ordered` implies it.
    members["link"] = described(junction.fields.filter { declared == nil || $0 != junction.position })
    return members
  }

  private func addSettings(of relationship: Relationship, to members: inout JSONObject) {
    members["count"] = relationship.counter.map { .string($0.name) }
    for member in rules(for: relationship).json.members { members[member.key] = member.value }
  }
}

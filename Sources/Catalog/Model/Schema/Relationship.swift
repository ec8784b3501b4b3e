import MarqueeJSON

/// One direction of a relationship between two resources, or between a resource and itself.
///
///     let studio = films.relationship(named: "studio")!
///     studio.key?.name                // "studioId"
///     studio.inverse?.counter?.name   // "filmCount"
package final class Relationship: SchemaPart {
  package enum Storage: Sendable {
    /// Many to one, or one to one if the key is unique: a field of the source holds the target's id.
    case keyOnSource(Field)
    /// The inverse of that: a field of each target holds the source's id.
    case keyOnTarget(Field)
    /// Many to many: the source is at this end of the links.
    case junction(Junction, from: Junction.End)
    /// One to one: the target has the source's id.
    case part
  }

  package let name: String
  package let source: Resource
  package let target: Resource
  package let storage: Storage
  package let isToMany: Bool
  /// The source's field that stores how many targets it has. Every to-many relationship has one, unless its targets are
  /// owned: then the number depends on who asks.
  package let counter: Field?
  /// The rule that applies until the catalog stores another.
  package let initialDeleteRule: DeleteRule
  /// All the rules that the catalog may store.
  package let deleteRules: [DeleteRule]
  /// The values of a delete's `rule` parameter that apply to this relationship when no `rule.NAME` names it.
  package let plainRules: [DeleteRule]
  /// Whether it leads from a record to its parent in a tree, in which no record may be its own ancestor.
  package let isTree: Bool
  /// Whether the catalog declared it.
  package let isOwn: Bool
  /// The name that the history uses, which no rename and no conversion changes.
  package let stableName: String
  /// The source's singular and the relationship's name, joined by a dot.
  package let qualifiedName: String
  /// The name under which its rules are stored, which stays the same when the relationship is renamed.
  package let storedName: String
  /// Its key in the reports of deletes and imports: its name, or its qualified name if an earlier one has that key.
  package internal(set) nonisolated(unsafe) var reportName: String
  /// Marked unsafe only for the compiler: it is set while the schema is built, before another thread can see it.
  package internal(set) nonisolated(unsafe) var inverse: Relationship?

  init(_ direction: SchemaBuilder.Direction, from source: Resource, to target: Resource, storage: Storage) {
    let side = direction.side
    name = side.name
    self.source = source
    self.target = target
    self.storage = storage
    counter = direction.counter
    isToMany = direction.isToMany
    isOwn = direction.declaration.isOwn
    isTree = direction.key?.isUnique == false && source == target && !direction.declaration.allowsLoops
    qualifiedName = "\(source.singular).\(side.name)"
    stableName = direction.stableName
    storedName = isOwn ? stableName : qualifiedName
    reportName = side.reportName ?? side.name
    initialDeleteRule = side.deleteRules.first ?? .nullify
    deleteRules = side.deleteRules
    // A plain `rule=nullify` or `rule=noAction` does not reach a relationship that a catalog has added to a built-in
    // resource. So a client that knows only the built-in schema cannot switch off that relationship's rule.
    let declared = source.isOwn ? [.nullify, .noAction].filter(side.deleteRules.contains) : side.plainRules
    switch storage {
    case .keyOnTarget(let key) where !key.isUnique: plainRules = [.deny, .cascade] + declared
    case .junction: plainRules = [.deny] + declared
    default: plainRules = []
    }
  }

  /// The relationship `user` of an owned resource.
  init(toUserFrom source: Resource) {
    name = "user"
    self.source = source
    target = .users
    storage = .keyOnSource(.userID)
    isToMany = false
    counter = nil
    isOwn = false
    isTree = false
    qualifiedName = "\(source.singular).\(name)"
    stableName = name
    storedName = qualifiedName
    reportName = name
    initialDeleteRule = .nullify
    deleteRules = []
    plainRules = []
  }

  /// Whether it leads from the catalog to users' records. Its links are then written only from the other side.
  package var leadsOutOfCatalog: Bool { target.isOwned && !source.isOwned }

  package var isOneToOne: Bool { !isToMany && inverse?.isToMany == false }
  package var junction: Junction? { if case .junction(let junction, _) = storage { junction } else { nil } }
  /// The source's field that holds the target's id, if it has one.
  package var key: Field? { if case .keyOnSource(let key) = storage { key } else { nil } }

  /// The target's field that holds the source's id, if it has one.
  package var targetKey: Field? { if case .keyOnTarget(let key) = storage { key } else { nil } }

  package var kindName: String {
    switch storage {
    case .keyOnSource(let key): key.isUnique ? "oneToOne" : "manyToOne"
    case .keyOnTarget(let key): key.isUnique ? "oneToOne" : "oneToMany"
    case .junction: "manyToMany"
    case .part: "oneToOne"
    }
  }
}

/// What deleting a record does to the records related to it.
package enum DeleteRule: String, CaseIterable, Sendable {
  case deny, nullify, cascade, noAction
}

/// A catalog's settings for one relationship.
package struct RelationshipRules: Equatable, Sendable {
  package var deleteRule: DeleteRule
  package var minimum: Int
  package var maximum: Int?

  package init(deleteRule: DeleteRule, minimum: Int, maximum: Int?) {
    self.deleteRule = deleteRule
    self.minimum = minimum
    self.maximum = maximum
  }

  package var json: JSONObject {
    ["deleteRule": .string(deleteRule.rawValue), "minimum": JSONValue(minimum), "maximum": JSONValue(maximum)]
  }

  package init(initialFor relationship: Relationship) {
    self.init(deleteRule: relationship.initialDeleteRule, minimum: 0, maximum: relationship.isToMany ? nil : 1)
  }
}

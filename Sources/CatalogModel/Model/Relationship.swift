/// One direction of a relationship between two resources.
package final class Relationship: Declaration {
  package enum Storage: Sendable {
    /// Many to one: a field of the source holds the target's id.
    case keyOnSource(Field)
    /// One to many: a field of each target holds the source's id.
    case keyOnTarget(Field)
    case junction(Junction)
    /// One to one: the target has the source's id.
    case owned
  }

  package static let all = Resource.all.flatMap(\.relationships)

  package let name: String
  package let source: Resource
  package let target: Resource
  package let storage: Storage
  /// The source's field that stores how many targets it has. Every to-many relationship has one.
  package let counter: Field?
  /// The rules on offer. The first applies until the catalog stores another.
  package let deleteRules: [DeleteRule]
  private let inverseName: String?

  init(
    _ name: String, from source: Resource, to target: Resource, inverse: String?, storage: Storage,
    counter: Field? = nil, deleteRules: [DeleteRule] = [.nullify]
  ) {
    self.name = name
    self.source = source
    self.target = target
    self.storage = storage
    self.counter = counter
    self.deleteRules = deleteRules
    inverseName = inverse
  }

  /// As in `film.characters`.
  package var qualifiedName: String { "\(source.singular).\(name)" }
  package var inverse: Relationship? { inverseName.flatMap(target.relationship(named:)) }
  package var isToMany: Bool { counter != nil }
  package var junction: Junction? { if case .junction(let junction) = storage { junction } else { nil } }

  package var kindName: String {
    switch storage {
    case .keyOnSource: "manyToOne"
    case .keyOnTarget: "oneToMany"
    case .junction: "manyToMany"
    case .owned: "oneToOne"
    }
  }
}

/// What deleting a record does to the records related to it.
package enum DeleteRule: String, CaseIterable, Sendable {
  case deny, nullify, cascade, noAction
}

/// A catalog's own settings for one relationship.
package struct RelationshipRules: Equatable, Sendable {
  package var deleteRule: DeleteRule
  package var minimum: Int
  package var maximum: Int?

  package init(deleteRule: DeleteRule, minimum: Int, maximum: Int?) {
    self.deleteRule = deleteRule
    self.minimum = minimum
    self.maximum = maximum
  }

  package init(initialFor relationship: Relationship) {
    self.init(deleteRule: relationship.deleteRules[0], minimum: 0, maximum: relationship.isToMany ? nil : 1)
  }
}

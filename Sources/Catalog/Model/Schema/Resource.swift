/// A kind of record, with its fields and its relationships. Built-in resources and a catalog's own are alike here.
///
///     let films = schema.resource(named: "films")!
///     films.labelField?.name                           // "title"
///     films.relationship(named: "cast")?.target.name   // "people"
package final class Resource: SchemaPart {
  package let name: String
  /// The name that the history uses, which no rename changes.
  package let stableName: String
  package let singular: String
  package let summary: String
  /// Whether the catalog declared it.
  package let isOwn: Bool
  package let storage: StorageNames
  /// In the order in which answers show them: the id, the declared fields, the keys, the counts, the version and the times.
  package let fields: [Field]
  package let writableFields: [Field]
  /// The fields that clients see. A part does not show its id.
  package let visibleFields: [Field]
  /// The fields whose values identify a record. The key of a one-to-one relationship is unique too, but is not one.
  package let uniqueFields: [Field]
  /// The fields in which no two records have the same value.
  package let distinctFields: [Field]
  /// The text field that stands for a record in messages and in matching.
  package let labelField: Field?
  package let matchRule: MatchRule
  package let compoundIndexes: [[Field]]
  package let shelfOrder: ShelfOrder?
  package let dating: Refinements.Dating?
  /// A part shares its owner's id, and has no version of its own.
  package let isPart: Bool
  /// Its place among all the schema's resources, by which tables of things derived from it are indexed.
  package let number: Int
  /// Unsafe only to the compiler: the schema sets this while it is being made, before anyone else can see it.
  package internal(set) nonisolated(unsafe) var relationships: [Relationship] = []

  /// - Parameter members: The declared fields, and the keys and counts of its relationships.
  init(_ declaration: ResourceDeclaration, members: [Field], refinements: Refinements, number: Int, isPart: Bool) {
    name = declaration.name
    stableName = declaration.stableName
    singular = declaration.singular
    summary = declaration.description ?? "A record of this catalog's own."
    isOwn = declaration.isOwn
    storage = declaration.storage
    fields = [.id] + members + (isPart ? [] : [.version, .createdAt, .updatedAt])
    writableFields = fields.filter(\.isWritable)
    visibleFields = isPart ? writableFields : fields
    distinctFields = fields.filter(\.isUnique)
    uniqueFields = distinctFields.filter { !$0.holdsID }
    labelField = declaration.labelField.flatMap { label in members.first { $0.name == label.name } }
    matchRule = refinements.matchRule
    compoundIndexes = refinements.compoundIndexes
    shelfOrder = refinements.shelfOrder
    dating = refinements.dating
    self.number = number
    self.isPart = isPart
  }

  /// The values that a delete's plain `rule` parameter takes. A value that applies to no relationship is still taken,
  /// and does nothing, if every to-many relationship would take it as `rule.NAME`.
  package var plainRules: [DeleteRule] {
    guard relationships.contains(where: \.isToMany) else { return [] }
    return DeleteRule.allCases.filter { rule in
      relationships.contains { $0.plainRules.contains(rule) }
        || relationships.allSatisfy { !$0.isToMany || $0.deleteRules.contains(rule) }
    }
  }

  /// Whether a PUT that leaves the field out resets it. The fields that a catalog has added to a built-in resource
  /// are kept, so that a program that was written for any catalog cannot erase them.
  package func replaces(_ field: Field) -> Bool { isOwn || !field.isOwn }

  package func field(named name: String) -> Field? { visibleFields.first { $0.name == name } }

  package func field(withStableName name: String) -> Field? { visibleFields.first { $0.stableName == name } }

  package func relationship(withStableName name: String) -> Relationship? {
    relationships.first { $0.stableName == name }
  }

  package func relationship(named name: String) -> Relationship? { relationships.first { $0.name == name } }
}

/// A kind of record: its fields and its relationships.
package final class Resource: SchemaPart {
  package let name: String
  package let singular: String
  package let summary: String
  package let storage: StorageNames
  /// Every field, in the order in which answers show them.
  package let fields: [Field]
  package let writableFields: [Field]
  /// The fields that clients see. A part does not show its id.
  package let visibleFields: [Field]
  /// The fields whose values identify a record. The key of a one-to-one relationship is unique too, but is not one.
  package let uniqueFields: [Field]
  /// The fields in which no two records have the same value.
  package let distinctFields: [Field]
  package let origin: Origin
  /// The text field that stands for a record in messages and in matching.
  package let labelField: Field?
  package let matchRule: MatchRule
  package let compoundIndexes: [[Field]]
  package let shelfOrder: ShelfOrder?
  package let formerName: FormerName?
  /// A part shares its owner's id, and has no version of its own.
  package let isPart: Bool
  /// Its place among all the schema's resources, by which tables of things derived from it are indexed.
  package let number: Int
  /// Unsafe only to the compiler: the schema sets this while it is being made, before anyone else can see it.
  package internal(set) nonisolated(unsafe) var relationships: [Relationship] = []

  /// - Parameter derivedFields: The keys and counts of its relationships, each with its relationship's origin.
  init(_ declaration: ResourceDeclaration, number: Int, derivedFields: [(field: Field, origin: Origin)], isPart: Bool) {
    (name, singular, summary) = (declaration.name, declaration.singular, declaration.summary)
    (storage, labelField, matchRule) = (declaration.storage, declaration.label, declaration.matchRule)
    (compoundIndexes, shelfOrder, formerName) = (
      declaration.compoundIndexes, declaration.shelfOrder, declaration.formerName
    )
    self.number = number
    self.isPart = isPart
    let stamps: [Field] = isPart ? [] : [.version, .createdAt, .updatedAt]
    let dated = ([.id] + declaration.fields).map { ($0, $0.origin) } + derivedFields + stamps.map { ($0, $0.origin) }
    // Later fields come after all the earlier ones, so that a CSV list keeps its columns where they were.
    origin = declaration.origin
    fields = dated.sorted { max($0.1, declaration.origin) < max($1.1, declaration.origin) }.map(\.0)
    writableFields = fields.filter(\.isWritable)
    visibleFields = isPart ? writableFields : fields
    distinctFields = fields.filter(\.isUnique)
    uniqueFields = distinctFields.filter { !$0.holdsID }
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

  /// Whether a PUT that leaves the field out resets it. It keeps those that came later than the resource, so that a
  /// program cannot erase what it does not know.
  package func replaces(_ field: Field) -> Bool { field.origin <= origin }

  package func field(named name: String) -> Field? { visibleFields.first { $0.name == name } }
  package func relationship(named name: String) -> Relationship? { relationships.first { $0.name == name } }
}

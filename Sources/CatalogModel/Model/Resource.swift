/// A kind of record: its fields and its relationships.
package final class Resource: Declaration {
  /// The resources with routes of their own, each before any that points at it.
  package static let all: [Resource] = [.studios, .films, .characters, .actors]

  package let name: String
  package let singular: String
  package let summary: String
  /// Every field, in the order of a record's values. The first is the id.
  package let fields: [Field]
  package let writableFields: [Field]
  /// The field that no two records share, if there is one.
  package let uniqueField: Field?
  package let matchRule: MatchRule
  /// An owned record shares its owner's id, which it does not show, and has no version of its own.
  package let isOwned: Bool
  // Relationships and resources refer to each other, so one side has to be looked up late.
  private let declaredRelationships: @Sendable () -> [Relationship]

  init(
    _ name: String, singular: String, _ summary: String, fields: [Field], isOwned: Bool = false,
    matchRule: MatchRule = MatchRule(),
    relationships: @escaping @Sendable () -> [Relationship]
  ) {
    self.name = name
    self.singular = singular
    self.summary = summary
    self.fields = [.id] + fields + (isOwned ? [] : [.version, .createdAt, .updatedAt])
    self.isOwned = isOwned
    self.matchRule = matchRule
    writableFields = fields.filter(\.isWritable)
    uniqueField = fields.first { $0.traits.contains(.unique) }
    declaredRelationships = relationships
  }

  convenience init(owned name: String, _ summary: String, fields: [Field]) {
    self.init(name, singular: name, summary, fields: fields, isOwned: true, relationships: { [] })
  }

  package var relationships: [Relationship] { declaredRelationships() }

  /// The fields that clients see.
  package var visibleFields: [Field] { isOwned ? writableFields : fields }

  /// The title or name.
  package var labelField: Field { fields[1] }

  /// The relationship across which a delete rule decides: the first that offers a choice.
  package var mainRelationship: Relationship? { relationships.first { $0.deleteRules.count > 1 } }

  package func field(named name: String) -> Field? { visibleFields.first { $0.name == name } }
  package func relationship(named name: String) -> Relationship? { relationships.first { $0.name == name } }
}

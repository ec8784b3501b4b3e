/// A kind of record, with its fields and its relationships. Built-in resources and a catalog's own are alike here.
///
///     let films = schema.resource(named: "films")!
///     films.labelField?.name                           // "title"
///     films.relationship(named: "cast")?.target.name   // "people"
package final class Resource: SchemaPart {
  enum Form {
    /// It has routes, versions and times.
    case record
    case part
    /// The form of `Resource.users`.
    case account
  }

  package let name: String
  /// The name that the history uses, which no rename changes.
  package let stableName: String
  package let singular: String
  package let summary: String
  /// Whether the catalog declared it.
  package let isOwn: Bool
  /// Whether each record belongs to a user.
  package let isOwned: Bool
  package let visibility: Visibility
  package let storage: StorageNames
  /// In the order in which answers show them: id, declared fields, keys, counts, version and times.
  package let fields: [Field]
  package let writableFields: [Field]
  /// The fields that clients see. A part does not show its id.
  package let visibleFields: [Field]
  /// The unique fields that identify a record in matching, such as `imdbId`. This leaves out the keys of one-to-one
  /// relationships.
  package let uniqueFields: [Field]
  /// All the unique fields, including the keys of one-to-one relationships.
  package let distinctFields: [Field]
  /// The sets of fields that no two records have in common all at once, or no two of one user if they are owned.
  package let uniqueCombinations: [[Field]]
  /// The text field that stands for a record in messages and in matching.
  package let labelField: Field?
  /// The label, and the other texts and lists that name a record.
  package let nameFields: [Field]
  /// The fields that may hold the address of a picture.
  package let addressFields: [Field]
  package let matchRule: MatchRule
  package let compoundIndexes: [[Field]]
  package let shelfOrder: ShelfOrder?
  /// Set if records are looked up by any spelling of their names, and not only by the exact one.
  package let nameKeys: NameKeys?
  package let dating: Refinements.Dating?
  /// A part shares its owner's id, and has no version of its own.
  package let isPart: Bool
  /// The resource's index in `allResources` of the whole schema. Arrays that hold something for each resource use the
  /// same index. It is the same in every view of that schema.
  package let number: Int
  /// Marked unsafe only for the compiler: it is set while the schema is built, before another thread can see it.
  package internal(set) nonisolated(unsafe) var relationships: [Relationship] = []
  /// Leads from an owned record to its user. It can only be read, so it is not among `relationships`.
  package internal(set) nonisolated(unsafe) var user: Relationship?

  /// - Parameter members: The declared fields, and the keys and counts of its relationships.
  init(
    _ declaration: ResourceDeclaration, members: [Field], refinements: Refinements, number: Int, form: Form,
    visibility: Visibility = .public, uniqueCombinations: [[Field]] = []
  ) {
    isPart = form == .part
    isOwned = declaration.isOwned
    self.visibility = visibility
    self.uniqueCombinations = uniqueCombinations
    name = declaration.name
    stableName = declaration.stableName
    singular = declaration.singular
    summary = declaration.description ?? "A record of this catalog's own."
    isOwn = declaration.isOwn
    storage = declaration.storage
    fields =
      [.id] + members + (isOwned ? [.userID, .shared] : [])
      + (form == .record ? [.version, .createdAt, .updatedAt] : [])
    writableFields = fields.filter(\.isWritable)
    visibleFields = isPart ? writableFields : fields
    distinctFields = fields.filter(\.isUnique)
    uniqueFields = distinctFields.filter { !$0.holdsID }
    labelField = declaration.labelField.flatMap { label in members.first { $0.name == label.name } }
    nameFields = fields.filter { $0.traits.contains(.searchedFirst) }
    addressFields = fields.filter { $0.kind is URLKind }
    matchRule = refinements.matchRule
    compoundIndexes = refinements.compoundIndexes
    shelfOrder = refinements.shelfOrder
    nameKeys = refinements.nameKeys
    dating = refinements.dating
    self.number = number
  }

  /// The field that says how well known a record is, such as a film's `voteCount`.
  package var popularityField: Field? { fields.first { $0.traits.contains(.popularity) } }

  /// Whether every value counts as evidence in matching, because the program does not know what the records stand for.
  package var isMatchedByAllValues: Bool { isOwn || isOwned }

  /// The sets of fields whose uniqueness is checked by the services, and not by an index.
  package var checkedCombinations: [[Field]] { uniqueCombinations + (isOwned ? uniqueFields.map { [$0] } : []) }

  /// The relationships that a query may follow.
  package var readableRelationships: [Relationship] { user.map { relationships + [$0] } ?? relationships }

  /// The relationships that a request may write from this side.
  package var writableRelationships: [Relationship] { relationships.filter { !$0.leadsOutOfCatalog } }

  package func readableRelationship(named name: String) -> Relationship? {
    relationship(named: name) ?? (user?.name == name ? user : nil)
  }

  /// The values that a delete accepts in its `rule` parameter: those that apply to at least one relationship. A value
  /// that applies to none is accepted too, and does nothing, if every to-many relationship accepts it as `rule.NAME`.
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

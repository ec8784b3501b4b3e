/// A kind of record, whether it is written in Swift or read from a catalog's schema document.
///
///     ResourceDeclaration(
///       "awards", singular: "award", "A prize.", fields: [FieldDeclaration("name", TextKind(), traits: .required)],
///       relationships: [RelationshipDeclaration(.manyToMany, to: "films", .init("films"), inverse: .init("awards"))])
///
/// In a catalog's document, an entry under the name of a built-in resource holds what the catalog adds to that
/// resource.
package struct ResourceDeclaration: DeclaredPart {
  package enum Label: Equatable, Sendable {
    case firstRequiredText
    case field(String)
    case none
  }

  package var name: String
  package var lineage = Lineage.builtIn
  package var singular: String
  package var description: String?
  /// Which field stands for a record in messages and in matching.
  package var label = Label.firstRequiredText
  /// The declared fields. `Schema` adds the id, the version, the times, and the keys and counts of relationships.
  package var fields: [FieldDeclaration]
  package var relationships: [RelationshipDeclaration]
  /// Whether each record belongs to a user, who alone sees it unless it is shared.
  package var isOwned = false
  /// If it is `nil`, the resource has its `defaultVisibility`.
  package var visibility: Visibility?
  /// The names of fields and to-one relationships that no two records may have in common all at once.
  package var uniqueCombinations: [[String]] = []
  /// Set for a built-in resource whose tables are not named after it.
  private let givenStorage: StorageNames?

  package init(
    _ name: String, singular: String = "", _ description: String? = nil, storage: StorageNames? = nil,
    fields: [FieldDeclaration] = [], relationships: [RelationshipDeclaration] = []
  ) {
    self.name = name
    self.singular = singular
    self.description = description
    self.fields = fields
    self.relationships = relationships
    givenStorage = storage
  }

  package var defaultVisibility: Visibility { isOwned ? .members : isOwn ? .staff : .public }

  /// Whether an entry under a built-in resource's name adds nothing to it.
  package var addsNothing: Bool {
    !isOwn && fields.isEmpty && relationships.isEmpty && visibility == nil && uniqueCombinations.isEmpty
  }

  package var labelField: FieldDeclaration? {
    switch label {
    case .firstRequiredText: fields.first { $0.canBeLabel && $0.traits.contains(.required) }
    case .field(let name): fields.first { $0.name == name }
    case .none: nil
    }
  }

  var storage: StorageNames {
    guard !isOwn else { return StorageNames(table: lineage.storageName, prefix: lineage.storageName) }
    return givenStorage ?? StorageNames(table: name.inSnakeCase, prefix: singular.inSnakeCase)
  }
}

/// The names under which a resource is stored. They go into SQL as they are, so they are never a client's text.
package struct StorageNames: Sendable {
  package let table: String
  /// Starts the names of its search table, of its lists' tables, and of the columns that point at it.
  package let prefix: String

  package init(table: String, prefix: String) {
    self.table = table
    self.prefix = prefix
  }
}

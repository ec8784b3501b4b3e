import MarqueeJSON

/// One field of a resource or a link. Validation, filters, JSON, SQL and OpenAPI all follow from it and from its kind.
///
///     let year = films.field(named: "releaseYear")!
///     try year.value(from: 1995)    // .integer(1995)
///     try year.value(from: "1995")  // throws: must be a whole number from 1800 to 2200, not "1995"
package final class Field: SchemaPart {
  package struct Traits: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    package static let required = Traits(rawValue: 1)
    /// No two records share a value, and posting a known one updates its record.
    package static let unique = Traits(rawValue: 2)
    package static let readOnly = Traits(rawValue: 4)
    /// `q` looks at it.
    package static let searched = Traits(rawValue: 8)
    /// The field holds a name of its record, such as a title or an alias. `q` searches it, and ranks hits in it first.
    package static let searchedFirst = Traits(rawValue: 8 | 16)
    /// It has an index, for filters and sorts.
    package static let indexed = Traits(rawValue: 32)
    /// A link's place among its owner's links. A new link that is not given one goes after the others.
    package static let position = Traits(rawValue: 64)
    /// It holds the id of a related record.
    package static let key = Traits(rawValue: 128)
    /// The search box puts records with a higher value first.
    package static let popularity = Traits(rawValue: 256)
  }

  package static let listLimit = 100

  package static let id = stamp("id", IntegerKind.id, "Identifies the record. Never reused.")
  package static let version = stamp("version", IntegerKind.id, "Rises by one with each change to the record.")
  package static let createdAt = stamp("createdAt", TimestampKind(), "When the record was created.")
  package static let updatedAt = stamp("updatedAt", TimestampKind(), "When the record last changed.")

  package let declaration: FieldDeclaration
  package let name: String
  /// The name that the history uses, which no rename and no conversion changes.
  package let stableName: String
  package let column: String
  package let traits: Traits
  /// What a new record or link gets if the field is left out.
  package let defaultValue: Value?
  /// `storage` and `jsonForm` are copied from the kind, because they are needed for every value that is read or
  /// written.
  package let storage: ValueStorage
  package let jsonForm: JSONForm
  /// Set if fewer callers see the field than see its resource.
  package let narrowedVisibility: Visibility?

  /// - Parameters:
  ///   - column: Given for the keys, counts and positions of a catalog's own relationships, as is `stableName`.
  ///   - isLabel: A label is searched first, whatever its declaration says.
  package init(
    _ declaration: FieldDeclaration, column: String? = nil, stableName: String? = nil, isLabel: Bool = false,
    narrowedVisibility: Visibility? = nil
  ) {
    self.narrowedVisibility = narrowedVisibility
    self.declaration = declaration
    name = declaration.name
    self.stableName = stableName ?? declaration.stableName
    self.column = column ?? (declaration.isOwn ? declaration.lineage.storageName : declaration.name.inSnakeCase)
    traits = declaration.traits.union(isLabel ? .searchedFirst : [])
    defaultValue = declaration.defaultValue.flatMap { try? declaration.kind.value(from: $0) }
    storage = declaration.kind.storage
    jsonForm = declaration.kind.jsonForm
  }

  private static func stamp(_ name: String, _ kind: any FieldKind, _ description: String) -> Field {
    Field(FieldDeclaration(name, kind, description, traits: .readOnly))
  }

  package var kind: any FieldKind { declaration.kind }
  package var summary: String { declaration.description ?? "A field of this catalog's own." }
  package var example: JSONValue { declaration.example ?? declaration.defaultValue ?? kind.example }

  /// Whether the catalog declared it, or the relationship that it follows from.
  package var isOwn: Bool { declaration.isOwn }
  package var holdsID: Bool { self == .id || traits.contains(.key) }
  package var isUnique: Bool { traits.contains(.unique) }
  package var isRequired: Bool { traits.contains(.required) }
  package var isWritable: Bool { !traits.contains(.readOnly) }
  package var canBeUnset: Bool { isWritable && !isRequired && !traits.contains(.position) }

  package var isList: Bool { storage == .list }
  package var isLongText: Bool { storage == .longText }
  package var isSortable: Bool { !isLongText && !isList }
  /// Whether its values are free text, which is compared in folded form.
  package var isFolded: Bool { storage == .text || storage == .longText || storage == .list }
  package var takesSynonyms: Bool { isFolded && isWritable }
  package var isWholeNumber: Bool { if case .whole = kind.numberRange { true } else { false } }

  /// The value of a field that is not set.
  package var unset: Value { isList ? .list([]) : .null }

  /// The value to store for a JSON value. Nothing is coerced, so a number in quotes is refused.
  package func value(from json: JSONValue) throws(InvalidValue) -> Value {
    if case .null = json { return unset }
    guard let value = try declaration.kind.value(from: json) else {
      throw InvalidValue("must be \(kind.expectation), not \(json.excerpt)")
    }
    return value
  }

  /// A stored value as a request would give it.
  package func json(of value: Value) -> JSONValue {
    if case .null = value { return .null }
    return declaration.kind.json(of: value)
  }
}

import MarqueeJSON

/// One field of a resource or a link. Validation, filters, JSON, SQL and OpenAPI all follow from this.
package final class Field: SchemaPart {
  package enum Kind: Equatable, Sendable {
    case integer(ClosedRange<Int>)
    case decimal(ClosedRange<Double>)
    /// Stored as the integer 0 or 1.
    case boolean
    case text, longText, url
    /// Ordered texts without repeats.
    case textList
    case choice([String])
    case date, timestamp
    /// Another catalog's id: a prefix of letters and a number, which is stored with at least seven digits.
    case externalID(prefix: String)

    package static let id = Kind.integer(1...Int.max)
    package static let year = Kind.integer(1800...2200)
  }

  package struct Traits: OptionSet, Sendable {
    package let rawValue: Int
    package init(rawValue: Int) { self.rawValue = rawValue }

    package static let required = Traits(rawValue: 1)
    /// No two records share a value, and posting a known one updates its record.
    package static let unique = Traits(rawValue: 2)
    package static let readOnly = Traits(rawValue: 4)
    /// `q` looks at it.
    package static let searched = Traits(rawValue: 8)
    /// `q` looks at it, and ranks hits in it above others.
    package static let searchedFirst = Traits(rawValue: 8 | 16)
    /// It has an index, for filters and sorts.
    package static let indexed = Traits(rawValue: 32)
    /// A link's place among its owner's links. A new link that is not given one goes after the others.
    package static let position = Traits(rawValue: 64)
    /// The catalog declared it, or the relationship that it follows from.
    package static let own = Traits(rawValue: 128)
    /// It holds the id of a related record.
    package static let key = Traits(rawValue: 256)
    /// The search box puts records with a higher value first.
    package static let popularity = Traits(rawValue: 512)
  }

  package static let id = Field("id", .id, "Identifies the record. Never reused.", example: 1, traits: .readOnly)
  package static let version = Field(
    "version", .id, "Rises by one with each change to the record.", example: 1, traits: .readOnly)
  package static let createdAt = Field(
    "createdAt", .timestamp, "When the record was created.", example: "2026-01-02T03:04:05Z", traits: .readOnly)
  package static let updatedAt = Field(
    "updatedAt", .timestamp, "When the record last changed.", example: "2026-01-02T03:04:05Z", traits: .readOnly)

  package let name: String
  /// Its name in storage, which is the name in snake case unless it is declared.
  package let column: String
  package let kind: Kind
  package let summary: String
  package let example: JSONValue
  package let traits: Traits
  /// What a new record or link gets if the field is left out.
  package let defaultValue: Value?
  /// A date whose year fills this field when it is empty.
  package let filledFrom: Field?
  /// The version of the storage whose migration added it.
  package let addedIn: Int

  package init(
    _ name: String, _ kind: Kind, _ summary: String, example: JSONValue, traits: Traits = [], filledFrom: Field? = nil,
    defaultValue: Value? = nil, column: String? = nil, addedIn: Int = 1
  ) {
    self.name = name
    self.addedIn = addedIn
    self.column = column ?? Self.column(for: name)
    self.kind = kind
    self.summary = summary
    self.example = example
    self.traits = traits
    self.filledFrom = filledFrom
    self.defaultValue = defaultValue
  }

  static func column(for name: String) -> String {
    name.map { $0.isUppercase ? "_\($0.lowercased())" : String($0) }.joined()
  }

  package var isOwn: Bool { traits.contains(.own) }
  package var origin: Origin { Origin(version: addedIn, isOwn: isOwn) }
  package var holdsID: Bool { self == .id || traits.contains(.key) }
  package var isUnique: Bool { traits.contains(.unique) }
  package var isRequired: Bool { traits.contains(.required) }
  package var isWritable: Bool { !traits.contains(.readOnly) }
  package var isList: Bool { if case .textList = kind { true } else { false } }
  package var isSortable: Bool { kind != .longText && !isList }
  package var canBeUnset: Bool { isWritable && !isRequired && !traits.contains(.position) }

  /// Whether values are free text, which is compared in folded form. A catalog's own choices may be any text.
  package var isFolded: Bool {
    switch kind {
    case .text, .longText, .url, .textList: true
    case .choice: isOwn
    case .integer, .decimal, .boolean, .date, .timestamp, .externalID: false
    }
  }

  /// The value of a field that is not set.
  package var unset: Value { isList ? .list([]) : .null }
}

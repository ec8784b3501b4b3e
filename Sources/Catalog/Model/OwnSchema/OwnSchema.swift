import MarqueeJSON

/// What a catalog declares for itself: its own resources, and its own fields and relationships on any resource.
package struct OwnSchema: Equatable, Sendable {
  package static let resourceLimit = 100
  /// For each resource, and for each relationship's links.
  package static let fieldLimit = 100
  /// How many one resource may declare, and how many may lead to it. Each of those gives it a column.
  package static let relationshipLimit = 20
  package static let inverseLimit = 200
  package static let choiceLimit = 1000
  package static let byteLimit = 4 << 20

  /// In the order in which they were first declared, as are their fields and relationships.
  package var resources: [OwnResource] = []
  /// The highest number that a part has been given. None is given twice.
  package var lastNumber = 0
  /// Rises with each change, so that a server can tell that its copy is out of date.
  package var revision = 0

  package init() {}
}

/// What connects a declared part with its earlier forms.
package struct Lineage: Equatable, Sendable {
  /// Identifies the part for as long as it exists, whatever it is called.
  package var number = 0
  /// Names its table or column, so that no name from a client reaches SQL. It changes when the values are converted.
  package var storageNumber = 0
  /// Remembered after the rename, so that the same document can be applied again and rename nothing.
  package var originalName: String?

  package init() {}

  package var storageName: String { "own_\(storageNumber)" }
}

/// A resource, field or relationship that a catalog declares.
package protocol OwnPart: Equatable, Sendable {
  var name: String { get set }
  var lineage: Lineage { get set }
}

/// A resource of the catalog's own, or what the catalog adds to a built-in one.
package struct OwnResource: OwnPart {
  package var name: String
  package var lineage = Lineage()
  /// For a built-in resource, the name that it has when no own resource has taken that.
  package var builtInName: String?
  package var singular = ""
  package var declaredLabel: String?
  /// Set by a `label` of `null`. Otherwise the first required text stands in for a label that is not declared.
  package var hasNoLabel = false
  package var description: String?
  package var fields: [OwnField] = []
  package var relationships: [OwnRelationship] = []

  package init(name: String) { self.name = name }

  package var isOwn: Bool { builtInName == nil }
  /// The same for all forms of one resource.
  package var identity: String { builtInName ?? lineage.storageName }

  package var label: String? {
    guard isOwn, !hasNoLabel else { return nil }
    return declaredLabel ?? fields.first { $0.kind == .text && $0.options.contains(.required) }?.name
  }
}

package struct OwnField: OwnPart {
  package enum Kind: String, CaseIterable, Sendable {
    case text, longText, textList, integer, decimal, boolean, date, timestamp, url, choice

    package var isNumber: Bool { self == .integer || self == .decimal }
  }

  /// The options that are true or false, by their names in a document.
  package static let flags: KeyValuePairs<String, Field.Traits> = [
    "required": .required, "unique": .unique, "indexed": .indexed, "searched": .searched,
  ]

  package var name: String
  package var lineage = Lineage()
  package var kind = Kind.text
  package var options: Field.Traits = []
  package var defaultValue: JSONValue?
  package var minimum: JSONNumber?
  package var maximum: JSONNumber?
  package var choices: [String] = []
  package var description: String?
  /// Maps stored values to new ones. It is remembered afterwards, so that the same document does not map them again.
  package var values: JSONObject?

  package init(name: String) { self.name = name }
}

package struct OwnRelationship: OwnPart {
  package enum Kind: String, CaseIterable, Sendable {
    case manyToOne, oneToMany, manyToMany, oneToOne

    /// Whether a record of the declaring resource may have several targets.
    package var isToMany: Bool { self == .oneToMany || self == .manyToMany }
    /// Whether a target may have several records of the declaring resource.
    package var isFromMany: Bool { self == .manyToOne || self == .manyToMany }
  }

  package struct Side: Equatable, Sendable {
    package var name: String
    package var declaredCount: String?
    /// The catalog stores these apart, with those of the built-in relationships.
    package var rules: RelationshipRules

    package init(name: String, isToMany: Bool) {
      self.name = name
      rules = RelationshipRules(deleteRule: .nullify, minimum: 0, maximum: isToMany ? nil : 1)
    }

    package var keyName: String { name + "Id" }
    package func countName(of singular: String) -> String { declaredCount ?? singular + "Count" }
  }

  package static let positionName = "position"

  package var lineage = Lineage()
  package var target: String
  package var kind: Kind
  package var side: Side
  package var inverse: Side
  package var isOrdered = false
  package var allowsLoops = false
  package var linkFields: [OwnField] = []

  package init(to target: String, kind: Kind, side: Side, inverse: Side) {
    (self.target, self.kind, self.side, self.inverse) = (target, kind, side, inverse)
  }

  package var name: String {
    get { side.name }
    set { side.name = newValue }
  }
}

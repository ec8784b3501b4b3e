/// What a catalog declares for itself: its own resources, and its own fields and relationships on any resource.
///
/// It is stored as one JSON document, which `json(as:)` writes and `OwnSchemaDecoder` reads:
///
///     {"resources": {"films": {"fields": {"shelf": {"kind": "text"}}}}}
package struct OwnSchema: Sendable {
  package static let resourceLimit = 100
  /// How many fields a catalog may declare on one resource, or on the links of one relationship.
  package static let fieldLimit = 100
  /// How many relationships one resource may declare.
  package static let relationshipLimit = 20
  /// How many relationships may lead to one resource. Each of them gives it a column.
  package static let inverseLimit = 200
  /// How many unique combinations one resource may declare, and how many names each may have.
  package static let combinationLimit = 10
  package static let combinationLength = 4
  package static let byteLimit = 4 << 20

  /// In the order in which they were first declared, as are their fields and relationships.
  package var resources: [ResourceDeclaration] = []
  /// The highest number that a part has been given.
  package var lastNumber = 0
  /// Rises with each change, so that a server can tell that its copy is out of date.
  package var revision = 0

  package init() {}
}

/// A relationship with its inverse, whether it is written in Swift or read from a catalog's schema document.
///
///     // Declared on films, this gives them `original`, `originalId`, `remakes` and `remakeCount`.
///     RelationshipDeclaration(
///       .manyToOne, to: "films", .init("original"), inverse: .init("remakes", count: "remakeCount"))
///
/// The resource that declares a many-to-many relationship owns its links. They change that resource's versions, and
/// the change feed lists them under it.
package struct RelationshipDeclaration: DeclaredPart {
  package enum Kind: String, Sendable {
    case manyToOne, oneToMany, manyToMany, oneToOne
    /// The target is a part of the declaring record. It has the same id and no routes, and is deleted with the record.
    case part

    /// The kinds that a catalog may give its own relationships.
    package static let declarable: [Kind] = [.manyToOne, .oneToMany, .manyToMany, .oneToOne]

    /// Whether a record of the declaring resource may have several targets.
    package var isToMany: Bool { self == .oneToMany || self == .manyToMany }
    /// Whether a target may have several records of the declaring resource.
    package var isFromMany: Bool { self == .manyToOne || self == .manyToMany }
  }

  /// The relationship as one of its two resources sees it.
  package struct Side: Sendable {
    package var name: String
    /// The name of the field that counts a to-many side. If it is `nil`, the name is the target's singular followed by
    /// `Count`, as in `filmCount`.
    package var declaredCount: String?
    /// Describes the side's key or its count.
    package var description: String?
    /// The delete rules that a catalog may choose from. The first is the default.
    package var deleteRules: [DeleteRule]
    /// More values of a delete's `rule` parameter that apply to this side, when no `rule.NAME` names it. `deny` applies
    /// to every to-many side anyway, and `cascade` to every one-to-many side.
    package var plainRules: [DeleteRule]
    /// The side's key in the reports of deletes and imports. If it is `nil`, the key is the side's name.
    package var reportName: String?
    /// The delete rule and the bounds that a schema document gives this side. They are stored in a table of their own,
    /// not with the declarations.
    package var rules: RelationshipRules?

    package init(
      _ name: String, count: String? = nil, _ description: String? = nil,
      deleteRules: [DeleteRule] = [.nullify, .deny, .cascade, .noAction], plainRules: [DeleteRule] = [],
      reportName: String? = nil
    ) {
      self.name = name
      declaredCount = count
      self.description = description
      self.deleteRules = deleteRules
      self.plainRules = plainRules
      self.reportName = reportName
    }

    package func defaultRules(isToMany: Bool) -> RelationshipRules {
      RelationshipRules(deleteRule: deleteRules.first ?? .nullify, minimum: 0, maximum: isToMany ? nil : 1)
    }

    package var keyName: String { name + "Id" }

    package func countName(of singular: String) -> String { declaredCount ?? singular + "Count" }
  }

  /// The link field that orders the links of one owner.
  package struct Position: Sendable {
    package let name: String
    let description: String?

    package init(_ name: String = "position", _ description: String? = nil) {
      self.name = name
      self.description = description
    }
  }

  package var lineage = Lineage.builtIn
  package var kind: Kind
  package var target: String
  package var side: Side
  package var inverse: Side
  package var position: Position?
  package var linkFields: [FieldDeclaration]
  /// Whether a many-to-one from a resource to itself may lead in a circle. Otherwise it is a tree.
  package var allowsLoops = false
  /// Whether each record of the declaring resource must have a target. It is only for a to-one relationship.
  package var isRequired = false
  /// If it is `nil`, `Visibilities` decides.
  package var visibility: Visibility?
  /// Set for a built-in many-to-many relationship whose column for the target is not named after the target's tables.
  let targetColumn: String?

  package init(
    _ kind: Kind, to target: String, _ side: Side, inverse: Side, position: Position? = nil,
    linkFields: [FieldDeclaration] = [], targetColumn: String? = nil
  ) {
    self.kind = kind
    self.target = target
    self.side = side
    self.inverse = inverse
    self.position = position
    self.linkFields = linkFields
    self.targetColumn = targetColumn
  }

  /// A part has no way back to its record, so its inverse is never used.
  package static func part(_ name: String, of resource: String) -> RelationshipDeclaration {
    RelationshipDeclaration(.part, to: resource, Side(name, deleteRules: [.cascade]), inverse: Side(""))
  }

  package var name: String {
    get { side.name }
    set { side.name = newValue }
  }

  package var isOrdered: Bool { position != nil }
}

/// What every record of an owned resource has.
extension Field {
  package static let userID = Field(
    FieldDeclaration("userId", IntegerKind.id, "The id of the user it belongs to.", traits: [.readOnly, .key]))

  package static let shared: Field = {
    var field = FieldDeclaration(
      "shared", BooleanKind(), "Whether other users may see it.", example: false, traits: .required)
    field.defaultValue = false
    return Field(field)
  }()

  /// The owner's id while a record is not shared, and otherwise `Record.privateToNobody`. It is stored but never shown.
  /// With it, one range of an index has the shared records and another has a user's private ones.
  package static let privateTo = Field(FieldDeclaration("privateTo", IntegerKind.count, traits: .readOnly))

  package var isOfOwnership: Bool { self == .userID || self == .shared }
}

extension Record {
  package static let privateToNobody = 0

  /// `nil` for a record of the catalog.
  package var userID: Int? { resource.isOwned ? self[.userID].integer : nil }

  package var isShared: Bool { resource.isOwned && self[.shared] == .integer(1) }
}

extension Resource {
  /// All that the relationship `user` shows of an account. It has no routes, and no relationship leads on from it.
  package static let users: Resource = {
    let name = FieldDeclaration("name", TextKind(), "The user's name.", example: "ann", traits: .required)
    let declaration = ResourceDeclaration("users", singular: "user", "Whom a record belongs to.", fields: [name])
    return Resource(declaration, members: [Field(name)], refinements: Refinements(), number: -1, form: .account)
  }()
}

extension RelationshipDeclaration {
  /// Sets the delete rules that each side may have, where an end is owned or the key is required. Deleting an owned
  /// record never deletes a record of the catalog, and by default it keeps one from being deleted.
  package mutating func limitDeleteRules(sourceIsOwned: Bool, targetIsOwned: Bool) {
    func rules(fromOwned: Bool, toOwned: Bool, isNeeded: Bool) -> [DeleteRule]? {
      if isNeeded { return [.deny, .cascade] }
      let cascade: [DeleteRule] = kind == .manyToMany ? [] : [.cascade]
      switch (fromOwned, toOwned) {
      case (true, false): return [.nullify]
      case (false, true): return [.deny, .nullify] + cascade
      case (true, true): return [.nullify, .deny] + cascade
      case (false, false): return nil
      }
    }
    side.deleteRules = rules(fromOwned: sourceIsOwned, toOwned: targetIsOwned, isNeeded: false) ?? side.deleteRules
    inverse.deleteRules =
      rules(fromOwned: targetIsOwned, toOwned: sourceIsOwned, isNeeded: isRequired) ?? inverse.deleteRules
  }
}

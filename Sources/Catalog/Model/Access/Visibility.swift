/// Who may see a resource, a field or a relationship. A greater one is seen by fewer callers.
package enum Visibility: Int, CaseIterable, Comparable, Sendable {
  /// Whoever may read the catalog.
  case `public`
  /// Any session or key.
  case members
  /// The roles `write` and `admin`, and every key.
  case staff

  package var name: String { "\(self)" }

  package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

/// Works out who sees each declared part. No part is seen by more callers than the parts that it depends on.
///
/// What a catalog adds to the built-in catalog is for staff unless it says otherwise, because such parts tend to hold
/// prices and borrowers.
package struct Visibilities {
  private var resources: [String: Visibility] = [:]
  /// The names of the resources whose records belong to users.
  package private(set) var owned: Set<String> = []

  package init(_ builtIn: SchemaDeclaration, own: OwnSchema) {
    for resource in builtIn.resources + own.resources.filter(\.isOwn) {
      resources[resource.name] = resource.defaultVisibility
      // While a catalog is upgraded, one of its own resources may still have the name of a built-in one.
      if resource.isOwned { owned.insert(resource.name) } else { owned.remove(resource.name) }
    }
    for resource in own.resources {
      if let declared = resource.visibility { resources[resource.name] = declared }
    }
  }

  package func ofResource(named name: String) -> Visibility { resources[name] ?? .public }

  package func of(_ field: FieldDeclaration, in resource: ResourceDeclaration) -> Visibility {
    let standard: Visibility = field.isOwn && isBuiltInCatalog(resource) ? .staff : .public
    return max(field.visibility ?? standard, ofResource(named: resource.name))
  }

  package func of(_ relationship: RelationshipDeclaration, in resource: ResourceDeclaration) -> Visibility {
    let isAddition = relationship.isOwn && isBuiltInCatalog(resource) && !owned.contains(relationship.target)
    return max(
      relationship.visibility ?? (isAddition ? .staff : .public), ofResource(named: resource.name),
      ofResource(named: relationship.target))
  }

  private func isBuiltInCatalog(_ resource: ResourceDeclaration) -> Bool {
    !resource.isOwn && !owned.contains(resource.name)
  }

  /// The declarations without the parts that are hidden from an audience.
  func parts(of declarations: [ResourceDeclaration], seenBy audience: Visibility) -> [ResourceDeclaration] {
    declarations.filter { ofResource(named: $0.name) <= audience }.map { whole in
      var resource = whole
      resource.fields.removeAll { of($0, in: whole) > audience }
      resource.relationships.removeAll { of($0, in: whole) > audience }
      for place in resource.relationships.indices {
        resource.relationships[place].linkFields.removeAll { $0.visibility ?? .public > audience }
      }
      return resource
    }
  }
}

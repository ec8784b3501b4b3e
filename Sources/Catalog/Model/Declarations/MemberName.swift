import MarqueeJSON

/// A name that one of a catalog's own declarations adds to a resource's records: that of a field, a relationship, a key
/// or a count.
package struct MemberName: Hashable, Sendable {
  package enum Role: Sendable {
    case field, relationship
    /// A key is named after its relationship, as in `studioId`, and a count after its target, as in `filmCount`.
    case key, count
  }

  package let resource: String
  package let name: String
  package let role: Role
  /// Where it is declared.
  package let pointer: JSONPointer
}

extension OwnSchema {

  package static func pointer(to resource: String) -> JSONPointer { JSONPointer.root["resources"][resource] }

  /// The singular of every resource, by its name.
  package func singulars(beside builtIn: SchemaDeclaration) -> [String: String] {
    let pairs = (resources.filter(\.isOwn) + builtIn.resources).map { ($0.name, $0.singular) }
    return Dictionary(pairs) { first, _ in first }
  }

  /// The names that a unique combination of a resource may have: its sortable fields, and the relationships whose key
  /// it holds.
  package func combinableNames(of resource: String, beside builtIn: SchemaDeclaration) -> [String] {
    (builtIn.resources + resources).flatMap { entry -> [String] in
      let inverses = entry.relationships.filter { $0.kind == .oneToMany && $0.target == resource }.map(\.inverse.name)
      guard entry.name == resource else { return inverses }
      return entry.fields.filter { $0.kind.storage != .list && $0.kind.storage != .longText }.map(\.name)
        + entry.relationships.filter { $0.kind == .manyToOne || $0.kind == .oneToOne }.map(\.name) + inverses
    }
  }

  package func memberNames(beside builtIn: SchemaDeclaration) -> [MemberName] {
    let singulars = singulars(beside: builtIn)
    var names: [MemberName] = []
    let owned = Visibilities(builtIn, own: self).owned
    func add(
      _ side: RelationshipDeclaration.Side, of resource: String, at pointer: JSONPointer, hasKey: Bool,
      counting target: String?
    ) {
      names.append(MemberName(resource: resource, name: side.name, role: .relationship, pointer: pointer))
      if hasKey { names.append(MemberName(resource: resource, name: side.keyName, role: .key, pointer: pointer)) }
      guard let target, !owned.contains(target), let singular = singulars[target] else { return }
      names.append(
        MemberName(
          resource: resource, name: side.countName(of: singular), role: .count,
          pointer: side.declaredCount == nil ? pointer : pointer["count"]))
    }
    for resource in resources {
      let pointer = Self.pointer(to: resource.name)
      let fieldsPointer = pointer["fields"]
      names += resource.fields.map {
        MemberName(resource: resource.name, name: $0.name, role: .field, pointer: fieldsPointer[$0.name])
      }
      for relationship in resource.relationships {
        let kind = relationship.kind
        let pointer = pointer["relationships"][relationship.name]
        add(
          relationship.side, of: resource.name, at: pointer, hasKey: !kind.isToMany,
          counting: kind.isToMany ? relationship.target : nil)
        add(
          relationship.inverse, of: relationship.target, at: pointer["inverse"], hasKey: kind == .oneToMany,
          counting: kind.isFromMany ? resource.name : nil)
      }
    }
    return names
  }
}

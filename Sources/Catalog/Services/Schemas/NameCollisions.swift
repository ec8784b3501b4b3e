import MarqueeModel

/// Renames the catalog's own parts whose names a later release has given to built-in ones.
///
/// If a release adds `ratings` and a catalog already has its own `ratings`, that becomes `ratingsCustom`. An own part
/// is stored under its number, so no table and no value changes.
package struct NameCollisions {
  package static let suffix = "Custom"

  /// The declarations with their new names.
  package private(set) var own: OwnSchema
  /// The new names of resources, by their old names.
  package private(set) var resources: [String: String] = [:]
  /// The new names of fields, relationships, keys and counts, by the resource's old name and then the member's old
  /// name.
  package private(set) var members: [String: [String: String]] = [:]
  /// A sentence about each rename.
  package private(set) var descriptions: [String] = []

  private let reserved: ReservedNames

  package init(of original: OwnSchema, with builtIn: SchemaDeclaration) throws {
    own = original
    reserved = ReservedNames(of: try Schema(builtIn))
    renameResources()
    renameMembers(beside: builtIn)
    for (old, new) in zip(original.memberNames(beside: builtIn), own.memberNames(beside: builtIn))
    where old.name != new.name {
      members[old.resource, default: [:]][old.name] = new.name
      descriptions.append("'\(old.name)' of \(new.resource) is now '\(new.name)'")
    }
    for (place, resource) in original.resources.enumerated() {
      own.resources[place].uniqueCombinations = resource.uniqueCombinations.map { names in
        names.map { members[resource.name]?[$0] ?? $0 }
      }
    }
  }

  private mutating func renameResources() {
    for place in own.resources.indices where own.resources[place].isOwn {
      let resource = own.resources[place]
      if reserved.resources[resource.name.lowercased()] != nil {
        let name = Self.freeName(for: resource.name, among: own.resources.map(\.name))
        own.resources[place].name = name
        resources[resource.name] = name
        descriptions.append("the resource '\(resource.name)' is now '\(name)'")
      }
      if reserved.singulars[resource.singular.lowercased()] != nil {
        let singular = Self.freeName(for: resource.singular, among: own.resources.map(\.singular))
        own.resources[place].singular = singular
        descriptions.append("the singular '\(resource.singular)' is now '\(singular)'")
        keepCountNames(of: resource, at: place)
      }
    }
    editRelationships { [resources] relationship, _ in
      relationship.target = resources[relationship.target] ?? relationship.target
    }
  }

  /// Declares the present name of each count that is named after this resource's singular, so that renaming the
  /// singular does not rename the counts.
  private mutating func keepCountNames(of resource: ResourceDeclaration, at place: Int) {
    editRelationships { relationship, source in
      if relationship.target == resource.name, relationship.kind.isToMany {
        relationship.side.declaredCount = relationship.side.countName(of: resource.singular)
      }
      if source == place, relationship.kind.isFromMany {
        relationship.inverse.declaredCount = relationship.inverse.countName(of: resource.singular)
      }
    }
  }

  private mutating func editRelationships(_ edit: (inout RelationshipDeclaration, _ source: Int) -> Void) {
    for place in own.resources.indices {
      for index in own.resources[place].relationships.indices {
        edit(&own.resources[place].relationships[index], place)
      }
    }
  }

  private mutating func renameMembers(beside builtIn: SchemaDeclaration) {
    let reserved = reserved
    let singulars = own.singulars(beside: builtIn)
    let namesakes = Dictionary(grouping: own.memberNames(beside: builtIn), by: \.resource)
    let taken = Dictionary(uniqueKeysWithValues: namesakes.keys.map { ($0, reserved.members(of: $0)) })

    func collides(_ name: String, in resource: String) -> Bool { taken[resource]?[name.lowercased()] != nil }
    func renamed(_ name: String, in resource: String) -> String {
      Self.freeName(for: name, among: namesakes[resource]?.map(\.name) ?? [])
    }
    func rename(_ side: inout RelationshipDeclaration.Side, of resource: String, hasKey: Bool, counting target: String?)
    {
      if reserved.forbids(relationship: side.name, of: resource) || collides(side.name, in: resource)
        || (hasKey && collides(side.keyName, in: resource))
      {
        side.name = renamed(side.name, in: resource)
      }
      if let count = target.flatMap({ singulars[$0] }).map(side.countName), collides(count, in: resource) {
        side.declaredCount = renamed(count, in: resource)
      }
    }

    for (place, resource) in own.resources.enumerated() {
      for (index, field) in resource.fields.enumerated() where collides(field.name, in: resource.name) {
        let name = renamed(field.name, in: resource.name)
        own.resources[place].fields[index].name = name
        if resource.label == .field(field.name) { own.resources[place].label = .field(name) }
      }
    }
    let names = own.resources.map(\.name)
    editRelationships { relationship, place in
      let kind = relationship.kind
      let target = relationship.target
      rename(&relationship.side, of: names[place], hasKey: !kind.isToMany, counting: kind.isToMany ? target : nil)
      rename(
        &relationship.inverse, of: target, hasKey: kind == .oneToMany, counting: kind.isFromMany ? names[place] : nil)
    }
  }

  /// The name with the suffix, and with a number after that if the catalog has such a name already.
  private static func freeName(for name: String, among others: [String]) -> String {
    let taken = Set(others.map { $0.lowercased() })
    var candidate = name + suffix
    var number = 1
    while taken.contains(candidate.lowercased()) {
      number += 1
      candidate = name + suffix + String(number)
    }
    return candidate
  }
}

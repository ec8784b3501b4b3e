/// A catalog's own names win over the built-in ones that came after `settledVersion`. Only the names that clients see
/// change: the built-in parts stay where they are in storage.
extension SchemaDeclaration {
  func yieldingNames(to own: OwnSchema) -> SchemaDeclaration {
    let members = Dictionary(grouping: own.memberNames(beside: self), by: \.resource).mapValues { Set($0.map(\.name)) }
    let (ownSingulars, singulars) = (Set(own.resources.filter(\.isOwn).map(\.singular)), own.singulars(beside: self))
    var renamed: [Field: Field] = [:]

    func yield(_ field: Field, on resource: String) -> Field {
      guard field.addedIn > settledVersion else { return field }
      let name = field.name.yielding(to: members[resource] ?? [])
      if name != field.name { renamed[field] = field.renamed(name) }
      return renamed[field] ?? field
    }
    func yield(_ side: inout RelationshipDeclaration.Side, on resource: String, addedIn version: Int) {
      guard version > settledVersion else { return }
      let taken = members[resource] ?? []
      side.storedName = side.storedName ?? singulars[resource].map { "\($0).\(side.name)" }
      side.name = side.name.yielding(to: taken)
      guard let (name, summary) = side.count else { return }
      (side.count, side.countColumn) = (
        (name.yielding(to: taken), summary), side.countColumn ?? Field.column(for: name)
      )
    }

    var result = self
    result.relationships = relationships.map { original in
      var relationship = original
      (relationship.source, relationship.target) = (
        own.name(ofBuiltIn: original.source), own.name(ofBuiltIn: original.target)
      )
      if case .manyToOne(let key) = original.kind {
        relationship.kind = .manyToOne(key: yield(key, on: relationship.source))
      }
      yield(&relationship.side, on: relationship.source, addedIn: original.addedIn)
      if var inverse = original.inverse {
        yield(&inverse, on: relationship.target, addedIn: original.addedIn)
        relationship.inverse = inverse
      }
      return relationship
    }
    func current(_ field: Field) -> Field { renamed[field] ?? field }
    result.resources = resources.map { original in
      var resource = original
      (resource.name, resource.singular) = (
        own.name(ofBuiltIn: original.name), original.singular.yielding(to: ownSingulars)
      )
      resource.fields = original.fields.map { yield($0, on: resource.name) }
      resource.label = original.label.map(current)
      resource.compoundIndexes = original.compoundIndexes.map { $0.map(current) }
      resource.matchRule.keys = original.matchRule.keys.map(current)
      resource.matchRule.tieBreakers = original.matchRule.tieBreakers.map(current)
      resource.matchRule.otherNames = original.matchRule.otherNames.map(current)
      return resource
    }
    result.importRules.joinedFields = importRules.joinedFields.map(current)
    result.importRules.fieldsForWords = Dictionary(
      uniqueKeysWithValues: importRules.fieldsForWords.map { (current($0), current($1)) })
    return result
  }
}

extension Field {
  fileprivate func renamed(_ name: String) -> Field {
    Field(
      name, kind, summary, example: example, traits: traits, filledFrom: filledFrom, defaultValue: defaultValue,
      column: column, addedIn: addedIn)
  }
}

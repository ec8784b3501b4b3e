/// A declaration that contradicts itself.
package struct SchemaError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// A catalog's resources and relationships, connected and checked. It never changes once it is made.
///
/// Tables, routes, the OpenAPI document, import and export are all derived from the one that is passed in.
package final class Schema: Sendable {
  /// The built-in parts, the catalog's own, and the two together.
  package let builtIn: SchemaDeclaration
  package let own: OwnSchema
  package let declaration: SchemaDeclaration
  /// The resources that have routes of their own.
  package let resources: [Resource]
  /// Those and their parts, in the order of their `number`.
  package let allResources: [Resource]
  /// Every direction of every relationship, grouped by source.
  package let relationships: [Relationship]
  package let junctions: [Junction]
  private let relationshipsByName: [String: Relationship]

  package init(_ builtIn: SchemaDeclaration, own: OwnSchema = OwnSchema()) throws(SchemaError) {
    let declaration = own.resources.isEmpty ? builtIn : builtIn.adding(own)
    (self.builtIn, self.own, self.declaration) = (builtIn, own, declaration)
    let all = declaration.resources.enumerated().map { Self.resource($1, number: $0, in: declaration) }
    var junctions: [Junction] = []
    for relationship in declaration.relationships {
      if let junction = try Self.connect(relationship, among: all) { junctions.append(junction) }
    }
    self.junctions = junctions
    allResources = all
    resources = all.filter { !$0.isPart }
    relationships = all.flatMap(\.relationships)
    let named = relationships.flatMap { relationship in
      relationship.source.views.map { ("\($0.singular).\(relationship.name)", relationship) }
    }
    relationshipsByName = Dictionary(named) { first, _ in first }
    try check()
    nameReportKeys()
  }

  /// The parts refer to each other in circles, which would keep them in memory for ever.
  deinit {
    for relationship in relationships { relationship.inverse = nil }
    for junction in junctions { junction.relationships = [] }
    for resource in allResources { resource.relationships = [] }
  }

  /// Every resource under each of its names.
  package var views: [View] { resources.flatMap(\.views) }

  /// A former name finds it too.
  package func resource(named name: String) -> Resource? {
    resources.first { $0.name == name || $0.formerName?.name == name }
  }

  package func existingResource(named name: String) throws(InvalidValue) -> Resource {
    guard let resource = resource(named: name) else {
      throw InvalidValue("is \(name.quoted), which is no resource. \(name.suggestion(from: resources.map(\.name)))")
    }
    return resource
  }

  package func relationship(named qualifiedName: String) -> Relationship? {
    relationshipsByName[qualifiedName]
  }

  private static func resource(_ resource: ResourceDeclaration, number: Int, in schema: SchemaDeclaration) -> Resource {
    var keys: [(field: Field, origin: Origin)] = []
    var counts: [(field: Field, origin: Origin)] = []
    var isPart = false
    for relationship in schema.relationships {
      let (isSource, isTarget) = (relationship.source == resource.name, relationship.target == resource.name)
      if isSource, case .manyToOne(let key) = relationship.kind { keys.append((key, relationship.origin)) }
      if isTarget, case .part = relationship.kind { isPart = true }
      guard isSource || isTarget else { continue }
      for case let side? in [isSource ? relationship.side : nil, isTarget ? relationship.inverse : nil] {
        guard let (name, summary) = side.count else { continue }
        let count = Field(
          name, .integer(0...Int.max), summary, example: 3, traits: relationship.isOwn ? [.readOnly, .own] : .readOnly,
          column: side.countColumn, addedIn: relationship.addedIn)
        counts.append((count, relationship.origin))
      }
    }
    return Resource(resource, number: number, derivedFields: keys + counts, isPart: isPart)
  }

  /// Adds both directions to their resources. Returns the junction of a many-to-many relationship.
  private static func connect(_ declaration: RelationshipDeclaration, among resources: [Resource]) throws(SchemaError)
    -> Junction?
  {
    let name = "\(declaration.source).\(declaration.side.name)"
    guard let source = resources.first(where: { $0.name == declaration.source }),
      let target = resources.first(where: { $0.name == declaration.target })
    else { throw SchemaError("\(name) leads from or to a resource that is not declared") }
    let storage: (forward: Relationship.Storage, backward: Relationship.Storage?)
    switch declaration.kind {
    case .manyToOne(let key): storage = (.keyOnSource(key), .keyOnTarget(key))
    case .part: storage = (.part, nil)
    case .manyToMany(let table, let columns, let fields):
      let junction = Junction(
        declaration.side.name, table: table, columns: columns, resources: (source, target), fields: fields)
      storage = (.junction(junction, from: .owner), .junction(junction, from: .member))
    }
    let forward = Relationship(
      declaration.side, from: source, to: target, storage: storage.forward, origin: declaration.origin,
      isTree: declaration.isTree)
    source.relationships.append(forward)
    guard let backwardStorage = storage.backward else { return nil }
    guard let side = declaration.inverse else { throw SchemaError("\(name) needs an inverse") }
    let backward = Relationship(side, from: target, to: source, storage: backwardStorage, origin: declaration.origin)
    target.relationships.append(backward)
    (forward.inverse, backward.inverse) = (backward, forward)
    forward.junction?.relationships = [forward, backward]
    return forward.junction
  }

  /// A report counts the records that lost a key under the side that has none, and links under their owner's side.
  private func nameReportKeys() {
    var taken: Set<String> = []
    let reported = relationships.filter { $0.targetKey != nil } + junctions.compactMap(\.relationships.first)
    for relationship in reported.sorted(by: { $0.origin < $1.origin })
    where !taken.insert(relationship.reportName).inserted {
      relationship.reportName = relationship.qualifiedName
    }
  }

  private func check() throws(SchemaError) {
    func checkDistinct(_ names: [String], in place: String) throws(SchemaError) {
      var seen: Set<String> = []
      for name in names where !seen.insert(name).inserted { throw SchemaError("\(place) has two named '\(name)'") }
    }
    try checkDistinct(allResources.map(\.name), in: "the list of resources")
    try checkDistinct(allResources.map(\.storage.table) + junctions.map(\.table), in: "the list of tables")
    for resource in allResources {
      try checkDistinct(resource.fields.map(\.name) + resource.relationships.map(\.name), in: resource.name)
      try checkDistinct(resource.fields.map(\.column), in: "the table of \(resource.name)")
      let named = [resource.labelField].compactMap { $0 } + resource.compoundIndexes.joined()
      for field in named where !resource.fields.contains(field) {
        throw SchemaError("\(resource.name) has no field '\(field.name)' for its label or an index")
      }
    }
    for relationship in relationships {
      if let key = relationship.key, !key.holdsID {
        throw SchemaError("the key of \(relationship.qualifiedName) must have the trait 'key'")
      }
      let needsCount = relationship.targetKey?.isUnique == false || relationship.junction != nil
      guard needsCount != relationship.isToMany else { continue }
      throw SchemaError("\(relationship.qualifiedName) must have a count exactly if it is to-many")
    }
  }
}

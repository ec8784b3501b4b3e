/// Makes the resources, relationships and junctions of a `Schema` from its declarations.
struct SchemaBuilder {
  /// One direction of a declared relationship, with the key or the count that it gives its resource.
  struct Direction {
    let declaration: RelationshipDeclaration
    let side: RelationshipDeclaration.Side
    /// Whether this is the direction that the declaration starts from.
    let isForward: Bool
    let source: String
    let target: String
    var key: Field?
    var counter: Field?

    var isToMany: Bool { isForward ? declaration.kind.isToMany : declaration.kind.isFromMany }

    /// As in `cast` or `own_7.inverse`.
    var stableName: String {
      declaration.isOwn ? "\(declaration.stableName).\(isForward ? "forward" : "inverse")" : side.name
    }
  }

  private let builtIn: SchemaDeclaration
  private let visibilities: Visibilities
  /// The built-in declarations, and then the catalog's. A built-in resource may have an entry among both.
  private let declarations: [ResourceDeclaration]
  /// For each relationship, the direction that holds the key or owns the links, and then the other one.
  private var pairs: [(first: Direction, second: Direction)] = []
  private(set) var resources: [Resource] = []
  private(set) var junctions: [Junction] = []

  /// - Parameter whole: The schema of which this one is a view, if it is.
  init(_ builtIn: SchemaDeclaration, own: OwnSchema, viewOf whole: Schema?) throws {
    visibilities = Visibilities(builtIn, own: own)
    self.builtIn = builtIn
    declarations = builtIn.resources + own.resources
    let singulars = own.singulars(beside: builtIn)
    pairs = declarations.flatMap { [owned = visibilities.owned] resource in
      resource.relationships.map { Self.directions(of: $0, from: resource.name, singulars: singulars, owned: owned) }
    }
    resources = try (builtIn.resources + own.resources.filter(\.isOwn)).enumerated().map { place, declaration in
      try resource(declaration, number: whole?.allResources.first { $0.name == declaration.name }?.number ?? place)
    }
    for (first, second) in pairs { try connect(first, with: second) }
    for resource in resources where resource.isOwned { resource.user = Relationship(toUserFrom: resource) }
  }

  /// Every field that is built in, by its path.
  var builtInFields: FieldFinder {
    let ofRecords = resources.flatMap { resource in
      resource.fields.lazy.filter { !$0.isOwn }.map { ("\(resource.name).\($0.name)", $0) }
    }
    let ofLinks = junctions.flatMap { junction in
      junction.fields.lazy.filter { !$0.isOwn }.map {
        ("\(junction.resource(at: .owner).name).\(junction.name).\($0.name)", $0)
      }
    }
    return FieldFinder(fields: Dictionary(ofRecords + ofLinks) { first, _ in first })
  }

  // MARK: Resources

  private func resource(_ declaration: ResourceDeclaration, number: Int) throws -> Resource {
    let name = declaration.name
    let label = declaration.labelField?.name
    let entries = declarations.filter { $0.name == name }
    let visibility = visibilities.ofResource(named: name)
    let declared = entries.flatMap(\.fields).map { field in
      let own = visibilities.of(field, in: declaration)
      return Field(field, isLabel: field.name == label, narrowedVisibility: own > visibility ? own : nil)
    }
    let directions = pairs.flatMap { [$0.first, $0.second] }.filter { $0.source == name }
    let keys = directions.compactMap(\.key)
    let members = declared + keys + directions.compactMap(\.counter)

    let finder = FieldFinder(fields: Dictionary(members.map { ($0.name, $0) }) { first, _ in first })
    var refinements = try builtIn.refinements[name]?(finder) ?? Refinements()
    var rule = refinements.matchRule
    rule.keys += declared.filter { $0.isOwn && $0.isUnique && $0.name != label }
    // The engine cannot know what tells a catalog's own records apart, so every value is evidence. Two records with
    // different parents are different, so that a track called "Intro" never matches another album's and moves it.
    let isUnknown = declaration.isOwn || declaration.isOwned
    if isUnknown { rule.keys += keys.filter { !$0.isUnique } }
    // Where a name is enough to be certain, any other value that differs raises a doubt.
    if rule.byName == .certain, rule.year == nil {
      rule.details = (declared + keys).filter {
        $0.name != label && !rule.keys.contains($0) && (isUnknown || $0.isSortable)
      }
    }
    refinements.matchRule = rule
    let isPart = directions.contains { $0.declaration.kind == .part && !$0.isForward }
    let combinations = try entries.flatMap(\.uniqueCombinations).map { names in
      try names.map { name in try directions.first { $0.side.name == name }?.key ?? finder(name) }
    }
    return Resource(
      declaration, members: members, refinements: refinements, number: number, form: isPart ? .part : .record,
      visibility: visibility, uniqueCombinations: combinations)
  }

  // MARK: Keys and counts

  private static func directions(
    of declaration: RelationshipDeclaration, from source: String, singulars: [String: String], owned: Set<String>
  ) -> (first: Direction, second: Direction) {
    var declaration = declaration
    let target = declaration.target
    declaration.limitDeleteRules(sourceIsOwned: owned.contains(source), targetIsOwned: owned.contains(target))
    let kind = declaration.kind
    var forward = Direction(
      declaration: declaration, side: declaration.side, isForward: true, source: source, target: target)
    var inverse = Direction(
      declaration: declaration, side: declaration.inverse, isForward: false, source: target, target: source)
    if kind.isToMany, !owned.contains(target) {
      forward.counter = counter(of: forward, singular: singulars[target] ?? target)
    }
    if kind.isFromMany, !owned.contains(source) {
      inverse.counter = counter(of: inverse, singular: singulars[source] ?? source)
    }
    switch kind {
    case .manyToOne, .oneToOne: forward.key = key(of: forward)
    case .oneToMany: inverse.key = key(of: inverse)
    case .manyToMany, .part: break
    }
    return kind == .oneToMany ? (inverse, forward) : (forward, inverse)
  }

  private static func key(of direction: Direction) -> Field {
    let side = direction.side
    let lineage = direction.declaration.lineage
    var field = FieldDeclaration(
      side.keyName, IntegerKind.id, side.description ?? "The id of its \(side.name).",
      traits: [.key, direction.declaration.kind == .oneToOne ? .unique : .indexed])
    field.lineage = lineage
    if direction.declaration.isRequired { field.traits.insert(.required) }
    return lineage.isOwn ? Field(field, stableName: direction.stableName + ".key") : Field(field)
  }

  private static func counter(of direction: Direction, singular: String) -> Field {
    let side = direction.side
    let lineage = direction.declaration.lineage
    var field = FieldDeclaration(
      side.countName(of: singular), IntegerKind.count, side.description ?? "How many \(side.name) it has.", example: 3,
      traits: .readOnly)
    field.lineage = lineage
    guard lineage.isOwn else { return Field(field) }
    let column = "\(lineage.storageName)_\(direction.isForward ? "forward" : "inverse")_count"
    return Field(field, column: column, stableName: direction.stableName + ".count")
  }

  // MARK: Relationships

  private mutating func connect(_ first: Direction, with second: Direction) throws(SchemaError) {
    guard let source = resources.first(where: { $0.name == first.source }),
      let target = resources.first(where: { $0.name == first.target })
    else { throw SchemaError("\(first.source).\(first.side.name) leads from or to a resource that is not declared") }
    guard first.declaration.kind != .part else {
      return source.relationships.append(Relationship(first, from: source, to: target, storage: .part))
    }
    let forward: Relationship
    let backward: Relationship
    if let key = first.key {
      forward = Relationship(first, from: source, to: target, storage: .keyOnSource(key))
      backward = Relationship(second, from: target, to: source, storage: .keyOnTarget(key))
    } else {
      let junction = Self.junction(of: first.declaration, owner: source, member: target)
      forward = Relationship(first, from: source, to: target, storage: .junction(junction, from: .owner))
      backward = Relationship(second, from: target, to: source, storage: .junction(junction, from: .member))
      junction.relationships = [forward, backward]
      junctions.append(junction)
    }
    forward.inverse = backward
    backward.inverse = forward
    source.relationships.append(forward)
    target.relationships.append(backward)
  }

  private static func junction(of declaration: RelationshipDeclaration, owner: Resource, member: Resource) -> Junction {
    let position = declaration.position.map { position in
      var field = FieldDeclaration(
        position.name, IntegerKind(1...1_000_000_000),
        position.description ?? "The place among its \(declaration.name), from 1.", traits: .position)
      field.lineage = declaration.lineage
      return Field(field, column: declaration.isOwn ? "link_position" : nil, stableName: position.name)
    }
    let table =
      declaration.isOwn ? declaration.lineage.storageName : "\(owner.storage.prefix)_\(declaration.name.inSnakeCase)"
    let columns =
      declaration.isOwn || owner == member
      ? ("owner_id", "member_id")
      : (owner.storage.prefix + "_id", declaration.targetColumn ?? member.storage.prefix + "_id")
    return Junction(
      declaration.name, table: table, columns: columns, resources: (owner, member),
      fields: (position.map { [$0] } ?? []) + declaration.linkFields.map { Field($0) })
  }
}

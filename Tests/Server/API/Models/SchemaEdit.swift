import MarqueeJSON

/// One random change to the schema, with what it does to the model. The model shares no code with the product.
struct SchemaEdit {
  typealias Field = SchemaSketch.Field
  typealias Resource = SchemaSketch.Resource
  typealias Side = SchemaSketch.Side

  /// The model as it is if the change is accepted.
  var model: WriteModel
  /// Members that the document needs besides the new schema, by their paths below `resources`.
  var instructions: [(path: [String], value: JSONValue)] = []
  var hasConflict = false
  var discardsData = false

  /// Returns `nil` when the schema has nothing to which the chosen kind of change applies.
  init?(of model: WriteModel, using generator: inout SchemaGenerator) {
    self.model = model
    let schema = model.schema
    let (ownResources, declaringSides) = (schema.resources.filter(\.isOwn), schema.sides.filter(schema.isDeclaring))
    switch generator.random.integer(0...11) {
    case 0: self.model.schema.resources.append(generator.resource())
    case 1: self.model.schema.relationships.append(generator.relationship(in: schema))
    case 2 where !ownResources.isEmpty:
      let resource = generator.random.pick(ownResources)
      if generator.random.chance(60) { rename(resource, to: generator.name("thing")) } else { remove(resource) }
    case 3...5 where !declaringSides.isEmpty: change(generator.random.pick(declaringSides), using: &generator)
    case 6...11:
      let linked = declaringSides.filter(\.isManyToMany)
      let holder: FieldHolder =
        !linked.isEmpty && generator.random.chance(30)
        ? .links(generator.random.pick(linked)) : .records(generator.random.pick(schema.resources + ownResources))
      changeField(of: holder, using: &generator)
    default: return nil
    }
  }

  /// The request: a PUT of the whole document, or a PATCH of what differs.
  func body(from old: WriteModel, isPatch: Bool) -> JSONValue {
    let document = isPatch ? old.document.patch(to: model.document) : model.document
    return instructions.reduce(document) { $0.setting(["resources"] + $1.path, to: $1.value) }
  }

  // MARK: Resources

  private mutating func rename(_ resource: Resource, to singular: String) {
    let name = singular + "s"
    var renamed = resource
    (renamed.name, renamed.singular) = (name, singular)
    func key(_ key: Contents.Key) -> Contents.Key {
      key.resource == resource.name ? Contents.Key(renamed, key.id) : key
    }
    for side in model.schema.sides(of: resource) {
      model.settings["\(singular).\(side.name)"] = model.settings[side.qualifiedName]
    }
    model.schema.resources = model.schema.resources.map { $0.name == resource.name ? renamed : $0 }
    for (index, relationship) in model.schema.relationships.enumerated() {
      if relationship.owner.resource == resource.name { model.schema.relationships[index].owner.resource = name }
      if relationship.other.resource == resource.name { model.schema.relationships[index].other.resource = name }
    }
    model.lastIDs[name] = model.lastIDs[resource.name]
    model.contents.records = Dictionary(uniqueKeysWithValues: model.contents.records.map { (key($0), $1) })
    model.contents.links = Dictionary(
      uniqueKeysWithValues: model.contents.links.map { link, values in
        var link = link
        (link.owner, link.other) = (key(link.owner), key(link.other))
        return (link, values)
      })
    instructions.append(([name, "originalName"], .string(resource.name)))
  }

  private mutating func remove(_ resource: Resource) {
    while let side = model.schema.sides(of: resource).first { remove(side) }
    discardsData = discardsData || !model.contents.ids(resource).isEmpty
    model.contents.records = model.contents.records.filter { $0.key.resource != resource.name }
    model.schema.resources.removeAll { $0.name == resource.name }
  }

  // MARK: Relationships

  private mutating func change(_ side: Side, using generator: inout SchemaGenerator) {
    let pairs = pairs(of: side)
    let place = model.schema.place(of: side)
    switch generator.random.integer(0...3) {
    case 0: remove(side)
    case 1:
      var (relationship, ends) = (model.schema.relationships[place], [side.near, side.far])
      let renamed = generator.random.integer(0...1)
      ends[renamed].name = generator.name("side")
      (relationship.owner, relationship.other) = side.isOwner ? (ends[0], ends[1]) : (ends[1], ends[0])
      if side.key != nil { relationship.storage = .key(relationship.owner.name + "Id") }
      replace(side, with: relationship, linking: pairs)
      if renamed == 0 {
        instructions.append(([side.source.name, "relationships", ends[0].name, "originalName"], .string(side.name)))
      }
    default:
      let kind = generator.random.pick(["manyToOne", "oneToMany", "manyToMany", "oneToOne"])
      var relationship = generator.relationship(kind, from: side.near, to: side.far, in: model.schema)
      if case .links(let position, _) = relationship.storage {
        relationship.storage = .links(position: position, fields: side.linkFields)
      }
      let (sources, targets) = (Set(pairs.map(\.id)), Set(pairs.map(\.other)))
      hasConflict =
        (!kind.hasSuffix("Many") && sources.count < pairs.count)
        || (!kind.hasPrefix("many") && targets.count < pairs.count)
      replace(side, with: relationship, linking: pairs)
      hasConflict = hasConflict || model.hasLoop
    }
  }

  private typealias Pair = (id: Int, other: Int, values: SchemaSketch.Row)

  private func pairs(of side: Side) -> [Pair] {
    model.contents.ids(side.source).flatMap { id in
      model.contents.related(side, of: id).map {
        (id, $0, side.isManyToMany ? model.contents.links[Contents.Link(side, from: id, to: $0)] ?? [:] : [:])
      }
    }
  }

  private mutating func unlinkAll(_ side: Side) {
    for (id, other, _) in pairs(of: side) { model.unlink(id, from: other, across: side) }
  }

  private mutating func remove(_ side: Side) {
    discardsData = discardsData || !pairs(of: side).isEmpty
    unlinkAll(side)
    model.schema.relationships.remove(at: model.schema.place(of: side))
  }

  private mutating func replace(_ old: Side, with relationship: SchemaSketch.Relationship, linking pairs: [Pair]) {
    unlinkAll(old)
    let place = model.schema.place(of: old)
    model.schema.relationships[place] = relationship
    guard
      let new = model.schema.sides.first(where: { model.schema.place(of: $0) == place && model.schema.isDeclaring($0) })
    else { return }
    for (before, after) in [(old, new), (old.inverse, new.inverse)] {
      model.settings[after.qualifiedName] = (
        model.rule(of: before), after.isToMany ? model.settings[before.qualifiedName]?.maximum : nil
      )
    }
    let names = new.linkFields.map(\.name) + [new.position].compactMap { $0 }
    for (id, other, values) in pairs {
      if values.keys.contains(where: { !names.contains($0) }) { discardsData = true }
      let unset = new.linkFields.map { ($0.name, JSONValue.null) }
      model.link(
        id, to: other, across: new,
        attributes: values.filter { names.contains($0.key) }.merging(unset) { kept, _ in kept })
    }
  }
}

extension WriteModel {
  var document: JSONValue {
    schema.document { side in
      guard let (rule, maximum) = settings[side.qualifiedName] else { return [:] }
      return ["deleteRule": .string(rule.rawValue), "maximum": JSONValue(maximum)]
    }
  }
}

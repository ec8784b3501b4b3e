import MarqueeJSON

/// The writes that relate records to each other.
extension WriteGenerator {
  /// Posts a record with related records, which are given by id or by label.
  mutating func graph(of resource: Resource, in model: WriteModel) -> Write {
    let row = row(of: resource, in: model)
    var body = row
    var lists: [(side: Side, ids: [Int], labels: [JSONValue])] = []
    for side in schema.sides(of: resource) where side.isManyToMany || (side.isOneToMany && random.chance(30)) {
      // Only one list may create records of a resource, because their ids would depend on the order of the lists.
      let isTaken = lists.contains { $0.side.target.name == side.target.name && !$0.labels.isEmpty }
      if side.isManyToMany, let label = side.target.namingLabel, !isTaken, random.chance(65) {
        let labels = (0..<random.integer(0...2)).map { _ in value(of: .text) }
        lists.append((side, [], labels))
        body[side.name] = .array(labels.map { JSONValue(row: [label: $0]) })
      } else {
        let ids = random.some(model.contents.ids(side.target), upTo: 3)
        lists.append((side, ids, []))
        body[side.name] = JSONValue(ids: ids)
      }
    }
    return Write("POST", "/v1/\(resource.name)", JSONValue(row: body)) { [lists] model in
      for list in lists { try model.require(list.side.target, list.ids, else: 422) }
      let id = try model.post(resource, row)
      // Positions are given out in the order of the body's members.
      for (side, ids, labels) in lists.sorted(by: { $0.side.name < $1.side.name }) {
        let named = try labels.map { try model.resolve(side.target, label: $0) }
        for other in ids + named { model.link(id, to: other, across: side) }
      }
    }
  }

  /// Patches a record with a parent that lists children of its own, among them the record itself.
  mutating func graphLeadingBack(across side: Side, in model: WriteModel) -> Write {
    let (resource, id) = (side.source, id(of: side.source, in: model))
    let (label, parentLabel) = (value(of: .text), value(of: .text))
    let children = (random.some(model.contents.ids(resource), upTo: 2) + [id]).shuffled(using: &random)
    let parent = JSONValue(row: [side.target.label ?? "": parentLabel, side.far.name: JSONValue(ids: children)])
    let isBulk = random.chance(30)
    let target = isBulk ? "/v1/\(resource.name)?id=\(id)" : "/v1/\(resource.name)/\(id)"
    return Write("PATCH", target, JSONValue(row: [resource.label ?? "": label, side.name: parent])) { model in
      if !isBulk { try model.require(resource, [id]) }
      try model.require(resource, children, else: 422)
      let parent = try model.resolve(side.target, label: parentLabel)
      for child in children { model.link(parent, to: child, across: side.inverse) }
      try model.patch(resource, [id], with: [resource.label ?? "": label])
    }
  }

  /// Makes, changes or removes one link.
  mutating func linking(across side: Side, in model: WriteModel) -> Write {
    let id = id(of: side.source, in: model)
    let other = random.pick(model.contents.related(side, of: id) + [self.id(of: side.target, in: model)])
    let path = "/v1/\(side.source.name)/\(id)/\(side.name)/\(other)"
    guard random.chance(65) else {
      return Write("DELETE", path) { model in
        try model.require(side.source, [id], else: 404)
        guard model.contents.related(side, of: id).contains(other) else { throw WriteModel.Refusal(status: 404) }
        model.unlink(id, from: other, across: side)
      }
    }
    var attributes: Row = [:]
    if let position = side.position { attributes[position] = random.pick([JSONValue?.none, nil, 1, 2, 5]) }
    for field in side.linkFields where random.chance(40) {
      attributes[field.name] = field.isRequired || random.chance(75) ? value(of: field.kind) : .null
    }
    return Write("PUT", path, attributes.isEmpty ? nil : JSONValue(row: attributes)) { [attributes] model in
      try model.require(side.source, [id])
      try model.require(side.target, [other])
      model.link(id, to: other, across: side, attributes: attributes)
    }
  }

  /// Sets or clears a to-one relationship, from the side that has the key or from the other.
  mutating func pairing(across side: Side, in model: WriteModel) -> Write {
    let (id, other) = (id(of: side.source, in: model), random.chance(75) ? id(of: side.target, in: model) : nil)
    return Write(
      other == nil ? "DELETE" : "PUT", "/v1/\(side.source.name)/\(id)/\(side.name)", other.map { JSONValue($0) }
    ) { model in
      try model.require(side.source, [id])
      let old = model.contents.related(side, of: id)
      guard other != nil || !old.isEmpty else { throw WriteModel.Refusal(status: 404) }
      for target in old { model.unlink(id, from: target, across: side) }
      guard let other else { return }
      try model.require(side.target, [other], else: 422)
      let isTaken = side.isOneToOne && !model.contents.related(side.inverse, of: other).isEmpty
      guard !isTaken else { throw WriteModel.Refusal(status: 409) }
      model.link(id, to: other, across: side)
    }
  }

  /// Gives all the children of one parent to another, in a bulk write.
  mutating func move(across side: Side, from old: Int, in model: WriteModel) -> Write {
    guard let key = side.key else { preconditionFailure("Only a relationship with a key has children to move.") }
    let row = [key: JSONValue(id(of: side.source, in: model))]
    return Write("PATCH", "/v1/\(side.target.name)?\(key)=\(old)", JSONValue(row: row)) {
      try $0.patch(side.target, $0.contents.related(side, of: old), with: row)
    }
  }
}

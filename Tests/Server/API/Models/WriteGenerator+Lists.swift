import MarqueeJSON

/// The writes that give or edit a whole list of related records.
extension WriteGenerator {
  /// Replaces all of a record's related records. One of them may ask for a position.
  mutating func replacement(across side: Side, in model: WriteModel) -> Write {
    let id = id(of: side.source, in: model)
    let others = random.some(model.contents.ids(side.target), upTo: 4)
    let position = side.isOwner ? side.position : nil
    let pinned = position != nil && !others.isEmpty && random.chance(40) ? random.pick(others) : nil
    let pin = random.integer(1...5)
    let body = others.map { other -> JSONValue in
      other == pinned
        ? ["id": JSONValue(other), "link": JSONValue(row: [position ?? "": JSONValue(pin)])] : JSONValue(other)
    }
    return Write("PUT", "/v1/\(side.source.name)/\(id)/\(side.name)", .array(body)) { model in
      try model.require(side.source, [id])
      try model.require(side.target, others, else: 422)
      for old in model.contents.related(side, of: id) where !others.contains(old) {
        model.unlink(id, from: old, across: side)
      }
      for other in others { model.link(id, to: other, across: side) }
      guard let position else { return }
      var highest = 0
      for other in others {
        let next = highest + 1 == pin && pinned != nil ? highest + 2 : highest + 1
        let place = other == pinned ? pin : next
        model.contents.links[Contents.Link(side, from: id, to: other)]?[position] = JSONValue(place)
        highest = max(highest, place)
      }
    }
  }

  /// Removes some related records and adds others, in a patch.
  mutating func linkEdit(across side: Side, in model: WriteModel) -> Write {
    let id = id(of: side.source, in: model)
    let removed = random.some(model.contents.related(side, of: id) + [self.id(of: side.target, in: model)], upTo: 2)
    let added = random.some(model.contents.ids(side.target), upTo: 2)
    let edit: JSONValue = ["remove": JSONValue(ids: removed), "add": JSONValue(ids: added)]
    return Write("PATCH", "/v1/\(side.source.name)/\(id)", JSONValue(row: [side.name: edit])) { model in
      try model.require(side.source, [id])
      try model.require(side.target, removed + added, else: 422)
      for other in removed where model.contents.related(side, of: id).contains(other) {
        // It is refused even if the link is added again.
        if model.isOthers(Contents.Key(side.source, id)) { throw WriteModel.Refusal(status: 403) }
        model.unlink(id, from: other, across: side)
      }
      for other in added { model.link(id, to: other, across: side) }
    }
  }

  /// Adds or replaces children that are given by their labels, most of which are the same.
  mutating func namedChildren(across side: Side, labelled label: String, in model: WriteModel) -> Write {
    let id = id(of: side.source, in: model)
    let names = (0..<random.integer(1...3)).map { _ -> JSONValue in random.pick(["alpha", "alpha", "beta"]) }
    let objects = JSONValue.array(names.map { JSONValue(row: [label: $0]) })
    let replaces = random.chance(60)
    let body = JSONValue(row: [side.name: replaces ? objects : ["add": objects]])
    return Write("PATCH", "/v1/\(side.source.name)/\(id)", body) { model in
      try model.require(side.source, [id])
      var unclaimed = replaces ? model.contents.related(side, of: id) : []
      for name in names {
        let place = unclaimed.firstIndex {
          model.contents.records[Contents.Key(side.target, $0)]?[label]?.string?.lowercased() == name.string
        }
        let child = place.map { unclaimed.remove(at: $0) } ?? model.create(side.target, [label: name])
        model.link(id, to: child, across: side)
      }
      for child in unclaimed { model.unlink(id, from: child, across: side) }
    }
  }

  /// Gives a record of a tree another parent, which is often one of its own descendants.
  mutating func graft(across side: Side, in model: WriteModel) -> Write {
    let id = id(of: side.source, in: model)
    let children = model.contents.related(side.inverse, of: id)
    let grandchildren = children.flatMap { model.contents.related(side.inverse, of: $0) }
    let parent = random.pick(children + grandchildren + [self.id(of: side.source, in: model)])
    let row = [side.key ?? "": JSONValue(parent)]
    return Write("PATCH", "/v1/\(side.source.name)/\(id)", JSONValue(row: row)) { model in
      try model.require(side.source, [id])
      try model.patch(side.source, [id], with: row)
    }
  }
}

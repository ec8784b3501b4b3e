import MarqueeJSON

/// The writes of several users to their own records, to each other's, and to the catalog records that those refer to.
extension WriteGenerator {
  private typealias Refusal = WriteModel.Refusal

  mutating func write(from caller: Persona, on whole: WriteModel) -> Write {
    // The ids are drawn from this model. If it always had everyone's records, most writes would be refused.
    var model = whole
    switch random.integer(0...9) {
    case 0...5: model.contents = whole.contents.keeping { !caller.isOthers($0) }
    case 6...8: model.contents = whole.contents.keeping(caller.sees)
    default: break
    }
    let resource = random.pick(schema.resources.filter(\.isOwned))
    let listed = schema.sides(of: schema[resource: "lists"])[0]
    if random.chance(caller.isStaff ? 35 : 3) { return catalogWrite(on: model) }
    switch model.contents.ids(resource).isEmpty ? 0 : random.integer(0...12) {
    case 0...2: return graph(of: resource, in: model)
    case 3...4: return change(of: resource, in: model)
    case 5...7: return sharing(resource, in: model)
    case 8: return linking(across: listed, in: model)
    case 9: return random.chance(50) ? replacement(across: listed, in: model) : linkEdit(across: listed, in: model)
    case 10: return discardingOrNot(resource, in: model)
    default: return bulkWrite(to: resource)
    }
  }

  mutating func creation(of resource: Resource, in model: WriteModel) -> Write {
    let row = row(of: resource, in: model)
    return Write("POST", "/v1/\(resource.name)", JSONValue(row: row)) { _ = try $0.post(resource, row) }
  }

  private mutating func catalogWrite(on model: WriteModel) -> Write {
    let resource = schema[resource: random.pick(["studios", "films", "films"])]
    let creates = random.chance(model.contents.ids(resource).count < 3 ? 90 : 10)
    let write = creates ? creation(of: resource, in: model) : discardingOrNot(resource, in: model)
    return Write(write.method, write.target, write.body) { model in
      guard model.caller.isStaff else { throw Refusal(status: 403) }
      try write.apply(&model)
    }
  }

  private mutating func sharing(_ resource: Resource, in model: WriteModel) -> Write {
    let id = id(of: resource, in: model)
    let row: Row = ["shared": .bool(model.contents.records[Contents.Key(resource, id)]?["shared"] != true)]
    return Write("PATCH", "/v1/\(resource.name)/\(id)", JSONValue(row: row)) { model in
      try model.require(resource, [id])
      try model.patch(resource, [id], with: row)
    }
  }

  /// A delete, which half of the time has `discard=true` if owned records can refer to the resource.
  private mutating func discardingOrNot(_ resource: Resource, in model: WriteModel) -> Write {
    var rule = rule(for: resource)
    // By chance alone, the caller's own records would nearly always deny the delete of a film.
    if random.chance(50) {
      for side in schema.sides(of: resource) where !side.isOwner {
        rule.byName[side.name] = side.isManyToMany ? .nullify : .cascade
      }
    }
    let id = id(of: resource, in: model)
    let write = deletion(of: resource, id: id, rule: rule)
    guard schema.sides(of: resource).contains(where: \.near.leadsToManyOwned), random.chance(50) else { return write }
    return Write(write.method, write.target + "&discard=true") { model in
      try model.require(resource, [id])
      guard model.caller == .owner else { throw Refusal(status: 403) }
      model.discards = true
      try write.apply(&model)
    }
  }

  /// Shares, unshares or deletes records in bulk. Only the caller's own are taken, unless the filter names a user.
  private mutating func bulkWrite(to resource: Resource) -> Write {
    let named = random.chance(50) ? random.pick(Persona.all).userID : nil
    let isShared = random.chance(50)
    let row: Row? = random.chance(75) ? ["shared": .bool(!isShared)] : nil
    let target = "/v1/\(resource.name)?shared=\(isShared)" + (named.map { "&userId=\($0)" } ?? "")
    return Write(row == nil ? "DELETE" : "PATCH", target, row.map(JSONValue.init(row:))) { model in
      guard let userID = named ?? model.caller.userID else { throw Refusal(status: 403) }
      let ids = model.contents.keeping { $0["shared"] == .bool(isShared) && model.caller.sees($0) }
        .ids(resource, where: "userId", is: JSONValue(userID))
      guard let row else { return try model.delete(resource, ids, rule: Overrides()) }
      try model.patch(resource, ids, with: row)
    }
  }
}

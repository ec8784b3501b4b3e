import MarqueeJSON

/// Makes random writes, valid and not, each with its effect on the model.
struct WriteGenerator {
  typealias Overrides = WriteModel.Overrides
  typealias Resource = SchemaSketch.Resource
  typealias Row = SchemaSketch.Row
  typealias Rule = SchemaSketch.Rule
  typealias Side = SchemaSketch.Side

  struct Write {
    let method: String
    let target: String
    let body: JSONValue?
    let apply: (inout WriteModel) throws -> Void

    init(
      _ method: String, _ target: String, _ body: JSONValue? = nil, apply: @escaping (inout WriteModel) throws -> Void
    ) {
      (self.method, self.target, self.body, self.apply) = (method, target, body, apply)
    }
  }

  static let words = ["alpha", "beta", "gamma", "delta", "omega", "sigma", "kappa"]
  static let missingID = 999

  var schema: SchemaSketch
  var random: SeededRandom

  /// Never returns a delete that mixes a many-to-many cascade with deny or noAction in such a way that the outcome
  /// depends on the order of deletion. The model recognises those, and another write is drawn.
  mutating func write(on model: WriteModel) -> Write {
    while true {
      let write = random.chance(20) ? batch(on: model) : single(on: model)
      var trial = model
      do { try write.apply(&trial) } catch { if error is WriteModel.UnspecifiedOutcome { continue } }
      return write
    }
  }

  private mutating func batch(on model: WriteModel) -> Write {
    var writes = (0...random.integer(1...2)).map { _ in single(on: model) }
    if random.chance(25), let side = side(where: { $0.isOneToMany && $0.near.rules.contains(.noAction) }) {
      // The parent is deleted first, and its children are given to another afterwards.
      let (old, isOverridden) = (id(of: side.source, in: model), side.obeys(.noAction))
      writes = isOverridden ? [] : [setting(.noAction, maximum: nil, for: side)]
      writes.append(deletion(of: side.source, id: old, rule: Overrides(plain: isOverridden ? .noAction : nil)))
      writes.append(move(across: side, from: old, in: model))
    } else if random.chance(35), let side = side(where: { $0.near.rules.contains(.cascade) }) {
      // By chance alone, a delete seldom finds both a cascade in the catalog's rules and a record to take along.
      let ids = model.contents.ids(side.source).filter { !model.contents.related(side, of: $0).isEmpty }
      writes = [
        setting(.cascade, maximum: nil, for: side),
        deletion(of: side.source, id: ids.isEmpty ? Self.missingID : random.pick(ids), rule: Overrides()),
        setting(model.rule(of: side), maximum: nil, for: side),
      ]
    }
    let operations: [JSONValue] = writes.map {
      ["method": .string($0.method), "path": .string($0.target), "body": $0.body ?? .null]
    }
    return Write("POST", "/v1/batch", ["operations": .array(operations)]) { [writes] model in
      for write in writes { try write.apply(&model) }
    }
  }

  private mutating func single(on model: WriteModel) -> Write {
    while true { if let write = attempt(on: model) { return write } }
  }

  /// Returns `nil` when the schema has nothing to which the chosen kind of write applies.
  private mutating func attempt(on model: WriteModel) -> Write? {
    let resource = random.pick(schema.weightedResources)
    switch random.integer(0...41) {
    case 0...3:
      let resource = random.pick(schema.resources)
      let row = row(of: resource, in: model)
      return Write("POST", "/v1/\(resource.name)", JSONValue(row: row)) { _ = try $0.post(resource, row) }
    case 4...9: return graph(of: resource, in: model)
    case 10...11: return change(of: resource, in: model)
    case 12...16: return side(where: \.isToMany).map { linking(across: $0, in: model) }
    case 17, 33...34: return side(where: \.isToMany).map { replacement(across: $0, in: model) }
    case 18: return part(in: model)
    case 19...21: return deletion(of: resource, id: id(of: resource, in: model), rule: rule(for: resource))
    case 22: return side(where: \.isOneToMany).map { move(across: $0, from: id(of: $0.source, in: model), in: model) }
    case 23:
      let (word, rule) = (random.pick(Self.words), random.chance(50) ? rule(for: resource) : Overrides())
      return Write("DELETE", "/v1/\(resource.name)?q=\(word)&\(rule.query)") {
        try $0.delete(resource, $0.contents.search(resource, for: word), rule: rule)
      }
    case 24...25:
      return side(where: { $0.isToMany || $0.isOwn }).map {
        setting(random.pick($0.near.rules), maximum: $0.isToMany ? random.pick([nil, nil, 2, 3]) : nil, for: $0)
      }
    case 26...27:
      let side = side { $0.holdsKey && !$0.isOneToOne && $0.target.namingLabel != nil && $0.source.label != nil }
      return side.map { graphLeadingBack(across: $0, in: model) }
    case 28...30: return side { !$0.isToMany }.map { pairing(across: $0, in: model) }
    case 31...32: return listEdit(of: resource, in: model)
    case 35...36: return side(where: \.isToMany).map { linkEdit(across: $0, in: model) }
    case 37...38:
      let side = side { $0.isOneToMany && $0.target.childLabel != nil }
      return side.map { namedChildren(across: $0, labelled: $0.target.childLabel ?? "", in: model) }
    case 39...40: return side { $0.holdsKey && $0.source.name == $0.target.name }.map { graft(across: $0, in: model) }
    default: return invalid(resource)
    }
  }

  // MARK: Values

  mutating func side(where isWanted: (Side) -> Bool) -> Side? {
    let sides = schema.sides.filter(isWanted)
    return sides.isEmpty ? nil : random.pick(sides)
  }

  mutating func id(of resource: Resource, in model: WriteModel) -> Int {
    let ids = model.contents.ids(resource)
    return ids.isEmpty || random.chance(5) ? Self.missingID : random.pick(ids)
  }

  mutating func value(of kind: SchemaSketch.Kind) -> JSONValue { Self.value(of: kind, using: &random) }

  static func value(of kind: SchemaSketch.Kind, using random: inout SeededRandom) -> JSONValue {
    switch kind {
    case .boolean: .bool(random.chance(50))
    case .timestamp: random.pick(["1969-12-31T23:59:59Z", "2000-02-29T12:00:00Z"])
    case .text, .longText: .string(random.pick(Self.words))
    case .textList: JSONValue(Array(Self.words.shuffled(using: &random).prefix(random.integer(1...2))))
    case .integer(let range), .decimal(let range): JSONValue(random.pick([range.lowerBound, range.upperBound]))
    case .date: random.pick(["1999-12-31", "2000-02-29"])
    case .url: "https://a.test/\(random.integer(1...2))"
    case .choice(let choices): .string(random.pick(choices))
    case .code(let prefix, let digits): SchemaSketch.code(random.integer(1...3), prefix: prefix, digits: digits)
    }
  }

  /// The required fields, and some of the other fields and keys. A date that would fill another field is left out.
  mutating func row(of resource: Resource, in model: WriteModel) -> Row {
    var row: Row = [:]
    for field in resource.fields
    where (field.isRequired && field.defaultValue == nil) || (field.fillsYear == nil && random.chance(30)) {
      row[field.name] = field.isRequired || random.chance(75) ? value(of: field.kind) : .null
    }
    for side in schema.sides(of: resource) where side.holdsKey {
      guard let key = side.key, side.near.isRequired || random.chance(60) else { continue }
      row[key] = side.near.isRequired || random.chance(85) ? JSONValue(id(of: side.target, in: model)) : .null
    }
    return row
  }

  /// A `rule` parameter that the resource takes, or none, and perhaps one for a single relationship.
  mutating func rule(for resource: Resource) -> Overrides {
    let sides = schema.sides(of: resource).filter(\.isToMany)
    let offered = (Rule.allCases + [.cascade]).filter { rule in
      sides.contains { $0.obeys(rule) } || sides.allSatisfy { $0.near.rules.contains(rule) }
    }
    var overrides = Overrides(plain: sides.isEmpty ? nil : random.pick([nil] + offered))
    if random.chance(30), let side = side(where: { $0.source.name == resource.name }) {
      overrides.byName[side.name] = random.pick(side.near.rules)
    }
    return overrides
  }

  // MARK: Records

  mutating func change(of resource: Resource, in model: WriteModel) -> Write {
    let (id, row, isPut) = (id(of: resource, in: model), row(of: resource, in: model), random.chance(40))
    // A PUT leaves alone what the catalog or a later release has added to a built-in resource.
    let fields = resource.fields.filter { $0.isOwn == resource.isOwn }.map {
      ($0.name, $0.defaultValue ?? .null)
    }
    let keys = schema.sides(of: resource).filter { $0.holdsKey && $0.isOwn == resource.isOwn }.compactMap(\.key)
    let whole = row.merging(isPut ? fields + keys.map { ($0, .null) } : []) { given, _ in given }
    return Write(isPut ? "PUT" : "PATCH", "/v1/\(resource.name)/\(id)", JSONValue(row: row)) { model in
      try model.require(resource, [id])
      try model.patch(resource, [id], with: whole)
    }
  }

  /// Edits a list in place, in a bulk write.
  private mutating func listEdit(of resource: Resource, in model: WriteModel) -> Write? {
    let lists = resource.fields.filter { $0.kind == .textList }
    guard !lists.isEmpty else { return nil }
    let (name, ids) = (random.pick(lists).name, Set((0...2).map { _ in id(of: resource, in: model) }).sorted())
    let (removed, added) = (random.some(Self.words, upTo: 4), value(of: .textList).array ?? [])
    let edit: JSONValue = ["remove": JSONValue(removed), "add": .array(added)]
    return Write(
      "PATCH", "/v1/\(resource.name)?id=\(ids.map(String.init).joined(separator: ","))", .object([name: edit])
    ) { model in
      for id in ids where model.exists(resource, id) {
        let stored = model.contents.records[Contents.Key(resource, id)]?[name]?.array ?? []
        let kept = stored.filter { !removed.contains($0.string?.lowercased() ?? "") }
        let new = added.filter { entry in !kept.contains { $0.string?.lowercased() == entry.string } }
        try model.patch(resource, [id], with: [name: .array(kept + new)])
      }
    }
  }

  private mutating func part(in model: WriteModel) -> Write? {
    let parts = schema.resources.flatMap { resource in resource.parts.map { (resource, $0) } }
    guard !parts.isEmpty else { return nil }
    let (resource, part) = random.pick(parts)
    let id = id(of: resource, in: model)
    let members = part.fields.enumerated().map { place, field in
      (field.name, place == 0 || random.chance(50) ? value(of: field.kind) : .null)
    }
    let body = JSONValue.object(JSONObject(members))
    return Write("PUT", "/v1/\(resource.name)/\(id)/\(part.name)", body) { model in
      try model.require(resource, [id])
      try model.patch(resource, [id], with: [part.name: body])
    }
  }

  func deletion(of resource: Resource, id: Int, rule: Overrides) -> Write {
    Write("DELETE", "/v1/\(resource.name)/\(id)?\(rule.query)") { model in
      try model.require(resource, [id])
      try model.delete(resource, [id], rule: rule)
    }
  }

  private func setting(_ rule: Rule, maximum: Int?, for side: Side) -> Write {
    let body: JSONValue = ["deleteRule": .string(rule.rawValue), "maximum": JSONValue(maximum)]
    return Write("PATCH", "/v1/relationships/\(side.qualifiedName)", body) {
      try $0.set(rule, maximum: maximum, for: side)
    }
  }

  /// Posts a record with a number out of range, a related record that lacks a required field, or an unknown id.
  private mutating func invalid(_ resource: Resource) -> Write? {
    var faults: [(name: String, value: JSONValue)] = []
    for field in resource.fields {
      switch field.kind {
      case .integer(let range), .decimal(let range): faults.append((field.name, JSONValue(range.lowerBound - 1)))
      default: continue
      }
    }
    for side in schema.sides(of: resource) where side.isToMany {
      faults.append((side.name, JSONValue(ids: [Self.missingID])))
      guard side.target.fields.contains(where: { $0.isRequired && $0.defaultValue == nil }),
        let label = side.target.label
      else { continue }
      faults.append((side.name, [JSONValue(row: [label: "unmatched"]), [:]]))
    }
    guard !faults.isEmpty else { return nil }
    var row: Row = [:]
    for field in resource.fields where field.isRequired { row[field.name] = value(of: field.kind) }
    let fault = random.pick(faults)
    row[fault.name] = fault.value
    return Write("POST", "/v1/\(resource.name)", JSONValue(row: row)) { _ in throw WriteModel.Refusal(status: 422) }
  }
}

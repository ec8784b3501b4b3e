import MarqueeJSON

/// The changes to the fields of records and of links.
extension SchemaEdit {
  enum FieldHolder {
    case records(Resource)
    case links(Side)

    var fields: [Field] {
      switch self {
      case .records(let resource): resource.fields
      case .links(let side): side.linkFields
      }
    }

    var path: [String] {
      switch self {
      case .records(let resource): [resource.name, "fields"]
      case .links(let side): [side.source.name, "relationships", side.name, "link"]
      }
    }

    var declaredLabel: String? { if case .records(let resource) = self { resource.declaredLabel } else { nil } }
    var isLink: Bool { if case .links = self { true } else { false } }
  }

  /// What a value becomes. `nil` is unset, and an error means that it cannot be converted.
  private typealias Transform = (JSONValue?) throws(WriteModel.Refusal) -> JSONValue?

  mutating func changeField(of holder: FieldHolder, using generator: inout SchemaGenerator) {
    let candidates = holder.fields.filter(\.isOwn)
    guard !candidates.isEmpty, generator.random.chance(75) else {
      let field = generator.field(beside: holder.fields, isOnLink: holder.isLink)
      return replace(nil, with: field, in: holder) { _ in field.defaultValue }
    }
    let old = generator.random.pick(candidates)
    var new = old
    switch old.name == holder.declaredLabel ? 0 : generator.random.integer(0...6) {
    case 0:
      new.name = generator.name("field")
      instructions.append((holder.path + [new.name, "originalName"], .string(old.name)))
      replace(old, with: new, in: holder) { $0 }
    case 1: replace(old, with: nil, in: holder) { $0 }
    case 2...3:
      new.isIndexed = new.kind.isSortable && generator.random.chance(50)
      new.isRequired = generator.random.chance(50) && (!holder.isLink || new.defaultValue != nil)
      new.isUnique = !holder.isLink && new.kind == .text && new.defaultValue == nil && generator.random.chance(50)
      if !holder.isLink, [.text, .longText, .textList].contains(new.kind) {
        new.search = generator.random.pick([nil, .body])
      }
      replace(old, with: new, in: holder) { [new] in $0 ?? (new.isRequired ? new.defaultValue : nil) }
    default: convert(old, in: holder, using: &generator)
    }
  }

  private mutating func convert(_ old: Field, in holder: FieldHolder, using generator: inout SchemaGenerator) {
    let targets: [SchemaSketch.Kind] = [
      .text, .longText, .textList, .integer(-3...3), .decimal(-5...5), .choice(["ALPHA", "beta", "other"]),
    ]
    var new = Field(
      old.name,
      generator.random.pick(
        targets.filter { "\($0)".prefix(6) != "\(old.kind)".prefix(6) || $0 == .textList && old.kind == .text }))
    new.isOwn = true
    var mapping: [String: JSONValue] = [:]
    if case .choice = new.kind, generator.random.chance(80) {
      mapping = ["gamma": "other", "delta": "other", "omega": .null, "sigma": "beta", "kappa": "ALPHA", "Éa": .null]
      instructions.append((holder.path + [new.name, "values"], JSONValue(row: mapping)))
    }
    replace(old, with: new, in: holder) { [new, mapping] value throws(WriteModel.Refusal) in
      let texts = (value.map { $0.array ?? [$0] } ?? []).compactMap { element -> String? in
        let text = element.string ?? element.text
        return mapping[text].map(\.string) ?? text
      }
      guard let first = texts.first else { return nil }
      switch new.kind {
      case .textList: return JSONValue(texts)
      case .integer(let range), .decimal(let range):
        let number = old.kind == .boolean ? (first == "true" ? 1 : 0) : Int(first)
        guard texts.count == 1, let number, range.contains(number) else { throw WriteModel.Refusal(status: 409) }
        return JSONValue(number)
      case .choice(let choices):
        guard texts.count == 1, let choice = choices.first(where: { $0.lowercased() == first.lowercased() }) else {
          throw WriteModel.Refusal(status: 409)
        }
        return .string(choice)
      default: return .string(texts.joined(separator: ", "))
      }
    }
  }

  /// - Parameters:
  ///   - old: `nil` for a field that is added.
  ///   - new: `nil` for one that is removed.
  private mutating func replace(_ old: Field?, with new: Field?, in holder: FieldHolder, transform: Transform) {
    var (values, isRefused): ([JSONValue?], Bool) = ([], false)
    func rewrite(_ row: SchemaSketch.Row) -> SchemaSketch.Row {
      var row = row
      let stored = old.flatMap { row.removeValue(forKey: $0.name) }
      do { values.append(try transform(stored)) } catch { isRefused = true }
      if let new, let value = values.last { row[new.name] = value }
      return row
    }
    let fields =
      old == nil
      ? holder.fields + [new].compactMap { $0 } : holder.fields.compactMap { $0.name == old?.name ? new : $0 }
    switch holder {
    case .records(var resource):
      for id in model.contents.ids(resource) {
        model.contents.records[Contents.Key(resource, id)] = model.contents.records[Contents.Key(resource, id)].map(
          rewrite)
      }
      resource.fields = fields
      if old != nil, resource.declaredLabel == old?.name { resource.declaredLabel = new?.name }
      model.schema.resources = model.schema.resources.map { $0.name == resource.name ? resource : $0 }
    case .links(let side):
      for (link, row) in model.contents.links where link.relationship == side.name {
        model.contents.links[link] = rewrite(row)
      }
      model.schema.relationships[model.schema.place(of: side)].storage = .links(position: side.position, fields: fields)
    }
    let set = values.compactMap { $0?.text.lowercased() }
    discardsData = new == nil && !set.isEmpty
    hasConflict =
      isRefused || (new?.isRequired == true && set.count < values.count)
      || (new?.isUnique == true && Set(set).count < set.count)
  }
}

import MarqueeHTTP
import MarqueeJSON

/// Makes random catalogs full of nulls, ties and accents, and random queries on them.
struct QueryGenerator {
  typealias Filter = QueryModel.Filter
  typealias Field = SchemaSketch.Field
  typealias Resource = SchemaSketch.Resource
  typealias Side = SchemaSketch.Side

  static let words = [
    "ab", "Ab", "abé", "ABE", "b", "Éa", "ea", "straße", "STRASSE", "øb", "брат", "Брат", "z9", "z10", "The",
  ]
  /// Most are near a midnight in Berlin or New York, on both sides of the changes of their clocks.
  private static let times = [
    "1969-12-31T23:59:59Z", "1970-01-01T00:00:00Z", "2024-03-30T22:30:00Z", "2024-03-31T22:30:00Z",
    "2024-10-26T22:30:00Z", "2024-10-27T22:30:00Z", "2024-11-03T04:30:00Z", "2024-11-04T04:30:00Z",
  ]
  private static let symbols = ["eq": "=", "ne": "!=", "lt": "<", "lte": "<=", "gt": ">", "gte": ">="]

  let schema: SchemaSketch
  var random: SeededRandom
  /// Who sends the queries. Only a user can say `me`.
  var viewer = Persona.owner

  /// One of a few values, so that there are many ties.
  private mutating func value(of kind: SchemaSketch.Kind) -> JSONValue {
    switch kind {
    case .integer(let range):
      let middle = (range.lowerBound + range.upperBound) / 2
      let spread = range.count <= 10 ? range : middle - 2...middle + 2
      return JSONValue(random.integer(spread))
    case .decimal(let range):
      let hundredths = range.lowerBound * 100 + (range.count - 1) * random.pick([0, 25, 70, 71, 100])
      return .number(JSONNumber(Double(hundredths) / 100))
    case .boolean: return .bool(random.chance(50))
    case .timestamp: return .string(random.pick(Self.times))
    case .date: return random.pick(["1999-12-31", "2000-01-01", "2000-02-29"])
    case .choice(let choices): return .string(random.pick(choices))
    case .url: return "https://a.test/\(random.integer(1...3))"
    case .code(let prefix, let digits): return SchemaSketch.code(random.integer(1...12), prefix: prefix, digits: digits)
    case .text, .longText, .textList:
      let words = (0...random.integer(0...1)).map { _ in random.pick(Self.words) }
      return .string(words.joined(separator: random.pick([" ", " ", "%", "_", ", ", "'"])))
    }
  }

  /// All that a query can name on a resource: its id, fields, keys and counts.
  func columns(of resource: Resource) -> [Field] {
    let numbers = ["id"] + schema.keys(of: resource) + schema.sides(of: resource).compactMap(\.near.count)
    return resource.fields + numbers.map { Field($0, .integer(0...9)) }
      + (resource.isOwned ? [Field("userId", .integer(1...3))] : [])
  }

  /// The columns, and the name of an owned record's user.
  func columnsAndUser(of resource: Resource) -> [Field] {
    columns(of: resource) + (resource.isOwned ? [Field("user.name", .text)] : [])
  }

  /// A large one has enough links for the planner to choose its other plans.
  mutating func catalog(isLarge: Bool) -> QueryModel {
    var model = QueryModel(schema: schema)
    for resource in schema.resources {
      let (small, large) = sizes(of: resource)
      model.rows[resource.name] = (1...(isLarge ? large : small)).map { id in
        var row = row(of: resource.fields, id: id)
        if resource.isOwned { row["userId"] = JSONValue(random.pick(Persona.all.compactMap(\.userID))) }
        return row
      }
    }
    for side in schema.sides where side.isOwner {
      let targets = model.everyonesIDs(side.target)
      for id in model.everyonesIDs(side.source) {
        if side.isManyToMany {
          let limit = min(isLarge ? 24 : 3, targets.count * 3 / 10)
          for (place, other) in zip(1..., random.some(targets, upTo: limit)) {
            model.link(id, to: other, across: side)
            var values = row(of: side.linkFields, id: 0)
            if let position = side.position { values[position] = JSONValue(place) }
            model.links[Contents.Link(side, from: id, to: other)] = values
          }
        } else if side.isOneToOne {
          let other = random.pick(targets)
          if model.targets(side.inverse, of: other).isEmpty { model.link(id, to: other, across: side) }
        } else if side.near.isRequired || random.chance(75) {
          let targets = side.source.isOwned ? model.targets(openTo: id, across: side) : targets
          // Half of the keys point at the first record, so that one parent is far larger than the others.
          let parent = random.chance(50) ? targets[0] : random.pick(targets)
          let ancestors = sequence(first: parent) { [model] in model.targets(side, of: $0).first }
          if !side.isTree || !ancestors.contains(id) { model.link(id, to: parent, across: side) }
        }
      }
    }
    return model
  }

  /// The targets of many-to-many relationships are by turns many with few links each, and few with many links each.
  private func sizes(of resource: Resource) -> (small: Int, large: Int) {
    if schema.sides(of: resource).contains(where: \.isOwner) { return (24, 150) }
    let linked = schema.sides.filter { $0.isOwner && $0.isManyToMany }.map(\.target.name)
    guard let place = linked.firstIndex(of: resource.name) else { return (6, 70) }
    return place.isMultiple(of: 2) ? (14, 160) : (8, 40)
  }

  /// The fields of a record or a link. The id keeps its unique values apart from those of the others.
  mutating func row(of fields: [Field], id: Int) -> SchemaSketch.Row {
    var row = WriteModel.defaults(of: fields)
    for field in fields where field.isRequired || random.chance(65) {
      switch field.kind {
      case .textList:
        row[field.name] = JSONValue((field.isRequired ? ["z9"] : []) + random.some(["ab", "Éa", "b", "Брат"], upTo: 3))
      case .integer where field.isUnique: row[field.name] = JSONValue(field.isOwn ? id - 3 : id)
      case .code(let prefix, let digits): row[field.name] = SchemaSketch.code(id, prefix: prefix, digits: digits)
      case .text where field.isUnique: row[field.name] = "\(value(of: .text).string ?? "") n\(id)"
      default: row[field.name] = value(of: field.kind)
      }
    }
    for field in fields {
      guard let year = field.fillsYear, row[year] == nil, let date = row[field.name]?.string else { continue }
      row[year] = JSONValue(Int(date.prefix(4)))
    }
    return row
  }

  mutating func sortKeys(for resource: Resource) -> [String] {
    var names = columnsAndUser(of: resource).filter(\.kind.isSortable).map(\.name)
    if let order = resource.shelfOrder { names += [order, order] }
    for side in schema.sides(of: resource) where !side.isToMany {
      let keys =
        columns(of: side.target).filter(\.kind.isSortable).map(\.name) + (side.target.shelfOrder.map { [$0] } ?? [])
      let paths = keys.map { "\(side.name).\($0)" }
      names += paths.shuffled(using: &random).prefix(3)
    }
    return random.some(names, upTo: 4).map { (random.chance(50) ? "-" : "") + $0 }
  }

  /// - Parameter through: The side across which the records are reached, whose links can be tested too.
  mutating func filter(on resource: Resource, through: Side?, depth: Int) -> Filter {
    let sides = schema.sides(of: resource)
    switch depth == 0 ? 0 : random.integer(0...(sides.isEmpty ? 5 : 9)) {
    case 0...1: return comparison(on: resource, through: through, depth: depth)
    case 2...3:
      return .and((0...random.integer(1...2)).map { _ in filter(on: resource, through: through, depth: depth - 1) })
    case 4:
      return .or((0...random.integer(1...2)).map { _ in filter(on: resource, through: through, depth: depth - 1) })
    case 5: return .not(filter(on: resource, through: through, depth: depth - 1))
    default:
      let side = random.pick(sides)
      return .quantified(
        side, quantifier: random.pick(["any", "any", "all", "none"]),
        random.chance(10) ? nil : filter(on: side.target, through: side, depth: depth - 1))
    }
  }

  /// Parameters that share a path, and the filter that they mean.
  mutating func parameters(on resource: Resource, through: Side?, prefix: String = "", depth: Int) -> (
    items: [QueryItem], filter: Filter
  ) {
    var items: [QueryItem] = []
    var parts: [Filter] = []
    let sides = schema.sides(of: resource)
    let goesOn = depth > 0 && !sides.isEmpty && random.chance(65)
    if goesOn {
      let side = random.pick(sides)
      let inner = parameters(on: side.target, through: side, prefix: "\(prefix)\(side.name).", depth: depth - 1)
      (items, parts) = (inner.items, [.quantified(side, quantifier: "any", inner.filter)])
    }
    for _ in 0..<random.integer(goesOn ? 0...1 : 1...2) {
      let comparison = comparison(on: resource, through: through, depth: depth)
      guard case .compare(let field, let word, let values) = comparison.withDottedName else { continue }
      let name = prefix + field + (word == "eq" && !SchemaGenerator.parameterNames.contains(field) ? "" : ".\(word)")
      guard !items.contains(where: { $0.name == name }) else { continue }
      items += values.map { QueryItem(name, $0.string ?? $0.text) }
      parts.append(comparison)
    }
    return (items, .and(parts))
  }

  /// - Parameter depth: How many more relationships may be followed. `user` is one.
  private mutating func comparison(on resource: Resource, through side: Side?, depth: Int) -> Filter {
    if resource.isOwned, viewer.userID != nil, random.chance(25) {
      return .compare(field: "userId", word: random.pick(["eq", "eq", "ne"]), values: ["me"])
    }
    let linkFields = (side?.linkFields ?? []) + (side?.position.map { [Field($0, .integer(1...4))] } ?? [])
    let isOnLink = !linkFields.isEmpty && random.chance(40)
    let field = random.pick(isOnLink ? linkFields : depth > 0 ? columnsAndUser(of: resource) : columns(of: resource))
    let operand = value(of: field.kind)
    let orderWords = field.kind == .boolean ? [] : ["lt", "lte", "gt", "gte"]
    let textWords =
      operand.string == nil || field.kind == .timestamp ? [] : ["contains", "startsWith", "endsWith", "exact"]
    let word = random.pick(
      field.kind == .longText
        ? ["contains", "null"] : ["eq", "eq", "ne"] + orderWords + ["null"] + textWords)
    let size = random.integer(0...4)
    let values: [JSONValue] =
      switch word {
      case "null": [.bool(random.chance(50))]
      case "eq": [operand] + (0..<random.pick([0, 0, 1, 5])).map { _ in value(of: field.kind) }
      case "contains": [.string(String((operand.string ?? "").dropFirst().prefix(size)))]
      case "startsWith": [.string(String((operand.string ?? "").prefix(size)))]
      case "endsWith": [.string(String((operand.string ?? "").suffix(size)))]
      default: [operand]
      }
    return isOnLink
      ? .link(field: field.name, word: word, values: values) : .compare(field: field.name, word: word, values: values)
  }

  static func expression(_ filter: Filter) -> String {
    switch filter {
    case .and(let parts): "(\(parts.map(expression).joined(separator: " and ")))"
    case .or(let parts): "(\(parts.map(expression).joined(separator: " or ")))"
    case .link: expression(filter.withDottedName)
    case .not(let inner): "not \(expression(inner))"
    case .quantified(let side, let quantifier, let inner):
      "\(side.name).\(quantifier)(\(inner.map(expression) ?? ""))"
    case .compare("userId", let word, ["me"]): "userId \(symbols[word] ?? word) me"
    case .compare(let field, "null", let values): "\(field) \(values[0] == true ? "=" : "!=") null"
    case .compare(let field, _, let values) where values.count > 1:
      "\(field) in (\(values.map(\.text).joined(separator: ", ")))"
    case .compare(let field, let word, let values): "\(field) \(symbols[word] ?? word) \(values[0].text)"
    }
  }
}

extension QueryModel {
  /// The records that an owned record's key may hold: no other user's, and none that would repeat a unique key.
  fileprivate func targets(openTo id: Int, across side: Side) -> [Int] {
    let user = userID(of: side.source, id: id)
    return everyonesIDs(side.target).filter { target in
      guard !side.target.isOwned else { return userID(of: side.target, id: target) == user }
      return side.key != side.source.uniqueKey
        || !everyonesTargets(side.inverse, of: target).contains { userID(of: side.source, id: $0) == user }
    }
  }
}

extension QueryModel.Filter {
  /// A comparison on a link as it is written, which is like one on a field whose name starts with `link.`.
  fileprivate var withDottedName: Self {
    guard case .link(let field, let word, let values) = self else { return self }
    return .compare(field: "link.\(field)", word: word, values: values)
  }
}

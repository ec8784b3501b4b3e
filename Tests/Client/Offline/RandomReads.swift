import MarqueeClient
import MarqueeJSON

/// Makes random catalogs with awkward texts, and random requests of the kinds that the typed client sends.
struct RandomReads {
  typealias Resource = SchemaSketch.Resource
  typealias Side = SchemaSketch.Side
  private typealias Pairs = [(String, String)]

  /// Folding changes the length of some, and some differ only after the bytes by which texts are sorted.
  static let awkwardTexts = [
    "Alien³", "alien 3", "千と千尋の神隠し", "千 尋", "오래된", "e\u{301}a", "ﬁn İ", "ǅ ½", "🎬 𠀀", "a\\b \"c\"", "a\tb\n\nc", "й и",
    "The 9 ab", "A 10", "À b", "…ab", "\u{301}b", "a+b&c=d", "'); --", "ab b ab", longStart + "b", longStart + "a",
  ]
  private static let longStart = String(repeating: "ж", count: 260)

  private var generator: QueryGenerator

  init(schema: SchemaSketch, seed: Int) {
    generator = QueryGenerator(schema: schema, random: SeededRandom(seed: seed))
  }

  var random: SeededRandom {
    get { generator.random }
    set { generator.random = newValue }
  }

  var viewer: Persona {
    get { generator.viewer }
    set { generator.viewer = newValue }
  }

  private var schema: SchemaSketch { generator.schema }

  mutating func catalog() -> QueryModel {
    var model = generator.catalog(isLarge: false)
    for resource in schema.resources {
      for place in (model.rows[resource.name] ?? []).indices {
        for field in textFields(of: resource) where !field.isUnique && random.chance(30) {
          let text = JSONValue.string(random.pick(Self.awkwardTexts))
          model.rows[resource.name]?[place][field.name] = field.kind == .textList ? ["z9", text] : text
        }
      }
    }
    return model
  }

  /// Some of the resources, and most of those of the catalog that they refer to.
  mutating func partialCopy() -> (resources: [String], referenced: [String]) {
    let whole = schema.resources.shuffled(using: &random).prefix(random.integer(1...schema.resources.count - 1))
    let resources = whole.map(\.name)
    let targets = whole.flatMap(schema.sides).filter { $0.isOwner && !$0.target.isOwned }.map(\.target.name)
    return (resources, Set(targets).subtracting(resources).sorted().filter { _ in random.chance(80) })
  }

  private func textFields(of resource: Resource) -> [SchemaSketch.Field] {
    resource.fields.filter { [.text, .longText, .textList].contains($0.kind) }
  }

  /// A request that starts at a resource, with its query string.
  /// - Parameter ids: Those of the records that it may be about.
  /// - Parameter restriction: An expression that is added to a top-level list and to statistics.
  mutating func target(on resource: Resource, ids: [Int], restriction: String?) -> String {
    let manySides = schema.sides(of: resource).filter(\.isToMany)
    let restricting = restriction.map { [("filter", $0)] } ?? []
    var path = "/v1/\(resource.name)"
    var pairs: Pairs
    switch random.integer(0...9) {
    case 0 where !ids.isEmpty:
      path += "/\(random.pick(ids))"
      pairs = shape(of: resource, at: [])
    case 1...2 where !ids.isEmpty && !manySides.isEmpty:
      let side = random.pick(manySides)
      path += "/\(random.pick(ids))/\(side.name)"
      pairs = list(of: side.target, through: side)
    case 3...4:
      path += "/stats"
      pairs = statistics(of: resource) + selection(of: resource, through: nil) + restricting
    default: pairs = list(of: resource, through: nil) + restricting
    }
    if pairs.contains(where: { $0.1.hasSuffix("random") }) {
      pairs.append(("seed", String(random.integer(0...Int.max))))
    }
    return "\(path)?\(Parameters(pairs).encoded)"
  }

  private mutating func list(of resource: Resource, through side: Side?) -> Pairs {
    var pairs = selection(of: resource, through: side) + shape(of: resource, at: [])
    pairs += order(of: resource, through: side).map { [("sort", $0)] } ?? []
    pairs.append(("limit", String(random.pick([2, 5, 9, 30]))))
    if random.chance(25) { pairs.append(("offset", String(random.integer(0...14)))) }
    if random.chance(30) { pairs.append(("total", "true")) }
    return pairs
  }

  private mutating func selection(of resource: Resource, through side: Side?) -> Pairs {
    (random.chance(25) ? [("q", search())] : [])
      + (random.chance(60) ? [("filter", filter(on: resource, through: side))] : [])
  }

  mutating func search() -> String {
    let terms = (0...random.pick([0, 0, 1])).map { _ in
      let text = random.pick(QueryGenerator.words + Self.awkwardTexts)
      let start = String(text.prefix(random.pick([1, 2, 4, 210])))
      return random.pick([text, text, start, start + "*", "\"\(text)\"", "\"\(text) b\"*"])
    }
    return terms.joined(separator: " ")
  }

  private mutating func filter(on resource: Resource, through side: Side?) -> String {
    let fields = textFields(of: resource)
    guard random.chance(25), !fields.isEmpty else {
      return QueryGenerator.expression(generator.filter(on: resource, through: side, depth: random.integer(0...3)))
    }
    let text = random.pick(Self.awkwardTexts)
    let (word, operand) = random.pick([
      ("=", text), ("!=", text), ("<", text), (">=", text), ("exact", text), ("startsWith", String(text.dropLast())),
      ("endsWith", String(text.dropFirst())), ("contains", String(text.dropFirst().dropLast())),
    ])
    return "\(random.pick(fields).name) \(word) \(JSONValue.string(operand).text)"
  }

  private mutating func order(of resource: Resource, through side: Side?) -> String? {
    var keys = random.chance(30) ? [] : Array(generator.sortKeys(for: resource).prefix(3))
    let linkNames = (side?.linkFields.filter(\.kind.isSortable).map(\.name) ?? []) + (side?.position.map { [$0] } ?? [])
    if !linkNames.isEmpty, random.chance(40) {
      keys.insert(random.pick(["link.", "-link."]) + random.pick(linkNames), at: random.integer(0...keys.count))
    } else if random.chance(15) {
      keys.append("random")
    }
    return keys.isEmpty ? nil : keys.joined(separator: ",")
  }

  /// - Parameter path: The includes that lead to the resource.
  private mutating func shape(of resource: Resource, at path: [String]) -> Pairs {
    var pairs: Pairs = []
    if random.chance(70) {
      let names = ["id"] + random.some(generator.columns(of: resource).map(\.name), upTo: 3)
      pairs.append(((["fields"] + path).joined(separator: "."), names.joined(separator: ",")))
    }
    guard path.count < 3, random.chance(45) else { return pairs }
    let leaves = random.some(resource.parts.map(\.name) + (resource.isOwned ? ["user"] : []), upTo: 1)
    pairs += leaves.map { ("include", (path + [$0]).joined(separator: ".")) }
    for side in random.some(schema.sides(of: resource), upTo: 2) {
      let name = (path + [side.name]).joined(separator: ".")
      pairs += [("include", name)] + shape(of: side.target, at: path + [side.name])
      guard side.isToMany else { continue }
      pairs.append(("limit.\(name)", String(random.integer(1...3))))
      pairs += order(of: side.target, through: side).map { [("sort.\(name)", $0)] } ?? []
      if random.chance(40) { pairs.append(("filter.\(name)", filter(on: side.target, through: side))) }
    }
    return pairs
  }

  private mutating func statistics(of resource: Resource) -> Pairs {
    var toOne = generator.columnsAndUser(of: resource).map { (name: $0.name, kind: $0.kind) }
    var toMany: [(name: String, kind: SchemaSketch.Kind)] = []
    for side in random.some(schema.sides(of: resource), upTo: 2) {
      let fields = generator.columns(of: side.target).map { (name: "\(side.name).\($0.name)", kind: $0.kind) }
      let linkFields = side.linkFields.map { (name: "\(side.name).link.\($0.name)", kind: $0.kind) }
      if side.isToMany { toMany += fields + linkFields } else { toOne += fields }
    }
    let keys = random.some(toOne + toMany, upTo: 2)
    var pairs: Pairs = keys.map { name, kind in
      let steps: [String] =
        switch kind {
        case .integer: [":2", ":10"]
        case .decimal: [":0.1", ":2.5"]
        case .date, .timestamp: [":year", ":month", ":day"]
        default: []
        }
      return ("by", name + random.pick([""] + steps))
    }
    let numbers = toOne.filter { name, kind in
      switch kind {
      // A sum of decimals with both signs may be 0 or 1e-16, depending on the order in which they are added.
      case .decimal(let range): range.lowerBound >= 0
      case .integer: true
      default: false
      }
    }
    let measured = random.pick(numbers).name
    pairs += random.chance(70) ? ["sum", "avg", "min", "max"].map { ($0, measured) } : []
    if random.chance(40) { pairs += keys.map { ("sort", $0.name) } }
    if random.chance(30) { pairs.append(("limit", "3")) }
    return pairs
  }
}

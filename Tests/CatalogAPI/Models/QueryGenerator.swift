import HTTP
import JSON

/// Makes random catalogs full of nulls, ties and accents, and random queries on them.
struct QueryGenerator {
  typealias Filter = QueryModel.Filter

  static let words = ["ab", "Ab", "abé", "ABE", "b", "Éa", "ea", "straße", "STRASSE", "øb", "брат", "Брат", "z9"]
  private static let fields = [
    "studios": ["id", "name", "country", "foundedYear", "filmCount"],
    "films": [
      "id", "title", "director", "releaseYear", "releaseDate", "rating", "status", "genres", "overview", "studioId",
      "characterCount",
    ],
    "characters": ["id", "name", "voiceActor", "filmCount"], "actors": ["id", "name", "birthYear", "filmCount"],
  ]
  private static let symbols = ["eq": "=", "ne": "!=", "lt": "<", "lte": "<=", "gt": ">", "gte": ">="]

  var random: SeededRandom

  mutating func value(for field: String) -> JSONValue {
    switch field {
    case "id", "studioId", "filmCount", "characterCount": JSONValue(random.integer(0...9))
    case "foundedYear", "releaseYear", "birthYear": JSONValue(random.integer(1998...2002))
    case "rating": random.pick([0, 2.5, 7, 7.1, 10])
    case "releaseDate": random.pick(["1999-12-31", "2000-01-01", "2000-02-29"])
    case "status": random.pick(["announced", "inProduction", "released"])
    default:
      .string(
        (0...random.integer(0...1)).map { _ in random.pick(Self.words) }.joined(
          separator: random.pick([" ", " ", "%", "_", ", ", "'"])))
    }
  }

  /// A large one has enough links for the planner to choose its other plans.
  mutating func catalog(isLarge: Bool) -> QueryModel {
    var model = QueryModel()
    for (resource, count) in [
      ("studios", isLarge ? 70 : 6), ("characters", isLarge ? 160 : 14), ("actors", isLarge ? 40 : 8),
      ("films", isLarge ? 150 : 24),
    ] {
      model.rows[resource] = (1...count).map { row(of: resource, id: $0) }
    }
    for film in model.ids("films") {
      let studios = random.chance(75) ? [random.chance(50) ? 1 : random.pick(model.ids("studios"))] : []
      model.rows["films"]?[film - 1]["studioId"] = JSONValue(studios.first)
      let links = [
        ("studio", "studios", studios),
        ("characters", "characters", random.some(model.ids("characters"), upTo: isLarge ? 24 : 3)),
        ("cast", "actors", random.some(model.ids("actors"), upTo: isLarge ? 12 : 2)),
      ]
      for (name, target, ids) in links {
        model.related["films.\(name)", default: [:]][film] = ids
        for id in ids { model.related["\(target).films", default: [:]][id, default: []].append(film) }
      }
    }
    for relation in QueryModel.relations where relation.isToMany && relation.name != "cast" {
      for id in model.ids(relation.source) {
        let count = JSONValue(model.targets(relation, of: id).count)
        model.rows[relation.source]?[id - 1][relation.name == "films" ? "filmCount" : "characterCount"] = count
      }
    }
    return model
  }

  private mutating func row(of resource: String, id: Int) -> QueryModel.Row {
    var row: QueryModel.Row = ["id": JSONValue(id)]
    for field in Self.fields[resource] ?? []
    where field != "id" && (field == "name" || field == "title" || random.chance(65)) { row[field] = value(for: field) }
    if resource == "studios" { row["name"] = "\(row["name"]?.string ?? "") n\(id)" }
    if resource == "films" { row["genres"] = JSONValue(random.some(["ab", "Éa", "b", "Брат"], upTo: 3)) }
    if row["releaseDate"] != nil, row["releaseYear"] == nil { row["releaseYear"] = 2000 }
    return row
  }

  mutating func sortKeys(for resource: String) -> [String] {
    let names =
      (Self.fields[resource] ?? []).filter { $0 != "genres" && $0 != "overview" }
      + (resource == "films" ? ["studio.name", "studio.foundedYear"] : [])
    return random.some(names, upTo: 4).map { (random.chance(50) ? "-" : "") + $0 }
  }

  mutating func filter(on resource: String, depth: Int) -> Filter {
    switch depth == 0 ? 0 : random.integer(0...9) {
    case 0...1: return comparison(on: resource)
    case 2...3: return .and((0...random.integer(1...2)).map { _ in filter(on: resource, depth: depth - 1) })
    case 4: return .or((0...random.integer(1...2)).map { _ in filter(on: resource, depth: depth - 1) })
    case 5: return .not(filter(on: resource, depth: depth - 1))
    default:
      let relation = random.pick(QueryModel.relations.filter { $0.source == resource })
      return .quantified(
        relation, quantifier: random.pick(["any", "any", "all", "none"]),
        random.chance(10) ? nil : filter(on: relation.target, depth: depth - 1))
    }
  }

  /// Parameters that share a path, and the filter that they mean.
  mutating func parameters(on resource: String, prefix: String = "", depth: Int) -> (items: [QueryItem], filter: Filter)
  {
    var items: [QueryItem] = []
    var parts: [Filter] = []
    let goesOn = depth > 0 && random.chance(65)
    if goesOn {
      let relation = random.pick(QueryModel.relations.filter { $0.source == resource })
      let inner = parameters(on: relation.target, prefix: "\(prefix)\(relation.name).", depth: depth - 1)
      (items, parts) = (inner.items, [.quantified(relation, quantifier: "any", inner.filter)])
    }
    for _ in 0..<random.integer(goesOn ? 0...1 : 1...2) {
      guard case .compare(let field, let word, let values) = comparison(on: resource) else { continue }
      let name = prefix + field + (word == "eq" ? "" : ".\(word)")
      guard !items.contains(where: { $0.name == name }) else { continue }
      items += values.map { QueryItem(name, $0.string ?? $0.text) }
      parts.append(.compare(field: field, word: word, values: values))
    }
    return (items, .and(parts))
  }

  private mutating func comparison(on resource: String) -> Filter {
    let field = random.pick(Self.fields[resource] ?? [])
    let operand = value(for: field)
    let textWords = operand.string == nil ? [] : ["contains", "startsWith", "endsWith", "exact"]
    let word = random.pick(
      field == "overview" ? ["contains", "null"] : ["eq", "eq", "ne", "lt", "lte", "gt", "gte", "null"] + textWords)
    let size = random.integer(0...4)
    let values: [JSONValue] =
      switch word {
      case "null": [.bool(random.chance(50))]
      case "eq": [operand] + (0..<random.pick([0, 0, 1, 5])).map { _ in value(for: field) }
      case "contains": [.string(String((operand.string ?? "").dropFirst().prefix(size)))]
      case "startsWith": [.string(String((operand.string ?? "").prefix(size)))]
      case "endsWith": [.string(String((operand.string ?? "").suffix(size)))]
      default: [operand]
      }
    return .compare(field: field, word: word, values: values)
  }

  static func expression(_ filter: Filter) -> String {
    switch filter {
    case .and(let parts): "(\(parts.map(expression).joined(separator: " and ")))"
    case .or(let parts): "(\(parts.map(expression).joined(separator: " or ")))"
    case .not(let inner): "not \(expression(inner))"
    case .quantified(let relation, let quantifier, let inner):
      "\(relation.name).\(quantifier)(\(inner.map(expression) ?? ""))"
    case .compare(let field, "null", let values): "\(field) \(values[0] == true ? "=" : "!=") null"
    case .compare(let field, _, let values) where values.count > 1:
      "\(field) in (\(values.map(\.text).joined(separator: ", ")))"
    case .compare(let field, let word, let values): "\(field) \(symbols[word] ?? word) \(values[0].text)"
    }
  }
}

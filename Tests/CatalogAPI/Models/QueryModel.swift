import JSON

/// A catalog as plain values, and the meaning of filters, search and sorts on it. It shares no code with the product.
struct QueryModel {
  typealias Row = [String: JSONValue]

  struct Relation {
    let source: String
    let name: String
    let target: String
    let isToMany: Bool
  }

  indirect enum Filter {
    case and([Filter]), or([Filter]), not(Filter)
    case compare(field: String, word: String, values: [JSONValue])
    case quantified(Relation, quantifier: String, Filter?)
  }

  static let relations = [
    Relation(source: "studios", name: "films", target: "films", isToMany: true),
    Relation(source: "films", name: "studio", target: "studios", isToMany: false),
    Relation(source: "films", name: "characters", target: "characters", isToMany: true),
    Relation(source: "films", name: "cast", target: "actors", isToMany: true),
    Relation(source: "characters", name: "films", target: "films", isToMany: true),
    Relation(source: "actors", name: "films", target: "films", isToMany: true),
  ]

  /// A record's id is its place, from 1.
  var rows: [String: [Row]] = [:]
  /// By `source.name`, then by id.
  var related: [String: [Int: [Int]]] = [:]

  /// Right for the letters that the generator uses.
  static func fold(_ text: String) -> [UInt8] {
    Array(text.lowercased().replacing("é", with: "e").replacing("ß", with: "ss").replacing("ø", with: "o").utf8)
  }

  static func order(_ left: JSONValue, _ right: JSONValue) -> Int {
    if let left = left.string.map(fold), let right = right.string.map(fold) {
      return left == right ? 0 : left.lexicographicallyPrecedes(right) ? -1 : 1
    }
    guard case .number(let left) = left, case .number(let right) = right, let left = left.double,
      let right = right.double
    else { return 0 }
    return left == right ? 0 : left < right ? -1 : 1
  }

  func ids(_ resource: String) -> [Int] { rows[resource, default: []].indices.map { $0 + 1 } }
  func targets(_ relation: Relation, of id: Int) -> [Int] { related["\(relation.source).\(relation.name)"]?[id] ?? [] }

  func value(_ path: String, of resource: String, id: Int) -> JSONValue {
    guard path.hasPrefix("studio.") else { return rows[resource]?[id - 1][path] ?? .null }
    return value("studioId", of: resource, id: id).integer.map {
      value(String(path.dropFirst(7)), of: "studios", id: $0)
    } ?? .null
  }

  func matches(_ filter: Filter, in resource: String) -> Set<Int> {
    let all = Set(ids(resource))
    switch filter {
    case .and(let parts): return parts.reduce(all) { $0.intersection(matches($1, in: resource)) }
    case .or(let parts): return parts.reduce([]) { $0.union(matches($1, in: resource)) }
    case .not(let inner): return all.subtracting(matches(inner, in: resource))
    case .compare(let field, let word, let values):
      return all.filter { Self.holds(value(field, of: resource, id: $0), word, values) }
    case .quantified(let relation, let quantifier, let inner):
      let passing = matches(inner ?? .and([]), in: relation.target)
      return all.filter { id in
        let results = targets(relation, of: id).map(passing.contains)
        return quantifier == "all" ? !results.contains(false) : results.contains(true) == (quantifier == "any")
      }
    }
  }

  private static func holds(_ stored: JSONValue, _ word: String, _ operands: [JSONValue]) -> Bool {
    let values = stored.array ?? (stored == .null ? [] : [stored])
    if word == "null" { return values.isEmpty == (operands[0] == true) }
    if word == "ne" { return !holds(stored, "eq", operands) }
    return values.contains { value in
      let (text, part) = (fold(value.string ?? ""), fold(operands[0].string ?? ""))
      switch word {
      case "eq": return operands.contains { order(value, $0) == 0 }
      case "lt": return order(value, operands[0]) < 0
      case "lte": return order(value, operands[0]) <= 0
      case "gt": return order(value, operands[0]) > 0
      case "gte": return order(value, operands[0]) >= 0
      case "contains": return part.isEmpty || text.firstRange(of: part) != nil
      case "startsWith": return text.starts(with: part)
      case "endsWith": return text.reversed().starts(with: part.reversed())
      default: return value == operands[0]
      }
    }
  }

  /// A record's tier of relevance for some words, or `nil` if it lacks one of them.
  func tier(for words: [String], of resource: String, id: Int) -> Int? {
    func tokens(_ text: String) -> [[UInt8]] { Self.fold(text).split { " %_,'*".utf8.contains($0) }.map(Array.init) }
    func tokens(in fields: [String]) -> [[UInt8]] {
      fields.flatMap { tokens(value($0, of: resource, id: id).string ?? "") }
    }
    func hasAll(_ known: [[UInt8]]) -> Bool {
      words.allSatisfy { word in
        known.contains { word.hasSuffix("*") ? $0.starts(with: tokens(word)[0]) : $0 == tokens(word)[0] }
      }
    }
    let title = tokens(in: ["title", "name"])
    guard hasAll(title + tokens(in: ["overview", "voiceActor"])) else { return nil }
    return !hasAll(title) ? 3 : title == words.flatMap(tokens) ? 1 : 2
  }

  func sorted(_ ids: [Int], of resource: String, by keys: [String]) -> [Int] {
    let keys = keys + [keys.last?.hasPrefix("-") == true ? "-id" : "id"]
    let values = Dictionary(
      uniqueKeysWithValues: ids.map { id in
        (id, keys.map { value(String($0.trimmingPrefix("-")), of: resource, id: id) })
      })
    return ids.sorted { first, second in
      for (key, (left, right)) in zip(keys, zip(values[first] ?? [], values[second] ?? [])) {
        if (left == .null) != (right == .null) { return right == .null }
        if case let order = Self.order(left, right), order != 0 { return (order < 0) != key.hasPrefix("-") }
      }
      return false
    }
  }
}

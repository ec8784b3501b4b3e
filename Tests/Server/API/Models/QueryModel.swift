import MarqueeJSON

/// A catalog as plain values, and the meaning of filters, search and sorts on it. It shares no code with the product.
struct QueryModel {
  typealias Resource = SchemaSketch.Resource
  typealias Side = SchemaSketch.Side

  indirect enum Filter {
    case and([Filter]), or([Filter]), not(Filter)
    case compare(field: String, word: String, values: [JSONValue])
    /// A comparison on the link through which the record is reached.
    case link(field: String, word: String, values: [JSONValue])
    case quantified(Side, quantifier: String, Filter?)
  }

  let schema: SchemaSketch
  /// The fields of each record, without keys and counts. A record's id is its place, from 1.
  var rows: [String: [SchemaSketch.Row]] = [:]
  /// By the side's qualified name, then by id, in the order in which the links were made.
  private var related: [String: [Int: [Int]]] = [:]

  /// The fields of each many-to-many link.
  var links: [Contents.Link: SchemaSketch.Row] = [:]

  /// Who asks. Other users' private records do not exist for the viewer.
  var viewer = Persona.owner

  init(schema: SchemaSketch) { self.schema = schema }

  func seen(by viewer: Persona) -> QueryModel {
    var model = self
    model.viewer = viewer
    return model
  }

  func userID(of resource: Resource, id: Int) -> Int? { rows[resource.name]?[id - 1]["userId"]?.integer }

  private func visible(_ ids: [Int], of resource: Resource) -> [Int] {
    resource.isOwned ? ids.filter { viewer.sees(rows[resource.name]?[$0 - 1] ?? [:]) } : ids
  }

  mutating func link(_ id: Int, to other: Int, across side: Side) {

    related[side.qualifiedName, default: [:]][id, default: []].append(other)
    related[side.inverse.qualifiedName, default: [:]][other, default: []].append(id)
  }

  mutating func removeLinks(of resource: Resource, id: Int) {
    for side in schema.sides(of: resource) {
      for other in related[side.qualifiedName]?.removeValue(forKey: id) ?? [] {
        related[side.inverse.qualifiedName]?[other]?.removeAll { $0 == id }
      }
    }
  }

  /// Right for the letters that the generator uses.
  static func fold(_ text: String) -> [UInt8] {
    Array(text.lowercased().replacing("é", with: "e").replacing("ß", with: "ss").replacing("ø", with: "o").utf8)
  }

  static func order(_ left: JSONValue, _ right: JSONValue) -> Int {
    if let left = left.string.map(fold), let right = right.string.map(fold) {
      return left == right ? 0 : left.lexicographicallyPrecedes(right) ? -1 : 1
    }
    if case .bool(let left) = left, case .bool(let right) = right { return left == right ? 0 : left ? 1 : -1 }
    guard case .number(let left) = left, case .number(let right) = right, let left = left.double,
      let right = right.double
    else { return 0 }
    return left == right ? 0 : left < right ? -1 : 1
  }

  func ids(_ resource: Resource) -> [Int] { visible(everyonesIDs(resource), of: resource) }

  func everyonesIDs(_ resource: Resource) -> [Int] { rows[resource.name, default: []].indices.map { $0 + 1 } }

  /// The related records in their default order, which is by position within an owner, and otherwise by id.
  func targets(_ side: Side, of id: Int) -> [Int] { visible(everyonesTargets(side, of: id), of: side.target) }

  func everyonesTargets(_ side: Side, of id: Int) -> [Int] {
    let ids = related[side.qualifiedName]?[id] ?? []
    return side.isOwner && side.position != nil ? ids : ids.sorted()
  }

  /// Returns a function that reads a field, a key, a count or a to-one path from the record with a given id.
  func reader(of path: String, in resource: Resource) -> (Int) -> JSONValue {
    for side in schema.sides(of: resource) {
      if path == side.near.count { return { JSONValue(targets(side, of: $0).count) } }

      guard !side.isToMany else { continue }
      // A key is a value of its own record, so it shows even if its target is private.
      if side.holdsKey, path == side.key { return { JSONValue(everyonesTargets(side, of: $0).first) } }
      if path.hasPrefix("\(side.name).") {
        let read = reader(of: String(path.dropFirst(side.name.count + 1)), in: side.target)
        return { targets(side, of: $0).first.map(read) ?? .null }
      }
    }
    if path == "user.name" { return { JSONValue(Persona.withUserID(userID(of: resource, id: $0)).name) } }
    if path == resource.shelfOrder {
      let title = reader(of: resource.label ?? "", in: resource)
      return { id in
        let words = (title(id).string ?? "").replacing(/^The [ %_,']*/, with: "")
        return .string(words.replacing(/\d+/) { String(repeating: "0", count: 5 - $0.0.count) + $0.0 })
      }
    }
    return { path == "id" ? JSONValue($0) : rows[resource.name]?[$0 - 1][path] ?? .null }
  }

  func link(_ side: Side, from id: Int, to other: Int) -> SchemaSketch.Row {
    side.isManyToMany ? links[Contents.Link(side, from: id, to: other)] ?? [:] : [:]
  }

  /// Returns a function that tells whether a record passes, given its id and the link through which it is reached.
  func test(_ filter: Filter, in resource: Resource) -> (Int, SchemaSketch.Row) -> Bool {
    switch filter {
    case .and(let parts), .or(let parts):
      let tests = parts.map { test($0, in: resource) }
      if case .or = filter { return { id, link in tests.contains { $0(id, link) } } }
      return { id, link in tests.allSatisfy { $0(id, link) } }
    case .not(let inner):
      let passes = test(inner, in: resource)
      return { !passes($0, $1) }
    case .link(let field, let word, let values): return { Self.holds($1[field] ?? .null, word, values) }
    case .compare(let field, let word, let values):
      let read = reader(of: field, in: resource)
      let values = field == "userId" && values == ["me"] ? [JSONValue(viewer.userID)] : values
      let passing = Set(ids(resource).filter { Self.holds(read($0), word, values) })
      return { id, _ in passing.contains(id) }
    case .quantified(let side, let quantifier, let inner):
      let passes = test(inner ?? .and([]), in: side.target)
      let passing = Set(
        ids(resource).filter { id in
          let results = targets(side, of: id).map { passes($0, link(side, from: id, to: $0)) }
          return quantifier == "all" ? !results.contains(false) : results.contains(true) == (quantifier == "any")
        })
      return { id, _ in passing.contains(id) }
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
  func tier(for words: [String], of resource: Resource, id: Int) -> Int? {
    func tokens(_ text: String) -> [[UInt8]] { Self.fold(text).split { " %_,'*".utf8.contains($0) }.map(Array.init) }
    func texts(searchedAs search: SchemaSketch.Search) -> [[[UInt8]]] {
      let values = resource.searched(as: search).compactMap { rows[resource.name]?[id - 1][$0] }
      return values.flatMap { $0.array ?? [$0] }.map { tokens($0.string ?? "") }
    }
    func hasAll(_ known: [[UInt8]]) -> Bool {
      words.allSatisfy { word in
        known.contains { word.hasSuffix("*") ? $0.starts(with: tokens(word)[0]) : $0 == tokens(word)[0] }
      }
    }
    let titles = texts(searchedAs: .title)
    guard hasAll((titles + texts(searchedAs: .body)).flatMap { $0 }) else { return nil }
    return !hasAll(titles.flatMap { $0 }) ? 3 : titles.contains(words.flatMap(tokens)) ? 1 : 2
  }

  /// The values of the sort keys, by id.
  func sortValues(of resource: Resource, by keys: [String]) -> [Int: [JSONValue]] {
    let readers = keys.map { reader(of: String($0.trimmingPrefix("-")), in: resource) }
    return Dictionary(uniqueKeysWithValues: ids(resource).map { id in (id, readers.map { $0(id) }) })
  }

  func sorted(_ ids: [Int], of resource: Resource, by keys: [String]) -> [Int] {
    let keys = keys + [keys.last?.hasPrefix("-") == true ? "-id" : "id"]
    let values = sortValues(of: resource, by: keys)
    return ids.sorted { first, second in
      for (key, (left, right)) in zip(keys, zip(values[first] ?? [], values[second] ?? [])) {
        if (left == .null) != (right == .null) { return right == .null }
        if case let order = Self.order(left, right), order != 0 { return (order < 0) != key.hasPrefix("-") }
      }
      return false
    }
  }
}

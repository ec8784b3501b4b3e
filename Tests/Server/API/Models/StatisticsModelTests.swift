import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct StatisticsModelTests {
  private typealias Resource = SchemaSketch.Resource

  /// A key as a request names it, and the values under which it puts a record.
  private struct Key {
    let name: String
    let step: String
    /// The path up to its to-many relationship, if it has one.
    let side: String?
    /// Each value comes with the place of the related record that has it. The id is `nil` where a to-one
    /// relationship has led to no record.
    let values: (Int?) -> [(related: Int, value: JSONValue)]
  }

  @Test(arguments: SchemaSketch.cases(seedCount: 1) + SchemaSketch.ownedCases(seedCount: 2))
  func `random statistics agree with a plain evaluation`(schema: SchemaSketch, seed: Int) throws {
    var generator = QueryGenerator(schema: schema, random: SeededRandom(seed: seed))
    let whole = generator.catalog(isLarge: false)
    let personas = try whole.loadedForPersonas()
    var groupCount = 0
    for step in 0..<(Environment.number("QUERIES") ?? 120) {
      generator.viewer = personas.inTurn(step)
      let model = whole.seen(by: generator.viewer)
      let resource = generator.random.pick(schema.weightedResources)
      let zone = generator.random.pick(ModelTimeZone.all)
      var keys = (0..<generator.random.pick([0, 1, 2, 2])).map { _ in key(of: resource, in: model, zone, &generator) }
      if keys.count == 2, keys[0].name == keys[1].name { keys.removeLast() }
      let figures = ["sum", "avg", "min", "max"].map { ($0, measuredPath(for: $0, of: resource, &generator)) }
      let (minimum, limit) = (generator.random.pick([0, 0, 2]), generator.random.pick([2, 5, 1000]))
      let sort = generator.random.pick(["count", "max.\(figures[3].1)"] + keys.map { "by.\($0.name)" })
      let isDescending = generator.random.chance(50)
      let filter = generator.random.chance(50) ? generator.filter(on: resource, through: nil, depth: 2) : nil
      let items =
        figures + [
          ("by", keys.map { $0.name + $0.step }.joined(separator: ",")), ("minCount", "\(minimum)"),
          ("limit", "\(limit)"),
          ("sort", (isDescending ? "-" : "") + sort), ("filter", filter.map(QueryGenerator.expression) ?? ""),
          ("timeZone", zone.name),
        ]
      let target = "/v1/\(resource.name)/stats?\(QueryString.encode(items.map { QueryItem($0, $1) }))"

      let passes = model.test(filter ?? .and([]), in: resource)
      let expected = groups(of: model.ids(resource).filter { passes($0, [:]) }, by: keys).filter {
        $0.ids.count >= minimum
      }
      .map { values, ids in
        values + [JSONValue(ids.count)]
          + figures.map { figure($0, of: ids.map(model.reader(of: $1, in: resource))) }
      }
      let sortColumn = keys.firstIndex { "by.\($0.name)" == sort } ?? keys.count + (sort == "count" ? 0 : 4)
      let sorted = expected.sorted { left, right in
        for (column, isDescending) in [(sortColumn, isDescending)] + keys.indices.map({ ($0, false) }) {
          if (left[column] == .null) != (right[column] == .null) { return right[column] == .null }
          if case let order = QueryModel.order(left[column], right[column]), order != 0 {
            return (order < 0) != isDescending
          }
        }
        return false
      }

      let answer = personas[generator.viewer].get(target)
      let comment: Comment = "\(generator.viewer.name): \(target)"
      try #require(answer["groupCount"].integer == expected.count, "\(comment) \(answer.text)")
      let found = answer.records.map { group in
        keys.map { group["by"]?[$0.name] ?? .absent } + [group.at("count")] + figures.map { group[$0]?[$1] ?? .absent }
      }
      try #require(found.map { $0.map(plain) } == sorted.prefix(limit).map { $0.map(plain) }, comment)
      groupCount += found.count
    }
    #expect(groupCount > 100)
  }

  /// A number, or for `min` and `max` perhaps a date or a time, of the record or across a to-one relationship.
  private func measuredPath(for function: String, of resource: Resource, _ generator: inout QueryGenerator) -> String {
    let side = toOneSide(of: resource, &generator)
    let columns = generator.columns(of: side?.target ?? resource)
    let times = function.hasPrefix("m") ? columns.filter(\.kind.isDateOrTime) : []
    let field = generator.random.pick(
      times.isEmpty || generator.random.chance(50) ? columns.filter(\.kind.isNumeric) : times)
    return (side.map { "\($0.name)." } ?? "") + field.name
  }

  private func toOneSide(of resource: Resource, _ generator: inout QueryGenerator) -> SchemaSketch.Side? {
    let sides = generator.schema.sides(of: resource).filter { !$0.isToMany }
    return sides.isEmpty || generator.random.chance(65) ? nil : generator.random.pick(sides)
  }

  /// A key of the record itself, or of the one that a to-one relationship leads to.
  private func key(
    of resource: Resource, in model: QueryModel, _ zone: ModelTimeZone, _ generator: inout QueryGenerator
  ) -> Key {
    guard let first = toOneSide(of: resource, &generator) else {
      return nearKey(of: resource, in: model, zone, &generator)
    }
    let inner = nearKey(of: first.target, in: model, zone, &generator)
    return Key(name: "\(first.name).\(inner.name)", step: inner.step, side: inner.side.map { "\(first.name).\($0)" }) {
      inner.values($0.flatMap { model.targets(first, of: $0).first })
    }
  }

  /// A key that crosses at most one relationship.
  private func nearKey(
    of resource: Resource, in model: QueryModel, _ zone: ModelTimeZone, _ generator: inout QueryGenerator
  ) -> Key {
    let sides = model.schema.sides(of: resource)
    let side = sides.isEmpty || generator.random.chance(50) ? nil : generator.random.pick(sides)
    let linkFields = side?.linkFields.filter { $0.kind != .longText } ?? []
    let isOnLink = !linkFields.isEmpty && generator.random.chance(30)
    let columns = side.map { generator.columns(of: $0.target) } ?? generator.columnsAndUser(of: resource)
    let fields = isOnLink ? linkFields : columns.filter { $0.kind != .longText }
    let times = fields.filter { $0.kind == .timestamp }
    let field = generator.random.pick(times.isEmpty || generator.random.chance(50) ? fields : times)
    let read = model.reader(of: field.name, in: side?.target ?? resource)
    let step =
      switch field.kind {
      case .integer: generator.random.pick(["", ":2", ":10"])
      case .decimal: generator.random.pick(["", ":0.5", ":2"])
      case .date, .timestamp: generator.random.pick(["", ":year", ":month", ":day", ":day"])
      default: ""
      }
    let name = [side?.name, isOnLink ? "link" : nil, field.name].compactMap(\.self).joined(separator: ".")
    return Key(name: name, step: step, side: side?.isToMany == true ? side?.name : nil) { id in
      var values: [JSONValue] = side?.isToMany == true ? [] : [.null]
      if let id, side == nil { values = [read(id)] }
      if let id, let side, case let targets = model.targets(side, of: id), !targets.isEmpty {
        values = targets.map { isOnLink ? model.link(side, from: id, to: $0)[field.name] ?? .null : read($0) }
      }
      return values.enumerated().flatMap { place, value in
        (field.kind == .textList ? value.array ?? [] : [stepped(value, by: step, in: zone)]).map { (place, $0) }
      }
    }
  }

  private func stepped(_ value: JSONValue, by step: String, in zone: ModelTimeZone) -> JSONValue {
    if step == ":year" { return JSONValue(value.string.flatMap { Int(zone.date(of: $0).prefix(4)) }) }
    if step == ":month" { return JSONValue(value.string.map { String(zone.date(of: $0).prefix(7)) }) }
    if step == ":day" { return JSONValue(value.string.map(zone.date)) }
    guard let size = Double(step.dropFirst()), let number = value.number else { return value }
    return .number(JSONNumber((number / size).rounded(.down) * size))
  }

  private func groups(of ids: [Int], by keys: [Key]) -> [(values: [JSONValue], ids: [Int])] {
    guard let first = keys.first else { return [([], ids)] }
    let rows = ids.flatMap { id in
      first.values(id).flatMap { related, value -> [(values: [JSONValue], id: Int)] in
        guard keys.count == 2 else { return [([value], id)] }
        let others = keys[1].values(id).filter { keys[1].side != first.side || $0.related == related }
        return others.map { ([value, $0.value], id) }
      }
    }
    return Dictionary(grouping: rows) { $0.values.map(plain) }.values.map { ($0[0].values, Set($0.map(\.id)).sorted()) }
  }

  private func figure(_ function: String, of values: [JSONValue]) -> JSONValue {
    let times = values.compactMap(\.string)
    guard times.isEmpty else { return JSONValue(function == "min" ? times.min() : times.max()) }
    let numbers = values.compactMap(\.number)
    guard let least = numbers.min(), let greatest = numbers.max() else { return .null }
    let sum = numbers.reduce(0, +)
    return .number(JSONNumber(["sum": sum, "avg": sum / Double(numbers.count), "min": least][function] ?? greatest))
  }

  /// A value without its spelling or its last decimals. The offset keeps exact halves away from the rounding's edge.
  private func plain(_ value: JSONValue) -> String {
    value.string.map { "'" + String(decoding: QueryModel.fold($0), as: UTF8.self) }
      ?? value.number.map { String(Int(($0 * 1e6 + 0.123).rounded())) } ?? value.text
  }
}

extension JSONValue {
  fileprivate var number: Double? { if case .number(let number) = self { number.double } else { nil } }
}

extension SchemaSketch.Kind {
  fileprivate var isDateOrTime: Bool { self == .date || self == .timestamp }

  fileprivate var isNumeric: Bool {
    switch self {
    case .integer, .decimal: true
    default: false
    }
  }
}

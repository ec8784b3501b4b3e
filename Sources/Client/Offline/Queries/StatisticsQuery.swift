import MarqueeClient
import MarqueeText

/// A request for `/stats`. It is sorted by keys or by `count`, and its figures are of numbers.
struct StatisticsQuery {
  private struct Figure {
    let function: Tally.Function
    let name: String
    let column: SQL
    let holdsID: Bool
  }

  private struct Group {
    /// For each key, the value whose bytes sort first. Texts that fold alike are one group, and are shown in that form.
    var spellings: [StoredValue]
    var tallies: [Tally]
    var count = 0
    /// The rows of one record follow each other, so this is enough to count each record once.
    var lastID = StoredValue.null
  }

  /// A place among the keys, or `nil` for the count.
  private typealias SortKey = (place: Int?, isDescending: Bool)

  private let database: Database
  private let selection: Selection
  private let joins: Joins
  private let keys: [GroupKey]
  private let figures: [Figure]
  private let order: [SortKey]
  private let limit: Int

  init(_ table: RecordTable, _ parameters: Parameters, in context: QueryContext) throws {
    let tables = context.tables
    var unread = UnreadParameters(parameters)
    var joins = Joins()
    let keys = try unread.list("by") { texts in
      let keys = try texts.prefix(3).map { try GroupKey($0, of: table, joins: &joins, in: tables) }
      guard keys.count <= 2, Set(keys.map(\.name)).count == keys.count else {
        throw InvalidValue("takes up to two fields, each of them once")
      }
      return keys
    }
    figures = try Tally.Function.allCases.flatMap { function in
      try unread.list(function.rawValue) { names in
        try names.map { try Self.figure(function, of: $0, in: table, joins: &joins, tables: tables) }
      }
    }
    order = try unread.list("sort") { try Self.order($0.isEmpty ? ["-count"] : $0, keys: keys) }
    limit = try unread.integer("limit", in: 1...QueryLimits.pageSize) ?? QueryLimits.pageSize
    selection = try Selection(table, through: nil, &unread, in: context)
    try unread.finish()
    database = tables.database
    self.keys = keys
    self.joins = joins
  }

  private static func figure(
    _ function: Tally.Function, of name: String, in table: RecordTable, joins: inout Joins, tables: CopyTables
  ) throws -> Figure {
    let path = try FieldPath(name, from: table, in: tables)
    let field = try path.endField()
    try path.checkIsToOne()
    guard [.id, .integer, .decimal].contains(field.type) else { throw path.refusal("is not a number; use one that is") }
    let column = path.column(of: field, in: joins.alias(for: path.steps))
    return Figure(function: function, name: name, column: column, holdsID: field.type == .id)
  }

  /// Ties go by the keys.
  private static func order(_ names: [String], keys: [GroupKey]) throws -> [SortKey] {
    let given = try names.map { signed -> SortKey in
      let name = signed.hasPrefix("-") ? String(signed.dropFirst()) : signed
      if name == "count" { return (nil, signed != name) }
      guard let place = keys.firstIndex(where: { $0.name == name || "by.\($0.name)" == name }) else {
        throw InvalidValue("names \(name.quoted), which is neither 'count' nor a key in 'by'")
      }
      return (place, signed != name)
    }
    return given + keys.indices.map { ($0, false) }
  }

  func answer() throws -> JSON {
    let groups = try groups()
    let lines = try groups.sorted(by: precedes).prefix(limit).map(json)
    return .object(["data": .array(lines), "groupCount": .integer(groups.count)])
  }

  private func groups() throws -> [[StoredValue]: Group] {
    let tallies = figures.map { _ in Tally() }
    var groups: [[StoredValue]: Group] = keys.isEmpty ? [[]: Group(spellings: [], tallies: tallies)] : [:]
    let columns = keys.map(\.column) + figures.map(\.column) + ["a.id"]
    let ending: SQL = keys.contains(where: \.mayRepeat) ? " ORDER BY a.id" : ""
    try selection.forEachRow(of: columns, joining: joins, then: ending, in: database) { row in
      let key = zip(keys, row).map { $0.group(of: $1) }
      add(row, to: &groups[key, default: Group(spellings: Array(row.prefix(keys.count)), tallies: tallies)])
    }
    return groups
  }

  private func add(_ row: [StoredValue], to group: inout Group) {
    for place in keys.indices {
      guard let text = row[place].text, let shown = group.spellings[place].text else { continue }
      if text.utf8.lexicographicallyPrecedes(shown.utf8) { group.spellings[place] = row[place] }
    }
    guard let id = row.last, id != group.lastID else { return }
    group.lastID = id
    group.count += 1
    for (place, figure) in figures.enumerated() {
      let value = row[keys.count + place]
      group.tallies[place].add(figure.holdsID ? value.integer.map { .integer(StoredID.id($0)) } ?? .null : value)
    }
  }

  private func precedes(_ left: (key: [StoredValue], value: Group), _ right: (key: [StoredValue], value: Group)) -> Bool
  {
    for (place, isDescending) in order {
      let first = place.map { left.key[$0] } ?? .integer(left.value.count)
      let second = place.map { right.key[$0] } ?? .integer(right.value.count)
      guard first != second else { continue }
      return isDescending && first != .null && second != .null ? second.precedes(first) : first.precedes(second)
    }
    return false
  }

  private func json(of key: [StoredValue], _ group: Group) throws -> JSON {
    var shownKeys: [String: JSON] = [:]
    for (place, groupKey) in keys.enumerated() {
      shownKeys[groupKey.name] = try groupKey.json(ofGroup: key[place], spelling: group.spellings[place])
    }
    var amounts: [String: [String: JSON]] = [:]
    for (figure, tally) in zip(figures, group.tallies) {
      guard let amount = tally.json(of: figure.function) else {
        throw Problem.invalid(parameter: "sum", "is too large for a number; filter the largest values out")
      }
      amounts[figure.function.rawValue, default: [:]][figure.name] = amount
    }
    var line = amounts.mapValues(JSON.object)
    line["by"] = .object(shownKeys)
    line["count"] = .integer(group.count)
    return .object(line)
  }
}

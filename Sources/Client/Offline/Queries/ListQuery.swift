import MarqueeClient
import MarqueeText

/// A request for a page of a resource or of a relationship. An included page is such a request too.
struct ListQuery {
  /// A record of a page.
  struct Entry {
    let storedID: StoredValue
    /// A value for each field of the link through which it is reached.
    let link: ArraySlice<StoredValue>
  }

  let selection: Selection
  let shape: RecordShape
  let wantsTotal: Bool
  private let parameters: Parameters
  private let ordering: Ordering
  private let limit: Int
  private let offset: Int
  private let cursor: Cursor?

  init(_ table: RecordTable, through step: Step? = nil, _ parameters: Parameters, in context: QueryContext) throws {
    self.parameters = parameters
    var unread = UnreadParameters(parameters)
    let seed = try unread.integer("seed", in: 0...Int.max)
    shape = try RecordShape(table, &unread, seed: seed, in: context)
    let selection = try Selection(table, through: step, &unread, in: context)
    self.selection = selection
    let ordering = try unread.list("sort") { try Ordering($0, of: selection, seed: seed ?? 0, in: context.tables) }
    self.ordering = ordering
    limit = try unread.integer("limit", in: 1...QueryLimits.pageSize) ?? QueryLimits.defaultPageSize
    cursor = try unread.one("cursor") { try Cursor(token: $0, keyCount: ordering.keys.count) }
    offset = cursor == nil ? try unread.integer("offset", in: 0...Int.max) ?? 0 : 0
    wantsTotal = try unread.one("total", Bool.init(flag:)) ?? false
    try unread.finish()
  }

  var startsAtFirstMatch: Bool { cursor == nil && offset == 0 }

  /// The page's records, and the address of the next page if there is one.
  func page(parentID: Int?, in database: Database) throws -> (entries: [Entry], next: String?) {
    let keys = ordering.keys.map(\.expression)
    let linkColumns = (selection.step?.links?.fields ?? []).map { "al.\($0.column)" as SQL }
    var rows: [[StoredValue]] = []
    var toPassOver = offset
    // One row beyond the limit shows that there is a next page.
    for run in ordering.runs(after: cursor?.values) where rows.count <= limit {
      let wanted = min(toPassOver, Int.max / 2) + limit + 1 - rows.count
      try selection.forEachRow(
        of: keys + linkColumns, joining: ordering.joins, parentID: parentID, within: run.conditions,
        then: " ORDER BY \(run.order) LIMIT \(wanted)", in: database
      ) { row in
        if toPassOver > 0 { toPassOver -= 1 } else { rows.append(row) }
      }
    }
    let entries = rows.prefix(limit).map { Entry(storedID: $0[keys.count - 1], link: $0[keys.count...]) }
    guard rows.count > limit else { return (entries, nil) }
    return (entries, try address(after: Cursor(values: Array(rows[limit - 1][..<keys.count])), parentID: parentID))
  }

  func count(parentID: Int?, in database: Database) throws -> Int {
    var count = 0
    try selection.forEachRow(of: ["count(*)"], parentID: parentID, in: database) { count = $0[0].integer ?? 0 }
    return count
  }

  private func address(after cursor: Cursor, parentID: Int?) throws -> String {
    var path = "/v1/\(selection.table.resource.name)"
    if let step = selection.step, let parentID {
      path = "/v1/\(step.source.resource.name)/\(parentID)/\(step.relationship.name)"
    }
    let kept = parameters.pairs.filter { $0.name != "cursor" && $0.name != "offset" }.map { ($0.name, $0.value) }
    return "\(path)?\(Parameters(kept + [("cursor", try cursor.token())]).encoded)"
  }
}

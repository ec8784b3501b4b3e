import MarqueeModel
import MarqueeServices

/// Reads the change feed and the history.
extension SQLReader {
  static let changeColumns: SQL =
    "seq, made_at, resource, record_id, action, old_values, new_values, changeset, version, merged_into, last_id"
  static let changesetColumns: SQL =
    "id, made_at, author, request, role, summary, resources, is_import, first_seq, end_seq, undoes, undone_by, renaming"

  final func changes(after seq: Int, matching filter: ChangeFilter, limit: Int, byteLimit: Int) throws -> (
    changes: [Change], hasMore: Bool
  ) {
    var condition: SQL = filter.resource.map { " AND resource = \($0.name)" } ?? ""
    if let id = filter.id { condition += " AND record_id = \(id)" }
    let conditions = filter == ChangeFilter() ? [condition] : [condition, " AND record_id IS NULL"]
    let runs = try conditions.map {
      try read(.feed, where: "seq > \(seq)\($0) ORDER BY seq LIMIT \(limit + 1)", byteLimit: byteLimit)
    }
    // Nothing may be returned from the first change on that was left out because of its size.
    let changes: [Change] = runs.flatMap(\.changes).sorted { $0.seq < $1.seq }
    let firstUnread: Int? = runs.compactMap(\.firstUnread).min()
    let page = changes.prefix { $0.seq < firstUnread ?? .max }.prefix(limit)
    return (Array(page), page.count < changes.count || firstUnread != nil)
  }

  final func changes(in log: Change.Log, at seqs: Range<Int>, newestFirst: Bool, limit: Int, byteLimit: Int) throws
    -> [Change]
  {
    let order: SQL = newestFirst ? "seq DESC" : "seq"
    let rest: SQL = "seq >= \(seqs.lowerBound) AND seq < \(seqs.upperBound) ORDER BY \(order) LIMIT \(limit)"
    return try read(log, where: rest, byteLimit: byteLimit).changes
  }

  final func forEachChange(afterChangeset changeset: Int, toRecords ids: [Int], _ visit: (Change) throws -> Void) throws
  {
    for log in [Change.Log.feed, .imports] {
      let condition: SQL = "\(dialect.test("record_id", isIn: ids)) AND changeset > \(changeset)"
      try connection.stream("SELECT \(Self.changeColumns) FROM \(log.table) WHERE \(condition)") {
        try visit(Self.change(from: $0))
      }
    }
  }

  private func read(_ log: Change.Log, where rest: SQL, byteLimit: Int) throws -> (changes: [Change], firstUnread: Int?)
  {
    struct ByteLimitReached: Error { let seq: Int }
    var (changes, size): ([Change], Int) = ([], 0)
    do {
      try connection.run("SELECT \(Self.changeColumns) FROM \(log.table) WHERE \(rest)") { row in
        guard size < byteLimit else { throw ByteLimitReached(seq: try row.integer(at: 0)) }
        let change = try Self.change(from: row)
        changes.append(change)
        size += (change.before?.utf8.count ?? 0) + (change.after?.utf8.count ?? 0)
      }
    } catch let limit as ByteLimitReached {
      return (changes, limit.seq)
    }
    return (changes, nil)
  }

  private static func change(from row: any Row) throws -> Change {
    var change = Change(
      seq: try row.integer(at: 0), at: try row.integer(at: 1), resource: row.value(at: 2).text,
      id: row.value(at: 3).integer,
      action: try row.text(at: 4), before: row.value(at: 5).text, after: row.value(at: 6).text)
    (change.changeset, change.version) = (row.value(at: 7).integer, row.value(at: 8).integer)
    (change.mergedInto, change.lastID) = (row.value(at: 9).integer, row.value(at: 10).integer)
    return change
  }

  // MARK: Changesets

  final func changeset(_ id: Int) throws -> Changeset? { try changesets(where: "id = \(id)").first }

  final func changesets(before id: Int, resourceNames names: [String]?, recordID: Int?, limit: Int) throws
    -> [Changeset]
  {
    var conditions: [SQL] = ["id < \(id)"]
    if let recordID {
      let isResource: SQL = names.map { " AND resource IN (\($0.map(Value.text)))" } ?? ""
      let sources: [SQL] = [
        "changes WHERE record_id = \(recordID)", "import_changes WHERE record_id = \(recordID)",
        "import_changes WHERE last_id >= \(recordID) AND record_id + 0 <= \(recordID)",
      ]
      conditions.append(
        "id IN (\(sources.map { "SELECT changeset FROM \($0)\(isResource)" as SQL }.joined(" UNION ALL ")))")
    } else if let names {
      let tests: [SQL] = names.map { "\(raw: dialect.positionFunction)(resources, \(",\($0),")) > 0" }
      conditions.append("(\(tests.joined(" OR ")))")
    }
    return try changesets(where: "\(conditions.joined(" AND ")) ORDER BY id DESC LIMIT \(limit)")
  }

  final func renamings(after changeset: Int) throws -> [(changeset: Int, text: String)] {
    guard tables.revision > 0 else { return [] }
    return try connection.rows(
      "SELECT id, renaming FROM changesets WHERE id > \(changeset) AND renaming IS NOT NULL ORDER BY id"
    ) {
      (try $0.integer(at: 0), try $0.text(at: 1))
    }
  }

  private func changesets(where rest: SQL) throws -> [Changeset] {
    try connection.rows("SELECT \(Self.changesetColumns) FROM changesets WHERE \(rest)") { row in
      let source = Changeset.Source(
        author: row.value(at: 2).text, request: try row.text(at: 3), role: try row.text(at: 4))
      let first = try row.integer(at: 8)
      var changeset = Changeset(
        id: try row.integer(at: 0), at: try row.integer(at: 1), source: source, summary: try row.text(at: 5),
        resources: try row.text(at: 6).split(separator: ",").map(String.init),
        log: try row.integer(at: 7) == 1 ? .imports : .feed,
        seqs: first..<max(first, try row.integer(at: 9)))
      (changeset.undoes, changeset.undoneBy) = (row.value(at: 10).integer, row.value(at: 11).integer)
      changeset.renaming = row.value(at: 12).text
      return changeset
    }
  }
}

import Catalog

extension SQLReader {
  final func changes(after seq: Int, matching filter: ChangeFilter, limit: Int, byteLimit: Int) throws -> (
    changes: [Change], hasMore: Bool
  ) {
    struct ByteLimitReached: Error {}
    var changes: [Change] = []
    // The first change that was left out because of its size. Nothing from there on may be returned.
    var firstUnread = Int.max
    func read(where condition: SQL) throws {
      var size = 0
      let statement: SQL = """
        SELECT seq, made_at, resource, record_id, action, old_values, new_values FROM changes
        WHERE seq > \(seq)\(condition) ORDER BY seq LIMIT \(limit + 1)
        """
      do {
        try connection.run(statement) { row in
          guard size < byteLimit else {
            firstUnread = min(firstUnread, try row.integer(at: 0))
            throw ByteLimitReached()
          }
          let (before, after) = (row.value(at: 5).text, row.value(at: 6).text)
          changes.append(
            Change(
              seq: try row.integer(at: 0), at: try row.integer(at: 1), resource: row.value(at: 2).text,
              id: row.value(at: 3).integer, action: try row.text(at: 4), before: before, after: after))
          size += (before?.utf8.count ?? 0) + (after?.utf8.count ?? 0)
        }
      } catch is ByteLimitReached {}
    }
    var condition: SQL = filter.resource.map { " AND resource = \($0.recordedName)" } ?? ""
    if let id = filter.id { condition += " AND record_id = \(id)" }
    try read(where: condition)
    if filter != ChangeFilter() { try read(where: " AND record_id IS NULL") }
    let page = changes.sorted { $0.seq < $1.seq }.prefix { $0.seq < firstUnread }.prefix(limit)
    return (Array(page), page.count < changes.count || firstUnread < .max)
  }
}

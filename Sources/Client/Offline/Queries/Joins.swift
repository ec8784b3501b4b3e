/// The tables that sort keys and groupings join to the queried records, whose alias is `a`. Paths that start alike share
/// their joins, and so are about the same related record.
struct Joins {
  private(set) var sql: SQL = ""
  private var aliases: [[String]: SQL] = [:]
  private var listCount = 0

  /// The alias of the table at the end of a path.
  mutating func alias(for steps: [Step]) -> SQL {
    guard let last = steps.last else { return "a" }
    let names = steps.map(\.relationship.name)
    if let known = aliases[names] { return known }
    let sourceAlias = alias(for: steps.dropLast())
    let alias = SQL(raw: "j\(aliases.count)")
    aliases[names] = alias
    sql = "\(sql)\(last.join(from: sourceAlias, as: alias))"
    return alias
  }

  /// Gives a record a row for each entry of a list, and returns the entry's column.
  mutating func entries(of list: SQL) -> SQL {
    listCount += 1
    let alias = SQL(raw: "entries\(listCount)")
    sql = "\(sql) CROSS JOIN json_each(\(list)) \(alias)"
    return "\(alias).value"
  }
}

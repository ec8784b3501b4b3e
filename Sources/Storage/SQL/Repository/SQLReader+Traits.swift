import MarqueeModel
import MarqueeServices

extension SQLReader: TraitReader {
  final func firstLinks(across relationship: Relationship, of ids: [Int], limit: Int) throws -> [[LinkedTarget]] {
    guard let links = LinkColumns(relationship), let counter = relationship.inverse?.counter else {
      return ids.map { _ in [] }
    }
    let holderCount: SQL =
      "SELECT \(Column(counter, of: "b").value) FROM \(relationship.target.table) b WHERE b.id = l.\(links.target)"
    let columns: SQL = "l.\(links.target), \(relationship.position), (\(holderCount)) AS holder_count"
    return try lists(for: ids.map(Value.integer), in: relationship.source) { id in
      "SELECT \(columns) FROM \(links.table) l WHERE l.\(links.source) = \(id) ORDER BY 2, 1 LIMIT \(raw: String(limit))"
    } read: { row in
      try LinkedTarget(id: row.integer(at: 0), position: row.integer(at: 1), holderCount: row.integer(at: 2))
    }
  }

  final func holders(linkedAcross relationship: Relationship, to targetIDs: [Int]) throws -> [[Holder]] {
    guard let links = LinkColumns(relationship) else { return targetIDs.map { _ in [] } }
    return try lists(for: targetIDs.map(Value.integer), in: relationship.source) { id in
      "SELECT l.\(links.source), \(relationship.position) FROM \(links.table) l WHERE l.\(links.target) = \(id)"
    } read: { row in
      try Holder(id: row.integer(at: 0), position: row.integer(at: 1))
    }
  }

  final func holders(of values: [Value], in field: Field, of resource: Resource, limit: Int) throws -> [[Holder]] {
    try prepare(for: Selection(resource))
    let column = field.isList ? Column(elementOf: field, of: "a") : Column(field, of: "a")
    let rows: SQL =
      field.isList ? "a.\(resource.reference) FROM \(resource.listTable(field)) a" : "a.id FROM \(resource.table) a"
    return try values.map { value in
      let hasValue = column.passes(.oneOf([value]), dialect: dialect)
      return try holders(from: "SELECT \(rows) WHERE \(hasValue) LIMIT \(raw: String(limit))")
    }
  }

  final func holders(ofWordInName word: String, of resource: Resource, limit: Int) throws -> [Holder] {
    try prepare(toSearch: resource)
    let hasWord = dialect.match(SearchDocument.phrase(inTitle: Search.Term(tokens: [word])))
    return try holders(
      from: "SELECT s.rowid FROM \(resource.searchTable) s WHERE \(hasWord) LIMIT \(raw: String(limit))")
  }

  private func holders(from query: SQL) throws -> [Holder] {
    try connection.rows(query) { Holder(id: try $0.integer(at: 0)) }
  }

  /// Runs a query for each value, and gives the rows of each as a list.
  private func lists<Element>(
    for values: [Value], in resource: Resource, _ query: (SQL) -> SQL, read: (any Row) throws -> Element
  ) throws -> [[Element]] {
    guard !values.isEmpty else { return [] }
    try prepare(for: Selection(resource))
    var lists = [[Element]](repeating: [], count: values.count)
    try connection.run(forEach: values, query) { place, row in lists[place].append(try read(row)) }
    return lists
  }
}

extension Relationship {
  /// The position of a link whose alias is `l`.
  fileprivate var position: SQL { junction?.position.map { Column($0, of: "l").value } ?? "1" }
}

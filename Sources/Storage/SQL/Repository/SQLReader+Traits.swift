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

  final func holderCount(of value: HeldValue, in resource: Resource, upTo limit: Int) throws -> Int {
    let rows = try rows(having: value, in: resource).rows
    return try connection.integer("SELECT count(*) FROM (SELECT 1 FROM \(rows) LIMIT \(raw: String(limit))) holders")
  }

  final func holders(of value: HeldValue, in resource: Resource) throws -> [Holder] {
    let (id, rows) = try rows(having: value, in: resource)
    return try connection.rows("SELECT \(id) FROM \(rows)") { Holder(id: try $0.integer(at: 0)) }
  }

  final func holders(of value: HeldValue, in resource: Resource, around middle: Int, count: Int) throws -> [Holder] {
    let (id, rows) = try rows(having: value, in: resource)
    let sides: [SQL] = ["\(id) < \(middle) ORDER BY 1 DESC", "\(id) > \(middle) ORDER BY 1"]
    return try sides.flatMap { side in
      try connection.rows("SELECT \(id) FROM \(rows) AND \(side) LIMIT \(raw: String(count))") {
        Holder(id: try $0.integer(at: 0))
      }
    }
  }

  /// What follows `FROM`, and the column there that holds the record's id.
  private func rows(having value: HeldValue, in resource: Resource) throws -> (id: SQL, rows: SQL) {
    try prepare(for: Selection(resource))
    switch value {
    case .inField(let field, let value) where field.isList:
      let isValue = Column(elementOf: field, of: "e").passes(.oneOf([value]), dialect: dialect)
      return ("e.\(resource.reference)", "\(resource.listTable(field)) e WHERE \(isValue)")
    case .inField(let field, let value):
      let isValue = Column(field, of: "a").passes(.oneOf([value]), dialect: dialect)
      return ("a.id", "\(resource.table) a WHERE \(isValue)")
    case .wordInName(let word):
      try prepare(toSearch: resource)
      let hasWord = dialect.match(SearchDocument.phrase(inTitle: Search.Term(tokens: Tokenizer.tokens(in: word))))
      return ("s.rowid", "\(resource.searchTable) s WHERE \(hasWord)")
    }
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

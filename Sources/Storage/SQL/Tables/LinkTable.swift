import MarqueeModel
import MarqueeServices

/// The statements that read and write the links of one junction.
final class LinkTable: Sendable {
  let junction: Junction
  let listFields: [Field]
  /// The columns that a write sets.
  let storedNames: [String]
  /// Selects the two ids and every field, from the table as `l`.
  let select: SQL
  let insertion: Insertion
  private let hasKey: String

  init(_ junction: Junction) {
    self.junction = junction
    let owner = junction.column(at: .owner)
    let member = junction.column(at: .member)
    let columns = [owner, member] + junction.fields.map(\.column)
    select = SQL(raw: "SELECT \(columns.joined(separator: ", ")) FROM \(junction.table) l")
    listFields = junction.fields.filter(\.isList)
    storedNames = [owner, member] + junction.fields.flatMap { Column($0).storedNames }
    insertion = Insertion(into: junction.table, columns: storedNames)
    hasKey = " WHERE \(owner) = ? AND \(member) = ?"
  }

  /// The order of links that are read from one end: by that end's id, then by position if the end is the owner.
  func order(from end: Junction.End) -> SQL {
    let position = end == .owner ? junction.position?.column : nil
    return SQL(
      raw: [junction.column(at: end), position, junction.column(at: end.other)].compactMap { $0 }.joined(
        separator: ", "))
  }

  func selecting(_ key: Link.Key) -> SQL { SQL(raw: select.text + hasKey, bindings: ids(of: key)) }
  func deleting(_ key: Link.Key) -> SQL { SQL(raw: "DELETE FROM \(junction.table)" + hasKey, bindings: ids(of: key)) }
  func deletingElements(of field: Field, at key: Link.Key) -> SQL {
    SQL(raw: "DELETE FROM \(junction.listTable(field).text)" + hasKey, bindings: ids(of: key))
  }
  func selectingElements(of field: Field, at key: Link.Key) -> SQL {
    SQL(raw: "SELECT * FROM \(junction.listTable(field).text)\(hasKey) ORDER BY position", bindings: ids(of: key))
  }

  /// The rows of new links, with those of their lists.
  func rows(of links: [Link]) -> [NewRows] {
    [NewRows(insertion, storedValues(of: links))]
      + listFields.map { field in
        NewRows(
          Insertion(intoList: junction.listTable(field), of: [Junction.End.owner, .member].map(junction.column)),
          links.flatMap { Table.listRows($0[field].list, ids: [$0.key.ownerID, $0.key.memberID]).joined() })
      }
  }

  /// For each link in turn, a value for each of `storedNames`.
  func storedValues(of links: [Link]) -> [Value] {
    let columns = junction.fields.map { Column($0) }
    var values: [Value] = []
    values.reserveCapacity(storedNames.count * links.count)
    for link in links {
      values.append(.integer(link.key.ownerID))
      values.append(.integer(link.key.memberID))
      for (column, value) in zip(columns, link.values) { column.encode(value, into: &values) }
    }
    return values
  }

  /// Reads a row of `select`.
  func link(from row: any Row) throws -> Link {
    let key = Link.Key(junction, ownerID: try row.integer(at: 0), memberID: try row.integer(at: 1))
    return Link(key, values: try junction.fields.enumerated().map { try row.value(of: $1, at: 2 + $0) })
  }

  private func ids(of key: Link.Key) -> [Value] { [.integer(key.ownerID), .integer(key.memberID)] }
}

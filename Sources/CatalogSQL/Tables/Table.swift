import Catalog
import CatalogModel

/// The statements that read and write whole records and links. They are made once for a schema.
final class Tables: Sendable {
  let schema: Schema
  /// By the name under which their rules are stored.
  let relationships: [String: Relationship]
  private let records: [Table]
  private let links: [Junction: LinkTable]

  init(_ schema: Schema) {
    self.schema = schema
    relationships = Dictionary(schema.relationships.map { ($0.storedName, $0) }) { first, _ in first }
    records = schema.allResources.map(Table.init)
    links = Dictionary(uniqueKeysWithValues: schema.junctions.map { ($0, LinkTable($0)) })
  }

  var revision: Int { schema.own.revision }

  subscript(resource: Resource) -> Table { records[resource.number] }
  subscript(junction: Junction) -> LinkTable { links[junction] ?? LinkTable(junction) }
}

final class Table: Sendable {
  let resource: Resource
  let columns: [Column]
  /// The layout of a whole record, and the columns that it selects.
  let layout: Layout
  let selectList: SQL
  let listFields: [Field]
  let searchedFields: [Field]
  /// The columns that an insert sets.
  let storedNames: [String]
  private let selectByID: String
  private let selectByIDAndRevision: String
  private let insert: String

  init(_ resource: Resource) {
    self.resource = resource
    columns = resource.fields.map { Column($0) }
    layout = Layout(Shape(resource))
    selectList = layout.sources.map { Column($0.field, of: "a").value }.joined(", ")
    listFields = resource.fields.filter(\.isList)
    searchedFields = resource.fields.filter { $0.traits.contains(.searched) }
    selectByID = "SELECT \(selectList.text) FROM \(resource.storage.table) a WHERE a.id = ?"
    // PostgreSQL locks the tables in this order, which is also the order of a schema change.
    selectByIDAndRevision =
      "SELECT \(selectList.text) FROM \(SchemaDocument.table) d, \(resource.storage.table) a WHERE a.id = ? AND d.revision = ?"
    storedNames = columns.flatMap(\.storedNames) + (resource.shelfOrder.map { [$0.column] } ?? [])
    insert =
      "INSERT INTO \(resource.storage.table) (\(storedNames.joined(separator: ", "))) VALUES (\(SQL.placeholders(storedNames.count)))"
  }

  /// A row of a list's table for each element.
  /// - Parameter ids: Those of the record, or of the link's two ends.
  static func listRows(_ elements: [String], ids: [Int]) -> [[Value]] {
    elements.enumerated().map { position, element in
      var values: [Value] = ids.map(Value.integer) + [.integer(position), .text(element)]
      Column.encode(folded: element.folded, into: &values)
      return values
    }
  }

  func selecting(id: Int) -> SQL { SQL(raw: selectByID, bindings: [.integer(id)]) }

  /// Finds nothing unless the schema is at that revision.
  func selecting(id: Int, atRevision revision: Int) -> SQL {
    SQL(raw: selectByIDAndRevision, bindings: [.integer(id), .integer(revision)])
  }

  func inserting(_ record: Record) -> SQL {
    var bindings: [Value] = []
    bindings.reserveCapacity(columns.count * 2)
    for (column, value) in zip(columns, record.values) { column.encode(value, into: &bindings) }
    if let order = resource.shelfOrder { bindings.append(order.storedKey(of: record[order.source])) }
    return SQL(raw: insert, bindings: bindings)
  }
}

final class LinkTable: Sendable {
  let junction: Junction
  let listFields: [Field]
  /// The columns that a write sets.
  let storedNames: [String]
  /// Selects the two ids and every field, from the table as `l`.
  let select: SQL
  private let insert: String
  private let hasKey: String

  init(_ junction: Junction) {
    self.junction = junction
    let (owner, member) = (junction.column(at: .owner), junction.column(at: .member))
    let columns = [owner, member] + junction.fields.map(\.column)
    select = SQL(raw: "SELECT \(columns.joined(separator: ", ")) FROM \(junction.table) l")
    listFields = junction.fields.filter(\.isList)
    storedNames = [owner, member] + junction.fields.flatMap { Column($0).storedNames }
    insert =
      "INSERT INTO \(junction.table) (\(storedNames.joined(separator: ", "))) VALUES (\(SQL.placeholders(storedNames.count)))"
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

  func inserting(_ link: Link) -> SQL {
    var bindings = ids(of: link.key)
    for (field, value) in zip(junction.fields, link.values) { Column(field).encode(value, into: &bindings) }
    return SQL(raw: insert, bindings: bindings)
  }

  /// Reads a row of `select`.
  func link(from row: any Row) throws -> Link {
    let key = Link.Key(junction, ownerID: try row.integer(at: 0), memberID: try row.integer(at: 1))
    return Link(key, values: try junction.fields.enumerated().map { try row.value(of: $1, at: 2 + $0) })
  }

  private func ids(of key: Link.Key) -> [Value] { [.integer(key.ownerID), .integer(key.memberID)] }
}

import Catalog
import CatalogModel

/// Where one resource is stored. Queries call it `a`.
final class Table: Sendable {
  private static let all = (Resource.all + Relationship.all.map(\.target).filter(\.isOwned)).map(Table.init)

  let resource: Resource
  let name: SQL
  let columns: [Column]
  let selectList: SQL
  /// Fields whose elements also have a table of their own, for filters and counts.
  let listFields: [Field]
  let searchedFields: [Field]
  private let listPositions: [Int]
  private let selectByID: String
  private let insert: String

  static func of(_ resource: Resource) -> Table { all.first { $0.resource === resource } ?? Table(resource) }

  private init(_ resource: Resource) {
    self.resource = resource
    name = SQL(raw: resource.name)
    columns = resource.fields.map { Column($0) }
    selectList = columns.map { SQL(raw: "a.\($0.name)") }.joined(", ")
    listFields = resource.fields.filter(\.isList)
    listPositions = resource.fields.indices.filter { resource.fields[$0].isList }
    searchedFields = resource.fields.filter { $0.traits.contains(.searched) }
    selectByID = "SELECT \(selectList.text) FROM \(resource.name) a WHERE a.id = ?"
    let stored = columns.flatMap(\.storedNames)
    insert =
      "INSERT INTO \(resource.name) (\(stored.joined(separator: ", "))) VALUES (\(SQL.placeholders(stored.count)))"
  }

  var searchTable: String { "\(resource.singular)_search" }
  /// The column by which other tables point at this one.
  var reference: String { "\(resource.singular)_id" }

  func listTable(_ field: Field) -> SQL { SQL(raw: "\(resource.singular)_\(field.column)") }

  /// A row of a list's table for each element.
  static func listRows(_ elements: [String], id: Int) -> [[Value]] {
    elements.enumerated().map { position, element in
      var values: [Value] = [.integer(id), .integer(position), .text(element)]
      Column.encode(folded: element.folded, into: &values)
      return values
    }
  }

  func selecting(id: Int) -> SQL { SQL(raw: selectByID, bindings: [.integer(id)]) }

  func inserting(_ record: Record) -> SQL {
    var bindings: [Value] = []
    bindings.reserveCapacity(columns.count * 2)
    for (column, value) in zip(columns, record.values) { column.encode(value, into: &bindings) }
    return SQL(raw: insert, bindings: bindings)
  }

  /// Reads a row that starts with `selectList`.
  func record(from row: any Row) -> Record {
    var values = row.values(in: 0..<columns.count)
    for position in listPositions { values[position] = Column.list(from: values[position]) }
    return Record(resource, values: values)
  }
}

/// Where the links of one junction are stored. Queries call it `l`.
final class LinkTable: Sendable {
  private static let all = Junction.all.map(LinkTable.init)

  let junction: Junction
  let name: SQL
  let selectList: SQL
  private let otherColumn: String
  private let insert: String

  static func of(_ junction: Junction) -> LinkTable { all.first { $0.junction === junction } ?? LinkTable(junction) }

  private init(_ junction: Junction) {
    self.junction = junction
    name = SQL(raw: "film_\(junction.name)")
    otherColumn = Table.of(junction.other).reference
    let columns = ["film_id", otherColumn] + junction.attributes.map(\.column)
    selectList = columns.map { SQL(raw: "l.\($0)") }.joined(", ")
    insert = "INSERT INTO \(name.text) (\(columns.joined(separator: ", "))) VALUES (\(SQL.placeholders(columns.count)))"
  }

  var columnCount: Int { 2 + junction.attributes.count }

  /// The column for one end.
  func column(for resource: Resource) -> SQL { SQL(raw: resource == .films ? "film_id" : otherColumn) }

  func inserting(_ link: Link) -> SQL {
    SQL(raw: insert, bindings: [.integer(link.filmID), .integer(link.otherID)] + link.attributes)
  }

  /// Reads `selectList`, which starts at the column `start`.
  func link(from row: any Row, at start: Int = 0) -> Link {
    Link(
      junction, filmID: row.integer(at: start), otherID: row.integer(at: start + 1),
      attributes: row.values(in: start + 2..<start + columnCount))
  }
}

extension Counter {
  var name: String {
    switch self {
    case .lastID(let resource): resource.name
    case .lastChange: "changes"
    case .forgottenChange: "forgotten"
    }
  }
}

import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// The statements that read and write whole records and links. They are made once for a schema.
final class Tables: Sendable {
  let schema: Schema
  /// By the name under which their rules are stored.
  let relationships: [String: Relationship]
  /// By the resource's number. A view of the schema leaves gaps.
  private let records: [Table?]
  private let views = AudienceViews<Tables>()
  private let links: [Junction: LinkTable]
  private let knownMarkedTables = MadeOnce<Set<String>>()

  init(_ schema: Schema) {
    self.schema = schema
    relationships = Dictionary(schema.relationships.map { ($0.storedName, $0) }) { first, _ in first }
    var records = [Table?](repeating: nil, count: schema.numberLimit)
    for resource in schema.allResources { records[resource.number] = Table(resource) }
    self.records = records
    links = Dictionary(uniqueKeysWithValues: schema.junctions.map { ($0, LinkTable($0)) })
  }

  var revision: Int { schema.own.revision }

  /// The tables that have `WriteMarks`. They are listed when first needed, since a large schema has thousands.
  var markedTables: Set<String> { knownMarkedTables.value { WriteMarks.markedTables(of: schema) } }

  /// The statements for the view of the schema that an audience has.
  func view(for audience: Visibility) throws -> Tables {
    try views.view(of: self, for: audience) {
      let seen = try schema.view(for: audience)
      return seen === schema ? nil : Tables(seen)
    }
  }

  subscript(resource: Resource) -> Table { records[resource.number] ?? Table(resource) }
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
  let insertion: Insertion
  let bestKnown = BestKnownCache()
  private let selectByID: String
  private let selectByIDAndRevision: String

  init(_ resource: Resource) {
    self.resource = resource
    columns = resource.fields.map { Column($0) }
    layout = Layout(Shape(resource))
    selectList = layout.sources.map { Column($0.field, of: "a").value }.joined(", ")
    listFields = resource.fields.filter(\.isList)
    searchedFields = resource.searchedFields
    selectByID = "SELECT \(selectList.text) FROM \(resource.storage.table) a WHERE a.id = ?"
    // PostgreSQL locks the tables in this order, which is also the order of a schema change.
    selectByIDAndRevision =
      "SELECT \(selectList.text) FROM \(SchemaDocument.table) d, \(resource.storage.table) a WHERE a.id = ? AND d.revision = ?"
    let derived = [resource.shelfOrder?.column, resource.isOwned ? Field.privateTo.column : nil].compactMap { $0 }
    storedNames = columns.flatMap(\.storedNames) + derived
    insertion = Insertion(into: resource.storage.table, columns: storedNames)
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

  /// Selects the first few records by id that have a value, or have it in a list or among their name keys.
  /// - Parameter hasValue: Makes the test on the column that is given to it.
  func selecting(by field: Field, limit: Int, where hasValue: (Column) -> SQL) -> SQL {
    let select: SQL = "SELECT \(selectList) FROM \(resource.table) a"
    let limit: SQL = SQL(raw: String(limit))
    let id: SQL = "e.\(resource.reference)"
    if field == resource.nameKeys?.field {
      let isKey: SQL = hasValue(Column(field, of: "e"))
      return
        "SELECT \(selectList) FROM \(resource.nameKeyTable) e, \(resource.table) a WHERE \(isKey) AND a.id = \(id) ORDER BY \(id) LIMIT \(limit)"
    }
    guard field.isList else {
      return "\(select) WHERE \(hasValue(Column(field, of: "a"))) ORDER BY a.id LIMIT \(limit)"
    }
    let isValue: SQL = hasValue(Column(elementOf: field, of: "e"))
    let ids: SQL = "SELECT \(id) FROM \(resource.listTable(field)) e WHERE \(isValue) ORDER BY \(id) LIMIT \(limit)"
    return "\(select) WHERE a.id IN (\(ids)) ORDER BY a.id"
  }

  /// For each record in turn, a value for each of `storedNames`.
  func storedValues(of records: [Record]) -> [Value] {
    var values: [Value] = []
    values.reserveCapacity(storedNames.count * records.count)
    for record in records {
      for (column, value) in zip(columns, record.values) { column.encode(value, into: &values) }
      if let order = resource.shelfOrder { values.append(order.storedKey(of: record[order.source])) }
      if resource.isOwned { values.append(record.isShared ? .integer(Record.privateToNobody) : record[.userID]) }
    }
    return values
  }

  /// The rows of new records, with those of their lists and their name keys.
  func rows(of records: [Record]) -> [NewRows] {
    let lists = listFields.filter { field in records.contains { $0[field].isSet } }
    return [NewRows(insertion, storedValues(of: records))] + nameKeyRows(of: records)
      + lists.map { field in rows(of: records.map { ($0.id, $0[field].list) }, in: field) }
  }

  func nameKeyRows(of records: [Record]) -> [NewRows] {
    guard let nameKeys = resource.nameKeys else { return [] }
    let insertion = Insertion(
      into: resource.nameKeyTable.text, columns: [resource.reference.text, nameKeys.field.column])
    let values = records.flatMap { record in
      nameKeys.keys(of: record).flatMap { [Value.integer(record.id), .integer($0)] }
    }
    return [NewRows(insertion, values)]
  }

  func rows(of lists: [(id: Int, elements: [String])], in field: Field) -> NewRows {
    NewRows(
      Insertion(intoList: resource.listTable(field), of: [resource.reference.text]),
      lists.flatMap { Table.listRows($0.elements, ids: [$0.id]).joined() })
  }

  /// New records have no search documents to replace, and need not be read back to make them.
  func searchRows(of records: [Record]) -> [NewRows] {
    guard !searchedFields.isEmpty else { return [] }
    var values: [Value] = []
    for record in records {
      let document = searchDocument(of: record)
      guard !document.isEmpty else { continue }
      values.append(.integer(record.id))
      values.append(.text(document))
    }
    return [NewRows(resource.searchInsertion, values, documentsOf: resource)]
  }

  func searchDocument(of record: Record) -> String {
    SearchDocument.text(of: searchedFields.map { record[$0] }, for: searchedFields)
  }
}

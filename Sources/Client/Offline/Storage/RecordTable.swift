import MarqueeClient
import MarqueeText

/// The table of one resource. It has `id`, a column for each other field, and the sort keys that are worth an index.
struct RecordTable {
  /// A column that holds what a text field sorts by.
  private struct SortColumn {
    let name: String
    /// The place of the text among `fields`.
    let source: Int
    let key: (String) -> String

    var column: SQL { SQL(name: "\(name) order") }
  }

  let resource: CopyResource
  let name: SQL
  /// The id comes first, also in a part.
  let fields: [CopyField]
  /// The relationships to the resource's parts.
  let parts: [CopyRelationship]
  /// The names of `fields` and then of `parts`, as they appear in a record's JSON.
  let memberNames: [[UInt8]]
  /// Takes the values that `completing` returns, and replaces a row that has the same id.
  let insertion: SQL
  private let plainName: String
  private let sortColumns: [SortColumn]

  init(_ resource: CopyResource, prefix: String) {
    self.resource = resource
    plainName = prefix + resource.name
    name = SQL(name: plainName)
    let fields = [.id] + resource.fields.filter { $0.name != CopyField.id.name }
    self.fields = fields
    parts = resource.held == .part ? [] : resource.relationships.filter { $0.storage == .part }
    memberNames = (fields.map(\.name) + parts.map(\.name)).map { Array($0.utf8) }
    var sortColumns = fields.indices.filter { fields[$0].type == .text && resource.looksUp(fields[$0]) }.map { place in
      SortColumn(name: fields[place].name, source: place) { $0.folded }
    }
    if let order = resource.shelfOrder, let place = fields.firstIndex(where: { $0.name == order.field }) {
      sortColumns.append(SortColumn(name: order.name, source: place, key: Shelf(passingOver: order.articles).key))
    }
    self.sortColumns = sortColumns
    let marks = [SQL](repeating: "?", count: fields.count + sortColumns.count)
    insertion = "INSERT OR REPLACE INTO \(name) VALUES (\(marks.joined(by: ", ")))"
  }

  /// The column that holds the sort key of a text field or of the shelf order, if there is one.
  func sortColumn(named name: String) -> SQL? { sortColumns.first { $0.name == name }?.column }

  var creation: SQL {
    let columns: [SQL] =
      ["id INTEGER PRIMARY KEY"] + fields.dropFirst().map { "\($0.column) \($0.columnType)" }
      + sortColumns.map { "\($0.column) TEXT" }
    return "CREATE TABLE \(name) (\(columns.joined(by: ", ")))"
  }

  /// The statements that make any missing indexes. An index leaves out the rows in which its field is not set.
  func indexing(where isWanted: (_ column: SQL) throws -> Bool) rethrows -> [SQL] {
    let indexed = fields.dropFirst().filter { !$0.isFolded && ($0.type == .id || resource.looksUp($0)) }
    let columns = indexed.map { ($0.name, $0.column) } + sortColumns.map { ($0.name, $0.column) }
    return try columns.filter { try isWanted($1) }.map { field, column in
      let index = SQL(name: "\(plainName) by \(field)")
      return "CREATE INDEX IF NOT EXISTS \(index) ON \(name) (\(column)) WHERE \(column) IS NOT NULL"
    }
  }

  /// A row whose fields are all unset, with room for its sort keys.
  var emptyRow: [StoredValue] { Array(repeating: .null, count: fields.count + sortColumns.count) }

  /// Fills in the sort keys of a row that has the values of `fields`.
  func completing(_ row: consuming [StoredValue]) -> [StoredValue] {
    for (place, column) in sortColumns.enumerated() {
      guard let text = row[column.source].text else { continue }
      row[fields.count + place] = .text(SortedText.key(of: column.key(text)))
    }
    return row
  }
}

extension CopyResource {
  /// Whether records are often found or sorted by the field.
  fileprivate func looksUp(_ field: CopyField) -> Bool { field.indexed || unique.contains { $0.first == field.name } }
}

extension [CopyField] {
  /// The members of a record or a link that has these fields, from a value for each.
  func members(from values: some Sequence<StoredValue>) throws -> [String: JSON] {
    Dictionary(try zip(self, values).map { ($0.name, try $0.json(of: $1)) }) { first, _ in first }
  }
}

import MarqueeModel

/// The table and the columns into which rows are inserted.
package struct Insertion: Sendable {
  /// The table's name, and the columns in brackets.
  package let destination: String
  package let columnCount: Int
  /// Inserts one row.
  package let statement: String

  init(into table: String, columns: [String]) {
    destination = "\(table) (\(columns.joined(separator: ", ")))"
    columnCount = columns.count
    statement = "INSERT INTO \(destination) VALUES (\(SQL.placeholders(columns.count)))"
  }

  /// A table with a row for each element of a list.
  /// - Parameter owner: The columns that tell which record or link has the list.
  init(intoList table: SQL, of owner: [String]) {
    self.init(into: table.text, columns: owner + ["position", "value", "value_key", "value_full"])
  }

  package func rows(of values: [Value]) -> some Sequence<ArraySlice<Value>> {
    stride(from: 0, to: values.count, by: columnCount).lazy.map { values[$0..<$0 + columnCount] }
  }
}

/// Rows that are ready to be inserted.
struct NewRows {
  let insertion: Insertion
  let values: [Value]
  /// Set if the rows are a resource's search documents.
  let indexedResource: Resource?

  init(_ insertion: Insertion, _ values: [Value], documentsOf resource: Resource? = nil) {
    self.insertion = insertion
    self.values = values
    indexedResource = resource
  }
}

extension Connection {
  /// - Parameter words: Remembers the words of earlier search documents, for a caller that inserts many.
  func insert(_ rows: [NewRows], words: SearchWords? = nil) throws {
    for each in rows where !each.values.isEmpty {
      try insert(each.values, with: each.insertion)
      guard let resource = each.indexedResource else { continue }
      try (words ?? SearchWords()).add(from: each.values.compactMap(\.text), of: resource, on: self)
    }
  }

  package func insert(_ values: [Value], with insertion: Insertion) throws { try insertSingly(values, with: insertion) }

  package func insertSingly(_ values: [Value], with insertion: Insertion) throws {
    for row in insertion.rows(of: values) { try run(SQL(raw: insertion.statement, bindings: Array(row))) }
  }
}

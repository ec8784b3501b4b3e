import MarqueeModel

extension Connection {
  /// Makes the search documents of some records from their stored fields. Returns the ids of those that have one.
  func index(_ resource: Resource, ids: [Int], by fields: [Field]) throws -> [Int] {
    let documents = try searchDocuments(of: resource, ids: ids, by: fields)
    for (id, text) in documents { try run(dialect.index(text, id: id, in: resource.searchTable.text)) }
    try SearchWords().add(from: documents.map(\.text), of: resource, on: self)
    return documents.map(\.id)
  }

  /// Makes all the search documents of a resource again.
  /// - Parameter checksSizes: Whether a record over the limit is refused. A migration must take whatever is stored.
  func reindex(_ resource: Resource, checksSizes: Bool = false, report: Migration.Report = { _ in }) throws {
    try run("DELETE FROM \(resource.searchTable)")
    let fields = resource.searchedFields
    let words = SearchWords()
    guard !fields.isEmpty else { return }
    let chunks = try rows("SELECT id FROM \(resource.table) ORDER BY id") { try $0.integer(at: 0) }.chunks()
    for (done, ids) in chunks.enumerated() {
      report(.working("indexing \(resource.name): \(done * 100 / chunks.count)%"))
      let documents = try searchDocuments(of: resource, ids: ids, by: fields)
      for (id, text) in documents where checksSizes {
        try SearchDocument.checkSize(of: text, for: "The \(resource.singular) \(id)")
      }
      try insert([NewRows(resource.searchInsertion, documents.flatMap { [.integer($0.id), .text($0.text)] })])
      try words.add(from: documents.map(\.text), of: resource, on: self)
    }
    try compactSearchIndex(of: resource)
  }

  func compactSearchIndex(of resource: Resource) throws {
    guard !resource.searchedFields.isEmpty, let compaction = dialect.compaction(ofSearchTable: resource.searchTable)
    else { return }
    try run(compaction)
  }

  /// For a migration that changes the form of search documents.
  package func reindexEverything(of builtIn: SchemaDeclaration, report: Migration.Report) throws {
    for resource in try storedSchema(beside: builtIn).resources { try reindex(resource, report: report) }
  }

  /// Makes the search indexes that a migration has emptied, because only today's declaration says what belongs in them.
  func reindexEmptied(of builtIn: SchemaDeclaration, report: Migration.Report) throws {
    for resource in try storedSchema(beside: builtIn).resources
    where try integer("SELECT 1 FROM \(resource.searchTable) LIMIT 1") == 0
      && integer("SELECT 1 FROM \(resource.table) LIMIT 1") == 1
    {
      try reindex(resource, report: report)
    }
  }

  private func searchDocuments(of resource: Resource, ids: [Int], by fields: [Field]) throws -> [(
    id: Int, text: String
  )] {
    let columns = fields.map { Column($0).value }.joined(", ")
    return try rows("SELECT id, \(columns) FROM \(resource.table) WHERE \(dialect.test("id", isIn: ids)) ORDER BY id") {
      row in
      let values = try fields.enumerated().map { try row.value(of: $1, at: 1 + $0) }
      return (id: try row.integer(at: 0), text: SearchDocument.text(of: values, for: fields))
    }.filter { !$0.text.isEmpty }
  }
}

extension Resource {
  var searchedFields: [Field] { fields.filter { $0.traits.contains(.searched) } }
  var searchInsertion: Insertion { Insertion(into: searchTable.text, columns: ["rowid", "document"]) }
}

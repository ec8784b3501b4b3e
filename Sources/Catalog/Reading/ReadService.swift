import CatalogModel

/// Reads records and pages in a given shape.
package struct ReadService {
  private let store: any CatalogReader
  private var recordCount = 0

  package init(_ store: any CatalogReader) {
    self.store = store
    store.releaseRecords()
  }

  package mutating func record(_ id: Int, as shape: Shape) throws -> Record {
    var records = [try store.existing(shape.resource, id: id)]
    try fill(&records, as: shape)
    return records[0]
  }

  /// The record at the other end of a to-one relationship.
  package mutating func related(_ relationship: Relationship, of parent: Record, as shape: Shape) throws -> Record {
    guard let record = try toOne(relationship, of: [parent], as: shape)[0].records.first else {
      throw CatalogError.nothingRelated(relationship, id: parent.id)
    }
    return record
  }

  package mutating func page(of selection: Selection, in window: Window, as shape: Shape, withTotal: Bool) throws
    -> Page
  {
    var page = try store.page(of: selection, in: window)
    try charge(page.records.count)
    try fill(&page.records, as: shape)
    if withTotal {
      if case .offset(0) = window.start, page.next == nil {
        page.total = page.records.count
      } else {
        page.total = try store.count(selection)
      }
    }
    return page
  }

  /// Fills in the includes, a level at a time for all the records together.
  package mutating func fill(_ records: inout [Record], as shape: Shape) throws {
    for include in shape.includes where !records.isEmpty {
      let pages =
        if let counter = include.relationship.counter {
          try toMany(include, of: records, counter: counter)
        } else {
          try toOne(include.relationship, of: records, as: include.shape)
        }
      for index in records.indices { records[index].included.append(pages[index]) }
    }
  }

  private mutating func toOne(_ relationship: Relationship, of parents: [Record], as shape: Shape) throws -> [Page] {
    let key = if case .keyOnSource(let field) = relationship.storage { field } else { Field.id }
    let ids = parents.map { $0[key].integer }
    let found = try store.records(relationship.target, ids: Array(Set(ids.compactMap { $0 })))
    let byID = Dictionary(found.map { ($0.id, $0) }) { first, _ in first }
    let pages = ids.map { id in Page(records: id.flatMap { byID[$0] }.map { [$0] } ?? []) }
    try charge(pages.count { !$0.records.isEmpty })
    return try filling(pages, as: shape)
  }

  private mutating func toMany(_ include: Shape.Include, of parents: [Record], counter: Field) throws -> [Page] {
    // The stored counts tell how large the answer will be before any of it is read.
    let totals = parents.map { $0[counter].integer ?? 0 }
    try charge(totals.reduce(0) { $0 + min($1, include.limit) })
    var pages = try store.firstPages(
      of: include.relationship, for: parents.map(\.id), sort: include.sort, limit: include.limit)
    for index in pages.indices { pages[index].total = totals[index] }
    return try filling(pages, as: include.shape)
  }

  private mutating func filling(_ pages: [Page], as shape: Shape) throws -> [Page] {
    guard !shape.includes.isEmpty else { return pages }
    var records = pages.flatMap(\.records)
    try fill(&records, as: shape)
    var rest = records[...]
    return pages.map { page in
      var page = page
      page.records = Array(rest.prefix(page.records.count))
      rest.removeFirst(page.records.count)
      return page
    }
  }

  private mutating func charge(_ count: Int) throws {
    recordCount += count
    guard recordCount <= QueryLimits.recordsInAnswer else {
      throw CatalogError(
        .tooManyRecords,
        "The answer would pass the limit of \(QueryLimits.recordsInAnswer) records. Lower 'limit' or 'limit.<include>'."
      )
    }
    try store.expect(records: recordCount)
  }
}

extension CatalogError {
  static func nothingRelated(_ relationship: Relationship, id: Int) -> CatalogError {
    CatalogError(.notFound, "The \(relationship.source.singular) \(id) has no \(relationship.name). PUT sets it.")
  }
}

import Foundation

/// The records of a query, fetched a page at a time as they are asked for.
///
///     for try await film in catalog.all(Film.query) { print(film.title) }
public struct AllRecords<Element: CatalogValue>: AsyncSequence, Sendable {
  public struct AsyncIterator: AsyncIteratorProtocol {
    fileprivate let records: AllRecords
    fileprivate var page: Page<Element>?
    fileprivate var unread: ArraySlice<Element> = []
    fileprivate var givenCount = 0

    public mutating func next() async throws -> Element? {
      guard givenCount != records.query.shape.count else { return nil }
      while unread.isEmpty {
        guard let next = try await nextPage() else { return nil }
        page = next
        unread = next.data[...]
      }
      givenCount += 1
      return unread.popFirst()
    }

    private func nextPage() async throws -> Page<Element>? {
      guard let page else { return try await records.source.page(records.query, size: records.pageSize) }
      return try await records.source.page(after: page)
    }
  }

  fileprivate let source: any RecordSource
  fileprivate let query: RecordQuery<Element>
  fileprivate let pageSize: Int

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(records: self) }
}

extension RecordQuery {
  /// Every match, from a source that answers at once.
  package func allRecords(answeredBy answer: (CatalogRequest) throws -> Data) throws -> [Element] {
    let limit = shape.count ?? .max
    var records: [Element] = []
    var request = limit == 0 ? nil : try firstPage(size: 1000)
    while let next = request {
      let page: Page<Element> = try JSON.value(in: try answer(next))
      records += page.data
      request = records.count < limit ? try page.next.map { try CatalogRequest("GET", target: $0) } : nil
    }
    return Array(records.prefix(limit))
  }
}

private struct Counted: Decodable {
  let total: Int
}

extension RecordSource {
  /// Every match, one by one. It follows cursors, so it repeats and skips no record whose sort values stay the same.
  public func all<Element>(_ query: RecordQuery<Element>, pageSize: Int = 100) -> AllRecords<Element> {
    AllRecords(source: self, query: query, pageSize: pageSize)
  }

  /// Every match, in an array.
  public func fetch<Element>(_ query: RecordQuery<Element>) async throws -> [Element] {
    try await all(query).reduce(into: []) { $0.append($1) }
  }

  /// The first match, if there is one.
  public func first<Element>(_ query: RecordQuery<Element>) async throws -> Element? {
    query.shape.count == 0 ? nil : try await page(query, size: 1).first
  }

  /// The record with an id. If there is none, this throws a `Problem` with the code `notFound`.
  public func record<Record: CatalogRecord>(_ type: Record.Type, id: Int) async throws -> Record {
    try await read(CatalogRequest("GET", Record.path(of: id)))
  }

  /// How many records `fetch` would give.
  public func count<Element>(_ query: RecordQuery<Element>) async throws -> Int {
    let counting: Parameters = ["total": "true", "limit": "1", "fields": "id"]
    let counted: Counted = try await read(CatalogRequest("GET", query.path, try query.filters() + counting))
    let afterOffset = counted.total - max(0, query.offset ?? 0)
    return max(0, min(afterOffset, query.shape.count ?? .max))
  }

  /// The first page of the matches, of up to 1,000 records. A query's limit caps the size of each page, and does not
  /// end them.
  public func page<Element>(_ query: RecordQuery<Element>, size: Int = 20, withTotal: Bool = false) async throws
    -> Page<Element>
  {
    try await read(try query.firstPage(size: size, withTotal: withTotal))
  }

  /// The page that follows a query's page or an included one, or `nil` after the last.
  public func page<Element>(after page: Page<Element>) async throws -> Page<Element>? {
    guard let next = page.next else { return nil }
    return try await read(CatalogRequest("GET", target: next)) as Page<Element>
  }
}

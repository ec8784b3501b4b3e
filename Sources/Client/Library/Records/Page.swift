/// Some of the records of a query, or of an included relationship. `RecordSource.page(after:)` fetches the next ones.
///
///     let page = try await catalog.page(Film.query, size: 50)
///     let next = try await catalog.page(after: page)
public struct Page<Element: CatalogValue>: RandomAccessCollection, Codable, Hashable, Sendable {
  let data: [Element]
  let next: String?
  /// Set on an included page whose records had to meet a condition.
  let filtered: Bool?
  /// How many records there are on all pages. An included page always has it, and another only if it was asked for.
  public let total: Int?

  /// Whether another page follows.
  public var hasMore: Bool { next != nil }

  public var startIndex: Int { data.startIndex }
  public var endIndex: Int { data.endIndex }
  public subscript(position: Int) -> Element { data[position] }
}

/// An answer that lists things which are not records, and so is no `Page`.
struct Listed<Element: Decodable>: Decodable {
  let data: [Element]
}

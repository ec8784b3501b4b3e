/// Some of the records of a query, or of an included relationship. `RecordSource.page(after:)` fetches the next ones.
public struct Page<Element: CatalogValue>: RandomAccessCollection, Decodable, Hashable, Sendable {
  let data: [Element]
  let next: String?
  /// How many records there are on all pages. An included page always has it, and another only if it was asked for.
  public let total: Int?

  /// Whether another page follows.
  public var hasMore: Bool { next != nil }

  public var startIndex: Int { data.startIndex }
  public var endIndex: Int { data.endIndex }
  public subscript(position: Int) -> Element { data[position] }
}

import Foundation

/// Which records to fetch, in what order, and with which related records. Making one sends nothing.
public struct RecordQuery<Element: CatalogValue>: Sendable {
  let path: String
  private var test: Test?
  private var words: [String] = []
  private(set) var shape = Include<Element>()
  private(set) var offset: Int?

  init(path: String) { self.path = path }

  /// Keeps the records that meet the condition, and any earlier ones.
  public func `where`(_ condition: (Element.Fields) -> Condition<Element.Root>) -> Self {
    let added = condition(Element.fields).test
    return changed { $0.test = test?.joined(by: "and", with: added) ?? added }
  }

  /// Keeps the records that have all these words, the best matches first. `word*` is a prefix.
  public func matching(_ text: String) -> Self { changed { $0.words.append(text) } }

  /// Adds a sort key after any earlier ones. Unset values come last in both directions.
  public func sorted(by key: KeyPath<Element.Fields, some SortKey<Element.Root>>, _ order: SortOrder = .forward) -> Self
  {
    changed { $0.shape = shape.sorted(by: key, order) }
  }

  /// Fetches related records in the same request.
  public func including<Related: Relation<Element.Root>>(
    _ relation: KeyPath<Element.Fields, Related>,
    _ shaping: (Include<Related.Target>) -> Include<Related.Target> = { $0 }
  ) -> Self {
    changed { $0.shape = shape.including(relation, shaping) }
  }

  /// Stops after this many records.
  public func limit(_ count: Int) -> Self { changed { $0.shape = shape.limit(count) } }

  /// Passes over this many records first.
  public func offset(_ count: Int) -> Self { changed { $0.offset = count } }

  /// The parameters that choose the records.
  func filters() throws -> Parameters {
    ["filter": try test?.expression(), "q": words.isEmpty ? nil : words.joined(separator: " ")]
  }

  /// The parameters that cut a part out of the matches.
  var window: Parameters { ["limit": shape.count.map(String.init), "offset": offset.map(String.init)] }

  func firstPage(size: Int, withTotal: Bool = false) throws -> CatalogRequest {
    let sized = limit(min(size, shape.count ?? size))
    let total: Parameters = ["total": withTotal ? "true" : nil]
    return CatalogRequest("GET", path, try filters() + sized.window + shape.order + shape.includes + total)
  }

  private func changed(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}

extension CatalogRecord {
  /// Every record of the resource, in the order of their ids.
  public static var query: RecordQuery<Self> { RecordQuery(path: path) }

  /// The records of one of its many-to-many relationships, with their links.
  public func related<Record, Link>(_ relation: KeyPath<Fields, ToMany<Self, Linked<Record, Link>>>)
    -> RecordQuery<Linked<Record, Link>>
  {
    RecordQuery(path: path(to: relation))
  }
}

import Foundation

/// Which records to fetch, in what order, and with which related records. Making one sends nothing.
///
///     let query = Film.query.where { $0.releaseYear >= 2000 }.sorted(by: \.title).including(\.studio)
///     let films = try await catalog.fetch(query)
public struct RecordQuery<Element: CatalogValue>: Sendable {
  let path: String
  /// For a query of one record's relationship, that record's resource.
  private(set) var parentResource: String?
  private var words: [String] = []
  private(set) var shape = QueryShape()
  private var seed: Int?
  private(set) var offset: Int?

  init(path: String, parentResource: String? = nil) {
    self.path = path
    self.parentResource = parentResource
  }

  /// Keeps the records that meet the condition, and any earlier ones.
  public func `where`(_ condition: (Element.Fields) -> Condition<Element.Root>) -> Self {
    changed { $0.shape.require(condition(Element.fields).test) }
  }

  /// Keeps the records that have all these words, the best matches first. `word*` is a prefix.
  public func matching(_ text: String) -> Self { changed { $0.words.append(text) } }

  /// Adds a sort key after any earlier ones. Unset values come last in both directions.
  public func sorted(by key: KeyPath<Element.Fields, some SortKey<Element.Root>>, _ order: SortOrder = .forward) -> Self
  {
    changed { $0.shape.sort(by: Element.fields[keyPath: key].apiName, order) }
  }

  /// Shuffles the records, or those that tie under the sort keys. One seed, from 0, always gives the same order.
  public func shuffled(seed: Int = Int.random(in: 0..<1_000_000_000)) -> Self { changed { $0.seed = seed } }

  /// Fetches only these fields, and the id.
  public func selecting<each Member: SelectableField>(_ fields: repeat KeyPath<Element.Fields, each Member>)
    -> RecordQuery<PartialRecord<Element>>
  {
    var query = RecordQuery<PartialRecord<Element>>(path: path, parentResource: parentResource)
    query.words = words
    query.shape = shape
    query.seed = seed
    query.offset = offset
    query.shape.select(Element.names(of: repeat each fields))
    return query
  }

  /// Fetches related records in the same request.
  public func including<Related: Relation<Element.Root>>(
    _ relation: KeyPath<Element.Fields, Related>,
    _ shaping: (Include<Related.Target>) -> Include<Related.Target> = { $0 }
  ) -> Self {
    changed { $0.shape.include(Element.fields[keyPath: relation].apiName, as: shaping(Include()).shape) }
  }

  /// After `selecting`, fetches only some fields of related records too.
  public func including<Whole, Related: Relation<Element.Root>, each Member: SelectableField>(
    _ relation: KeyPath<Element.Fields, Related>, selecting first: KeyPath<Related.Target.Fields, some SelectableField>,
    _ others: repeat KeyPath<Related.Target.Fields, each Member>,
    shaping: (Include<Related.Target>) -> Include<Related.Target> = { $0 }
  ) -> Self where Element == PartialRecord<Whole> {
    var included = shaping(Include()).shape
    included.select(Related.Target.names(of: first, repeat each others))
    return changed { $0.shape.include(Element.fields[keyPath: relation].apiName, as: included) }
  }

  /// Stops after this many records.
  public func limit(_ count: Int) -> Self { changed { $0.shape.count = count } }

  /// Passes over this many records first.
  public func offset(_ count: Int) -> Self { changed { $0.offset = count } }

  /// The parameters that choose the records.
  func filters() throws -> Parameters {
    ["filter": try shape.test?.expression(), "q": words.isEmpty ? nil : words.joined(separator: " ")]
  }

  /// The parameters that cut a part out of the matches.
  var window: Parameters { ["limit": shape.count.map(String.init), "offset": offset.map(String.init)] }

  var order: Parameters {
    ["sort": (shape.sortKeys + (seed == nil ? [] : ["random"])).commaSeparated, "seed": seed.map(String.init)]
  }

  func firstPage(size: Int, withTotal: Bool = false) throws -> CatalogRequest {
    let sized = limit(min(size, shape.count ?? size))
    let total: Parameters = ["total": withTotal ? "true" : nil]
    return CatalogRequest("GET", path, try filters() + sized.window + order + shape.contents() + total)
  }

  private func changed(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}

extension CatalogValue {
  fileprivate static func names<each Member: SelectableField>(of members: repeat KeyPath<Fields, each Member>)
    -> [String]
  {
    var names: [String] = []
    for member in repeat each members { names.append(fields[keyPath: member].apiName) }
    return names
  }
}

extension CatalogRecord {
  /// Every record of the resource, in the order of their ids.
  public static var query: RecordQuery<Self> { RecordQuery(path: path) }

  /// The records of one of its many-to-many relationships, with their links.
  public func related<Record, Link>(_ relation: KeyPath<Fields, ToMany<Self, Linked<Record, Link>>>)
    -> RecordQuery<Linked<Record, Link>>
  {
    RecordQuery(path: path(to: relation), parentResource: Self.resource)
  }
}

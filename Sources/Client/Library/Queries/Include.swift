import Foundation

/// The order, the number and the further relationships of included records.
public struct Include<Element: CatalogValue>: Sendable {
  private var sortKeys: [String] = []
  private(set) var count: Int?
  /// The `sort` and `limit` of each included relationship, by its path.
  private var related: [String: [String: String]] = [:]

  init() {}

  /// Adds a sort key after any earlier ones.
  public func sorted(by key: KeyPath<Element.Fields, some SortKey<Element.Root>>, _ order: SortOrder = .forward) -> Self
  {
    var copy = self
    copy.sortKeys.append((order == .reverse ? "-" : "") + Element.fields[keyPath: key].apiName)
    return copy
  }

  /// The size of each included page, which is otherwise 20.
  public func limit(_ count: Int) -> Self {
    var copy = self
    copy.count = count
    return copy
  }

  /// Also fetches the records that these are related to.
  public func including<Related: Relation<Element.Root>>(
    _ relation: KeyPath<Element.Fields, Related>,
    _ shaping: (Include<Related.Target>) -> Include<Related.Target> = { $0 }
  ) -> Self {
    let name = Element.fields[keyPath: relation].apiName
    let inner = shaping(Include<Related.Target>())
    let own = ["sort": inner.sort, "limit": inner.count.map(String.init)].compactMapValues { $0 }
    var copy = self
    for (path, options) in [(name, own)] + inner.related.map({ ("\(name).\($0)", $1) }) {
      copy.related[path, default: [:]].merge(options) { _, later in later }
    }
    return copy
  }

  private var sort: String? { sortKeys.isEmpty ? nil : sortKeys.joined(separator: ",") }

  var order: Parameters { ["sort": sort] }

  var includes: Parameters {
    let options = related.flatMap { path, options in options.map { ("\($0).\(path)", $1) } }
    let paths: Parameters = ["include": related.isEmpty ? nil : related.keys.sorted().joined(separator: ",")]
    return paths + Parameters(options.sorted { $0.0 < $1.0 })
  }
}

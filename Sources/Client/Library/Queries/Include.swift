import Foundation

/// Which related records to include, in what order, and with which further relationships.
///
///     Film.query.including(\.viewings) { $0.where { $0.userId == .me }.sorted(by: \.watchedOn, .reverse).limit(1) }
public struct Include<Element: CatalogValue>: Sendable {
  private(set) var shape = QueryShape()

  init() {}

  /// Includes only the records that meet the condition, and any earlier ones. The page's `total` counts only those.
  /// The server refuses this for a to-one relationship.
  public func `where`(_ condition: (Element.Fields) -> Condition<Element.Root>) -> Self {
    changed { $0.require(condition(Element.fields).test) }
  }

  /// Adds a sort key after any earlier ones.
  public func sorted(by key: KeyPath<Element.Fields, some SortKey<Element.Root>>, _ order: SortOrder = .forward) -> Self
  {
    changed { $0.sort(by: Element.fields[keyPath: key].apiName, order) }
  }

  /// The size of each included page, which is otherwise 20.
  public func limit(_ count: Int) -> Self { changed { $0.count = count } }

  /// Also fetches the records that these are related to.
  public func including<Related: Relation<Element.Root>>(
    _ relation: KeyPath<Element.Fields, Related>,
    _ shaping: (Include<Related.Target>) -> Include<Related.Target> = { $0 }
  ) -> Self {
    changed { $0.include(Element.fields[keyPath: relation].apiName, as: shaping(Include<Related.Target>()).shape) }
  }

  private func changed(_ change: (inout QueryShape) -> Void) -> Self {
    var copy = self
    change(&copy.shape)
    return copy
  }
}

import MarqueeModel

/// What a device keeps a copy of.
///
///     // Every viewing that the caller sees, and the films that those refer to.
///     try SyncSelection(resources: [viewings], referenced: [films])
package struct SyncSelection: Sendable {
  package let resources: [Resource]
  package let referenced: [Resource]

  package init(resources: [Resource], referenced: [Resource]) throws(CatalogError) {
    self.resources = Set(resources).sorted { $0.number < $1.number }
    self.referenced = Set(referenced).subtracting(resources).sorted { $0.number < $1.number }
    for resource in self.referenced where resource.isOwned || references(to: resource).isEmpty {
      let cause =
        "'referenced' has \(resource.name), but it takes only a resource of the catalog to which one of 'resources' "
        + "has a key or links of its own. Put \(resource.name) in 'resources' instead."
      throw CatalogError(.invalidParameter, faults: [Fault(parameter: "referenced", cause)])
    }
  }

  /// In the order in which they are sent.
  var all: [Resource] { resources + referenced }

  /// The relationships by which synced records refer to a resource.
  func references(to target: Resource) -> [Relationship] {
    resources.flatMap(\.relationships).filter { $0.target == target && ($0.key != nil || $0.ownsLinks) }
  }

  /// Selects the records of a resource that belong in the copy.
  func condition(on resource: Resource) -> Condition {
    guard referenced.contains(resource) else { return .always }
    return .or(references(to: resource).compactMap(\.inverse).map { .some($0, .always) })
  }

  /// The relationships whose links are sent with a resource's records.
  func linkLists(of resource: Resource) -> [Relationship] {
    resources.contains(resource) ? resource.relationships.filter { $0.ownsLinks && all.contains($0.target) } : []
  }
}

extension Relationship {
  /// Whether it is the side of a many-to-many relationship that declares it.
  var ownsLinks: Bool { if case .junction(_, from: .owner) = storage { true } else { false } }
}

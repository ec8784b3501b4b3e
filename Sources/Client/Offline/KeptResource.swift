import MarqueeClient

/// A resource that an offline catalog keeps a copy of.
///
///     // The diary, and only those films that are in it.
///     let kept: [KeptResource] = [.all(Viewing.self), .referenced(Film.self)]
public struct KeptResource: Codable, Hashable, Sendable {
  package let name: String
  package let isWhole: Bool

  package init(name: String, isWhole: Bool) {
    self.name = name
    self.isWhole = isWhole
  }

  /// Every record that the user sees. Only such a resource can be written offline.
  public static func all(_ type: (some CatalogRecord).Type) -> KeptResource {
    KeptResource(name: type.resource, isWhole: true)
  }

  /// Only the records to which the others have a key or links of their own.
  public static func referenced(_ type: (some CatalogRecord).Type) -> KeptResource {
    KeptResource(name: type.resource, isWhole: false)
  }
}

/// The different keys inside related objects that mean nothing here, such as `cast.popularity`.
struct IgnoredKeys {
  private static let limit = 2500
  /// Stands for all the keys beyond the limit.
  private static let more = "…"

  private(set) var names: [String] = []
  private var known: Set<String> = []

  mutating func add(_ key: String) {
    let shown = key.shownPart
    let name = known.contains(shown) || names.count < Self.limit ? shown : Self.more
    if known.insert(name).inserted { names.append(name) }
  }
}

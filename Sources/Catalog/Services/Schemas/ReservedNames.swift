import MarqueeModel

/// The names that a catalog cannot give its own parts.
struct ReservedNames {
  /// Maps each taken name, in lower case, to what has it, such as "a built-in resource". Import headers and type names
  /// ignore case, so no two names may differ only in case.
  typealias Holders = [String: String]

  /// The segments after `/v1` that other routes have.
  private static let routeWords = [
    "backup", "batch", "changes", "changesets", "export", "images", "import", "lookup", "me", "relationships", "schema",
    "search",
    "sessions", "sync", "users",
  ]

  /// These start parameters such as `limit.cast`, or name routes of every record such as `/v1/films/1/merge`.
  private static let relationshipWords: Set = ["fields", "limit", "merge", "rule", "sort", "split"]

  private let builtIn: Schema
  private(set) var resources: Holders = [:]
  private(set) var singulars: Holders = [:]

  /// - Parameter builtIn: A schema without any parts of a catalog's own.
  init(of builtIn: Schema) {
    self.builtIn = builtIn
    for word in Self.routeWords { resources[word] = "a route of the server" }
    for resource in builtIn.allResources {
      resources[resource.name.lowercased()] = "a built-in resource"
      singulars[resource.singular.lowercased()] = "the singular of \(resource.name)"
    }
  }

  /// Whether a relationship of that name would make a path or a parameter ambiguous.
  func forbids(relationship name: String, of resource: String) -> Bool {
    Self.relationshipWords.contains(name) || builtIn.builtIn.routeWords[resource]?.contains(name) == true
  }

  /// The names that no own field, relationship, key or count of a resource may have.
  func members(of resource: String, isOwned: Bool = false) -> Holders {
    var holders = Self.members(of: builtIn.resource(named: resource))
    for name in isOwned ? ["user", "userid", "shared"] : [] { holders[name] = "a part that every owned record has" }
    return holders
  }

  /// The names that are taken on a resource, or those that are taken on every resource.
  static func members(of resource: Resource?) -> Holders {
    var holders: Holders = [:]
    for word in ["all", "and", "any", "false", "in", "link", "none", "not", "null", "or", "true"] {
      holders[word] = "a word of filters"
    }
    for name in MergeReport.memberNames { holders[name.lowercased()] = "the answer to a merge" }
    let fields =
      (resource?.fields ?? [.id, .version, .createdAt, .updatedAt]) + [resource?.shelfOrder?.field].compactMap { $0 }
    for name in fields.map(\.name) + (resource?.readableRelationships.map(\.name) ?? []) {
      holders[name.lowercased()] = "a built-in part, which cannot be changed"
    }
    return holders
  }
}

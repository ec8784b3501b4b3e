import MarqueeClient

/// The resources that a copy holds, as the first page of a download describes them under `schema`.
///
///     let schema = try CopyPage(data).schema
///     schema?.resource(named: "viewings")?.relationship(named: "film")?.key  // "filmId"
struct CopySchema: Codable, Hashable, Sendable {
  /// The name of the resource that holds the users to whom the copy's records belong.
  static let users = "users"

  let resources: [CopyResource]

  func resource(named name: String) -> CopyResource? { resources.first { $0.name == name } }

  /// Whether the copy has links for a relationship of this resource: its owners are all there, and so are their members.
  func holdsLinks(of relationship: CopyRelationship, from source: CopyResource) -> Bool {
    guard let target = resource(named: relationship.target) else { return false }
    switch relationship.storage {
    case .links: return source.held == .whole
    case .targetLinks: return target.held == .whole
    case .key, .targetKey, .part: return false
    }
  }

  /// Whether the copy has every record that a relationship leads to, from each record that it has of the source.
  func holdsAll(of relationship: CopyRelationship, from source: CopyResource) -> Bool {
    guard let target = resource(named: relationship.target) else { return false }
    switch relationship.storage {
    case .key: return source.held == .whole || target.held == .whole || target.name == Self.users
    case .targetKey: return target.held == .whole
    case .links, .targetLinks: return holdsLinks(of: relationship, from: source)
    case .part: return true
    }
  }
}

struct CopyResource: Codable, Hashable, Sendable {
  /// Which of a resource's records the copy has.
  enum Extent: String, Codable, Sendable {
    /// All that the user sees.
    case whole
    /// Those that the records of whole resources refer to.
    case referenced
    /// The parts of the records that it has, such as films' artwork. A part has its record's id.
    case part
  }

  /// A sort key that orders a text field as a shelf does, such as `sortTitle`.
  struct ShelfOrder: Codable, Hashable, Sendable {
    let name: String
    let field: String
    let articles: [String]
  }

  /// A year, and the date that fills it when it is empty.
  struct Dating: Codable, Hashable, Sendable {
    let year: String
    let date: String
  }

  let name: String
  let singular: String
  let held: Extent
  /// Whether each record belongs to a user.
  @Omissible var owned: Bool
  /// A part's fields do not include `id`.
  @Omissible var fields: [CopyField]
  /// The sets of fields that no two records have in common, or no two of one user if they are owned.
  @Omissible var unique: [[String]]
  let shelfOrder: ShelfOrder?
  let dating: Dating?
  /// They include those to resources that the copy does not hold.
  @Omissible var relationships: [CopyRelationship]

  func field(named name: String) -> CopyField? { fields.first { $0.name == name } }
  func relationship(named name: String) -> CopyRelationship? { relationships.first { $0.name == name } }
}

struct CopyField: Codable, Hashable, Sendable {
  enum ValueType: String, Codable, Sendable {
    /// A record's own id, or a key that holds another record's.
    case id
    case integer, decimal, boolean, timestamp, date
    /// An ASCII text with one spelling, which is compared as it is.
    case code
    /// These three are compared in folded form.
    case text, longText, textList
  }

  /// How `q` looks at a field. Hits in a name come before hits in a text.
  enum Searching: String, Codable, Sendable {
    case name, text
  }

  static let id = CopyField(name: "id", type: .id, required: false, readOnly: true, indexed: false, choices: [])

  let name: String
  let type: ValueType
  @Omissible var required: Bool
  @Omissible var readOnly: Bool
  /// Whether the server has an index for it, and so the copy too.
  @Omissible var indexed: Bool
  var searched: Searching?
  /// All its values, if there is a fixed list of them.
  @Omissible var choices: [String]
  /// The letters before the number of another catalog's id, such as `tt`.
  var idPrefix: String?
  /// What a new record or link gets if the field is left out.
  var `default`: JSON?

  var isFolded: Bool { type == .text || type == .longText || type == .textList }
}

/// One direction of a relationship.
struct CopyRelationship: Codable, Hashable, Sendable {
  enum Storage: String, Codable, Sendable {
    /// The field `key` of this resource holds the target's id.
    case key
    /// The field `key` of each target holds this record's id.
    case targetKey
    /// Many to many, and this side owns the links.
    case links
    /// Many to many, and the target's relationship `inverse` owns the links.
    case targetLinks
    case part
  }

  let name: String
  let target: String
  let storage: Storage
  @Omissible var toMany: Bool
  let inverse: String?
  let key: String?
  @Omissible var linkFields: [CopyField]
  /// The link field that orders an owner's links.
  let position: String?
  /// The field of this resource that stores how many targets a record has.
  let count: String?
  /// The order of the targets when a request names none, as a value of `sort`. Without it they go by id.
  let sort: String?
  /// What deleting a record of this resource does to its targets: the raw value of a `DeleteRule`.
  let deleteRule: String

  var hasLinks: Bool { storage == .links || storage == .targetLinks }
}

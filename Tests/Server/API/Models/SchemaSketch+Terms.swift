import MarqueeJSON

/// The terms in which a schema is described, and what follows from a description.
extension SchemaSketch {
  /// A record's or a link's values, by name. An unset value is absent.
  typealias Row = [String: JSONValue]

  enum Kind: Equatable {
    case text, longText, textList, date, url, boolean, timestamp
    case integer(ClosedRange<Int>), decimal(ClosedRange<Int>)
    case choice([String])
    /// A prefix and a number that is padded with zeros.
    case code(prefix: String, digits: Int)

    var isSortable: Bool { self != .longText && self != .textList }
  }

  enum Search { case title, body }

  enum Rule: String, CaseIterable { case nullify, deny, cascade, noAction }

  struct Field {
    var name: String
    var kind: Kind
    var isRequired: Bool
    var isUnique: Bool
    var search: Search?
    /// The field that gets this date's year while it is unset.
    let fillsYear: String?
    var isOwn = false

    var isIndexed = false
    var defaultValue: JSONValue?

    init(
      _ name: String, _ kind: Kind, isRequired: Bool = false, isUnique: Bool = false, search: Search? = nil,
      fillsYear: String? = nil
    ) {
      (self.name, self.kind, self.isRequired, self.isUnique) = (name, kind, isRequired, isUnique)
      self.search = search
      self.fillsYear = fillsYear
    }
  }

  /// An object that belongs to one record, and is deleted with it.
  struct Part {
    let name: String
    let fields: [Field]
  }

  struct Resource {
    var name: String
    var singular: String
    var declaredLabel: String?
    var fields: [Field]
    let parts: [Part]
    var isOwn = false
    /// Whether each record belongs to a user, whose id is the row's `userId`.
    var isOwned = false
    /// A key in which each user's records differ, as they do in a unique field.
    var uniqueKey: String?
    /// Whether more than a unique value or the label decides a match inside a graph.
    let hasOwnMatchRule: Bool
    /// The list whose entries are matched when no label is.
    let otherNames: String?

    /// The sort key that orders it by its label as a shelf does.
    let shelfOrder: String?

    init(
      _ name: String, singular: String, label: String?, fields: [Field], parts: [Part] = [],
      hasOwnMatchRule: Bool = false, otherNames: String? = nil,
      shelfOrder: String? = nil
    ) {
      (self.name, self.singular, declaredLabel, self.fields, self.parts) = (name, singular, label, fields, parts)
      self.hasOwnMatchRule = hasOwnMatchRule
      self.otherNames = otherNames
      self.shelfOrder = shelfOrder
    }

    var label: String? { declaredLabel ?? fields.first { $0.kind == .text && $0.isRequired }?.name }

    /// The label, if an object with only that stands for a record inside a graph: the one that has it, or a new one.
    var namingLabel: String? {
      let needsMore = fields.contains { $0.isRequired && $0.defaultValue == nil && $0.name != label }
      return hasOwnMatchRule || needsMore ? nil : label
    }

    /// The label, if an object with only that describes a child, and other children may have the same.
    var childLabel: String? { isOwn && !fields.contains { $0.name == label && $0.isUnique } ? namingLabel : nil }

    func searched(as search: Search) -> [String] {
      fields.filter { ($0.name == label ? .title : $0.search) == search }.map(\.name)
    }
  }

  struct End {
    var resource: String
    var name: String
    var count: String?
    /// The delete rules on offer. A new catalog has the first.
    let rules: [Rule]
    /// Whether a plain `nullify` or `noAction` on a delete overrides the catalog's rule.
    var takesRuleParameter: Bool
    /// Whether it leads to many owned records. Such an end has no count.
    var leadsToManyOwned = false
    /// Whether its key must be set.
    var isRequired = false

    init(
      _ resource: String, _ name: String, count: String? = nil, rules: [Rule] = [.nullify],
      takesRuleParameter: Bool = false
    ) {
      (self.resource, self.name, self.count) = (resource, name, count)
      self.rules = rules
      self.takesRuleParameter = takesRuleParameter
    }
  }

  struct Relationship {
    enum Storage {
      /// Many-to-one, with the key on the owner. It is one-to-one if the other end is to-one.
      case key(String)
      /// Many-to-many. A position counts within the owner.
      case links(position: String?, fields: [Field])
    }

    var storage: Storage
    var owner: End
    var other: End
    var isOwn = false
    /// Set for one that the other end declares as one-to-many.
    var isDeclaredByOther = false
    var allowsLoops = false

    init(_ storage: Storage, owner: End, other: End) {
      (self.storage, self.owner, self.other) = (storage, owner, other)
    }
  }

  /// A relationship as seen from one of its ends.
  struct Side {
    let storage: Relationship.Storage
    let isOwn: Bool
    let allowsLoops: Bool
    let isOwner: Bool
    let near: End
    let far: End
    let source: Resource
    let target: Resource

    var name: String { near.name }
    /// The name under `/v1/relationships`.
    var qualifiedName: String { "\(source.singular).\(name)" }
    var inverse: Side {
      Side(
        storage: storage, isOwn: isOwn, allowsLoops: allowsLoops, isOwner: !isOwner, near: far, far: near,
        source: target, target: source)
    }
    var key: String? { if case .key(let key) = storage { key } else { nil } }
    var position: String? { if case .links(let position, _) = storage { position } else { nil } }
    var linkFields: [Field] { if case .links(_, let fields) = storage { fields } else { [] } }
    var isManyToMany: Bool { key == nil }
    var holdsKey: Bool { key != nil && isOwner }
    var isOneToMany: Bool { key != nil && isToMany }
    var isToMany: Bool { near.count != nil || near.leadsToManyOwned }
    var isOneToOne: Bool { !isToMany && far.count == nil && !far.leadsToManyOwned }
    var isTree: Bool { holdsKey && !isOneToOne && source.name == target.name && !allowsLoops }

    /// Whether a delete's plain `rule` overrides the catalog's rule.
    func obeys(_ rule: Rule) -> Bool {
      guard isToMany else { return false }
      switch rule {
      case .deny: return true
      case .cascade: return !isManyToMany || qualifiedName == "film.characters"
      case .nullify, .noAction: return near.takesRuleParameter
      }
    }
  }

  var sides: [Side] { resources.flatMap(sides(of:)) }

  /// Each resource once for each of its relationships, so that a random pick favours those on which most depends.
  var weightedResources: [Resource] {
    resources.flatMap { Array(repeating: $0, count: max(1, sides(of: $0).count)) }
  }

  subscript(resource name: String) -> Resource {
    guard let resource = resources.first(where: { $0.name == name }) else {
      preconditionFailure("The schema '\(self.name)' has no resource '\(name)'.")
    }
    return resource
  }

  func sides(of resource: Resource) -> [Side] {
    relationships.flatMap { relationship in
      [(true, relationship.owner, relationship.other), (false, relationship.other, relationship.owner)]
        .filter { _, near, _ in near.resource == resource.name }
        .map { isOwner, near, far in
          Side(
            storage: relationship.storage, isOwn: relationship.isOwn, allowsLoops: relationship.allowsLoops,
            isOwner: isOwner, near: near, far: far,
            source: resource,
            target: self[resource: far.resource])
        }
    }
  }

  func keys(of resource: Resource) -> [String] { sides(of: resource).filter(\.holdsKey).compactMap(\.key) }

  static func code(_ number: Int, prefix: String, digits: Int) -> JSONValue {
    .string(prefix + String(repeating: "0", count: max(0, digits - String(number).count)) + String(number))
  }
}

extension JSONValue {
  /// An object with the row's values, in an order that is the same in every run.
  init(row: SchemaSketch.Row) { self = .object(JSONObject(row.sorted { $0.key < $1.key }.map { ($0, $1) })) }

  init(ids: [Int]) { self = .array(ids.map { JSONValue($0) }) }
}

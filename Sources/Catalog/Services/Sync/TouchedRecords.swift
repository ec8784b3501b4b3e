import MarqueeJSON
import MarqueeModel

/// The records of a selection that may look different after a stretch of the feed.
///
/// The feed names only the record that was written. Its neighbours' counts change too, and a referenced record enters
/// the copy when something first refers to it. So this also reads the values of entries, and shows them to nobody.
struct TouchedRecords {
  /// The records that entries are about. Only these may be reported as deleted, because the viewer knows of them.
  private(set) var named: [Resource: Set<Int>] = [:]
  /// Those of the named records that were deleted or unshared at some time, each with its user if it has one.
  private(set) var vanished: [Resource: [Int: Int?]] = [:]
  private var appeared: [Resource: Set<Int>] = [:]
  private var neighbours: [Resource: Set<Int>] = [:]
  private let selection: SyncSelection
  private let store: any CatalogReader

  init(by changes: [Change], in selection: SyncSelection, reading store: any CatalogReader) throws {
    self.selection = selection
    self.store = store
    for change in changes {
      if change.action == Change.Action.imported.rawValue {
        try ImportCheck(store: store).check(change, for: selection)
      }
      guard let id = change.id, let resource = change.resource.flatMap(store.schema.resource(withStableName:)) else {
        continue
      }
      try add(change, about: resource, id: id)
    }
    for resource in selection.referenced { try addNewlyReferenced(resource) }
    for relationship in selection.resources.flatMap(selection.linkLists) where relationship.target.isOwned {
      try addOwners(across: relationship)
    }
  }

  /// In ascending order.
  func ids(of resource: Resource) -> [Int] { (named[resource] ?? []).union(neighbours[resource] ?? []).sorted() }

  private mutating func add(_ change: Change, about resource: Resource, id: Int) throws {
    let isOthers = change.userID != nil && change.userID != store.viewer.userID
    switch (isOthers ? change.sharedAction : change.action).flatMap(Change.Action.init) {
    case .created: appeared[resource, default: []].insert(id)
    case .deleted: vanished[resource, default: [:]][id] = .some(change.userID)
    case .updated, .linked, .unlinked: break
    default: return
    }
    named[resource, default: []].insert(id)
    // An owned neighbour has entries of its own, and its id may be private.
    let followed = resource.relationships.filter { relationship in
      let target = relationship.target
      return !target.isOwned && selection.all.contains(target)
        && (relationship.inverse?.counter != nil || isReference(relationship))
    }
    guard !followed.isEmpty else { return }
    let before = try change.before.map { try JSONParser.parse($0) }
    let after = try change.after.map { try JSONParser.parse($0) }
    for relationship in followed {
      let old = Self.targetIDs(across: relationship, in: before)
      let new = Self.targetIDs(across: relationship, in: after)
      let touched = relationship.inverse?.counter != nil ? old.symmetricDifference(new) : new.subtracting(old)
      neighbours[relationship.target, default: []].formUnion(touched)
    }
  }

  private func isReference(_ relationship: Relationship) -> Bool {
    selection.referenced.contains(relationship.target) && selection.resources.contains(relationship.source)
  }

  /// The related records that the values of an entry name: by a key, as one link, or among a deleted record's links.
  private static func targetIDs(across relationship: Relationship, in values: JSONValue?) -> Set<Int> {
    if let key = relationship.key { return Set([values?[key.stableName]?.integer].compactMap { $0 }) }
    guard relationship.junction != nil else { return [] }
    if values?["relationship"]?.string == relationship.stableName, let id = values?["id"]?.integer { return [id] }
    return Set((values?[relationship.stableName]?.array ?? []).compactMap { $0["id"]?.integer })
  }

  /// The entry for a record that has just been shared does not say what the record refers to.
  private mutating func addNewlyReferenced(_ resource: Resource) throws {
    for relationship in selection.references(to: resource) where relationship.source.isOwned {
      for chunk in (appeared[relationship.source] ?? []).sorted().chunks() {
        let relations = try Relations.read(relationship, of: chunk, in: store)
        neighbours[resource, default: []].formUnion(relations.values.flatMap(\.targetIDs))
      }
    }
  }

  /// Others see a link between owned records only while both are shared, and get no entry for it otherwise.
  private mutating func addOwners(across relationship: Relationship) throws {
    let (owner, member) = (relationship.source, relationship.target)
    var conditions = (appeared[member] ?? []).sorted().chunks().map {
      Condition.some(relationship, .field(.id, isIn: $0))
    }
    // A record that was hidden for a while may have lost links meanwhile. All its links are from records of its user.
    let users = vanished[member] ?? [:]
    let returned = Set(try store.existingIDs(of: member, among: users.keys).compactMap { users[$0] ?? nil })
    conditions += returned.sorted().chunks().map { .field(.userID, isIn: $0) }
    for condition in conditions {
      neighbours[owner, default: []].formUnion(try store.ids(of: Selection(owner, where: condition)))
    }
  }
}

import MarqueeClient

/// What a body says of one relationship: its whole content, or an edit with `add` and `remove`.
struct RelatedList {
  let additions: [JSON]
  /// `nil` if the additions replace what is there.
  let removals: Set<Int>?

  init(_ json: JSON, isToMany: Bool) {
    let isEdit = isToMany && json.isObject
    additions = isEdit ? json["add"]?.elements ?? [] : json.elements ?? (json == .null ? [] : [json])
    removals = isEdit ? Set((json["remove"]?.elements ?? []).compactMap(\.relatedID)) : nil
  }

  var addedIDs: [Int] { additions.compactMap(\.relatedID) }

  func removes(from ids: [Int]) -> [Int] {
    let kept = Set(addedIDs)
    return ids.filter { removals?.contains($0) ?? !kept.contains($0) }
  }
}

/// Shows changes to relationships that are not a key of the record itself.
extension CopyEditor {
  func relatedIDs(of id: Int, across relationship: CopyRelationship, of resource: CopyResource) throws -> [Int] {
    switch relationship.storage {
    case .links: try tables.links(of: id, in: resource.name, through: relationship.name).map(\.id)
    case .targetLinks: try tables.owners(linkedTo: id, in: relationship.target, through: relationship.inverse ?? "")
    case .targetKey: try tables.ids(in: relationship.target, whose: relationship.key ?? "", is: id)
    case .key, .part: []
    }
  }

  func link(from id: Int, to otherID: Int, across relationship: CopyRelationship, of resource: CopyResource) throws
    -> CopyLink?
  {
    switch relationship.storage {
    case .links: try tables.links(of: id, in: resource.name, through: relationship.name, to: otherID).first
    case .targetLinks:
      try tables.links(of: otherID, in: relationship.target, through: relationship.inverse ?? "", to: id).first
    case .key, .targetKey, .part: nil
    }
  }

  /// Returns whether links that the record owns have changed, which raises its version.
  @discardableResult
  func relate(_ body: [String: JSON], to id: Int, in resource: CopyResource, at time: JSON) throws -> Bool {
    var hasNewLinks = false
    for relationship in resource.relationships where relationship.storage != .key && relationship.storage != .part {
      guard let json = body[relationship.name], tables.schema.holdsAll(of: relationship, from: resource),
        let target = tables.schema.resource(named: relationship.target)
      else { continue }
      let list = RelatedList(json, isToMany: relationship.toMany)
      if relationship.storage == .links {
        if try edit(list, of: id, across: relationship, of: resource) { hasNewLinks = true }
        continue
      }
      // The other records hold the key or own the links, so this is a change to each of them.
      func change(_ otherID: Int, adding entry: JSON?) throws {
        guard let other = try tables.record(otherID, in: target.name) else { return }
        let link = JSON.object(["id": .integer(id), "link": entry?["link"] ?? .null])
        let change: [String: JSON] =
          relationship.storage == .targetKey
          ? [relationship.key ?? "": entry == nil ? .null : .integer(id)]
          : [relationship.inverse ?? "": .object([entry == nil ? "remove" : "add": .array([link])])]
        try update(other, id: otherID, in: target, with: change, at: time)
      }
      for otherID in list.removes(from: try relatedIDs(of: id, across: relationship, of: resource)) {
        try change(otherID, adding: nil)
      }
      for entry in list.additions { try entry.relatedID.map { try change($0, adding: entry) } }
    }
    return hasNewLinks
  }

  /// Returns whether the links have changed.
  private func edit(_ list: RelatedList, of id: Int, across relationship: CopyRelationship, of resource: CopyResource)
    throws -> Bool
  {
    func stored(to memberID: Int? = nil) throws -> [CopyLink] {
      try tables.links(of: id, in: resource.name, through: relationship.name, to: memberID)
    }
    // An edit that moves no link reads only the links that it names, so that a long list does not make it slow.
    let movesLinks = list.additions.contains { $0["link"]?[relationship.position ?? ""] != nil }
    let named = movesLinks ? nil : list.removals?.union(list.addedIDs)
    let old = try named?.flatMap(stored) ?? stored()
    let removed = Set(list.removes(from: old.map(\.id)))
    var links = Dictionary(old.filter { !removed.contains($0.id) }.map { ($0.id, $0) }) { first, _ in first }
    try overlay.changeLinks(
      removing: Array(removed), putting: [], of: id, in: resource.name, through: relationship.name)
    var lastPosition =
      list.removals == nil ? 0 : try tables.lastPosition(of: id, in: resource.name, through: relationship.name)
    let defaults = Dictionary(
      relationship.linkFields.map { ($0.name, $0.default ?? ($0.type == .textList ? .array([]) : .null)) }
    ) { $1 }
    for entry in list.additions {
      guard let memberID = entry.relatedID else { continue }
      let given = (entry["link"]?.members ?? [:]).filter { defaults[$0.key] != nil }.mapValues(\.trimmed)
      var link = (links[memberID]?.link ?? defaults).merging(given) { $1 }
      if let position = relationship.position {
        if let wanted = given[position]?.wholeNumber {
          Self.makeRoom(at: wanted, in: position, among: &links, except: memberID)
        } else if list.removals == nil || links[memberID] == nil {
          link[position] = .integer(lastPosition &+ 1)
        }
        lastPosition = max(lastPosition, link[position]?.wholeNumber ?? 0)
      }
      if let field = relationship.linkFields.first(where: { $0.required && link[$0.name]?.isUnset != false }) {
        throw Problem(
          code: .invalidBody, status: 422, description: "The link's '\(field.name)' is required. Give it a value.")
      }
      links[memberID] = CopyLink(id: memberID, link: link)
    }
    let changed = Set(links.values).subtracting(old.filter { !removed.contains($0.id) })
    try overlay.changeLinks(
      removing: [], putting: Array(changed), of: id, in: resource.name, through: relationship.name)
    guard Set(links.values) != Set(old) else { return false }
    try add(links.count - old.count, toCountOf: relationship.name, id: id, in: resource.name)
    for memberID in Set(links.keys).symmetricDifference(old.map(\.id)) {
      try add(links[memberID] == nil ? -1 : 1, toCountOf: relationship.inverse, id: memberID, in: relationship.target)
    }
    return true
  }

  /// Moves down the link that has a position, and those that follow it without a gap.
  private static func makeRoom(
    at wanted: Int, in position: String, among links: inout [Int: CopyLink], except memberID: Int
  ) {
    let holders = Dictionary(links.values.filter { $0.id != memberID }.map { ($0.link[position]?.wholeNumber, $0.id) })
    { $1 }
    var taken = wanted
    while taken < .max, let holder = holders[taken] {
      taken += 1
      links[holder]?.link[position] = .integer(taken)
    }
  }
}

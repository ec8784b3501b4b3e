import MarqueeClient

/// Makes a request ready for the outbox. It refuses what the copy could not show, and what the copy already tells the
/// server would refuse. Every other rule is left to the server.
struct WriteCheck {
  /// In a base, this tells the record from another that has got its id after a restore.
  static let birth = "createdAt"

  let tables: CopyTables
  let userID: Int

  private var editor: CopyEditor { CopyEditor(tables: tables, userID: userID) }

  func pending(_ request: CatalogRequest) throws -> PendingWrite {
    guard let target = WriteTarget(path: request.path), target.id != nil || request.method == "POST",
      try request.body == nil || request.json() != nil, target.resource != "batch"
    else {
      throw Problem.notInCopy(
        "Offline, a write creates, changes, links or deletes one record. Save those one by one, or use a Client.")
    }
    let write = PendingWrite(
      method: request.method, target: target, query: request.parameters.encoded, body: try request.json())
    return try prepared(write, expecting: request.version, checksDelete: request.version != nil)
  }

  /// Gives a write the ids that the copy has now, and the values that it has now as its base.
  /// - Parameter checksDelete: Whether a delete is to fail if the record changes before it reaches the server.
  func prepared(_ given: PendingWrite, expecting version: Int? = nil, checksDelete: Bool) throws -> PendingWrite {
    guard let resource = tables.schema.resource(named: given.target.resource), resource.held == .whole else {
      throw Problem.notInCopy(
        "The copy does not keep all \(given.target.resource), so it cannot write them. Keep them with .all, or use a Client."
      )
    }
    var write = try Aliases(tables: tables).translating(given, followsMerges: false)
    write.base = nil
    write.upsertedID = nil
    try checkRelatedRecords(of: write, in: resource)
    guard let id = write.target.id else { return try preparedPost(write, to: resource) }
    let record = try editor.existing(id, in: resource)
    if let version, record["version"] != .integer(version) {
      throw Problem(
        code: .versionMismatch, status: 412,
        description:
          "The \(resource.singular) \(id) has changed since it was fetched. Fetch it again, and repeat your edit.")
    }
    switch (write.method, write.target.relationship.flatMap(resource.relationship), write.target.otherID) {
    case ("PATCH", _, _):
      // A value that the app merely assigns again must not undo what another device has done to it. But one that
      // comes from an unsent write stays, because that write may be refused.
      let synced = try editor.overlay.original(id, in: resource.name)
      let changes = (write.body?.members ?? [:]).filter { record[$0.key] != $0.value || synced?[$0.key] != $0.value }
      write.body = .object(changes)
      write.base = try base(of: changes, in: record, id: id, of: resource)
    case ("PUT", let relationship?, let otherID?):
      guard relationship.hasLinks else { break }
      write.base = try seenLink(for: write.body, from: id, to: otherID, across: relationship, of: resource)
    case ("DELETE", nil, _) where write.target.relationship == nil:
      try checkDeleteRules(of: write, id: id, in: resource)
      if checksDelete { write.base = try wholeBase(of: record, id: id, in: resource) }
    default: break
    }
    if write.target.relationship == nil, try editor.overlay.original(id, in: resource.name) != nil {
      write.base = (write.base ?? [:]).merging(record.filter { $0.key == Self.birth }) { $1 }
    }
    return write
  }

  private func preparedPost(_ given: PendingWrite, to resource: CopyResource) throws -> PendingWrite {
    var write = given
    let values = editor.values(in: write.body?.members ?? [:], of: resource)
    for names in resource.unique where names.allSatisfy({ values[$0]?.isUnset == false }) {
      var sought = values.filter { names.contains($0.key) }
      if resource.owned { sought["userId"] = .integer(userID) }
      guard let id = try tables.ids(in: resource.name, matching: sought).first else { continue }
      guard write.parameter("onConflict") != "error" else {
        throw Problem(
          code: .duplicate, status: 409,
          description:
            "The \(resource.singular) \(id) already has this \(names.joined(separator: " and ")). Update it, or use upsert."
        )
      }
      write.upsertedID = id
      write.base = try base(
        of: write.body?.members ?? [:], in: try editor.existing(id, in: resource), id: id, of: resource)
      break
    }
    return write
  }

  /// An edit of a list combines with anybody else's, and so needs a base only for the fields of links that it sets.
  private func base(of changes: [String: JSON], in record: [String: JSON], id: Int, of resource: CopyResource) throws
    -> [String: JSON]
  {
    var base: [String: JSON] = [:]
    for (name, value) in changes {
      guard let relationship = resource.relationship(named: name) else {
        if !value.isObject { base[name] = record[name] }
        continue
      }
      if relationship.storage == .key, let key = relationship.key {
        base[key] = record[key]
      } else if relationship.storage == .part {
        base[name] =
          value.isObject
          ? .object(value.members.reduce(into: [:]) { $0[$1.key] = record[name]?[$1.key] ?? .null }) : record[name]
      } else {
        let list = RelatedList(value, isToMany: relationship.toMany)
        var links: [Int: JSON] = [:]
        for entry in list.additions where relationship.hasLinks && entry["link"]?.isObject == true {
          guard let otherID = entry.relatedID else { continue }
          let link = try seenLink(for: entry["link"], from: id, to: otherID, across: relationship, of: resource)
          links[otherID] = .object(["id": .integer(otherID), "link": .object(link)])
        }
        guard list.removals == nil else {
          if !links.isEmpty { base[name] = .object(["add": .array(links.sorted { $0.key < $1.key }.map(\.value))]) }
          continue
        }
        let entries = try editor.relatedIDs(of: id, across: relationship, of: resource).map {
          links[$0] ?? .integer($0)
        }
        base[name] = relationship.toMany ? .array(entries) : entries.first ?? .null
      }
    }
    return base
  }

  /// What the copy has in the fields that a write gives a link. They are unset if it has no such link.
  private func seenLink(
    for given: JSON?, from id: Int, to otherID: Int, across relationship: CopyRelationship, of resource: CopyResource
  )
    throws -> [String: JSON]
  {
    let link = try editor.link(from: id, to: otherID, across: relationship, of: resource)?.link
    return (given?.members ?? [:]).reduce(into: [:]) { $0[$1.key] = link?[$1.key] ?? .null }
  }

  /// All that a delete takes with a record: its fields, its parts, and its own links. It leaves out the links'
  /// positions, which the order of the list stands for.
  private func wholeBase(of record: [String: JSON], id: Int, in resource: CopyResource) throws -> [String: JSON] {
    var base = record.filter {
      resource.field(named: $0.key)?.readOnly == false || resource.relationship(named: $0.key) != nil
    }
    for relationship in resource.relationships
    where relationship.storage == .links && tables.schema.holdsAll(of: relationship, from: resource) {
      let entries = try tables.links(of: id, in: resource.name, through: relationship.name).map { link -> JSON in
        .object(["id": .integer(link.id), "link": .object(link.link.filter { $0.key != relationship.position })])
      }
      base[relationship.name] = .array(entries)
    }
    return base
  }

  /// Only the server can match a description to a record, and a list can be written only if the copy has it.
  private func checkRelatedRecords(of write: PendingWrite, in resource: CopyResource) throws {
    var given = write.body?.members ?? [:]
    if let name = write.target.relationship {
      given = [name: write.target.otherID.map(JSON.integer) ?? write.body ?? .null]
    }
    for relationship in resource.relationships where relationship.storage != .part {
      let key = relationship.storage == .key ? relationship.key.flatMap { given[$0] } : nil
      guard let json = given[relationship.name] ?? key else { continue }
      guard relationship.storage == .key || tables.schema.holdsAll(of: relationship, from: resource) else {
        throw Problem.notInCopy(
          "The copy does not keep the \(relationship.target) of '\(relationship.name)'. Keep them too, or use a Client."
        )
      }
      for entry in RelatedList(json, isToMany: relationship.toMany && write.target.relationship == nil).additions {
        guard let id = entry.relatedID else {
          throw Problem.notInCopy(
            "Offline, '\(relationship.name)' takes only records that have an id. Save the related record first, and use Draft(id:)."
          )
        }
        if id < 0, try !tables.holds(id, in: relationship.target) { throw Problem.missing(id, in: relationship.target) }
      }
    }
  }

  private func checkDeleteRules(of write: PendingWrite, id: Int, in resource: CopyResource) throws {
    for relationship in resource.relationships
    where relationship.toMany && tables.schema.holdsAll(of: relationship, from: resource) {
      guard write.parameter("rule") ?? relationship.deleteRule == DeleteRule.deny.rawValue,
        try !editor.relatedIDs(of: id, across: relationship, of: resource).isEmpty
      else { continue }
      throw Problem(
        code: .deleteDenied, status: 409,
        description: "The \(resource.singular) \(id) still has \(relationship.name). Delete or unlink them first.")
    }
  }
}

extension Problem {

  static func missing(_ id: Int, in resource: String) -> Problem {
    Problem(
      code: .notFound, status: 404,
      description: "None of the copy's \(resource) has the id \(id). Sync, or check the id.")
  }
}

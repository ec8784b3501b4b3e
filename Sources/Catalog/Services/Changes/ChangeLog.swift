import MarqueeJSON
import MarqueeModel

/// Logs each mutation under the request's changeset, in the request's own transaction.
package struct ChangeLog {
  let store: any CatalogWriter
  let now: Int
  package var changeset = OpenChangeset()
  /// Set while a record is deleted by a merge, or is taken out of one.
  var survivorID: Int?

  /// - Parameter version: Gives the new version of a mutation's subject, or `nil` if that record is gone.
  mutating func follow(_ mutation: Mutation, version: (Mutation) throws -> Int?) throws {
    if changeset.log == .feed {
      for link in mutation.linksLostByOwners { try logLoss(of: link, ownerVersion: try version(.unlink(link))) }
    }
    let (resource, id) = mutation.subject
    let changesetID = try changeset.open(in: store)
    changeset.count(mutation)
    // To undo an import, it is enough to know the ids of the records that it created.
    if changeset.log == .imports, changeset.created.contains(resource, id) { return }
    let (action, before, after) = entry(for: mutation)
    var change = Change(
      seq: try changeset.takeSeq(in: store), at: now, resource: resource.name, id: id, action: action.rawValue,
      before: before, after: after)
    (change.changeset, change.version) = (changesetID, try version(mutation))
    if action == .created || action == .deleted { change.mergedInto = survivorID }
    try store.append(change, to: changeset.log)
  }

  /// A link that goes with a deleted record raises its owner's version, so the owner gets an entry too. An undo
  /// passes over this entry, because the deleted record's entry brings the link back.
  private mutating func logLoss(of link: Link, ownerVersion: Int?) throws {
    guard let ownerVersion else { return }
    let owner = link.junction.resource(at: .owner)
    let before = object { json in
      json.describe(link)
      json.member(Change.deletedKey, true)
    }
    var change = Change(
      seq: try changeset.takeSeq(in: store), at: now, resource: owner.name, id: link.key.ownerID,
      action: Change.Action.unlinked.rawValue, before: before, after: nil)
    change.changeset = try changeset.open(in: store)
    change.version = ownerVersion
    changeset.resources.insert(owner)
    try store.append(change, to: .feed)
  }

  /// Tells the feed's followers to read everything again.
  package mutating func imported() throws { try announce(.imported) }

  /// Writes an entry that is about the whole catalog.
  private mutating func announce(_ action: Change.Action) throws {
    var change = Change(
      seq: try store.advance(.lastChange), at: now, resource: nil, id: nil, action: action.rawValue, before: nil,
      after: nil)
    change.changeset = try changeset.open(in: store)
    changeset.isAnnounced = true
    try store.append(change, to: .feed)
  }

  mutating func noteSchemaChange(_ renaming: Renaming? = nil) throws {
    _ = try changeset.open(in: store)
    (changeset.changesSchema, changeset.renaming) = (true, renaming ?? changeset.renaming)
  }

  /// Stores the changeset, if anything has changed.
  mutating func close() throws {
    if changeset.changesSchema, !changeset.isAnnounced { try announce(.schemaChanged) }
    for resource in store.schema.resources where changeset.log == .imports {
      for range in changeset.created.sets[resource]?.ranges ?? [] {
        var change = Change(
          seq: try changeset.takeSeq(count: range.count, in: store), at: now, resource: resource.name,
          id: range.lowerBound, action: Change.Action.created.rawValue, before: nil, after: nil)
        (change.changeset, change.lastID) = (changeset.id, range.upperBound)
        try store.append(change, to: .imports)
      }
    }
    if let closed = exchange(&changeset, with: OpenChangeset()).closed(at: now, in: store.schema) {
      try store.save(closed)
    }
  }

  private func entry(for mutation: Mutation) -> (action: Change.Action, before: String?, after: String?) {
    switch mutation {
    case .create(let record, let parts):
      let after = object { json in
        json.members(record.resource.fields, of: record)
        for relationship in record.resource.relationships where relationship.target.isPart {
          json.part(relationship, parts.first { $0.relationship == relationship }?.after)
        }
      }
      return (.created, nil, after)
    case .update(let record, let changes, let parts):
      func side(_ record: Record, part: (PartChange) -> Record?) -> String {
        object { json in
          json.members(changes.fields, of: record)
          for change in parts { json.part(change.relationship, part(change)) }
        }
      }
      return (.updated, side(record, part: \.before), side(record.applying(changes), part: \.after))
    case .delete(let record, let relations):
      let before = object { json in
        json.members(record.resource.fields, of: record)
        for each in relations { json.relations(each) }
      }
      return (.deleted, before, nil)
    case .link(let before, let after): return (.linked, before.map(side), side(after))
    case .unlink(let link): return (.unlinked, side(link), nil)
    }
  }

  private func side(_ link: Link) -> String { object { $0.describe(link) } }

  private func object(_ members: (inout JSONWriter) -> Void) -> String {
    var json = JSONWriter()
    json.beginObject()
    members(&json)
    json.endObject()
    return json.text
  }
}

extension JSONWriter {
  /// Writes the link as its owner sees it.
  fileprivate mutating func describe(_ link: Link) {
    member("relationship", .string(link.junction.name))
    member("id", JSONValue(link.key.memberID))
    fields(of: link)
  }

  fileprivate mutating func part(_ relationship: Relationship, _ record: Record?) {
    key(relationship.name)
    guard let record else { return null() }
    beginObject()
    members(record.resource.visibleFields, of: record)
    endObject()
  }

  /// Writes them in the form that a request's body would have.
  fileprivate mutating func relations(_ relations: Relations) {
    guard !relations.relationship.target.isPart else { return part(relations.relationship, relations.part) }
    key(relations.relationship.name)
    guard relations.relationship.isToMany else {
      return value(relations.targetIDs.first.map { ["id": JSONValue($0)] } ?? .null)
    }
    beginArray()
    for (index, id) in relations.targetIDs.enumerated() {
      beginObject()
      member("id", JSONValue(id))
      if !relations.links.isEmpty { fields(of: relations.links[index]) }
      endObject()
    }
    endArray()
  }
}

import CatalogModel
import JSON

/// Writes an entry in the change feed for each mutation, in the request's own transaction.
package struct ChangeLog {
  let store: any CatalogWriter
  let now: Int
  /// An import sets this, and writes one `imported` entry for everything that it did.
  package var isSuspended = false

  func follow(_ mutation: Mutation) throws {
    guard !isSuspended else { return }
    switch mutation {
    case .create(let record, let parts):
      let after = object { json in
        json.members(record.resource.fields, of: record)
        for relationship in record.resource.relationships where relationship.target.isPart {
          json.part(relationship, parts.first { $0.relationship == relationship }?.after)
        }
      }
      try append(.created, record.resource, record.id, before: nil, after: after)
    case .update(let record, let changes, let parts):
      func side(_ record: Record, part: (PartChange) -> Record?) -> String {
        object { json in
          json.members(changes.fields, of: record)
          for change in parts { json.part(change.relationship, part(change)) }
        }
      }
      try append(
        .updated, record.resource, record.id, before: side(record, part: \.before),
        after: side(record.applying(changes), part: \.after))
    case .delete(let record, let relations):
      let before = object { json in
        json.members(record.resource.fields, of: record)
        for each in relations { json.relations(each) }
      }
      try append(.deleted, record.resource, record.id, before: before, after: nil)
    case .link(let before, let after): try append(.linked, after.key, before: before, after: after)
    case .unlink(let link): try append(.unlinked, link.key, before: link, after: nil)
    }
  }

  package func imported() throws { try append(.imported, nil, nil, before: nil, after: nil) }

  /// A link's entry is its owner's.
  private func append(_ action: Change.Action, _ key: Link.Key, before: Link?, after: Link?) throws {
    func side(_ link: Link) -> String {
      object { json in
        json.member("relationship", .string(key.junction.name))
        json.member("id", JSONValue(key.memberID))
        json.fields(of: link)
      }
    }
    try append(action, key.junction.resource(at: .owner), key.ownerID, before: before.map(side), after: after.map(side))
  }

  private func append(_ action: Change.Action, _ resource: Resource?, _ id: Int?, before: String?, after: String?)
    throws
  {
    let seq = try store.advance(.lastChange)
    try store.append(
      Change(
        seq: seq, at: now, resource: resource?.recordedName, id: id, action: action.rawValue, before: before,
        after: after)
    )
  }

  private func object(_ members: (inout JSONWriter) -> Void) -> String {
    var json = JSONWriter()
    json.beginObject()
    members(&json)
    json.endObject()
    return json.text
  }
}

extension JSONWriter {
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

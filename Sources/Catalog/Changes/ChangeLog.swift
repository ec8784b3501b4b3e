import CatalogModel
import JSON

/// Writes a request's entries in the change feed, in the request's own transaction.
package struct ChangeLog {
  /// A film's artwork before and after. It counts as a field of the film.
  struct OwnedChange {
    let name: String
    let before: Record?
    let after: Record?
  }

  let store: any CatalogWriter
  let now: Int
  /// An import writes one entry for everything it did.
  var isSuspended = false

  func created(_ record: Record, owned: [OwnedChange]) throws {
    try append(
      .created, record.resource, record.id, before: nil,
      after: object { json in
        json.fields(of: record)
        for relationship in record.resource.relationships where relationship.target.isOwned {
          json.key(relationship.name)
          json.owned(owned.first { $0.name == relationship.name }?.after)
        }
      })
  }

  func updated(_ record: Record, to changes: Assignments, owned: [OwnedChange]) throws {
    func side(_ value: (Field) -> Value, _ ownedRecord: (OwnedChange) -> Record?) -> String? {
      object { json in
        for field in changes.fields {
          json.key(field.name)
          json.value(value(field), of: field)
        }
        for change in owned {
          json.key(change.name)
          json.owned(ownedRecord(change))
        }
      }
    }
    try append(
      .updated, record.resource, record.id, before: side({ record[$0] }, \.before),
      after: side({ changes[$0] ?? .null }, \.after))
  }

  /// - Parameter related: The ids, links and owned records that the record had, by relationship.
  func deleted(_ record: Record, related: [RelatedRecords]) throws {
    try append(
      .deleted, record.resource, record.id,
      before: object { json in
        json.fields(of: record)
        for each in related { each.write(for: record.id, into: &json) }
      }, after: nil)
  }

  /// A link that was made, removed, or given other attributes.
  func relinked(from before: Link?, to after: Link?) throws {
    guard let filmID = (before ?? after)?.filmID else { return }
    func side(_ link: Link) -> String? {
      object { json in
        json.member("relationship", .string(link.junction.name))
        json.member("id", JSONValue(link.otherID))
        json.attributes(of: link)
      }
    }
    try append(
      after == nil ? .unlinked : .linked, .films, filmID, before: before.flatMap(side), after: after.flatMap(side))
  }

  package func imported() throws {
    let seq = try store.advance(.lastChange)
    try store.append(
      Change(
        seq: seq, at: now, resource: nil, id: nil, action: Change.Action.imported.rawValue, before: nil, after: nil))
  }

  private func object(_ members: (inout JSONWriter) -> Void) -> String? {
    guard !isSuspended else { return nil }
    var json = JSONWriter()
    json.beginObject()
    members(&json)
    json.endObject()
    return json.text
  }

  private func append(_ action: Change.Action, _ resource: Resource, _ id: Int, before: String?, after: String?) throws
  {
    guard !isSuspended else { return }
    let seq = try store.advance(.lastChange)
    try store.append(
      Change(seq: seq, at: now, resource: resource.name, id: id, action: action.rawValue, before: before, after: after))
  }
}

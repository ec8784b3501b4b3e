import MarqueeJSON
import MarqueeModel

/// What the log says about one mutation. The values have the form of a request's body, under stable names.
///
///     // A film's `rating` and its own field number 7 have changed.
///     action: updated, before: {"rating": 7, "own_7": "A1"}, after: {"rating": 8, "own_7": "B2"}
struct LogEntry {
  let action: Change.Action
  private(set) var before: String?
  private(set) var after: String?
  private(set) var survivorID: Int?

  init(_ mutation: Mutation) {
    switch mutation {
    case .create(let record, let parts, let formerSurvivorID):
      action = .created
      survivorID = formerSurvivorID
      after = Self.object { json in
        json.members(record.resource.fields, of: record)
        for relationship in record.resource.relationships where relationship.target.isPart {
          json.part(relationship, parts.first { $0.relationship == relationship }?.after)
        }
      }
    case .update(let record, let changes, let parts):
      func values(of record: Record, part: (PartChange) -> Record?) -> String {
        Self.object { json in
          json.members(changes.fields, of: record)
          for change in parts { json.part(change.relationship, part(change)) }
        }
      }
      action = .updated
      before = values(of: record, part: \.before)
      after = values(of: record.applying(changes), part: \.after)
    case .delete(let record, let relations, let survivorID):
      action = .deleted
      self.survivorID = survivorID
      before = Self.object { json in
        json.members(record.resource.fields, of: record)
        for each in relations { json.relations(each) }
      }
    case .link(let old, let new):
      action = .linked
      before = old.map { link in Self.object { $0.describe(link) } }
      after = Self.object { $0.describe(new) }
    case .unlink(let link):
      action = .unlinked
      before = Self.object { $0.describe(link) }
    }
  }

  /// The entry for the owner of a link that was removed because its other record was deleted. An undo skips this entry,
  /// because the deleted record's entry restores the link.
  init(lossOf link: Link) {
    action = .unlinked
    before = Self.object { json in
      json.describe(link)
      json.member(Change.deletedKey, true)
    }
  }

  /// The entry is about the older record, and names the newer one.
  init(dismissing pair: DistinctPair, isTakenBack: Bool) {
    let other = Self.object { $0.member("id", JSONValue(pair.newerID)) }
    action = isTakenBack ? .undismissed : .dismissed
    before = isTakenBack ? other : nil
    after = isTakenBack ? nil : other
  }

  init(synonym old: Synonym?, becoming new: Synonym?) {
    action = .synonymChanged
    before = old?.logged.text
    after = new?.logged.text
  }

  private static func object(_ members: (inout JSONWriter) -> Void) -> String {
    var json = JSONWriter()
    json.beginObject()
    members(&json)
    json.endObject()
    return json.text
  }
}

extension JSONWriter {
  fileprivate mutating func members(_ fields: [Field], of record: Record) {
    for field in fields {
      key(field.stableName)
      value(record[field], of: field)
    }
  }

  /// Writes the link as its owner sees it.
  fileprivate mutating func describe(_ link: Link) {
    member("relationship", .string(link.junction.stableName))
    member("id", JSONValue(link.key.memberID))
    fields(of: link, named: \.stableName)
  }

  fileprivate mutating func part(_ relationship: Relationship, _ record: Record?) {
    key(relationship.stableName)
    guard let record else { return null() }
    beginObject()
    members(record.resource.visibleFields, of: record)
    endObject()
  }

  fileprivate mutating func relations(_ relations: Relations) {
    guard !relations.relationship.target.isPart else { return part(relations.relationship, relations.part) }
    key(relations.relationship.stableName)
    guard relations.relationship.isToMany else {
      return value(relations.targetIDs.first.map { ["id": JSONValue($0)] } ?? .null)
    }
    beginArray()
    for (index, id) in relations.targetIDs.enumerated() {
      beginObject()
      member("id", JSONValue(id))
      if !relations.links.isEmpty { fields(of: relations.links[index], named: \.stableName) }
      endObject()
    }
    endArray()
  }
}

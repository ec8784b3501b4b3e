import MarqueeJSON
import MarqueeModel

/// One entry of the change feed or of an import's log. It is stored with stable names, which `ChangeNamer` replaces.
///
///     {"seq": 9, "resource": "films", "id": 1, "action": "updated", "before": {"rating": 7}, "after": {"rating": 8}}
package struct Change: Equatable, Sendable {
  package enum Action: String, CaseIterable, Sendable {
    case created, updated, deleted, linked, unlinked
    /// Tells a follower to read everything again. It is logged for an import and its undo, and for a schema change that
    /// renames, writes or removes stored values.
    case imported
    /// The schema or its rules have changed, and no stored value has.
    case schemaChanged
    /// Someone has said that the record and the one in `after` are not duplicates, or has taken that back.
    case dismissed, undismissed
    /// A synonym of the resource has been added, changed or removed. The entry has no `id`.
    case synonymChanged
  }

  /// A member of `before` in an `unlinked` entry. It is true if the link was removed because its other record was
  /// deleted.
  static let deletedKey = "deleted"

  /// Where changes are kept. Each log counts its own `seq`.
  package enum Log: Sendable {
    case feed
    /// What imports did, which only history shows.
    case imports

    var counter: Counter { self == .feed ? .lastChange : .lastImportChange }
  }

  /// Stands for the user of an entry that is about several users' records, or about those of a deleted account.
  package static let nobody = 0
  package static let retention = 30 * 24 * 3600

  package var seq: Int
  package let at: Int
  package var resource: String?
  package var id: Int?
  package var action: String
  /// Encoded JSON objects.
  package var before: String?
  package var after: String?
  /// `nil` for an entry that is older than the history, or that a migration wrote.
  package var changeset: Int?
  package var version: Int?
  /// The id of the record that this one was merged into. It is set when a merge deletes the record, and when an undo
  /// restores it.
  package var mergedInto: Int?
  /// Set when the entry stands for a range of records that an import created, from `id` to `lastID`. `seq` is then that
  /// of the last record.
  package var lastID: Int?
  /// Set if the entry is about an owned record: the id of its user, or `Change.nobody`.
  package var userID: Int?
  /// The action that other users are told of. They do not get an entry about an owned record that has none.
  package var sharedAction: String?

  package init(
    seq: Int, at: Int, resource: String?, id: Int?, action: String, before: String? = nil, after: String? = nil
  ) {
    self.seq = seq
    self.at = at
    self.resource = resource
    self.id = id
    self.action = action
    self.before = before
    self.after = after
  }

  /// Expands a range into one entry for each record, leaving out those whose `seq` is below `start`.
  /// - Parameter wantedID: Gives only the entry about this record.
  func entries(from start: Int, about wantedID: Int?) -> some Sequence<Change> {
    let last = lastID ?? id ?? 0
    let all = 0..<min(last - (id ?? 0), seq - start) + 1
    let distances = wantedID.map { all.clamped(to: last - $0..<last - $0 + 1) } ?? all
    return distances.reversed().lazy.map { distance in
      var entry = self
      entry.seq = seq - distance
      entry.id = id.map { _ in last - distance }
      entry.lastID = nil
      return entry
    }
  }
}

extension JSONWriter {
  package mutating func change(_ change: Change) {
    beginObject()
    member("seq", JSONValue(change.seq))
    member("at", .string(Timestamp.text(change.at)))
    member("resource", JSONValue(change.resource))
    member("id", JSONValue(change.id))
    member("action", .string(change.action))
    key("before")
    encoded(change.before ?? "null")
    key("after")
    encoded(change.after ?? "null")
    member("changeset", JSONValue(change.changeset))
    member("version", JSONValue(change.version))
    if change.action == Change.Action.deleted.rawValue, let id = change.mergedInto {
      member("mergedInto", JSONValue(id))
    }
    endObject()
  }
}

/// Which entries of the feed a client wants. An entry about the whole catalog passes every filter.
package struct ChangeFilter: Hashable, Sendable {
  package var resource: Resource?
  package var id: Int?

  package init(resource: Resource? = nil, id: Int? = nil) {
    self.resource = resource
    self.id = id
  }
}

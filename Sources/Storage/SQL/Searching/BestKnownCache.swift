import MarqueeModel
import MarqueeServices
import Synchronization

/// Keeps the `BestKnownRecords` of one resource, so that a search for a letter need not read the popularity of every
/// name that starts with it. Each search first catches up with the feed, so writes do nothing for it.
///
/// A hidden relationship's links must not count, so each view of the schema has a cache of its own.
final class BestKnownCache: Sendable {
  private struct Kept {
    let records: BestKnownRecords
    /// The feed's last entry when the records were read. A database server can go back, to a standby or to a restored
    /// dump, and then reach the same position with other entries.
    let position: Int
    let lastEntry: [Value]
  }

  private let kept = Mutex<Kept?>(nil)

  /// The best known records that have a name which starts with one of the short keys. Returns `nil` if the index must
  /// be asked.
  /// - Parameter reader: It must see only what has been committed.
  func matches(in resource: Resource, startingWith keys: [String], limit: Int, from reader: SQLReader) throws
    -> [NameMatch]?
  {
    guard try reader.value(of: .lastID(resource)) > BestKnownRecords.capacity else { return nil }
    let connection = try reader.connection
    let position = try reader.value(of: .lastChange)
    let lastEntry = try Self.entry(at: position, on: connection)
    let records = try kept.withLock { kept -> BestKnownRecords? in
      if let kept, kept.position == position, kept.lastEntry == lastEntry { return kept.records }
      // Another request has read from a later snapshot.
      if let kept, kept.position > position { return nil }
      let updated = try kept.flatMap { try Self.updating($0, of: resource, to: position, on: connection) }
      let records = try updated ?? BestKnownRecords(of: resource, on: connection)
      kept = Kept(records: records, position: position, lastEntry: lastEntry)
      return records
    }
    return records?.matches(startingWith: keys, limit: limit)
  }

  /// Returns `nil` if the records must be read anew.
  private static func updating(_ kept: Kept, of resource: Resource, to position: Int, on connection: any Connection)
    throws -> BestKnownRecords?
  {
    guard kept.position < position, try entry(at: kept.position, on: connection) == kept.lastEntry,
      let changes = try PopularityChanges(of: resource, at: kept.position + 1...position, on: connection)
    else { return nil }
    var records = kept.records
    if changes.affectResource { try records.update(after: changes, of: resource, on: connection) }
    return records.isDepleted ? nil : records
  }

  private static func entry(at position: Int, on connection: any Connection) throws -> [Value] {
    try connection.rows("SELECT made_at, resource, record_id, action FROM changes WHERE seq = \(position)") { row in
      (0..<4).map(row.value(at:))
    }.first ?? []
  }
}

import MarqueeModel

/// How far a device has come. Pulling goes in rounds: the first sends every record, and each later one sends the
/// records that a stretch of the feed has touched. A round may take several pages.
///
///     "k3x9a.41"            // Has everything up to `seq` 41.
///     "k3x9a.41.57.1.3000"  // Is in the round from 41 to 57, after the id 3000 of the second resource.
package struct SyncPosition: Equatable, Sendable {
  /// The place in an unfinished round.
  struct Progress: Equatable {
    /// The last `seq` of the round's stretch, or `nil` in the first round.
    let end: Int?
    var resourceIndex = 0
    var lastID = 0
  }

  private static let firstRound = "all"

  /// Stands for everything that would make the copy another one: the caller, the schema and the selection.
  let fingerprint: String
  var seq: Int
  var progress: Progress?

  init(fingerprint: String, seq: Int, progress: Progress? = nil) {
    self.fingerprint = fingerprint
    self.seq = seq
    self.progress = progress
  }

  package init(_ text: String) throws(InvalidValue) {
    let parts = text.parts(separatedBy: ".")
    let numbers = parts.map { Int(digits: $0.utf8) }
    let malformed = InvalidValue("is not one that this server gave; use the 'position' of the last answer as it is")
    guard parts.count == 2 || parts.count == 5, let seq = numbers[1] else { throw malformed }
    self.init(fingerprint: parts[0], seq: seq)
    guard parts.count == 5 else { return }
    guard numbers[2].map({ $0 >= seq }) ?? (parts[2] == Self.firstRound), let index = numbers[3], let id = numbers[4]
    else { throw malformed }
    progress = Progress(end: numbers[2], resourceIndex: index, lastID: id)
  }

  var text: String {
    guard let progress else { return "\(fingerprint).\(seq)" }
    let end = progress.end.map(String.init) ?? Self.firstRound
    return "\(fingerprint).\(seq).\(end).\(progress.resourceIndex).\(progress.lastID)"
  }

  static func fingerprint(of selection: SyncSelection, in store: any CatalogReader) throws -> String {
    let viewer = store.viewer
    let names = [selection.resources, selection.referenced].map { $0.map(\.stableName).joined(separator: ",") }
    let caller = "\(viewer.userID ?? 0) \(viewer.role.rawValue) \(viewer.audience.name)"
    let description = "\(caller) \(try store.value(of: .schemaChanges)) \(names.joined(separator: " "))"
    return String(Checksum.of(Array(description.utf8)), radix: 36)
  }

  /// Throws unless a device can go on from here.
  func check(for selection: SyncSelection, in store: any CatalogReader) throws {
    let isAhead = try (progress?.end ?? seq) > store.value(of: .lastChange)
    if isAhead, store.mayLag {
      throw CatalogError(.unavailable, "The database has not caught up with this position yet. Try again shortly.")
    }
    guard !isAhead, try seq >= store.value(of: .forgottenChange) else {
      throw CatalogError.positionExpired("is older than the feed, or from before a restore")
    }
    guard try fingerprint == Self.fingerprint(of: selection, in: store) else {
      throw CatalogError.positionExpired("is for another schema, role, user or list of resources")
    }
  }
}

extension CatalogError {
  static func positionExpired(_ reason: String) -> CatalogError {
    CatalogError(.changesExpired, "The position \(reason). Download again without one, and keep your unsent writes.")
  }
}

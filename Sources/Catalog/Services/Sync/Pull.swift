import MarqueeBudgets
import MarqueeJSON
import MarqueeModel

/// One page of what a device needs to bring its copy up to date. It gives the present state of records, never their
/// history, so a page can be applied twice.
///
///     let pull = Pull(of: selection, from: position, client: nil, limit: 5000, omitsUnset: false)
///     let (body, next) = try pull.page(in: store)
///
/// Each page has a snapshot of its own. A record that changes after its page has a later entry in the feed, and is sent
/// again. So after the last page the copy equals that page's snapshot.
package struct Pull: Sendable {
  /// The most entries of the feed that one round covers.
  private static let entryLimit = 1000
  private static let entryBytes = 4 << 20

  private let selection: SyncSelection
  private let position: SyncPosition?
  private let clientID: String?
  private let limit: Int
  private let omitsUnset: Bool

  package init(
    of selection: SyncSelection, from position: SyncPosition?, client clientID: String?, limit: Int, omitsUnset: Bool
  ) {
    self.omitsUnset = omitsUnset
    self.selection = selection
    self.position = position
    self.clientID = clientID
    self.limit = limit
  }

  /// Returns the answer, and the position of the next page if there is one.
  package func page(in store: any CatalogReader) throws -> (body: Bytes, next: String?) {
    let latest = try store.value(of: .lastChange)
    let client = try clientID.flatMap { try store.syncClient($0, ofUser: try store.viewer.requireUser()) }
    try position?.check(for: selection, in: store)
    var position =
      try position
      ?? SyncPosition(
        fingerprint: SyncPosition.fingerprint(of: selection, in: store), seq: latest, progress: .init(end: nil))
    let (round, touched) = try round(at: position, latest: latest, in: store)

    var page = PullPage(of: selection, limit: limit, omitsUnset: omitsUnset, reading: store)
    if self.position == nil {
      page.add(
        "schema", try CopyDescription(resources: selection.resources, referenced: selection.referenced, in: store).json)
    }
    position.progress = try page.addRecords(touched, after: round, renamedAfter: position.seq)
    var hasMore = true
    if position.progress == nil {
      let end = round.end ?? position.seq
      hasMore = try end < latest && !entries(in: end + 1..<latest + 1, limit: 1, of: store).changes.isEmpty
      position.seq = hasMore ? end : latest
    }
    page.add("lastWrite", JSONValue(client?.lastWrite))
    page.add("position", .string(position.text))
    page.add("more", .bool(hasMore))
    return (try page.finish(), hasMore ? position.text : nil)
  }

  /// The round that the page belongs to, and its records. The first round has no list of them, as it sends them all.
  private func round(at position: SyncPosition, latest: Int, in store: any CatalogReader) throws -> (
    SyncPosition.Progress, TouchedRecords?
  ) {
    if let progress = position.progress, progress.end == nil { return (progress, nil) }
    let last = position.progress?.end ?? latest
    let (changes, isCutShort) = try entries(in: position.seq + 1..<last + 1, limit: Self.entryLimit, of: store)
    let end = isCutShort || changes.count == Self.entryLimit ? changes.last?.seq ?? last : last
    let progress = position.progress.flatMap { $0.end == end ? $0 : nil } ?? SyncPosition.Progress(end: end)
    return (progress, try TouchedRecords(by: changes, in: selection, reading: store))
  }

  private func entries(in seqs: Range<Int>, limit: Int, of store: any CatalogReader) throws -> (
    changes: [Change], isCutShort: Bool
  ) {
    try store.changes(
      in: .feed, at: seqs, matching: ChangeFilter(), newestFirst: false, limit: limit, byteLimit: Self.entryBytes)
  }
}

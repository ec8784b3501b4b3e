import MarqueeModel

/// Keeps the results of the writes that the viewer's devices push.
///
///     var client = try work.sync.client(id)
///     if try work.store.result(ofWrite: writeID, by: client) == nil {
///       try work.sync.record(SyncResult(status: 201), ofWrite: writeID, spelled: writeID, by: &client)
///     }
package struct SyncService {
  /// Results may take a user a tenth over the quota. Otherwise a user who has reached it could not even push a delete.
  package static let limit = Usage(
    records: Usage.limit.records / 10 * 11, textBytes: Usage.limit.textBytes / 10 * 11)

  let store: any CatalogWriter
  let now: Int

  /// The stored client, or a new one that is stored with its first result.
  package func client(_ id: String) throws -> SyncClient {
    let userID = try store.viewer.requireUser()
    return try store.syncClient(id, ofUser: userID) ?? SyncClient(id: id, userID: userID)
  }

  package func record(_ result: SyncResult, ofWrite id: String, spelled: String, by client: inout SyncClient) throws {
    let records = client.writeCount == 0 ? 2 : 1
    try spend(Usage(records: records, textBytes: result.problem?.utf8.count ?? 0), of: client.userID)
    client.writeCount += 1
    client.lastWrite = spelled
    client.usedAt = now
    try store.save(client)
    try store.save(result, ofWrite: id, by: client)
  }

  /// Forgets a client's results. The client itself stays, so that a request that arrives late is refused.
  package func retire(_ id: String) throws {
    var client = try client(id)
    guard !client.isRetired else { return }
    if client.writeCount == 0 { try spend(Usage(records: 1), of: client.userID) }
    let freed = try store.forgetResults(of: client)
    _ = try store.add(Usage(records: -freed.records, textBytes: -freed.textBytes), toUsageOf: client.userID)
    client.writeCount = 0
    client.isRetired = true
    try store.save(client)
  }

  private func spend(_ usage: Usage, of userID: Int) throws {
    guard let total = try store.add(usage, toUsageOf: userID) else {
      throw CatalogError(.unauthorized, "Your account has been deleted. Nothing was stored.")
    }
    guard total.records > Self.limit.records || total.textBytes > Self.limit.textBytes else { return }
    throw CatalogError(
      .quotaExceeded, "Your records and the results of your devices' writes have filled your quota.",
      remedy: .retireClients)
  }
}

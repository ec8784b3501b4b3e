import MarqueeServices

/// Writes devices' clients, and the results of their writes.
extension SQLWriter {
  func save(_ client: SyncClient) throws {
    try connection.run(
      """
      INSERT INTO sync_clients (user_id, client, write_count, used_at, is_retired, last_write) \
      VALUES (\(client.userID), \(client.id), \(client.writeCount), \(client.usedAt), \(client.isRetired ? 1 : 0), \(client.lastWrite)) \
      ON CONFLICT (user_id, client) DO UPDATE SET write_count = excluded.write_count, used_at = excluded.used_at, \
      is_retired = excluded.is_retired, last_write = excluded.last_write
      """)
  }

  func save(_ result: SyncResult, ofWrite id: String, by client: SyncClient) throws {
    try connection.run(
      """
      INSERT INTO sync_results (user_id, client, write_id, place, status, record_id, local_id, resource, problem) \
      VALUES (\(client.userID), \(client.id), \(id), \(client.writeCount), \(result.status), \(result.recordID), \
      \(result.localID), \(result.resource), \(result.problem))
      """)
  }

  func forgetResults(of client: SyncClient) throws -> Usage {
    let size = dialect.byteLength(of: "problem")
    let bytes = try connection.integer(
      "SELECT CAST(coalesce(sum(\(size)), 0) AS BIGINT) FROM sync_results WHERE \(client.ownsRow)")
    try connection.run("DELETE FROM sync_results WHERE \(client.ownsRow)")
    return Usage(records: client.writeCount, textBytes: bytes)
  }

  func noteRename(ofUser id: Int, at seq: Int) throws {
    try connection.run("UPDATE users SET renamed_seq = \(seq) WHERE id = \(id)")
  }

  func forgetLocalIDs() throws { try connection.run("UPDATE sync_results SET resource = NULL") }
}

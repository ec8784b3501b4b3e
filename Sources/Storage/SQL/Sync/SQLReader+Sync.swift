import MarqueeModel
import MarqueeServices

/// Reads devices' clients, and the results of their writes.
extension SQLReader {
  final func syncClient(_ id: String, ofUser userID: Int) throws -> SyncClient? {
    try syncClients(where: "user_id = \(userID) AND client = \(id)").first
  }

  final func syncClients(ofUser userID: Int, limit: Int) throws -> [SyncClient] {
    try syncClients(where: "user_id = \(userID) AND is_retired = 0 ORDER BY used_at, client LIMIT \(limit)")
  }

  final func result(ofWrite id: String, by client: SyncClient) throws -> SyncResult? {
    try results(of: client, where: "write_id = \(id)").first
  }

  final func lastResult(withLocalID localID: Int, by client: SyncClient) throws -> SyncResult? {
    try results(of: client, where: "local_id = \(localID) ORDER BY place DESC LIMIT 1").first
  }

  final func userIDs(renamedAfter seq: Int) throws -> [Int] {
    try connection.rows("SELECT id FROM users WHERE renamed_seq IS NOT NULL AND renamed_seq > \(seq)") {
      try $0.integer(at: 0)
    }
  }

  private func syncClients(where rest: SQL) throws -> [SyncClient] {
    let columns: SQL = "client, user_id, last_write, write_count, used_at, is_retired"
    return try connection.rows("SELECT \(columns) FROM sync_clients WHERE \(rest)") { row in
      var client = SyncClient(id: try row.text(at: 0), userID: try row.integer(at: 1))
      client.lastWrite = row.value(at: 2).text
      client.writeCount = try row.integer(at: 3)
      client.usedAt = try row.integer(at: 4)
      client.isRetired = try row.integer(at: 5) == 1
      return client
    }
  }

  private func results(of client: SyncClient, where rest: SQL) throws -> [SyncResult] {
    try connection.rows(
      "SELECT status, record_id, resource, local_id, problem FROM sync_results WHERE \(client.ownsRow) AND \(rest)"
    ) { row in
      var result = SyncResult(status: try row.integer(at: 0))
      result.recordID = row.value(at: 1).integer
      result.resource = row.value(at: 2).text
      result.localID = row.value(at: 3).integer
      result.problem = row.value(at: 4).text
      return result
    }
  }
}

extension SyncClient { var ownsRow: SQL { "user_id = \(userID) AND client = \(id)" } }

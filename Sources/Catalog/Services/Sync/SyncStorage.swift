/// A device that pushes writes. It belongs to one user.
package struct SyncClient: Equatable, Sendable {
  /// A UUID in lower case.
  package let id: String
  package let userID: Int
  /// The id of its latest write, as the device spelled it.
  package var lastWrite: String?
  /// How many results are stored for it.
  package var writeCount = 0
  package var usedAt = 0
  /// A retired client has no results any more, so it must never push again.
  package var isRetired = false

  package init(id: String, userID: Int) {
    self.id = id
    self.userID = userID
  }
}

/// What became of one pushed write. It is kept, so that a write which is sent again is not applied again.
package struct SyncResult: Equatable, Sendable {
  package let status: Int
  /// The record that the write answered with, and the stable name of its resource.
  package var recordID: Int?
  package var resource: String?
  /// The negative number by which the device calls that record.
  package var localID: Int?
  /// Why the write was refused, as encoded JSON.
  package var problem: String?

  package init(status: Int) { self.status = status }
}

/// Reads what is stored for devices, whoever the viewer is.
package protocol SyncReader: AnyObject {
  func syncClient(_ id: String, ofUser userID: Int) throws -> SyncClient?
  /// The clients that are not retired. The one that has been idle longest comes first.
  func syncClients(ofUser userID: Int, limit: Int) throws -> [SyncClient]
  func result(ofWrite id: String, by client: SyncClient) throws -> SyncResult?
  /// The result of the client's latest write with that local id, whether it was applied or refused.
  func lastResult(withLocalID localID: Int, by client: SyncClient) throws -> SyncResult?
  /// The users who were given another name after a position of the feed.
  func userIDs(renamedAfter seq: Int) throws -> [Int]
}

package protocol SyncWriter: SyncReader {
  /// Adds or replaces a client.
  func save(_ client: SyncClient) throws
  /// The result's place among the client's results is the client's `writeCount`.
  func save(_ result: SyncResult, ofWrite id: String, by client: SyncClient) throws
  /// Returns how much of the user's quota the results took.
  func forgetResults(of client: SyncClient) throws -> Usage
  func noteRename(ofUser id: Int, at seq: Int) throws
  /// Makes every local id stand for nothing, because the ids of records are about to be given out anew.
  func forgetLocalIDs() throws
}

import Foundation
import MarqueeClient

/// What an app shows of syncing.
///
///     for await state in await catalog.states() {
///       banner = state.connection == .offline ? "Offline, with \(state.unsentCount) changes to send" : ""
///     }
public struct SyncState: Hashable, Sendable {
  public enum Connection: Hashable, Sendable {
    /// Nobody has signed in, or the session has ended. An ended session leaves the copy and its writes as they are.
    case signedOut
    /// No sync has been tried yet, or the last one has succeeded.
    case idle
    case syncing
    /// The server could not be reached, or was too busy.
    case offline
    /// The last sync failed for a reason that waiting may not cure, such as a full disk. The text gives the remedy.
    case failed(String)
  }

  public let connection: Connection
  /// Whose copy it is. An API key from the keys file has no user.
  public let user: UserAccount?
  /// The saved writes that the server has yet to apply or refuse.
  public let unsentCount: Int
  /// The oldest comes first.
  public let refused: [RefusedWrite]
  /// When the copy was last brought up to date, or `nil` until its first download is complete.
  public let lastSyncedAt: Date?
}

/// A write that the server would not apply. It is kept until the app retries or discards it.
///
///     for write in try await catalog.state().refused where write.problem.code == .syncConflict {
///       print(try write.value("score", as: Double.self), try write.problem.stored("score", as: Double.self))
///     }
public struct RefusedWrite: Hashable, Identifiable, Sendable {
  public let id: String
  public let savedAt: Date
  /// The request, as in `PATCH` and `/v1/viewings/7`.
  public let method: String
  public let path: String
  /// The values as JSON, which stay readable whatever has become of the schema.
  public let body: Data
  public let problem: Problem

  /// The value that the write gives a field, or `nil` if it gives none. This throws if the value has another type.
  public func value<Value: Decodable>(_ field: String, as type: Value.Type = Value.self) throws -> Value? {
    try ((try JSON.value(in: body) as JSON)[field] ?? .null).decoded() as Value?
  }
}

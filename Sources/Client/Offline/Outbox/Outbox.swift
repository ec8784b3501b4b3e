import Foundation
import MarqueeClient

/// The writes that the copy does not show as the server's yet, in the order in which they were saved.
///
/// A write is `unsent` until the server has given its result. An `applied` one stays until a pull holds its effect, and
/// a `refused` one until the app decides. That leaves only its id, as `settled`, because a pull may still name it as the
/// last write that it holds.
struct Outbox {
  enum Stage: String {
    case unsent, applied, refused, settled
  }

  static let tables: [SQL] = [
    """
    CREATE TABLE outbox (
      number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, write TEXT NOT NULL, stage TEXT NOT NULL,
      record_id INTEGER, problem TEXT)
    """,
    "CREATE INDEX outbox_by_stage ON outbox (stage)",
  ]

  let database: Database

  func add(_ write: PendingWrite) throws {
    try database.execute(
      "INSERT INTO outbox (id, write, stage) VALUES (\(write.id), \(try JSON.text(of: write)), \(Stage.unsent.rawValue))"
    )
  }

  func count(_ stage: Stage) throws -> Int {
    try database.value("SELECT count(*) FROM outbox WHERE stage = \(stage.rawValue)").integer ?? 0
  }

  /// The oldest unsent writes. It gives at least one, however large that is.
  func nextUnsent(limit: Int, byteLimit: Int) throws -> [PendingWrite] {
    var size = 0
    return try database.rows(
      "SELECT write FROM outbox WHERE stage = \(Stage.unsent.rawValue) ORDER BY number LIMIT \(limit)"
    )
    .enumerated().prefix { place, row in
      size += row[0].text?.utf8.count ?? 0
      return place == 0 || size <= byteLimit
    }.map { try $1[0].decoded() }
  }

  /// The writes that are shown on top of the server's state.
  func writesToReplay() throws -> [PendingWrite] {
    try database.rows(
      "SELECT write FROM outbox WHERE stage IN (\(Stage.unsent.rawValue), \(Stage.applied.rawValue)) ORDER BY number"
    )
    .map { try $0[0].decoded() }
  }

  // MARK: Results

  func noteApplied(_ id: String, recordID: Int?) throws {
    try database.execute(
      "UPDATE outbox SET stage = \(Stage.applied.rawValue), record_id = \(recordID) WHERE id = \(id)")
  }

  func noteRefused(_ id: String, because problem: Problem) throws { try refuse(where: "id = \(id)", because: problem) }

  func refuseAllUnsent(because problem: Problem) throws {
    try refuse(where: "stage = \(Stage.unsent.rawValue)", because: problem)
  }

  private func refuse(where condition: SQL, because problem: Problem) throws {
    try database.execute(
      "UPDATE outbox SET stage = \(Stage.refused.rawValue), problem = \(try JSON.text(of: problem)) WHERE \(condition)")
  }

  /// A write's place in the order. It is 0 for one that has left the outbox, and so is older than all that are in it.
  func number(of id: String?) throws -> Int {
    try database.value("SELECT number FROM outbox WHERE id = \(id ?? "")").integer ?? 0
  }

  func hasUnsent(through number: Int) throws -> Bool {
    try database.value("SELECT 1 FROM outbox WHERE stage = \(Stage.unsent.rawValue) AND number <= \(number) LIMIT 1")
      != .null
  }

  /// Removes the applied and settled writes up to a number. It returns the applied ones, each with the record that the
  /// server answered with.
  func removeFinished(through number: Int) throws -> [(write: PendingWrite, recordID: Int?)] {
    let applied = try database.rows(
      "SELECT write, record_id FROM outbox WHERE stage = \(Stage.applied.rawValue) AND number <= \(number) ORDER BY number"
    )
    try database.execute(
      "DELETE FROM outbox WHERE stage IN (\(Stage.applied.rawValue), \(Stage.settled.rawValue)) AND number <= \(number)"
    )
    return try applied.map { (try $0[0].decoded(), $0[1].integer) }
  }

  /// Has the applied writes sent again. The server then repeats their results, or applies them anew if a restore has
  /// taken them back.
  func doubtApplied() throws {
    try database.execute("UPDATE outbox SET stage = \(Stage.unsent.rawValue) WHERE stage = \(Stage.applied.rawValue)")
  }

  // MARK: Refused writes

  func refused() throws -> [RefusedWrite] {
    try database.rows("SELECT write, problem FROM outbox WHERE stage = \(Stage.refused.rawValue) ORDER BY number").map {
      row in
      let write: PendingWrite = try row[0].decoded()
      return RefusedWrite(
        id: write.id, savedAt: write.savedAt, method: write.method, path: write.path,
        body: try JSON.data(of: write.body ?? .null), problem: try row[1].decoded())
    }
  }

  /// Returns `nil` if there is no such refused write.
  func settleRefused(_ id: String) throws -> PendingWrite? {
    let isWanted: SQL = "id = \(id) AND stage = \(Stage.refused.rawValue)"
    let write = try database.rows("SELECT write FROM outbox WHERE \(isWanted)").first.map {
      try $0[0].decoded() as PendingWrite
    }
    try database.execute(
      "UPDATE outbox SET stage = \(Stage.settled.rawValue), write = 'null', problem = NULL WHERE \(isWanted)")
    return write
  }
}

extension StoredValue {
  /// Reads a text that holds JSON.
  func decoded<Value: Decodable>() throws -> Value { try JSON.value(in: Data((text ?? "null").utf8)) }
}

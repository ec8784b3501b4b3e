import Foundation
import Testing

@testable import MarqueeOffline

@Suite struct OfflineDatabaseTests {
  private let folder = TemporaryFolder()

  private func open() throws -> Database {
    let database = try Database(path: folder["copy.db"])
    try database.execute("CREATE TABLE IF NOT EXISTS notes (body)")
    return database
  }

  private func reason(ofFailureIn work: () throws -> Void) -> StorageError.Reason? {
    #expect(throws: StorageError.self) { try work() }?.reason
  }

  @Test func `only its owner may read the file and its journal`() throws {
    let database = try open()
    let modes = try folder.names.map { try FileManager.default.attributesOfItem(atPath: folder[$0])[.posixPermissions] }
    #expect(modes.map { ($0 as? NSNumber)?.intValue } == [0o600, 0o600, 0o600])
    database.close()
    #expect(folder.names == ["copy.db"])
  }

  @Test func `a transaction inside another fails alone`() throws {
    let database = try open()
    try database.transaction {
      try database.execute("INSERT INTO notes VALUES (\("kept"))")
      try? database.transaction {
        try database.execute("INSERT INTO notes VALUES (\("lost"))")
        throw CancellationError()
      }
    }
    #expect(try database.rows("SELECT body FROM notes") == [[.text("kept")]])
  }

  @Test func `a full disk is named, and its transaction stores nothing`() throws {
    let database = try open()
    try database.execute("PRAGMA max_page_count = 10")
    let failure = reason {
      try database.transaction {
        try database.execute("INSERT INTO notes VALUES (1)")
        try database.execute("INSERT INTO notes VALUES (zeroblob(1000000))")
      }
    }
    #expect(failure == .diskFull)
    #expect(try database.rows("SELECT body FROM notes") == [])
  }

  @Test func `a damaged file and a missing folder are named`() {
    let path = folder.write("other.db", String(repeating: "not a database", count: 100).utf8)
    #expect(reason { _ = try Database(path: path) } == .damaged)
    #expect(reason { _ = try Database(path: folder["missing/copy.db"]) } == .inaccessible)
  }

  @Test func `a closed database throws`() throws {
    let database = try open()
    database.close()
    #expect(reason { try database.execute("SELECT 1") } == .inaccessible)
  }

  @Test func `names that differ only in case or underscores are different columns`() throws {
    let database = try open()
    let columns = ["aB", "ab", "a_b", "a\"b"].map { SQL(name: $0) }
    try database.execute("CREATE TABLE names (\(columns.joined(by: ", ")))")
    #expect(try database.value("SELECT count(*) FROM pragma_table_info('names')") == .integer(4))
  }
}

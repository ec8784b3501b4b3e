import Foundation
import MarqueeBudgets
import MarqueeFilms
import MarqueeModel
import MarqueeSQL
import MarqueeSQLite
import MarqueeServices
import Testing

@Suite struct BackupFolderTests {
  private let folder = TemporaryFolder()
  private let database: SQLiteDatabase
  private let catalog: TestCatalog

  init() throws {
    database = try SQLiteDatabase(path: folder["c.db"], isWritable: true, migrations: FilmCatalog.migrations)
    catalog = try TestCatalog(on: database)
  }

  private var names: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder["c.db.backups"])) ?? []).sorted()
  }

  @discardableResult
  private func update(on day: Int, keeping count: Int = 7, within limit: TimeLimit = .none) throws
    -> BackupFolder.Outcome
  {
    let start = try #require(Timestamp.seconds("2027-01-01T23:30:00Z"))
    let backups = BackupFolder(at: nil, for: database, schema: try FilmCatalog.schema, keeping: count)
    let outcome = try backups.save(at: start + (day - 1) * 86400, within: limit)
    if case .saved(let path) = outcome { for old in backups.files(replacedBy: path) { unlink(old) } }
    return outcome
  }

  private func saved(on day: Int) -> BackupFolder.Outcome { .saved(path: folder["c.db.backups/c-2027-01-0\(day).db"]) }

  private func addFilm() { catalog.post("/v1/films", ["title": "Up"]) }

  @Test func `a day has one backup, in a folder that only its owner can read`() throws {
    #expect(try update(on: 1) == .unchanged)
    addFilm()
    #expect(try update(on: 1) == saved(on: 1))
    addFilm()
    #expect(try update(on: 1) == .notDue)
    #expect(try update(on: 2) == saved(on: 2))
    #expect(names == ["c-2027-01-01.db", "c-2027-01-02.db"])
    #expect(folder.mode(of: "c.db.backups") == "700")
  }

  @Test func `reads, housekeeping and signing out are no reason for a backup`() throws {
    addFilm()
    let ann = try catalog.signUp("ann")
    try update(on: 1)
    _ = ann.get("/v1/films")
    #expect(ann.delete("/v1/sessions/current").status == 204)
    while try catalog.store.writeAndWait(as: .housekeeping, { try $0.forgetExpired() }) {}
    #expect(try update(on: 2) == .unchanged)
  }

  @Test func `a change that the feed does not show is a reason`() throws {
    addFilm()
    try update(on: 1)
    catalog.post("/v1/users", ["name": "ann"])
    #expect(try update(on: 2) == saved(on: 2))
    _ = try catalog.newPicture()
    #expect(try update(on: 3) == saved(on: 3))
  }

  @Test func `the oldest backups go, and other files stay`() throws {
    try update(on: 1)
    for name in ["c-by-hand.db", "cc-2020-01-01.db", "c-2020-01-01.db.gz"] { folder.write("c.db.backups/\(name)", []) }
    for day in 1...4 {
      addFilm()
      try update(on: day, keeping: 2)
    }
    #expect(names == ["c-2020-01-01.db.gz", "c-2027-01-03.db", "c-2027-01-04.db", "c-by-hand.db", "cc-2020-01-01.db"])
  }

  @Test func `backups that a wrong clock has dated later do not push out the new one`() throws {
    for day in [9, 1] {
      addFilm()
      try update(on: day, keeping: 1)
    }
    #expect(names == ["c-2027-01-01.db"])
  }

  @Test func `a backup that cannot be read is followed by a new one`() throws {
    addFilm()
    try update(on: 1)
    folder.write("c.db.backups/c-2027-01-01.db", "damaged".utf8)
    #expect(try update(on: 2) == saved(on: 2))
    folder.write("c.db.backups/c-2027-01-02.db", [])
    #expect(try update(on: 2) == saved(on: 2))
  }

  @Test func `a copy with faults is kept apart, and replaces no sound backup`() throws {
    addFilm()
    try update(on: 1, keeping: 1)
    addFilm()
    try database.connect(as: .writer).run("UPDATE films SET character_count = 9 WHERE id = 1")
    let fault = "counts: characterCount is wrong for films: 1"
    #expect(try update(on: 2, keeping: 1) == .faulty(path: folder["c.db.backups/c-faulty.db"], fault: fault))
    #expect(names == ["c-2027-01-01.db", "c-faulty.db"])
    try database.connect(as: .writer).run("UPDATE films SET character_count = 0")
    try update(on: 2, keeping: 1)
    #expect(names == ["c-2027-01-02.db"])
  }

  @Test func `a backup that is given up leaves nothing behind`() throws {
    addFilm()
    let stopping = Cancellation()
    stopping.cancel()
    #expect(throws: CatalogError.self) {
      try update(on: 1, within: TimeLimit(.read, until: nil, cancellation: stopping))
    }
    #expect(names == [])
  }
}

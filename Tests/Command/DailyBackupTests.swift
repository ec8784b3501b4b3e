import Foundation
import MarqueeFilms
import MarqueeSQL
import MarqueeSQLite
import Testing

@Suite struct DailyBackupTests {
  let folder = TemporaryFolder()
  var database: String { folder["marquee.db"] }

  private func waitForLog(of server: ServerProgram, toSay words: String) throws {
    try #require(eventually { server.program.log.contains(words) }, "\(server.program.log)")
  }

  @Test func `the manual's steps bring back a diary from the daily backup`() throws {
    try folder.makeCatalog("marquee.db")
    do {
      let server = try ServerProgram("--db", database, "--backups", "off")
      server.post("/v1/viewings", ["filmId": 1, "note": "With Ann"])
      server.program.stop()
    }
    #expect(!folder.names.contains("marquee.db.backups"))
    let server = try ServerProgram("--db", database)
    try waitForLog(of: server, toSay: "saved the daily backup as \(database).backups/marquee-")
    let metrics = server.get("/metrics").text
    #expect(metrics.contains("marquee_backups_saved_total 1\n"))
    #expect(metrics.contains("\nmarquee_last_backup_timestamp_seconds "))
    #expect(server.delete("/v1/viewings/1").status < 300)
    #expect(server.program.stop() == 0)

    let manual = try String(contentsOfFile: "\(Environment.root)/docs/operating.md", encoding: .utf8)
    let steps = try #require(manual.firstMatch(of: /### Restoring a backup\n[^`]*(?:`[^`]+`[^`]*)*?```sh\n([^`]+)```/))
      .1
    let day = try #require(server.program.log.firstMatch(of: /marquee-[\d-]+\.db/)).0
    symlink(Environment.binary, folder["marquee"])
    let script = "set -e; cd \(folder.path); PATH=$PWD:$PATH\n" + steps.replacing(/marquee-[\d-]+\.db/, with: day)
    let restoring = try Program(["bash", "-c", script])
    try #require(restoring.status == 0, "\(restoring.log)")
    #expect(try ServerProgram("--db", database).get("/v1/viewings/1")["note"] == "With Ann")
  }

  @Test func `a server says that it has nothing new to save`() throws {
    let server = try ServerProgram("--db", database)
    try waitForLog(of: server, toSay: "nothing new to save")
    #expect(server.get("/metrics").text.contains("marquee_backups_skipped_unchanged_total 1\n"))
  }

  @Test func `old backups go only after a new one, and one that cannot be removed stops nothing`() throws {
    mkdir(folder["old"], 0o700)
    mkdir(folder["old/marquee-2020-01-01.db"], 0o700)
    let removable = folder.write("old/marquee-2020-01-02.db", [])
    let variables = ["MARQUEE_BACKUPS": folder["old/"], "MARQUEE_KEEP_BACKUPS": "1"]
    try waitForLog(of: ServerProgram("--db", database, environment: variables), toSay: "nothing new to save")
    #expect(FileManager.default.fileExists(atPath: removable))
    let server = try ServerProgram("--db", database, "--example", environment: variables)
    try waitForLog(of: server, toSay: "saved the daily backup")
    #expect(server.program.log.contains("cannot remove the old backup \(folder["old/marquee-2020-01-01.db"])"))
    #expect(server.program.log.contains("removed the old backup \(removable)"))
    #expect(!FileManager.default.fileExists(atPath: removable))
  }

  @Test func `a backup that meets damage names the catalog`() throws {
    try ServerProgram("--db", database, "--example", "--backups", "OFF").program.stop()
    let connection = try SQLiteDatabase(path: database, isWritable: false, migrations: FilmCatalog.migrations).connect(
      as: .scanner)
    let page = try connection.integer("SELECT rootpage FROM sqlite_schema WHERE name = 'characters'")
    var bytes = folder.read("marquee.db")
    for index in (page - 1) * 4096..<page * 4096 { bytes[index] = 0xFF }
    let damaged = folder.write("damaged.db", bytes)
    try waitForLog(of: ServerProgram("--db", damaged), toSay: "\(damaged) is damaged")
  }

  @Test func `on is not taken for the name of a folder`() throws {
    #expect(try Program.marquee("serve", "--db", database, "--backups", "on").log.contains("must be a folder or off"))
  }

  @Test func `a folder that cannot be made is reported, and the server goes on`() throws {
    let server = try ServerProgram("--db", database, "--example", "--backups", folder["missing/backups"])
    try waitForLog(of: server, toSay: "cannot make the folder \(folder["missing/backups"])")
    #expect(server.get("/metrics").text.contains("marquee_backups_failed_total 1\n"))
    #expect(server.count("films") == 23)
  }

  @Test(.enabled(if: Launcher.isAllowed(Launcher.withPrivateMounts), "needs the right to mount"))
  func `a backup is skipped if it would leave less than the catalog's size free`() throws {
    try folder.makeCatalog("marquee.db")
    mkdir(folder["disk"], 0o700)
    let script = """
      mount -t tmpfs -o size=\(folder.status(of: "marquee.db").st_size * 3 / 2) tmpfs \(folder["disk"]) && \
      exec \(Environment.binary) serve --port 0 --db \(database) --backups \(folder["disk"])
      """
    let server = try Program(Launcher.withPrivateMounts + ["sh", "-c", script])
    #expect(eventually { server.log.contains("twice the catalog's size; make room") || !server.isRunning })
    #expect(server.isRunning, "\(server.log)")
  }

  @Test(arguments: [["--backups", "folder"], ["--keep-backups", "3"]])
  func `the options are refused for a catalog that has no daily backups`(option: [String]) throws {
    let refused = try Program.marquee("serve", "--db", ":memory:", option[0], option[1])
    #expect(refused.status == 2)
    #expect(refused.log.contains("are for a SQLite file"))
  }
}

import Foundation
import MarqueeFilms
import MarqueeSQL
import MarqueeSQLite
import Testing

@Suite struct KeptMappingTests {
  private let folder = TemporaryFolder()

  /// How many bytes of the catalog are mapped, and how many of those have been touched, in kibibytes.
  private func mapped() throws -> (size: Int, touched: Int) {
    let bytes = try FileHandle(forReadingAtPath: "/proc/self/smaps")?.readToEnd() ?? Data()
    let entry = String(decoding: bytes, as: UTF8.self).components(separatedBy: folder["c.db"] + "\n").dropFirst().first
    let match = try #require(entry?.firstMatch(of: /Size: +(\d+)(?s:.*?)Rss: +(\d+)/))
    return (Int(match.1) ?? 0, Int(match.2) ?? 0)
  }

  @Test func `a reader keeps its mapped pages after a commit, and maps the file anew once that has grown`() throws {
    let database = try SQLiteDatabase(path: folder["c.db"], isWritable: true, migrations: FilmCatalog.migrations)
    let writer = try database.connect(as: .writer)
    let addRows = """
      WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4000) \
      INSERT INTO notes SELECT zeroblob(1000) FROM n; PRAGMA wal_checkpoint(TRUNCATE)
      """
    try writer.run(script: "CREATE TABLE notes (text); CREATE TABLE marks (mark); \(addRows)")
    let reader = try database.connect(as: .reader)
    #expect(try reader.integer("SELECT count(*) FROM notes") == 4000)
    let first = try mapped()
    #expect(first.touched > 3000)

    try writer.run(script: "INSERT INTO marks VALUES (7); PRAGMA wal_checkpoint(TRUNCATE)")
    #expect(try reader.integer("SELECT mark FROM marks") == 7)
    #expect(try mapped().touched > 3000)

    try writer.run(script: addRows)
    #expect(try reader.integer("SELECT count(*) FROM notes") == 8000)
    #expect(try mapped().size > first.size + 3000)
    withExtendedLifetime(reader) {}
  }
}

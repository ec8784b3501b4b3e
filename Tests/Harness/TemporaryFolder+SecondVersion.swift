import MarqueeFilms
import MarqueeSQL

extension TemporaryFolder {
  /// A database of storage version 2 in which a script has run, opened by today's release and not yet migrated.
  func databaseOfSecondVersion(after script: String) throws -> any MigratableDatabase {
    let url = try TestCatalog.newPostgresURL()
    do {
      let old = try TestCatalog.database(
        url: url, path: self["c.db"], migrations: Array(FilmCatalog.migrations.prefix(2)))
      _ = try old.migrate { _ in }
      try old.connect(as: .writer).run(script: script)
    }
    return try TestCatalog.database(url: url, path: self["c.db"], migrations: FilmCatalog.migrations)
  }
}

#if PostgreSQL
  import MarqueeServices
  import MarqueeSQL
  import Synchronization

  /// Notices when another server has migrated the database to a version that this program does not know.
  ///
  /// From then on this one must not touch the catalog: its writes would leave out whatever the migration added.
  final class StorageVersionWatch: Sendable {
    static let query = "SELECT coalesce(max(version), 0) FROM migrations"

    private let knownVersion: Int
    private let log: @Sendable (String) -> Void
    private let newerVersion = Atomic(0)

    init(knownVersion: Int, log: @escaping @Sendable (String) -> Void) {
      self.knownVersion = knownVersion
      self.log = log
    }

    /// Takes the answer to `query`, and throws if the database is newer.
    func check(_ rows: Rows) throws {
      try rows.visit { row in
        let version = try row.integer(at: 0)
        guard version > knownVersion, newerVersion.exchange(version, ordering: .relaxed) == 0 else { return }
        log("stopped serving: \(UnusableCatalog(newerVersion: version, known: knownVersion))")
      }
      try check()
    }

    /// Throws if the database has ever been found to be newer.
    func check() throws {
      let version = newerVersion.load(ordering: .relaxed)
      guard version > 0 else { return }
      throw CatalogError(
        .unavailable,
        "The catalog has been migrated to version \(version), and this server knows only version \(knownVersion). "
          + "Nothing was stored. Use a server with the newer Marquee, and upgrade this one.")
    }
  }
#endif

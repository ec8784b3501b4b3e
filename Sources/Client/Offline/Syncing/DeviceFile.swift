import Foundation
import MarqueeClient

/// The file on the device: the copy's tables, the outbox, and a few settings.
///
/// Every step of a save or a sync is one transaction, so the app may be killed at any moment.
final class DeviceFile {
  /// The version of the tables below and of the JSON in them. A later one must migrate the outbox and the aliases, and
  /// may drop the copy, which can be downloaded again.
  static let formatVersion = 1
  /// "MrqO", by which the file is told from other SQLite files.
  private static let applicationID = 0x4D72_714F

  /// Who has signed in.
  struct Account: Codable {
    var token: String
    var user: UserAccount?
  }

  /// The device as the server knows it.
  struct Identity: Codable {
    var clientID = UUID().uuidString
    /// Whether the server may have heard of `clientID`, and about how many results it keeps for it.
    var pushedCount = 0
    /// The `lastWrite` of the latest push. A pull with the same one holds every applied write.
    var lastWrite: String?
    /// Earlier clients, which the server has yet to be told to forget.
    var retiredIDs: [String] = []
    var lastLocalID = 0
  }

  /// One generation of tables, and how far its pulls have come.
  struct Generation: Codable {
    let number: Int
    /// What the app asked for and where, and the parameters that this came to.
    let wish: Wish
    let query: String
    /// `nil` for the empty tables that are shown during the first download.
    var position: String?
    var syncedAt: Date?
  }

  struct Wish: Codable, Equatable {
    let url: URL
    let resources: [KeptResource]
  }

  /// The name under which a value is stored.
  struct Setting<Value: Codable> {
    let name: String

    static var account: Setting<Account> { .init(name: "account") }
    static var identity: Setting<Identity> { .init(name: "identity") }
    /// The tables that queries read, and those that a download is filling.
    static var shown: Setting<Generation> { .init(name: "shown") }
    static var downloading: Setting<Generation> { .init(name: "downloading") }

    static func schema(of generation: Int) -> Setting<CopySchema> { .init(name: "schema\(generation)") }
  }

  let database: Database
  private var knownTables: [Int: CopyTables] = [:]

  var outbox: Outbox { Outbox(database: database) }

  init(path: String) throws {
    database = try Database(path: path)
    // Two objects on one file would push each other's writes, and miss each other's saves.
    try database.execute("PRAGMA locking_mode = EXCLUSIVE")
    try database.transaction {
      let version = try database.value("PRAGMA user_version").integer ?? 0
      let isEmpty = try database.value("SELECT count(*) FROM sqlite_master") == .integer(0)
      guard try isEmpty || database.value("PRAGMA application_id") == .integer(Self.applicationID) else {
        throw StorageError(
          .damaged, "The file \(path) is a database, but not a copy of a catalog. Choose another path.")
      }
      guard version <= Self.formatVersion else {
        throw StorageError(.newerFormat, "The file \(path) was written by a later version of this app. Update the app.")
      }
      if isEmpty { try createTables() }
    }
  }

  private func createTables() throws {
    let own: [SQL] = [
      "CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
      "CREATE TABLE waiting_pages (number INTEGER PRIMARY KEY, json TEXT NOT NULL)",
      "PRAGMA application_id = \(raw: String(Self.applicationID))",
      "PRAGMA user_version = \(raw: String(Self.formatVersion))",
    ]
    for statement in own + Outbox.tables + Overlay.tables + Aliases.tables { try database.execute(statement) }
  }

  /// Removes everything, and leaves no trace of it in the file or its journal.
  func erase() throws {
    try database.transaction {
      try database.dropTables(where: "name NOT GLOB 'sqlite_*'")
      try createTables()
    }
    knownTables = [:]
    try database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
  }

  // MARK: Settings

  func value<Value>(of setting: Setting<Value>) throws -> Value? {
    try database.value("SELECT json FROM settings WHERE name = \(setting.name)").decoded() as Value?
  }

  func set<Value>(_ setting: Setting<Value>, to value: Value?) throws {
    guard let value else { return try database.execute("DELETE FROM settings WHERE name = \(setting.name)") }
    try database.execute("INSERT OR REPLACE INTO settings VALUES (\(setting.name), \(try JSON.text(of: value)))")
  }

  @discardableResult
  func changeIdentity(_ change: (inout Identity) -> Void) throws -> Identity {
    var identity = try value(of: .identity) ?? Identity()
    change(&identity)
    try set(.identity, to: identity)
    return identity
  }

  // MARK: Tables

  func tables(of generation: Generation) throws -> CopyTables {
    if let known = knownTables[generation.number] { return known }
    guard let schema = try value(of: .schema(of: generation.number)) else {
      throw StorageError(
        .damaged, "The file \(database.path) has lost the copy's schema. Move it away, and sync again.")
    }
    let tables = CopyTables(database, schema: schema, generation: generation.number)
    knownTables[generation.number] = tables
    return tables
  }

  func shownTables() throws -> CopyTables? { try value(of: .shown).map(tables) }

  func addGeneration(for wish: Wish, query: String, schema: CopySchema) throws -> Generation {
    let generation = Generation(number: (try value(of: .shown)?.number ?? 0) + 1, wish: wish, query: query)
    knownTables[generation.number] = nil
    try set(.schema(of: generation.number), to: schema)
    try tables(of: generation).create()
    return generation
  }

  func drop(_ setting: Setting<Generation>) throws {
    guard let generation = try value(of: setting) else { return }
    try CopyTables.drop(generation: generation.number, in: database)
    try set(.schema(of: generation.number), to: nil)
    try set(setting, to: nil)
    knownTables[generation.number] = nil
  }
}

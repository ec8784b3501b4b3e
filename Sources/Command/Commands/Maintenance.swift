import Foundation
import MarqueeAPI
import MarqueeFilms
import MarqueeSQL
import MarqueeSQLite

extension Command {
  static let backup = Command(
    name: "backup", operands: "FILE", summary: "Copy the catalog to a SQLite file, also beside a live server",
    options: [.database]
  ) { arguments in
    let destination = arguments.operands[0]
    guard destination != "-" else {
      throw UsageError("backup needs a file; to stream the catalog, use 'marquee export'")
    }
    guard !FileManager.default.fileExists(atPath: destination) else {
      throw Failure("\(destination) exists; name a new file, or remove it")
    }
    try SQLiteDatabase(
      path: try arguments.sqlitePath(for: "backup"), isWritable: false, migrations: FilmCatalog.migrations
    ).backUp(to: destination)
    try Console.print("backed up to \(destination)")
  }

  static let restore = Command(
    name: "restore", operands: "FILE", summary: "Replace the catalog with a backup",
    notes:
      "The server must be stopped. The backup is checked first, and the catalog that it replaces is kept beside it.",
    options: [.database]
  ) { arguments in
    let path = try arguments.sqlitePath(for: "restore")
    guard path != SQLiteDatabase.inMemory else { throw UsageError("restore needs a file as --db") }
    let kept = try SQLiteDatabase.restore(
      path, from: arguments.operands[0], schema: FilmCatalog.schema, migrations: FilmCatalog.migrations)
    try Console.print(
      "restored \(path) from \(arguments.operands[0])" + (kept.map { "; the catalog it replaced is \($0)" } ?? ""))
  }

  static let check = Command(
    name: "check", summary: "Verify the file, the links, the counts and the search index", options: [.database]
  ) { arguments in
    let faults = try arguments.catalogFaults()
    try Console.print(
      faults.isEmpty
        ? "ok: the file, the links, the counts and the search index are sound" : faults.joined(separator: "\n"))
    if !faults.isEmpty, faults.allSatisfy({ $0.hasPrefix(Audit.loopPrefix) }) {
      throw Failure("nothing is damaged, but a tree has loops; mend them, or declare it with \"allowLoops\": true")
    }
    guard faults.isEmpty else {
      throw Failure(
        "the catalog has faults; restore a backup, or export it and import that into a new one, which rebuilds counts and index"
      )
    }
  }

  static let migrate = Command(
    name: "migrate", summary: "List and apply pending migrations",
    notes: "A SQLite catalog is first copied to a file beside it.",
    options: [.database, Option("dry-run", nil, "Only list them")]
  ) { arguments in
    let isDryRun = try arguments.flag("dry-run")
    let database = try arguments.database(isWritable: !isDryRun, isDryRun: isDryRun)
    defer { database.close() }
    let steps = try isDryRun ? database.pendingMigrations() : database.migrateShowingProgress()
    let renames = try isDryRun ? database.pendingRenames().map { "pending rename: \($0)" } : []
    let lines = renames + steps.map { "\(isDryRun ? "pending" : "applied") \($0.version): \($0.migration.name)" }
    try Console.print(steps.isEmpty ? "the catalog is up to date" : lines.joined(separator: "\n"))
  }

  static let openAPI = Command(
    name: "openapi", summary: "Print the OpenAPI document", options: [Option("json", nil, "As JSON, not YAML")]
  ) { arguments in
    let document = OpenAPI(for: try FilmCatalog.schema)
    try Console.write(Array((try arguments.flag("json") ? document.json : document.yaml).utf8))
  }
}

import Foundation
import MarqueeJSON
import Testing

/// A real server that can be killed, backed up and restored. On PostgreSQL it is two replicas.
final class SimulatedServer {
  private let folder = TemporaryFolder()
  private let postgresURL: String?
  private(set) var replicas: [ServerProgram] = []

  private var database: String { postgresURL ?? folder["catalog.db"] }
  private var schemaName: String { postgresURL?.components(separatedBy: "%3D").last ?? "" }

  init() throws {
    postgresURL = try TestCatalog.newPostgresURL()
    try start()
  }

  private func start() throws {
    replicas = try (0..<(postgresURL == nil ? 1 : 2)).map { _ in try ServerProgram("--db", database) }
  }

  func killAndRestart(_ index: Int) throws {
    try #require(replicas[index].program.stop(with: SIGKILL) == 128 + SIGKILL, "\(replicas[index].program.log)")
    replicas[index] = try ServerProgram("--db", database)
  }

  func backUp() throws {
    guard let postgresURL else { return try run([Environment.binary, "backup", folder["backup"], "--db", database]) }
    try run(["pg_dump", "--schema", schemaName, "--file", folder["backup"], postgresURL])
  }

  /// Follows the steps of the manual.
  func restore() throws {
    for replica in replicas { replica.program.stop() }
    if let postgresURL {
      let drop = "DROP SCHEMA \(schemaName) CASCADE"
      try run([
        "psql", "--quiet", "--set", "ON_ERROR_STOP=1", "--command", drop, "--file", folder["backup"], postgresURL,
      ])
      try run([Environment.binary, "reset-feed", "--db", database])
    } else {
      try run([Environment.binary, "restore", folder["backup"], "--db", database])
    }
    try start()
  }

  func check() throws { try run([Environment.binary, "check", "--db", database]) }

  private func run(_ words: [String]) throws {
    let program = try Program(words)
    try #require(program.status == 0, "\(program.output) \(program.log)")
  }
}

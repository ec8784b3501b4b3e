import Foundation
import Testing

/// A new database in the tests' PostgreSQL cluster, which is dropped when it is released.
final class ScratchDatabase {
  let url: String
  private let name = "release\(UInt64.random(in: 0...UInt64.max))"
  private let clusterURL: String

  init() throws {
    clusterURL = try #require(Environment.postgresURL)
    var parts = try #require(URLComponents(string: clusterURL))
    parts.path = "/\(name)"
    url = try #require(parts.string)
    try Self.psql(clusterURL, "--command", "CREATE DATABASE \(name)")
  }

  deinit { try? Self.psql(clusterURL, "--command", "DROP DATABASE \(name) WITH (FORCE)") }

  func load(dump path: String) throws { try Self.psql(url, "--single-transaction", "--file", path) }

  func run(_ sql: String) throws { try Self.psql(url, "--command", sql) }

  /// Leaves out the `\restrict` lines, which an older psql does not know.
  func dump() throws -> String {
    try Program.output(of: ["pg_dump", "--no-owner", url]).replacing(/\\(un)?restrict \w+\n/, with: "")
  }

  func refuseConnections() throws {
    try Self.psql(
      clusterURL, "--command", "ALTER DATABASE \(name) ALLOW_CONNECTIONS false",
      "--command", "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '\(name)'")
  }

  private static func psql(_ url: String, _ arguments: String...) throws {
    try Program.output(of: ["psql", "--no-psqlrc", "--set", "ON_ERROR_STOP=1", "--dbname", url] + arguments)
  }
}

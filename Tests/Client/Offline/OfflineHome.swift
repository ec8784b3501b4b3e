import Foundation
import MarqueeClient
import MarqueeJSON
import MarqueeOffline
import Testing

/// A server with the example catalog and the member Ann, which can be stopped and started again at the same address.
final class OfflineHome {
  static let password = "correct horse battery"
  static let diary: [KeptResource] = [
    .all(Viewing.self), .all(Rating.self), .all(CatalogList.self), .referenced(Film.self),
  ]

  let folder = TemporaryFolder()
  private(set) var server: ServerProgram

  init() throws {
    server = try ServerProgram("--db", folder["catalog.db"], "--example")
    try addUser("ann")
  }

  func addUser(_ name: String, role: String = "member") throws {
    let user: JSONValue = ["name": .string(name), "role": .string(role), "password": .string(Self.password)]
    try #require(server.post("/v1/users", user).status == 201)
  }

  func startAgain() throws { server = try ServerProgram("--db", folder["catalog.db"], "--port", String(server.port)) }

  func open(
    _ file: String = "copy.db", keeping kept: [KeptResource] = diary, port: Int? = nil, syncsAutomatically: Bool = false
  )
    async throws -> OfflineCatalog
  {
    try await OfflineCatalog(
      url: try #require(URL(string: "http://127.0.0.1:\(port ?? server.port)")),
      file: URL(fileURLWithPath: folder[file]),
      keeping: kept, syncsAutomatically: syncsAutomatically)
  }

  /// A copy that has signed in and synced.
  func device(_ file: String = "copy.db", of user: String = "ann", keeping kept: [KeptResource] = diary) async throws
    -> OfflineCatalog
  {
    let catalog = try await open(file, keeping: kept)
    try await catalog.signIn(name: user, password: Self.password)
    try await catalog.sync()
    return catalog
  }
}

extension OfflineCatalog {
  var myViewings: [Viewing] { get throws { try fetch(Viewing.query.where { $0.userId == .me }) } }

  var refusedCodes: [Problem.Code] { get throws { try state().refused.map(\.problem.code) } }
}

/// The code of the `Problem` that some work throws.
func problemCode(of work: () async throws -> some Any) async throws -> Problem.Code? {
  do {
    _ = try await work()
    return nil
  } catch let problem as Problem { return problem.code }
}

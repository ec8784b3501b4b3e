import Foundation
import MarqueeClient
import Testing

@testable import MarqueeOffline

@Suite struct OfflineFileTests {
  private let home: OfflineHome

  init() throws { home = try OfflineHome() }

  private func fileHolds(_ text: String) -> Bool {
    home.folder.names.filter { $0.hasPrefix("copy.db") }.contains {
      Data(home.folder.read($0)).range(of: Data(text.utf8)) != nil
    }
  }

  @Test(arguments: [true, false])
  func `after another user has signed in, the file holds nothing of the first`(signsOut: Bool) async throws {
    for name in ["annabelle", "bob"] { try home.addUser(name) }
    let catalog = try await home.device(of: "annabelle")
    let viewing = try await catalog.save(
      Viewing.create {
        $0.filmId = 21
        $0.note = "first secret"
      }
    ).value
    try await catalog.sync()
    try await catalog.save(viewing.update { $0.note = String(repeating: "second secret ", count: 1000) })
    try await catalog.sync()
    let traces = ["annabelle", "second secret", "Shrek", try await catalog.token]
    #expect(traces.filter(fileHolds) == traces)
    let firstClient = try await catalog.onlineClient()

    if signsOut {
      try await catalog.save(Viewing.update(id: viewing.id) { $0.note = "unsent secret" })
      try await catalog.signOut(discardingUnsentWrites: true)
    }
    try await catalog.signIn(name: "bob", password: OfflineHome.password)
    try await catalog.sync()
    #expect((traces + ["secret"]).filter(fileHolds) == [])
    #expect(try await problemCode { try await firstClient.me() } == .unauthorized)
  }

  @Test func `unsent writes keep a user from signing out, and another from signing in`() async throws {
    try home.addUser("bob")
    let catalog = try await home.device()
    try await catalog.save(Viewing.create { $0.filmId = 1 })
    await #expect(throws: UnsentWrites(count: 1)) { try await catalog.signOut() }
    await #expect(throws: UnsentWrites(count: 1)) {
      try await catalog.signIn(name: "bob", password: OfflineHome.password)
    }
    try await catalog.sync()
    let client = try await catalog.onlineClient()
    try await catalog.signOut()
    #expect(try await problemCode { try await client.me() } == .unauthorized)
    #expect(try await catalog.state().connection == .signedOut)
  }

  @Test func `an ended session keeps the writes for the next one`() async throws {
    let catalog = try await home.device()
    try await catalog.onlineClient().signOut()
    try await catalog.save(Viewing.create { $0.filmId = 1 })
    #expect(try await problemCode { try await catalog.sync() } == .unauthorized)
    #expect(try await catalog.state().connection == .signedOut)
    try await catalog.signIn(name: "ann", password: OfflineHome.password)
    try await catalog.sync()
    #expect(try await catalog.myViewings.map(\.id) == [5])
  }

  @Test func `a file is refused if it is open, of a later format, or another program's`() async throws {
    func reason(opening file: String) async -> StorageError.Reason? {
      do {
        await (try await home.open(file)).close()
        return nil
      } catch { return (error as? StorageError)?.reason }
    }
    let catalog = try await home.open()
    #expect(await reason(opening: "copy.db") == .inUse)
    await catalog.close()
    try Database(path: home.folder["copy.db"]).execute("PRAGMA user_version = 2")
    #expect(await reason(opening: "copy.db") == .newerFormat)
    try Database(path: home.folder["notes.db"]).execute("CREATE TABLE notes (text)")
    #expect(await reason(opening: "notes.db") == .damaged)
  }

  @Test func `the manual's examples print what the page shows`() throws {
    let page = try String(contentsOfFile: "\(Environment.root)/docs/offline.md", encoding: .utf8)
    let examples = page.components(separatedBy: "```swift\n").dropFirst().map { $0.components(separatedBy: "```")[0] }
      .joined()
    let program = ClientProgram(
      "let file = URL(fileURLWithPath: \(home.folder["copy.db"].debugDescription))\n" + examples)
    let printed = try program.run(against: home.server, linking: ["MarqueeClient", "MarqueeOffline", "MarqueeText"])
    #expect(printed == examples.matches(of: /\/\/ Prints (.*)/).map { String($0.1) })
  }

  /// A later version of the library must still read this text.
  @Test func `an unsent write of format 1 is pushed`() async throws {
    await (try await home.device()).close()
    let write = """
      {"body":{"filmId":2},"id":"7C9E6679-7425-40DE-944B-E07FC1F90AE7","localID":-1,"method":"POST","query":"onConflict=error",\
      "savedAt":"2026-01-02T03:04:05Z","target":{"resource":"viewings"}}
      """
    try Database(path: home.folder["copy.db"]).execute(
      "INSERT INTO outbox (id, write, stage) VALUES ('7C9E6679-7425-40DE-944B-E07FC1F90AE7', \(write), 'unsent')")
    let catalog = try await home.open()
    try await catalog.sync()
    #expect(try await catalog.myViewings.map(\.filmId) == [2])
  }
}

extension OfflineCatalog {
  fileprivate var token: String { get throws { try file.value(of: .account)?.token ?? "" } }
}

import Foundation
import MarqueeClient
import Testing

@testable import MarqueeOffline

/// A restored dump gives out ids again. So the id in a push's result may be that of another record in the copy.
@Suite struct OfflineRestoreTests {
  private let home: OfflineHome
  private let catalog: OfflineCatalog

  init() async throws {
    home = try OfflineHome()
    catalog = try await home.device()
  }

  private func dump() throws {
    try #require(try Program.marquee("backup", home.folder["dump.db"], "--db", home.folder["catalog.db"]).status == 0)
  }

  /// Unlike `marquee restore`, this does not know the ids that were given out after the dump.
  private func restoreDump() async throws {
    home.server.program.stop()
    try #require(rename(home.folder["dump.db"], home.folder["catalog.db"]) == 0)
    try #require(try Program.marquee("reset-feed", "--db", home.folder["catalog.db"]).status == 0)
    try home.startAgain()
    try await catalog.signIn(name: "ann", password: OfflineHome.password)
  }

  private func logViewing(of film: Int) async throws { try await catalog.save(Viewing.create { $0.filmId = film }) }
  private func push() async throws { try await catalog.inTurn { try await $0.push(with: $1) } }
  private func pull() async throws { try await catalog.inTurn { try await $0.pull(with: $1) } }

  private var filmsByViewing: [Int: Int?] {
    get async throws { Dictionary(uniqueKeysWithValues: try await catalog.myViewings.map { ($0.id, $0.filmId) }) }
  }

  @Test func `a new record does not fall on the old one that had its id`() async throws {
    try dump()
    try await logViewing(of: 1)
    try await catalog.sync()
    try await restoreDump()
    try await logViewing(of: 2)
    try await logViewing(of: 9999)
    try await push()
    #expect(try await filmsByViewing == [5: 1, -2: 2])
    try await pull()
    #expect(try await filmsByViewing == [5: 2])
  }

  @Test func `an unsent delete does not hide the record that has got its id`() async throws {
    try dump()
    try await logViewing(of: 1)
    try await catalog.sync()
    // Records are told apart by the second in which they were created.
    try await Task.sleep(for: .seconds(1))
    try await restoreDump()
    try await logViewing(of: 2)
    try await push()
    try await catalog.save(Viewing.delete(id: 5))
    try await pull()
    #expect(try await filmsByViewing == [5: 2])
    try await catalog.sync()
    #expect(try await filmsByViewing == [5: 2])
  }

  @Test func `a write that was taken back does not fall on the record that has got its id`() async throws {
    try dump()
    try await logViewing(of: 1)
    try await push()
    try await restoreDump()
    try await catalog.onlineClient().save(Viewing.create { $0.filmId = 2 })
    try await pull()
    #expect(try await filmsByViewing == [-1: 1, 5: 2])
    try await catalog.sync()
    #expect(try await filmsByViewing == [5: 2, 6: 1])
  }

  @Test func `a write that was taken back is sent again before the later ones`() async throws {
    try dump()
    try await logViewing(of: 1)
    try await push()
    try await restoreDump()
    try await logViewing(of: 2)
    try await catalog.sync()
    #expect(try await filmsByViewing == [5: 1, 6: 2])
  }

  @Test func `a record is shown once although the dump's last write has been discarded`() async throws {
    try await logViewing(of: 1)
    try await logViewing(of: 9999)
    try await push()
    try await catalog.discard(try #require(try await catalog.state().refused.first))
    try dump()
    try await logViewing(of: 2)
    try await push()
    try await restoreDump()
    try await pull()
    #expect(try await filmsByViewing == [-1: 1, -3: 2])
    try await catalog.sync()
    #expect(try await filmsByViewing == [5: 1, 6: 2])
  }
}

import Foundation
import Synchronization
import Testing

@testable import MarqueeAPI

@Suite struct DownloadPlacesTests {
  /// Each thread leaves a heap behind, so more threads than places would take memory that no budget counts.
  @Test func `downloads use the threads of earlier ones`() throws {
    let (places, schema) = (DownloadPlaces(limit: 1), try TestCatalog().store.schema)
    let download = Download(type: Download.csvType, fileName: "films.csv")
    let threads = Mutex<[String]>([])
    for _ in 0..<20 {
      let isStarted = places.start(download, in: schema) {
        let thread = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/thread-self")
        threads.withLock { $0 += thread.map { [$0] } ?? [] }
      }
      try #require(isStarted && eventually { places.count == 0 })
    }
    let used = threads.withLock { $0 }
    #expect(used.count == 20)
    // An export and a backup each have a place beside the one that is shared.
    #expect(Set(used).count <= 3)
  }
}

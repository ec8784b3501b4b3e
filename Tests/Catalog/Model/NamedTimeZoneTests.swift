import Foundation
import MarqueeModel
import Testing

@Suite struct NamedTimeZoneTests {
  private typealias Offsets = NamedTimeZone.Offsets

  /// SQLite asks Foundation for each time, and PostgreSQL searches the offsets.
  @Test func `the offsets of every zone agree with Foundation at each change and at random times`() throws {
    var random = SeededRandom(seed: 1)
    for name in TimeZone.knownTimeZoneIdentifiers {
      let zone = try #require(TimeZone(identifier: name))
      let offsets = try NamedTimeZone(name).offsets
      func actual(at time: Int) -> Int { zone.secondsFromGMT(for: Date(timeIntervalSince1970: Double(time))) }
      func listed(at time: Int) -> Int {
        let early = min(time, Offsets.cycleStart + (time - Offsets.cycleStart) % Offsets.cycle)
        return offsets.values[offsets.changes.firstIndex { $0 > early } ?? offsets.changes.count]
      }
      #expect(offsets.changes.map { actual(at: $0 - 1) } == offsets.values.dropLast(), "\(name)")
      let times = (0..<10).map { _ in random.integer(Timestamp.range) }
      #expect(times.map(listed) == times.map(actual), "\(name)")
    }
  }
}

import Foundation
import MarqueeJSON
import Testing

@Suite struct ReleaseReplayTests {
  struct Replay: Sendable, CustomTestStringConvertible {
    let recording: Recording
    let engine: Engine

    var testDescription: String { "\(recording.release.name) \(recording.name) on \(engine)" }
  }

  /// While a release is being recorded, its binary is held only to its own recording.
  static func replays() throws -> [Replay] {
    try (ReleaseRecorder.commit.map { [Release(name: $0)] } ?? Release.all).flatMap(\.recordings).flatMap { recording in
      try Engine.available.filter { try !recording.entries(on: $0).isEmpty }.map {
        Replay(recording: recording, engine: $0)
      }
    }
  }

  @Test(arguments: Break.allCases)
  func `a break has its entry in the changelog`(change: Break) throws {
    let changelog = try String(contentsOfFile: Environment.root + "/CHANGELOG.md", encoding: .utf8)
    #expect(changelog.contains("\n### \(change.rawValue)\n"))
  }

  @Test(arguments: try replays())
  func `today's binary opens what a release stored and answers as the release did`(replay: Replay) throws {
    let stage = try Stage(on: replay.engine, with: replay.recording.release)
    let entries = try replay.recording.entries(on: replay.engine)
    if replay.engine == .postgres, entries.first?.step.needsMigratedPostgres == true {
      try #require(stage.perform(.run("migrate --db {catalog}"))["exit"] == 0)
    }
    for (index, entry) in entries.enumerated() {
      let step = try entry.breaks.reduce(entry.step) { try $1.upgrading($0) }
      let result = try stage.perform(step)
      func lasting(_ result: JSONValue) -> JSONValue { entry.breaks.reduce(result) { $1.lastingPart(of: $0) } }
      var differences = Comparison().differences(from: lasting(entry.result), to: lasting(result))
      if !entry.breaks.isEmpty, try step.json == entry.step.json,
        Comparison().differences(from: entry.result, to: result).isEmpty
      {
        differences.append("It is marked as broken, but still holds. Remove the mark.")
      }
      guard !differences.isEmpty else { continue }
      let place = "\(replay.recording.file):\(index + 1) \(try entry.step.json.text.prefix(300))"
      Issue.record("\(([place] + differences.prefix(10)).joined(separator: "\n  "))")
    }
  }
}

extension Step {
  /// A command that only reads never upgrades a PostgreSQL catalog, so the manual has operators run `migrate` first.
  fileprivate var needsMigratedPostgres: Bool {
    guard case .command(let arguments, _, _, _) = self else { return false }
    return arguments.hasPrefix("history ") || arguments.hasPrefix("schema ")
  }
}

import Foundation
import MarqueeJSON
import Testing

/// A folder in `Fixtures`: what one release stored, and how it answered.
struct Release: Sendable, CustomTestStringConvertible {
  static let fixtures = Environment.root + "/Tests/Releases/Fixtures"
  /// What a user of the release would have on disk.
  static let storedFiles = ["marquee.db.gz", "backup.db.gz", "export.jsonl", "marquee.keys"]

  static var all: [Release] { names(in: fixtures).map(Release.init) }

  /// The release's commit.
  let name: String

  var testDescription: String { name }

  subscript(file: String) -> String { "\(Self.fixtures)/\(name)/\(file)" }

  var recordings: [Recording] {
    Self.names(in: self["scenarios"]).map { Recording(release: self, name: $0.replacing(".jsonl", with: "")) }
  }

  func lines(of file: String) throws -> [JSONValue] {
    try Data(contentsOf: URL(fileURLWithPath: self[file])).split(separator: 0x0A).map {
      try JSONParser.parse(Array($0))
    }
  }

  func write(_ lines: [JSONValue], to file: String) throws {
    try Data(lines.flatMap { $0.bytes + [0x0A] }).write(to: URL(fileURLWithPath: self[file]))
  }

  private static func names(in folder: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
  }
}

/// A scenario as a release ran it. Each line of its file has a `step`, and the result under `both` or under the name of
/// each engine that it ran on. `broken` lists the `Break`s that have changed it since.
struct Recording: Sendable {
  typealias Entry = (step: Step, result: JSONValue, breaks: [Break])

  let release: Release
  let name: String

  var file: String { "scenarios/\(name).jsonl" }

  /// Returns no entries if the scenario is not for that engine.
  func entries(on engine: Engine) throws -> [Entry] {
    try release.lines(of: file).compactMap { line in
      guard let result = line["both"] ?? line[engine.rawValue] else { return nil }
      let breaks = try (line["broken"]?.array ?? []).map { try #require($0.string.flatMap(Break.init)) }
      return (try Step(json: try #require(line["step"])), result, breaks)
    }
  }

  func write(_ steps: [Step], results: [Engine: [JSONValue]]) throws {
    let lines = try steps.enumerated().map { index, step -> JSONValue in
      var line: JSONObject = ["step": try step.json]
      let (sqlite, postgres) = (results[.sqlite]?[index], results[.postgres]?[index])
      if sqlite == postgres {
        line["both"] = sqlite
      } else {
        line[Engine.sqlite.rawValue] = sqlite
        line[Engine.postgres.rawValue] = postgres
      }
      return .object(line)
    }
    try release.write(lines, to: file)
  }
}

import Foundation
import MarqueeJSON
import Testing

/// Writes a release's fixtures with that release's binary. It runs only under `scripts/record-release`.
@Suite struct ReleaseRecorder {
  static let commit = ProcessInfo.processInfo.environment["MARQUEE_TEST_RECORD"]

  /// The server forgets idempotent answers after a day and history after 30 days. Dating them a century ahead
  /// keeps them in force whenever the tests run, and lets their times be compared exactly.
  private static let postponeExpiry = """
    UPDATE changes SET made_at = made_at + 3155760000; UPDATE stored_answers SET created_at = created_at + 3155760000;
    UPDATE changesets SET made_at = made_at + 3155760000; UPDATE import_changes SET made_at = made_at + 3155760000;
    """

  @Test(.enabled(if: commit != nil))
  func `a release's files and answers are recorded`() throws {
    let release = Release(name: try #require(Self.commit))
    try #require(Engine.available == Engine.allCases, "Recording needs PostgreSQL.")
    try? FileManager.default.removeItem(atPath: release["scenarios"])
    try FileManager.default.createDirectory(atPath: release["scenarios"], withIntermediateDirectories: true)
    // The digests come from today's source, so those of an earlier recording must never be replaced.
    if !FileManager.default.fileExists(atPath: release[MigrationDigests.file]) {
      try release.write(try Engine.allCases.flatMap(MigrationDigests.current), to: MigrationDigests.file)
    }
    let nextPages = try storeFiles(of: release)
    // A stored time must not be taken for the time of a write in a scenario.
    Thread.sleep(forTimeInterval: 3)
    for scenario in Script.scenarios(nextPages: nextPages) {
      var results: [Engine: [JSONValue]] = [:]
      for engine in scenario.engines { results[engine] = try run(scenario, on: engine, with: release) }
      try Recording(release: release, name: scenario.name).write(scenario.steps, results: results)
    }
  }

  /// A crash must never be recorded as the right result, so a scenario in which the release crashes is run again.
  private func run(_ scenario: Scenario, on engine: Engine, with release: Release, attempts: Int = 10) throws
    -> [JSONValue]
  {
    let results = try scenario.steps.map(try Stage(on: engine, with: release).perform)
    let hasCrashed = results.contains { $0["exit"]?.integer ?? 0 > 128 || $0["status"] == 0 }
    guard hasCrashed else { return results }
    print("The release crashed or gave no answer in '\(scenario.name)' on \(engine).")
    try #require(attempts > 1)
    return try run(scenario, on: engine, with: release, attempts: attempts - 1)
  }

  /// Returns the `next` addresses that the release gave for `Script.pagedLists`.
  private func storeFiles(of release: Release) throws -> [String] {
    let (sqlite, postgres) = (try Stage(on: .sqlite), try Stage(on: .postgres))
    try makeKeys(on: sqlite, for: release)
    postgres.keys = sqlite.keys
    postgres.folder.write("marquee.keys", sqlite.folder.read("marquee.keys"))
    for steps in Script.catalogHistory {
      for step in steps { try performInOneSecond(step, on: [sqlite, postgres]) }
      // This makes `updatedAt` differ from `createdAt`.
      Thread.sleep(forTimeInterval: 1)
    }
    try succeed(.serveCatalog, on: sqlite)
    let nextPages = try Script.pagedLists.map { target in
      try succeed(.get(target), on: sqlite)
      return try #require(sqlite.lastAnswer?["next"].string)
    }
    try succeed(.get("/v1/changes"), on: sqlite)
    try #require(sqlite.lastAnswer?["latest"].integer == Script.lastStoredChange)
    try succeed(.get("/v1/changesets"), on: sqlite)
    try #require(sqlite.lastAnswer?["data.0.id"].integer == Script.lastStoredChangeset)
    try succeed(.stop, on: sqlite)

    let database = try #require(postgres.database)
    try database.run(Self.postponeExpiry)
    try database.dump().write(toFile: release["postgres.sql"], atomically: false, encoding: .utf8)
    try Program.output(of: ["sqlite3", sqlite.folder["marquee.db"], Self.postponeExpiry])
    try succeed(.run("backup backup.db"), on: sqlite)
    try succeed(.run("export"), on: sqlite)
    sqlite.folder.write("export.jsonl", sqlite.lastOutput.utf8)
    try Program.output(of: ["gzip", "--best", "--no-name", sqlite.folder["marquee.db"], sqlite.folder["backup.db"]])
    try Program.output(of: ["cp"] + Release.storedFiles.map { sqlite.folder[$0] } + [release[""]])
    return nextPages
  }

  private func makeKeys(on stage: Stage, for release: Release) throws {
    let lines = try [("reader", "read"), ("writer", "write"), ("admin", "admin")].map { name, role -> JSONValue in
      try succeed(.run("key \(name) --role \(role) --keys marquee.keys"), on: stage)
      stage.keys[name] = stage.lastOutput.trimmingCharacters(in: .newlines)
      return ["name": .string(name), "key": JSONValue(stage.keys[name])]
    }
    try release.write(lines, to: "key-texts.jsonl")
  }

  /// When both engines store the same times, one recorded result serves both.
  private func performInOneSecond(_ step: Step, on stages: [Stage]) throws {
    let fraction = Date.now.timeIntervalSince1970.truncatingRemainder(dividingBy: 1)
    if !(0.05...0.4).contains(fraction) { Thread.sleep(forTimeInterval: 1.05 - fraction) }
    for stage in stages { try succeed(step, on: stage) }
  }

  private func succeed(_ step: Step, on stage: Stage) throws {
    let result = try stage.perform(step)
    try #require(result["status"]?.integer ?? 200 < 300, "\(step) gave \(result.text)")
    try #require(result["exit"]?.integer ?? 0 == 0, "\(step) gave \(result.text)")
  }
}

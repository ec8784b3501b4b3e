import MarqueeJSON
import Testing

/// Holds each release's recordings against that release's own lists of what it can do.
@Suite struct ReleaseCoverageTests {
  /// No single request causes these. `busy` takes other clients' load, and `internalError` takes a fault in the server.
  static let unrecordedCodes: Set = ["busy", "internalError"]

  private func entries(of release: Release) throws -> [Recording.Entry] {
    try release.recordings.flatMap { try $0.entries(on: .sqlite) + $0.entries(on: .postgres) }
  }

  private func list(at path: String, in entries: [Recording.Entry]) throws -> [JSONValue] {
    try #require(entries.lazy.compactMap { $0.result.at(path).array }.first { !$0.isEmpty })
  }

  /// The method and the path's segments of a step that makes a request.
  private func segments(of step: Step) -> [Substring]? {
    switch step {
    case .request(let line, _, _, _, _): line.prefix { $0 != "?" }.split(separator: "/")
    case .download(let target, _): "GET \(target)".split(separator: "/")
    default: nil
    }
  }

  @Test(arguments: ["2d46904", "ea10283"])
  func `a release has its fixtures`(commit: String) {
    #expect(Release.all.map(\.name).contains(commit))
  }

  @Test(arguments: Release.all)
  func `every route of a release has a recorded success`(release: Release) throws {
    let entries = try entries(of: release)
    let routes = try list(at: "listing.routes", in: entries).map { route in
      "\(route["method"]?.string ?? "") \(route["path"]?.string ?? "")".split(separator: "/")
    }
    let successes = entries.filter { (200..<300).contains($0.result["status"]?.integer ?? 0) }
    let reached = successes.compactMap { segments(of: $0.step) }.compactMap { request in
      // A route that is spelled out wins, so `/v1/films/count` does not count for `/v1/films/{id}`.
      routes.first { $0 == request } ?? routes.first { $0.elementsEqual(request) { $0 == $1 || $0.hasPrefix("{") } }
    }
    #expect(Set(routes).subtracting(reached).map { $0.joined(separator: "/") } == [])
  }

  @Test(arguments: Release.all)
  func `every error code of a release that a request can cause is recorded`(release: Release) throws {
    let entries = try entries(of: release)
    let codes = try list(at: "listing.errorCodes", in: entries).compactMap(\.string)
    let recorded = entries.compactMap { $0.result["json"]?["code"]?.string }
    #expect(Set(codes).subtracting(recorded) == Self.unrecordedCodes)
  }

  @Test(arguments: Release.all)
  func `every command of a release has a recorded success`(release: Release) throws {
    let entries = try entries(of: release)
    var (listed, run): ([String], Set<String>) = ([], [])
    for (step, result, _) in entries {
      if case .serve = step { run.insert("serve") }
      guard case .command(let arguments, _, _, _) = step, result["exit"] == 0 else { continue }
      if arguments == "--help" { listed = result["listing"]?.array?.compactMap(\.string) ?? [] }
      if !arguments.contains("--help") { run.insert(String(arguments.prefix { $0 != " " })) }
    }
    try #require(!listed.isEmpty)
    #expect(Set(listed).subtracting(run) == [])
  }
}

import Foundation
import MarqueeJSON
import MarqueeModel
import MarqueeSQL
import MarqueeServices
import MarqueeTMDB

extension Option {
  static let tmdbAddress = Option("tmdb-url", "URL", "Where to ask in place of TMDB, such as a stand-in").alsoVariable
}

extension Arguments {
  /// `nil` without a token. The token is no option, because other users can see a command's arguments.
  func tmdbService() throws -> TMDBService? {
    let address = try value("tmdb-url", expecting: "an http or https URL without a query") {
      $0.wholeMatch(of: /https?:\/\/[^\s?#@]+/) == nil ? nil : $0
    }
    guard let token = ProcessInfo.processInfo.environment["MARQUEE_TMDB_TOKEN"]?.trimmed, !token.isEmpty else {
      return nil
    }
    guard token.utf8.allSatisfy({ 0x21...0x7E ~= $0 }) else {
      throw UsageError(
        "MARQUEE_TMDB_TOKEN has a space or another character that no token has; set it to the token alone")
    }
    return TMDBService(token: token, address: address ?? TMDBService.usualAddress)
  }
}

extension Command {
  static let refresh = Command(
    name: "refresh", summary: "Fetch films from TMDB again, and keep every edit",
    notes: """
      It needs MARQUEE_TMDB_TOKEN. It can be stopped at any time, and with the same options it carries on from there.
      Each film that changes is a changeset of its own.
      """,
    options: [
      .database, .tmdbAddress,
      Option("filter", "EXPRESSION", "Only the films that match, such as 'releaseYear >= 2020'"),
      Option("older-than", "TIME", "Leave out the films that were fetched within this time, such as 150d or 12h"),
      Option("restart", nil, "Start at the first film, even if the last run was stopped"),
      Option("json", nil, "Print the report as JSON"),
    ]
  ) { arguments in
    let age = try arguments.value("older-than", expecting: "a time such as 150d or 12h", BulkRefresh.seconds(inAge:))
    let restarts = try arguments.flag("restart")
    let printsJSON = try arguments.flag("json")
    guard let service = try arguments.tmdbService() else { throw TMDBService.lacksToken }
    try arguments.requireCatalog()
    let store = try arguments.writableStore().store
    defer { store.close() }
    guard let films = FilmFields(in: store.schema) else { throw Failure("the catalog has no films") }

    let filter = arguments.text("filter")
    let bookmark = Bookmark(options: "\(age ?? -1) \(filter ?? "")")
    let position = restarts ? 0 : try bookmark.position(in: store)
    if position > 0 { Console.log("carrying on after the film \(position); --restart starts again") }
    let bulk = try BulkRefresh(
      of: try selection(of: films, by: filter), in: films, after: position, olderThan: age, store: store,
      as: WriteContext(by: .owner, role: .write, request: "marquee refresh", intent: .refresh))
    bulk.beforeCommit = { bookmark.move(to: $1, in: $0) }

    let outcome = Result { try run(bulk, from: service, keeping: bookmark, in: store, listsSkipped: !printsJSON) }
    try Console.print(printsJSON ? JSONValue.object(bulk.json).text : bulk.summary.withoutControls)
    if case .failure(let error) = outcome {
      let cause = error is SchemaChanged ? "The schema has changed." : error.message
      throw Failure("\(cause) The same command carries on from here.")
    }
    if bulk.report.skipped.contains(where: { !$0.isUnidentified }) {
      throw Failure("some films could not be refreshed")
    }
  }

  private static func selection(of films: FilmFields, by filter: String?) throws -> Selection {
    var builder = FilterBuilder(films.resource, for: Viewer.ownerID)
    do {
      if let filter { try builder.add(expression: filter) }
    } catch {
      throw UsageError(error.sentence(about: "--filter"))
    }
    return Selection(films.resource, where: builder.condition)
  }

  private static func run(
    _ bulk: BulkRefresh, from service: TMDBService, keeping bookmark: Bookmark, in store: SQLStore, listsSkipped: Bool
  ) throws {
    let client = TMDBClient(of: service, patience: .seconds(900)) { false }
    let total = bulk.remainingCount
    var bar = ProgressBar(name: "refreshing", rows: total, unit: "films")
    defer { ProgressBar.show("") }
    while bulk.remainingCount > 0 {
      let earlier = (skipped: bulk.report.skipped.count, done: total - bulk.remainingCount)
      try bulk.refreshNext(from: client)
      for skipped in bulk.report.skipped[earlier.skipped...] where listsSkipped {
        ProgressBar.show("")
        try Console.print(
          "\(skipped.isUnidentified ? "" : "The film \(skipped.id) failed. ")\(skipped.error)".withoutControls)
      }
      if bulk.report.skipped.count > earlier.skipped { try bookmark.move(to: bulk.position, in: store) }
      let done = total - bulk.remainingCount
      bar.update(rows: done)
      if !Console.logsToTerminal, done / 100 > earlier.done / 100 {
        Console.log("\(done.grouped) of \(total.grouped) films")
      }
    }
    try bookmark.move(to: 0, in: store)
  }
}

/// Where a run with some options has come to. It is in the catalog, and moves in the transaction of each film.
private struct Bookmark: Sendable {
  private let checksum: Int

  init(options: String) { checksum = Int(Checksum.of(Array(options.utf8)) >> 1) }

  func position(in store: SQLStore) throws -> Int {
    try store.read(as: .server, within: .unlimited) {
      try $0.value(of: .refreshOptions) == checksum ? $0.value(of: .refreshPosition) : 0
    }
  }

  func move(to id: Int, in work: UnitOfWork) {
    work.store.set(.refreshOptions, to: checksum)
    work.store.set(.refreshPosition, to: id)
  }

  func move(to id: Int, in store: SQLStore) throws {
    try store.writeAndWait(as: .housekeeping) { move(to: id, in: $0) }
  }
}

extension BulkRefresh {
  fileprivate var summary: String {
    let unidentified = report.skipped.count(where: \.isUnidentified)
    let counts = [
      ("Refreshed", refreshedCount), ("Changed", report.changesets.count), ("Not identified", unidentified),
      ("Failed", report.skipped.count - unidentified), ("Remaining", remainingCount),
    ]
    var lines = counts.filter { $0.1 > 0 || $0.0 == "Refreshed" }.map { "\($0): \($1.grouped)" }
    if report.keptCount > 0 {
      lines.append("Values that differ from TMDB's and were kept: \(report.keptCount.grouped)")
    }
    lines += report.kept.prefix(10).map {
      "    The \($0.resource.singular) \($0.id), \($0.name): \($0.stored.excerpt), where TMDB has \($0.given.excerpt)"
    }
    if report.warningCount > 0 { lines.append("Values of TMDB's that were left out: \(report.warningCount.grouped)") }
    return (lines + report.warnings.prefix(10).map { "    " + $0 }).joined(separator: "\n")
  }
}

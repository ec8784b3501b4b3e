/// What the recorder asks of a release. A replay never reads this, so it may grow without touching earlier releases.
///
/// No step may record a result that is known to be wrong, or be refused only for a name that could be given a meaning.
enum Script {
  /// - Parameter nextPages: The `next` addresses that the release gave for `pagedLists`.
  static func scenarios(nextPages: [String]) -> [Scenario] {
    let storedCursors = nextPages.map { Step.get($0) }
    return [
      Scenario("open-catalog", [.serveCatalog], storedRecords, storedCursors, storedFeed, storedAnswers),
      Scenario("open-backup", on: [.sqlite], restoring, storedRecords, afterRestoring),
      Scenario("open-export", loadingExport, storedRecords, nextIDs),
      Scenario("open-history", [.serveCatalog], storedHistory, finalState),
      Scenario("queries", [.serveCatalog], filters, expressions, searches, pages, includes, counts, listFiles),
      Scenario("records", [.serveCatalog], nextIDs, records, graphs, conditions, finalState),
      Scenario("relationships", [.serveCatalog], links, finalState),
      Scenario("people-and-collections", [.serveCatalog], peopleAndCollections, finalState),
      Scenario("own-records", [.serveCatalog], ownRecords, finalState),
      Scenario("schema", schemaCommands, [.serveCatalog], schemaChanges, finalState),
      Scenario("cleaning", [.serveCatalog], cleaning, finalState),
      Scenario("history-commands", historyCommands),
      Scenario("deletes", [.serveCatalog], deletes, finalState),
      Scenario("batches", [.serveCatalog], bulkWrites, batches, retries, finalState),
      Scenario("imports", [.serveCatalog], imports),
      Scenario("errors", [.serveCatalog], parameterErrors, bodyErrors, protocolErrors),
      Scenario("limits", limits),
      Scenario("slow-request", on: [.sqlite], [.serveCatalog, .raw(text: "GET /v1/films HT")]),
      Scenario("full-disk", on: [.sqlite], fullDisk),
      Scenario("outage", on: [.postgres], outage),
      Scenario("access", localAccess, roles, serverOptions),
      Scenario("server", serverRoutes),
      Scenario("documents", on: [.sqlite], documents),
      Scenario("commands", catalogCommands),
      Scenario("usage", on: [.sqlite], usage, variables, fileCommands),
    ]
  }

  /// What a scenario's writes left behind: their feed entries and the whole catalog.
  static let finalState: [Step] = [
    .get("/v1/changes?after=\(lastStoredChange)&limit=1000"), .get("/v1/export", as: .export), .stop,
    .run("check --db {catalog}"),
  ]

  static func authorization(_ name: String) -> [String: String] { ["Authorization": "Bearer {key:\(name)}"] }
}

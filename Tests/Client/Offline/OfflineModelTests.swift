import Foundation
import MarqueeClient
import Testing

@testable import MarqueeOffline

@Suite struct OfflineModelTests {
  private static let seedCount = Environment.number("OFFLINE_SEEDS") ?? 1
  private static let queryCount = Environment.number("OFFLINE_QUERIES") ?? 20

  /// Lets typed queries read a copy.
  private actor Device: RecordSource {
    private let copy: SyncedCopy

    init(syncing resources: [String], from server: ServerProgram) throws {
      copy = try SyncedCopy(of: server, resources: resources)
    }

    func answer(to request: CatalogRequest) throws -> Data {
      try CopyReader(copy.tables, userID: 1).answer(path: request.path, parameters: request.parameters)
    }
  }

  @Test(arguments: 0..<seedCount)
  func `random typed queries give the same records, in the same order, offline and online`(seed: Int) async throws {
    var reads = RandomReads(schema: .films, seed: seed)
    let server = try ServerProgram("--db", ":memory:")
    try reads.catalog().load(into: server)
    let online = try server.client
    let offline = try Device(syncing: SchemaSketch.films.resources.map(\.name), from: server)
    var typed = TypedConditions(random: SeededRandom(seed: seed))
    let refinements: [(RecordQuery<Film>) -> RecordQuery<Film>] = [
      { $0.sorted(by: \.title) }, { $0.sorted(by: \.rating, .reverse) }, { $0.sorted(by: \.sortTitle) },
      { $0.sorted(by: \.studio.name, .reverse) }, { $0.sorted(by: \.releaseDate) }, { $0.offset(3) }, { $0.limit(7) },
      { $0.shuffled(seed: seed) }, { $0.including(\.crew) { $0.where { $0.link.billing > 1 } } },
      { $0.including(\.studio) }, { $0.including(\.artwork) }, { $0.including(\.cast) { $0.sorted(by: \.link.role) } },
    ]
    var recordCount = 0
    for _ in 0..<Self.queryCount {
      let (condition, filter) = typed.film(depth: typed.random.integer(0...3))
      let start = reads.random.chance(20) ? Film.query.matching(reads.search()) : Film.query
      let matches = start.where { _ in condition }
      let query = reads.random.some(refinements, upTo: 3).reduce(matches) { $1($0) }
      let comment: Comment = "\(QueryGenerator.expression(filter))"
      let expected = try await online.fetch(query)
      try #require(try await offline.all(query, pageSize: 4).reduce([]) { $0 + [$1] } == expected, comment)
      try #require(try await offline.count(query) == expected.count, comment)
      try #require(try await offline.first(query) == expected.first, comment)
      try #require(try await Self.genres(of: matches, in: offline) == Self.genres(of: matches, in: online), comment)
      guard let film = expected.first else { continue }
      let crew = film.related(\.crew)
      try #require(try await offline.fetch(crew) == online.fetch(crew), comment)
      try #require(try await offline.record(Film.self, id: film.id) == online.record(Film.self, id: film.id), comment)
      recordCount += expected.count
    }
    #expect(recordCount > Self.queryCount)
  }

  private static func genres(of query: RecordQuery<Film>, in source: some RecordSource) async throws -> [String] {
    try await source.statistics(of: query, by: .entries(of: \.genres), measuring: \.rating).groups.map { "\($0)" }
  }

  @Test(arguments: SchemaSketch.cases(seedCount: seedCount) + SchemaSketch.ownedCases(seedCount: seedCount + 1))
  func `a whole copy answers as the server does, and a partial one does or refuses`(schema: SchemaSketch, seed: Int)
    throws
  {
    var reads = RandomReads(schema: schema, seed: seed)
    let personas = try reads.catalog().loadedForPersonas()
    reads.viewer = personas.inTurn(seed % 3 + seed / 3 % 2)
    let names = schema.resources.map(\.name)
    for (resources, referenced) in [(names, []), reads.partialCopy()] {
      let copy = try SyncedCopy(
        of: personas[reads.viewer], userID: reads.viewer.userID, resources: resources, referenced: referenced)
      var answerCount = 0
      for _ in 0..<Self.queryCount {
        let resource = schema[resource: reads.random.pick(resources + referenced)]
        let ids = try copy.ids("/v1/\(resource.name)?fields=id&limit=1000")
        let isKept = "id in (\(([0] + ids).map(String.init).joined(separator: ",")))"
        let target = reads.target(
          on: resource, ids: ids, restriction: referenced.contains(resource.name) ? isKept : nil)
        let offline = try copy.offline(target)
        if resources != names, offline == .string("notInCopy") { continue }
        let comment: Comment = "\(reads.viewer.name), with \(resources): \(target.removingPercentEncoding ?? target)"
        try #require(offline.firstDifference(from: try copy.online(target)) == nil, comment)
        if case .object = offline { answerCount += 1 }
      }
      #expect(answerCount > (resources == names ? Self.queryCount / 2 : 0))
    }
  }
}

import Foundation
import MarqueeAPI
import MarqueeBudgets
import MarqueeFilms
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeSQL
import MarqueeSQLite
import MarqueeServices
import Synchronization
import Testing

#if PostgreSQL
  import MarqueePostgres
#endif

/// An empty catalog and its API, called in process. It is in PostgreSQL when `MARQUEE_TEST_POSTGRES` has a URL.
final class TestCatalog: Client {
  let database: any MigratableDatabase
  let store: SQLStore
  let api: API

  init(
    on database: (any MigratableDatabase)? = nil, schema: Schema? = nil, waitLimit: Duration = .seconds(60),
    configure: (inout APIOptions) -> Void = { _ in }
  ) throws {
    self.database = try database ?? Self.newDatabase()
    _ = try self.database.migrate { _ in }
    store = try SQLStore(self.database, schema: schema ?? FilmCatalog.schema, isWritable: true, waitLimit: waitLimit)
    var options = APIOptions()
    options.access = AccessPolicy(trustsLocal: true)
    options.readTimeout = .seconds(120)
    options.logError = { print("The server failed: \($0)") }
    configure(&options)
    api = API(store: store, options: options)
  }

  /// A catalog with another schema than that of films.
  convenience init(declaring declaration: SchemaDeclaration) throws {
    let database = try Self.newDatabase(migrations: [.creating(declaration)])
    try self.init(on: database, schema: try Schema(declaration))
  }

  deinit {
    api.beginStop()
    store.close()
  }

  static func newDatabase(migrations: [Migration] = FilmCatalog.migrations) throws -> any MigratableDatabase {
    try database(url: try newPostgresURL(), path: SQLiteDatabase.inMemory, migrations: migrations)
  }

  /// The database at the URL if there is one, and otherwise the SQLite file.
  static func database(url: String?, path: String, migrations: [Migration]) throws -> any MigratableDatabase {
    #if PostgreSQL
      if let url { return try PostgresDatabase(url: url, migrations: migrations) }
    #endif
    return try SQLiteDatabase(path: path, isWritable: true, migrations: migrations)
  }

  /// The URL of a new, empty schema.
  static func newPostgresURL() throws -> String? {
    #if PostgreSQL
      guard let url = Environment.postgresURL else { return nil }
      let schema = "test\(UInt64.random(in: 0...UInt64.max))"
      try PostgresDatabase(url: url, migrations: FilmCatalog.migrations).connect(as: .migrator).run(
        script: "CREATE SCHEMA \(schema)")
      return "\(url)?options=-csearch_path%3D\(schema)"
    #else
      return nil
    #endif
  }

  /// Eight films, with ties, gaps, accents and three scripts.
  static func sample(on database: (any MigratableDatabase)? = nil, configure: (inout APIOptions) -> Void = { _ in })
    throws -> TestCatalog
  {
    let catalog = try TestCatalog(on: database, configure: configure)
    let studios: [JSONValue] = [
      ["name": "Pixar", "country": "USA"], ["name": "Studio Ghibli", "country": "Japan"], ["name": "Empty"],
    ]
    let characters: [JSONValue] = [
      ("Woody", "Tom Hanks"), ("Andy", "John Morris"), ("Jessie", "Joan Cusack"), ("Boo", "Mary Gibbs"),
    ]
    .map { ["name": .string($0), "voiceActor": .string($1)] }
    let films: [JSONValue] = [
      ["title": "Toy Story", "releaseYear": 1995, "studioId": 1, "characters": [1, 2]],
      ["title": "Toy Story 2", "releaseYear": 1999, "studioId": 1, "characters": [1, 2, 3]],
      ["title": "Monsters, Inc.", "releaseYear": 2001, "studioId": 1, "characters": [4]],
      ["title": "千と千尋の神隠し", "releaseYear": 2001, "studioId": 2], ["title": "Amélie", "releaseYear": 2001],
      ["title": "Брат"],
      ["title": "eXistenZ"], ["title": "Él", "releaseYear": 1953],
    ]
    for (resource, records) in [("studios", studios), ("characters", characters), ("films", films)] {
      for record in records { try #require(catalog.post("/v1/\(resource)", record).status == 201) }
    }
    return catalog
  }

  /// Keeps the writer inside a write, after `first` has run in it, until the semaphore is signalled.
  func holdWriter(first: @escaping @Sendable (UnitOfWork) throws -> Void = { _ in }) -> DispatchSemaphore {
    let (started, release) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
    store.write(.alone, as: WriteContext(by: .owner, request: "a test")) { work in
      try first(work)
      started.signal()
      release.wait()
    } completion: { _ in
    }
    started.wait()
    return release
  }

  var faults: [String] { get throws { try Audit.faults(in: database, schema: store.schema) } }

  func send(_ method: String, _ target: String, bytes: [UInt8], headers: Headers) -> Answer {
    send(method, target, bytes: bytes, headers: headers, from: Peer(address: "127.0.0.1", reachedLoopback: true))
  }

  func send(
    _ method: String, _ target: String, bytes: [UInt8] = [], headers: Headers = [:],
    version: RequestHead.Version = .http11, from peer: Peer
  ) -> Answer {
    var headers = headers
    if headers["Host"] == nil { headers["Host"] = "localhost:8080" }
    let head = RequestHead(method: Method(method), target: target, version: version, headers: headers)
    var (body, spool): (Bytes?, FileHandle?) = (nil, nil)
    switch bytes.isEmpty ? nil : api.intake(for: head, from: peer, isTooLarge: false) {
    case nil: break
    case .refuse(let refusal): return Self.answer(refusal)
    case .buffer: body = Bytes(bytes)
    case .keepStart(let count): body = Bytes(Array(bytes.prefix(count)))
    case .spool:
      body = .empty
      spool = withExtendedLifetime(TemporaryFolder()) { FileHandle(forReadingAtPath: $0.write("upload", bytes)) }
    }
    let request = Request(head: head, from: peer, allowance: Allowance(), body: body, spool: spool)
    return Self.answer(Self.resolve(api.reply(to: request)))
  }

  private static func answer(_ response: Response) -> Answer {
    Answer(status: response.status.rawValue, headers: response.headers, bytes: Self.body(of: response))
  }

  private static func resolve(_ reply: Reply) -> Response {
    switch reply {
    case .ready(let response): return response
    case .offloaded(_, let work): return resolve(work(true))
    case .deferred(let start):
      let result = Mutex(Reply.ready(Response(.internalServerError)))
      let done = DispatchSemaphore(value: 0)
      start { response in
        result.withLock { $0 = response }
        done.signal()
      }
      done.wait()
      return resolve(result.withLock { $0 })
    }
  }

  private static func body(of response: Response) -> [UInt8] {
    guard case .stream(let pipe) = response.body else { return response.bytes?.array ?? [] }
    var bytes: [UInt8] = []
    let more = DispatchSemaphore(value: 0)
    while true {
      switch pipe.next(wake: { more.signal() }) {
      case .bytes(let piece): bytes += piece
      case .pending: more.wait()
      case .end: return bytes
      case .broken: return bytes + "(broken)".utf8
      }
    }
  }
}

import Foundation
import MarqueeAPI
import MarqueeFilms
import MarqueeHTTPServer
import MarqueeSQL
import MarqueeSQLite
import MarqueeServices
import MarqueeWebPage

extension Command {
  static let serve = Command(
    name: "serve", summary: "Serve the catalog",
    notes: """
      Each option is also a variable: --db is MARQUEE_DB, and repeatable ones are separated by commas. The flag wins.
      Every request needs a key or a session. MARQUEE_API_KEY sets an admin key. While no admin can get in, a terminal
      is shown a temporary one.
      MARQUEE_TMDB_TOKEN turns on look-ups at TMDB.
      SIGHUP reads the keys file and the certificate again.
      """,
    options: [.database] + ServeSettings.options.map(\.alsoVariable)
  ) { arguments in
    var settings = try ServeSettings(arguments)
    // Threads inherit the mask, so it is set before there are any.
    let signals = Signals([SIGTERM, SIGINT, SIGHUP])
    raiseDescriptorLimit()
    let (store, database) = try arguments.writableStore()
    defer { store.close() }
    try settings.provideWayIn(to: store)
    if settings.loadsExample, try ExampleCatalog.load(into: store) { Console.log("loaded the example catalog") }
    try RunningServer(store: store, file: database as? SQLiteDatabase, settings: settings).run(until: signals)
  }
}

private struct RunningServer {
  private let store: SQLStore
  private let settings: ServeSettings
  private let api: API
  private let server: Server
  private let accessLog: AccessLog?
  private var backups: DailyBackups?

  init(store: SQLStore, file: SQLiteDatabase?, settings: ServeSettings) throws {
    self.store = store
    self.settings = settings
    accessLog = settings.logsAccess ? AccessLog(isReadable: Console.logsToTerminal, write: Console.writeLog) : nil
    var options = settings.api
    options.accessLog = accessLog
    options.pageFile = { [usesTMDB = options.tmdb != nil] in WebPage.file(named: $0, showingTMDBNotice: usesTMDB) }
    options.logError = { Console.log("a request failed: \($0)") }
    var limits = ServerLimits()
    // With an export, a backup and the change feed, these fill PostgreSQL's pool of 24 readers, so none waits for it.
    if !store.readsAreLocal {
      options.downloadLimit = 8
      limits.workers = 13
    }
    if let file {
      // The catalog's volume is sized for it, while a container's /tmp may be small or read-only.
      options.temporaryFolder = URL(fileURLWithPath: file.path).deletingLastPathComponent().path
      options.backUp = { try file.openBackup() }
    }
    api = API(store: store, options: options)
    server = try Server(host: settings.host, port: settings.port, responder: api, limits: limits, tls: settings.tls)
    api.metrics.addGauge("connections", "Open connections.") { [server] in server.connectionCount }
    api.metrics.addGauge("request_bytes", "Memory held by requests.") { [server] in server.requestMemoryUsed }
    api.metrics.addGauge("answer_bytes", "Memory held by answers.") { [server] in server.answerMemoryUsed }
    api.metrics.addGauge("database_bytes", "The size of the SQLite file.") { file?.size }
    api.metrics.addGauge("wal_bytes", "The size of SQLite's write-ahead log.") { file?.logSize }
    guard let file, let (path, keptCount) = settings.backups else { return }
    let folder = BackupFolder(at: path, for: file, schema: try FilmCatalog.schema, keeping: keptCount)
    backups = DailyBackups(in: folder, reportingTo: api.metrics)
  }

  func run(until signals: Signals) throws {
    try announce()
    backups?.start()
    while case let signal = signals.next(within: 60), signal == nil || signal == SIGHUP {
      if signal == SIGHUP { settings.reload() } else { Self.forgetExpired(in: store) }
    }
    api.beginStop()
    backups?.stop()
    server.stop()
    accessLog?.close()
  }

  /// Says where the server listens, and how to get in.
  private func announce() throws {
    func address(_ host: String) -> String {
      "\(settings.tls == nil ? "http" : "https")://\(host.contains(":") ? "[\(host)]" : host):\(server.port)"
    }
    // Programs wait for the address, so whatever else they may look for is written before it or with it.
    var lines = ["listening on \(address(settings.host))"]
    if let key = settings.startUpKey {
      let host = ["0.0.0.0", "::"].contains(settings.host) ? "localhost" : settings.host
      Console.log("the admin key below lasts until the server exits; for one that stays, \(APIKey.howToMake)")
      // A browser sends no fragment to the server, so the key stays out of logs.
      lines += ["admin key: \(key)", "open the web page with it: \(address(host))/#key=\(key)"]
    } else if settings.api.access.trustsLocal {
      Console.log("any program on this machine may do anything without a key, and so may whoever a local proxy lets in")
    } else if !settings.hasAdmin {
      Console.log(
        "there is no admin key, and no admin has a password; invite yourself with 'marquee user owner', or \(APIKey.howToMake)"
      )
    }
    try Console.print(lines.joined(separator: "\n"))
  }

  /// A little at a time, so that other writes get their turns.
  private static func forgetExpired(in store: SQLStore) {
    store.write(as: .housekeeping) {
      try $0.forgetExpired()
    } completion: { result in
      if (try? result.get()) == true { forgetExpired(in: store) }
    }
  }
}

/// Signals that are held back until they are asked for.
private struct Signals {
  private let set: sigset_t

  init(_ numbers: [Int32]) {
    set = Interruption.signalSet(numbers)
    Interruption.setMask(SIG_BLOCK, for: numbers)
    signal(SIGPIPE, SIG_IGN)
  }

  func next(within seconds: Int) -> Int32? {
    var set = set
    var timeout = timespec(tv_sec: seconds, tv_nsec: 0)
    var number: Int32
    // A debugger or a profiler interrupts the wait, which does not mean that the time is up.
    repeat { number = sigtimedwait(&set, nil, &timeout) } while number < 0 && errno == EINTR
    return number > 0 ? number : nil
  }
}

/// The usual soft limit of 1,024 is far below the connections that the server takes.
private func raiseDescriptorLimit() {
  var limit = rlimit()
  let resource = __rlimit_resource_t(RLIMIT_NOFILE.rawValue)
  guard getrlimit(resource, &limit) == 0 else { return }
  limit.rlim_cur = max(limit.rlim_cur, min(limit.rlim_max, 65536))
  setrlimit(resource, &limit)
}

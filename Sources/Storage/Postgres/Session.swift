#if PostgreSQL
  import MarqueeBudgets
  import MarqueeModel
  import CMarqueeLibPQ
  import MarqueeServices
  import Glibc

  /// A libpq connection: it sends commands and waits for their results, within a time limit.
  final class Session {
    /// A connection could not be made. The reason is libpq's, which never holds the password.
    struct Unreachable: Error {
      let reason: String

      /// What a client is told. libpq gives no SQLSTATE for a connection that was refused.
      var error: CatalogError {
        ["too many", "connection slots"].contains { reason.contains($0) } ? .tooManyConnections : .databaseAway
      }
    }

    /// The server answered neither a command nor the request to cancel it, and the connection has been given up.
    struct Unanswered: Error {
      let cause: CatalogError
    }

    /// These notice a vanished server within seconds. The URL may override them.
    private static let defaults = [
      ("connect_timeout", "5"), ("keepalives_idle", "10"), ("keepalives_interval", "2"), ("keepalives_count", "3"),
      ("tcp_user_timeout", "15000"), ("fallback_application_name", "marquee"),
    ]

    private static let copyPieceSize = 1 << 16

    private let handle: OpaquePointer
    private var isAbandoned = false
    var timeLimit = TimeLimit.none
    /// The longest that one command may take, also when there is no other limit, and the error for one that takes
    /// longer.
    var commandLimit: (duration: Duration, cause: (Duration) -> CatalogError)?

    /// - Parameter target: Which of the URL's hosts will do, as `target_session_attrs`. The URL may override it.
    init(url: String, target: String = "any") throws(Unreachable) {
      let settings = Self.defaults + [("target_session_attrs", target), ("dbname", url), ("client_encoding", "UTF8")]
      let opened = Self.withStrings(settings.map(\.0) + [nil]) { names in
        Self.withStrings(settings.map(\.1) + [nil]) { PQconnectdbParams(names, $0, 1) }
      }
      guard let opened, PQstatus(opened) == CONNECTION_OK else {
        defer { PQfinish(opened) }
        throw Unreachable(
          reason: String(cString: PQerrorMessage(opened)).split(separator: "\n").first.map(String.init) ?? "")
      }
      handle = opened
      PQsetNoticeProcessor(handle, { _, _ in }, nil)
    }

    deinit { PQfinish(handle) }

    static func isWellFormed(_ url: String) -> Bool {
      let options = PQconninfoParse(url, nil)
      defer { PQconninfoFree(options) }
      return options != nil
    }

    var isConnected: Bool { !isAbandoned && PQstatus(handle) == CONNECTION_OK }
    var isInTransaction: Bool { isConnected && PQtransactionStatus(handle) != PQTRANS_IDLE }

    var isOnStandby: Bool { PQparameterStatus(handle, "in_hot_standby").map { String(cString: $0) } == "on" }

    /// Ends the connection at once, so that the server frees what it holds for it.
    func abandon() {
      isAbandoned = true
      shutdown(PQsocket(handle), Int32(SHUT_RDWR))
    }

    /// Whether the server has sent something. Between commands that is a notification, or its farewell.
    func hasInput(within milliseconds: Int) -> Bool {
      var watched = pollfd(fd: PQsocket(handle), events: Int16(POLLIN), revents: 0)
      return poll(&watched, 1, Int32(clamping: milliseconds)) > 0
    }

    /// Returns whether there were any.
    func takeNotifications() throws -> Bool {
      guard PQconsumeInput(handle) == 1 else { throw CatalogError.databaseAway }
      var count = 0
      while let notification = PQnotifies(handle) {
        PQfreemem(notification)
        count += 1
      }
      return count > 0
    }

    @discardableResult
    func run(script: String) throws -> Rows { try result { PQsendQuery(handle, script) } }

    /// Hands over each row of a query as it arrives. If `receive` throws, the remaining rows are dropped.
    func run(query: String, receive: @escaping (Rows) throws -> Void) throws {
      _ = try results(ofCommands: 1, receivingRows: receive) {
        PQsendQuery(handle, query) == 1 ? PQsetSingleRowMode(handle) : 0
      }
    }

    /// The server infers each parameter's type from where it stands.
    func prepare(_ text: String, as name: String) throws {
      _ = try result { PQsendPrepare(handle, name, text, 0, nil) }
    }

    func run(prepared name: String, with values: [Value]) throws -> Rows { try result { send(name, with: values) } }

    /// Runs prepared queries in one round trip: https://www.postgresql.org/docs/15/libpq-pipeline-mode.html
    func run(inPipeline queries: [(name: String, values: [Value])]) throws -> [Rows] {
      try timeLimit.check()
      guard isConnected, PQenterPipelineMode(handle) == 1 else { throw CatalogError.databaseAway }
      defer { if PQexitPipelineMode(handle) != 1 { abandon() } }
      // The end of the pipeline has a result of its own.
      return try results(ofCommands: queries.count + 1) {
        queries.allSatisfy { send($0.name, with: $0.values) == 1 } ? PQpipelineSync(handle) : 0
      }.dropLast()
    }

    private func send(_ name: String, with values: [Value]) -> Int32 {
      Self.withStrings(values.map(TextFormat.text)) {
        PQsendQueryPrepared(handle, name, Int32(values.count), $0, nil, nil, 0)
      }
    }

    func copy(_ rows: [UInt8], into destination: String) throws -> Rows {
      _ = try result { PQsendQuery(handle, "COPY \(destination) FROM STDIN") }
      return try result {
        let isSent = rows.withUnsafeBytes { bytes in
          stride(from: 0, to: bytes.count, by: Self.copyPieceSize).allSatisfy { start in
            let piece = bytes.baseAddress?.advanced(by: start).assumingMemoryBound(to: CChar.self)
            return PQputCopyData(handle, piece, Int32(min(Self.copyPieceSize, bytes.count - start))) == 1
          }
        }
        return isSent ? PQputCopyEnd(handle, nil) : 0
      }
    }

    private func result(sending send: () -> Int32) throws -> Rows { try results(ofCommands: 1, sending: send)[0] }

    /// Returns the last result of each command.
    private func results(
      ofCommands count: Int, receivingRows receive: ((Rows) throws -> Void)? = nil, sending send: () -> Int32
    ) throws -> [Rows] {
      try timeLimit.check()
      guard isConnected, send() == 1 else { throw CatalogError.databaseAway }
      let start = Instant.now
      var cancelRequest: CancelRequest?
      var results: [Rows] = []
      var failure: (any Error)?
      for _ in 0..<count {
        var last: Rows?
        while last?.endsCommand != true {
          do {
            try waitForResult(since: start, cancelRequest: &cancelRequest)
          } catch let error as CatalogError {
            // A server that ends a connection says why before it closes it.
            throw failure ?? error
          }
          guard let next = PQgetResult(handle).map(Rows.init) else { break }
          failure = failure ?? next.failure?.error(whileWriting: timeLimit.kind == .write)
          if failure == nil, next.count > 0 {
            do { try receive?(next) } catch { failure = error }
          }
          last = next
        }
        if let last { results.append(last) }
      }
      // A request that is still on its way could cancel the next command.
      if cancelRequest?.waitUntilDelivered() == false { abandon() }
      if let failure { throw cancelRequest?.cause ?? failure }
      guard PQstatus(handle) == CONNECTION_OK, results.count == count else { throw CatalogError.databaseAway }
      return results
    }

    /// Once the limit is passed, the command is cancelled, which keeps the connection and frees its backend.
    private func waitForResult(since start: Instant, cancelRequest: inout CancelRequest?) throws {
      while PQisBusy(handle) == 1 {
        // A server that keeps sending rows must be stopped too, so the limits are checked also when there is input.
        if cancelRequest == nil, let violation = violation(since: start) {
          cancelRequest = CancelRequest(on: handle, because: violation)
        }
        if hasInput(within: 20) {
          guard PQconsumeInput(handle) == 1 else { throw CatalogError.databaseAway }
        } else if let cancelRequest, cancelRequest.isOverdue {
          abandon()
          throw Unanswered(cause: cancelRequest.cause)
        }
      }
    }

    private func violation(since start: Instant) -> CatalogError? {
      timeLimit.violation ?? commandLimit.flatMap { .now - start >= $0.duration ? $0.cause($0.duration) : nil }
    }

    private static func withStrings<Result>(_ texts: [String?], _ body: ([UnsafePointer<CChar>?]) -> Result) -> Result {
      let copies = texts.map { $0.flatMap { strdup($0) } }
      defer { for copy in copies { free(copy) } }
      return body(copies.map { UnsafePointer($0) })
    }
  }
#endif

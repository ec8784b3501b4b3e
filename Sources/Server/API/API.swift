import MarqueeHTTP
import MarqueeServices
import MarqueeTransfer
import Synchronization

/// The catalog's HTTP interface. It finds each request's `Route`, checks the caller's access, and runs the route's
/// action on the thread that suits it.
package final class API: Responder {
  package static let version = "0.3.0"
  /// A larger body is decoded on a worker.
  private static let largestBodyOnLoop = 16 * 1024
  /// A larger body may take a noticeable time to decode and to store.
  static let largestSmallBody = 256 * 1024
  /// These answer without the database, or about it, whatever token comes along.
  private static let probePaths = ["/healthz", "/readyz"]
  /// A body that is posted to one of these is a file, and is kept on disk.
  static let uploadPaths = [TransferRoutes.importPath, PersonalTransferRoutes.importPath, PictureRoutes.path]

  let store: any CatalogStore
  let options: APIOptions
  let feed: ChangeFeed
  let downloads: DownloadPlaces
  let sessions: KnownSessions
  let answers: AnswerCache
  /// Each hash takes much memory and time, so only two run at once.
  let passwords = FairQueue(threads: 2, limitForCaller: 250, limit: 1000)
  let uploads = FairQueue(threads: 2, limitForCaller: 100, limit: 400)
  let lookUps = FairQueue(threads: 4, limitForCaller: 100, limit: 400)
  let recentPictures = RecentPictures()
  let personalImports = PersonalImportQueue()
  let throttle = SignInThrottle()
  package let metrics: Metrics
  let isStopping = Atomic(false)
  let knownRoutes: Mutex<RouteTable>
  /// Held by the one event loop that may wait for a token to be looked up.
  let waitingForToken = Mutex(())
  private let requestIDs = RequestIDs()

  package init(store: any CatalogStore, options: APIOptions = APIOptions()) {
    self.store = store
    self.options = options
    let metrics = Metrics()
    self.metrics = metrics
    knownRoutes = Mutex(RouteTable(for: store.schema, countedIn: metrics))
    downloads = DownloadPlaces(limit: options.downloadLimit)
    sessions = KnownSessions(store: store)
    answers = AnswerCache(options.answerCache)
    feed = ChangeFeed(store: store, heartbeat: options.heartbeat)
  }

  /// Fails `/readyz` and ends the event streams, which would otherwise hold up the server's stop.
  package func beginStop() {
    isStopping.store(true, ordering: .relaxed)
    feed.stop()
  }

  /// Decides from the headers alone, so that a client without the right to send a body cannot make the server hold one.
  package func intake(for head: RequestHead, from peer: Peer, isTooLarge: Bool) -> Intake {
    let startOnly = Intake.keepStart(count: RequestDecoder.longestEmptyBody + 1)
    var tag: Int?
    do {
      guard let caller = try identifyBeforeBody(head, from: peer) else {
        // The request is checked in full once its small body is there. It is counted now, as every request with a body is.
        try options.rateLimiter?.admit(options.access.subscriber(of: head, from: peer))
        return .buffer
      }
      let table = try routes.view(for: caller.viewer.audience)
      guard let (index, _) = try? table.find(head.method, path: head.path) else {
        guard !isTooLarge else { return startOnly }
        try admit(caller, sending: head, from: peer, needing: .read, countsRequest: true)
        // Another replica may have just added the route, which then needs the body.
        let mayBeNew =
          !store.readsAreLocal && head.path.hasPrefix("/v1/") && [.post, .put, .patch].contains(head.method)
        return mayBeNew && caller.has(.member) ? .buffer : startOnly
      }
      tag = table.tags[index]
      let route = table.routes[index]
      let isUpload = route.method == .post && Self.uploadPaths.contains(route.pattern)
      // The server refuses such a body itself, and no key would change that.
      if isTooLarge, !isUpload { return startOnly }
      try admit(caller, to: route, sending: head, from: peer, countsRequest: true)
      if isUpload {
        try store.checkIsWritable()
        return .spool(folder: options.temporaryFolder, limit: try uploadLimit(at: route.pattern, for: caller))
      }
      if route.takesPassword { return .keepStart(count: AccountBody.sizeLimit + 1) }
      return route.method == .get || route.method == .delete ? startOnly : .buffer
    } catch { return .refuse(finish(response(for: error), answering: head, tag: tag)) }
  }

  /// Throws if there would be no room for the upload once it has arrived.
  private func uploadLimit(at path: String, for caller: Caller) throws -> Int {
    guard path == PersonalTransferRoutes.importPath else {
      return path == PictureRoutes.path ? Picture.byteLimit : options.importLimit
    }
    if let userID = caller.viewer.userID { try personalImports.checkHasRoom(forUser: userID) }
    return options.personalImportLimit
  }

  package func reply(to request: Request) -> Reply { reply(to: request, attempt: 1) }

  private func reply(to request: Request, attempt: Int) -> Reply {
    // The caller is identified again after the intake, since a key may have been revoked while the body arrived.
    let caller = identify(request.head, from: request.peer)
    guard case .unknownToken(let digest) = caller, !Self.probePaths.contains(request.head.path) else {
      return reply(to: request, from: caller, attempt: attempt)
    }
    return .offloaded(.brief) { [self] _ in
      do {
        return reply(to: request, from: try sessions.lookUp(digest).map(Caller.session) ?? caller, attempt: attempt)
      } catch {
        return .ready(finish(response(for: error), answering: request.head, tag: nil))
      }
    }
  }

  private func reply(to request: Request, from caller: Caller, attempt: Int) -> Reply {
    let head = request.head
    let table: RouteTable
    do { table = try routes.view(for: caller.viewer.audience) } catch {
      return .ready(finish(response(for: error), answering: head, tag: nil))
    }
    var presentation = Presentation(request)
    var tag: Int?
    var reply: Reply
    let countsRequest = attempt == 1 && !request.hasPassedIntake
    do {
      let (index, captures) = try table.find(head.method, path: head.path)
      tag = table.tags[index]
      let route = table.routes[index]
      let role = try admit(caller, to: route, sending: head, from: request.peer, countsRequest: countsRequest)
      if route.keepsAnswers, let key = AnswerCache.Key(request, for: caller.viewer) {
        if attempt == 1, let entry = answers.entry(for: key) {
          return self.reply(to: request, with: entry, for: key, tag: tag) {
            self.reply(to: request, from: caller, attempt: attempt + 1)
          }
        }
        presentation.filling = CacheFilling(key, for: self)
      }
      var decoder = RequestDecoder(
        try Call(request, from: caller, to: self, routes: table, captures: captures, role: role))
      presentation.isPretty = try Parameter.pretty.decode(&decoder)
      presentation.variesByAccept = route.variesByAccept
      // A catalog's import reads its file whole before the write is queued. A user's has a thread of its own for that.
      let isHeavy =
        request.body.count > Self.largestSmallBody
        || (request.spool != nil && route.pattern == TransferRoutes.importPath)
      if isHeavy || request.spool != nil || request.body.count > Self.largestBodyOnLoop {
        reply = .offloaded(isHeavy ? .heavy : .brief) { [decoder] _ in
          var decoder = decoder
          return self.perform(route, &decoder)
        }
      } else {
        reply = perform(route, &decoder, filling: presentation.filling)
      }
    } catch {
      reply =
        tag == nil
        ? self.reply(toUnrouted: request, from: caller, failure: error, in: table, countsRequest: countsRequest)
        : .ready(response(for: error))
    }
    switch consume reply {
    case .ready(var response) where !response.isOutdated:
      presentation.apply(to: &response)
      return .ready(finish(response, answering: head, tag: tag))
    case let reply:
      return reply.then { [presentation, tag] response in
        if response.isOutdated, attempt < Self.attemptLimit {
          // This may be the writer's thread, which must not spend its time on decoding.
          return .offloaded(.brief) { _ in self.reply(to: request, attempt: attempt + 1) }
        }
        var response = response
        presentation.apply(to: &response)
        return .ready(self.finish(response, answering: head, tag: tag))
      }
    }
  }

  package func response(to refusal: Refusal, answering head: RequestHead?) -> Response {
    let isLargePicture = refusal.kind == .bodyTooLarge && head?.path == PictureRoutes.path
    let detail = isLargePicture ? PictureConverter.tooManyBytes.description : refusal.detail
    return finish(Problem(ProblemCode(refusal.kind), detail).response, answering: head, tag: nil)
  }

  package func observe(_ exchange: Exchange) {
    metrics.count(exchange)
    options.accessLog?.add(exchange, from: exchange.request.map { options.access.address(of: $0, from: exchange.peer) })
  }

  /// The answer to any error. The cause of an unexpected one goes to the log alone.
  func response(for error: any Error) -> Response {
    if error is SchemaChanged { return .outdated }
    if let problem = Problem(error) { return problem.response }
    options.logError("\(error)")
    return Problem(.internalError, "The server failed, and its log says why. Its operator can run 'marquee check'.")
      .response
  }

  private func perform(_ route: Route, _ request: inout RequestDecoder, filling: CacheFilling? = nil) -> Reply {
    do {
      switch route.action {
      case .read(let decode):
        let read = try decode(&request)
        try request.finish()
        guard let filling, !request.hasChosenSeed else { return reply(reading: read, for: request.call) }
        return reply(reading: filling.stamping(read), for: request.call)
      case .write(let decode):
        let guards = try Parameter.writeGuards.decode(&request)
        let step = try decode(&request)
        try request.finish()
        return reply(writing: step, guards: guards, for: request.call, mode: route.isBulk ? .large : .small)
      case .custom(let reply):
        return try reply(&request)
      }
    } catch {
      let refusal = Reply.ready(response(for: error))
      return route.role == nil
        ? refusal : reply(ifCurrent: request.call.routes.schema, for: request.call.caller, refusal)
    }
  }

  /// Answers a request for which there is no route. Only a caller who may read is told which paths and methods exist,
  /// because the paths hold the names of the catalog's own resources.
  private func reply(
    toUnrouted request: Request, from caller: Caller, failure: any Error, in table: RouteTable, countsRequest: Bool
  )
    -> Reply
  {
    let head = request.head
    let everything = "GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS"
    // A browser asks this before it lets another site's page send a request, and never sends a key with it.
    let isPreflight = head.method == .options && head.headers["Access-Control-Request-Method"] != nil
    do {
      try admit(caller, sending: head, from: request.peer, needing: .read, countsRequest: countsRequest && !isPreflight)
    } catch {
      return .ready(isPreflight ? Response(.noContent, headers: ["Allow": everything]) : response(for: error))
    }
    // No route has the method OPTIONS, so its answer is what a 405 would allow.
    let allowed = head.method != .options ? nil : head.path == "*" ? everything : Problem(failure)?.headers["Allow"]
    let answer = Reply.ready(allowed.map { Response(.noContent, headers: ["Allow": $0]) } ?? response(for: failure))
    return head.path.hasPrefix("/v1/") ? reply(ifCurrent: table.schema, for: caller, answer) : answer
  }

  func finish(_ response: consuming Response, answering head: RequestHead?, tag: Int?) -> Response {
    response.tag = tag
    response.headers.append(RequestIDs.header, verbatim: requestIDs.id(for: head))
    guard let head else { return response }
    // A picture and the page's files are the same for every caller, and say themselves how they may be stored.
    if response.headers["Cache-Control"] == nil {
      response.headers.add("Authorization", to: "Vary")
      if head.headers["Authorization"] != nil || options.access.trustsLocal {
        response.headers.append("Cache-Control", verbatim: "private")
      }
    }
    options.crossOrigin?.addHeaders(to: &response, answering: head)
    return response
  }
}

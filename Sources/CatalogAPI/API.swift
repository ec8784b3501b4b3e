import Catalog
import HTTP
import Synchronization

/// The catalog's HTTP interface.
package final class API: Responder {
  package static let version = "0.1.0"
  /// A larger body is decoded on a worker.
  private static let smallBody = 16 * 1024

  let store: any CatalogStore
  let options: APIOptions
  let feed: ChangeFeed
  let downloadCount = Atomic(0)
  package let metrics = Metrics()
  let isStopping = Atomic(false)
  private let table = RouteTable.shared
  private let requestIDs = RequestIDs()

  package init(store: any CatalogStore, options: APIOptions = APIOptions()) {
    self.store = store
    self.options = options
    feed = ChangeFeed(store: store, heartbeat: options.heartbeat)
  }

  /// Fails `/readyz` and ends the event streams, which would otherwise hold up the server's stop.
  package func beginStop() {
    isStopping.store(true, ordering: .relaxed)
    feed.stop()
  }

  /// An import is written to disk as it arrives, so whether it is allowed must be known first.
  package func intake(for head: RequestHead, from peer: Peer) -> Intake {
    guard let (index, _) = try? table.find(head.method, path: head.path),
      table.routes[index].pattern == TransferRoutes.importPath
    else { return .buffer }
    do {
      let role = table.routes[index].role
      try options.access.identify(head, from: peer, needing: role).require(role)
      return .spool(folder: options.temporaryFolder, limit: options.importLimit)
    } catch {
      return .refuse(finish(error.response, answering: head, tag: index))
    }
  }

  package func reply(to request: Request) -> Reply {
    let head = request.head
    var presentation = Presentation(head)
    var tag: Int?
    var reply: Reply
    do {
      let (index, captures) = try table.find(head.method, path: head.path)
      tag = index
      let route = table.routes[index]
      var call = try Call(request, from: try admit(request, to: route), captures: captures)
      presentation.isPretty = call.parameters.flag("pretty")
      reply =
        request.body.count > Self.smallBody ? .offloaded { [call] in self.perform(route, call) } : perform(route, call)
    } catch {
      reply = .ready(head.method == .options ? answerOptions(head, failure: error) : response(for: error))
    }
    return reply.map { [presentation, tag] response in
      var response = response
      presentation.apply(to: &response)
      return self.finish(response, answering: head, tag: tag)
    }
  }

  package func response(to refusal: Refusal) -> Response {
    finish(Problem(ProblemCode(refusal.kind), refusal.detail).response, answering: nil, tag: nil)
  }

  package func observe(_ exchange: Exchange) {
    metrics.count(exchange)
    options.accessLog?.add(exchange, from: exchange.request.map { options.access.address(of: $0, from: exchange.peer) })
  }

  /// The answer to any error. The cause of an unexpected one goes to the log alone.
  func response(for error: any Error) -> Response {
    if let problem = Problem(error) { return problem.response }
    options.logError("\(error)")
    return Problem(.internalError, "The server failed, and its log says why. Its operator can run 'marquee check'.")
      .response
  }

  private func admit(_ request: Request, to route: Route) throws(Problem) -> Caller {
    guard route.role != nil else { return Caller.nobody }
    let caller = options.access.identify(request.head, from: request.peer, needing: route.role)
    try options.rateLimiter?.admit(caller.keyID ?? options.access.subscriber(of: request))
    try caller.require(route.role)
    return caller
  }

  private func perform(_ route: Route, _ call: Call) -> Reply {
    var call = call
    do {
      switch route.action {
      case .read(let decode):
        let read = try decode(&call)
        try call.finish()
        return reply(reading: read, for: call.head)
      case .write(let decode):
        let guards = try WriteGuards(&call)
        let step = try decode(&call)
        try call.finish()
        return reply(writing: step, guards: guards)
      case .custom(let reply):
        return try reply(&call, self)
      }
    } catch {
      return .ready(response(for: error))
    }
  }

  /// No route has the method OPTIONS, so its answer is what a 405 would allow.
  private func answerOptions(_ head: RequestHead, failure: any Error) -> Response {
    let everything = "GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS"
    guard let allowed = head.path == "*" ? everything : Problem(failure)?.headers["Allow"] else {
      return response(for: failure)
    }
    return Response(.noContent, headers: ["Allow": allowed])
  }

  private func finish(_ response: consuming Response, answering head: RequestHead?, tag: Int?) -> Response {
    response.tag = tag
    response.headers.append(RequestIDs.header, requestIDs.id(for: head))
    if let head { options.crossOrigin?.addHeaders(to: &response, answering: head) }
    return response
  }
}

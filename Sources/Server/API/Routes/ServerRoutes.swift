import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Synchronization

/// The routes that are about the server rather than the catalog.
enum ServerRoutes {
  static func all(for schema: Schema) -> [Route] {
    let listing = MadeOnce<Response>()
    return [
      fixed("/healthz", role: nil, .health) { _, _ in Response(json: ["status": "ok"]) },
      readiness,
      fixed("/metrics", role: .admin, .metrics) { _, api in
        Response(
          .ok, headers: ["Content-Type": Metrics.mediaType], body: .bytes(Bytes(Array(api.metrics.text(for: api).utf8)))
        )
      },
      document("/openapi.yaml", .openAPI(format: "YAML", type: "application/yaml"), type: "application/yaml") {
        try $0.yaml(within: $1)
      },
      document("/openapi.json", .openAPI(format: "JSON", type: Response.jsonType), type: Response.jsonType) {
        try $0.json(within: $1)
      },
      Route.custom(.get, "/", role: nil, .index) { call, api in
        guard !call.head.headers.prefers("text/html") else { return .ready(try pageFile(named: "index.html", of: api)) }
        // The list names the catalog's own resources, so only the page is open to all.
        _ = try api.admit(call.head, from: call.request.peer, needing: .read, countsRequest: true)
        let routes = call.routes.routes
        return api.reply(ifCurrent: schema, .offloaded(.brief) { _ in .ready(listing.value { index(of: routes) }) })
      }.varyingByAccept,
      fixed("/assets/{name}", role: nil, .asset) { call, api in try pageFile(named: call.captures[0], of: api) },
    ]
  }

  private static func index(of routes: [Route]) -> Response {
    let list: [JSONValue] = routes.map {
      ["method": .string($0.method.name), "path": .string($0.pattern), "summary": .string($0.documentation().summary)]
    }
    return Response(json: [
      "name": "Marquee", "version": .string(API.version), "openapi": "/openapi.json", "routes": .array(list),
    ])
  }

  private static var readiness: Route {
    .custom(.get, "/readyz", role: nil, .readiness) { call, api in
      guard !api.isStopping.load(ordering: .relaxed) else { throw CatalogError.stopping }
      try api.store.checkIsWritable()
      let read = Read(extent: .oneRecord) { store in
        _ = try store.value(of: .lastChange)
        return Outcome(.value(["status": "ready"]))
      }
      return api.reply(reading: read, for: call)
    }
  }

  private static func pageFile(named name: String, of api: API) throws -> Response {
    guard var response = api.options.pageFile(name) else {
      throw Problem(.notFound, "The web page has no such file. Load the page again from /.")
    }
    response.addETag()
    return response
  }

  /// These ignore parameters, which probes and browsers add for reasons of their own.
  private static func fixed(
    _ path: String, role: Role?, _ documentation: @escaping @Sendable @autoclosure () -> Documentation,
    _ answer: @escaping @Sendable (Call, API) throws -> Response
  ) -> Route {
    .custom(.get, path, role: role, documentation()) { .ready(try answer($0, $1)) }
  }

  /// The document is made once for each schema. It counts against the budget for answers until that schema is replaced
  /// and the last client has read it.
  private static func document(
    _ path: String, _ documentation: @escaping @Sendable @autoclosure () -> Documentation, type: String,
    make: @escaping @Sendable (OpenAPI, MemoryBudget) throws -> Bytes
  ) -> Route {
    let document = MadeOnce<Response>()
    return .custom(.get, path, role: .read, documentation()) { call, api in
      let memory = call.request.allowance.answerMemory
      let openAPI = OpenAPI(for: call.routes)
      // Even a finished document is sent from a worker, since compressing it would hold up an event loop.
      let reply = Reply.offloaded(document.isMade ? .unknown : .heavy) { _ in
        do {
          let response = try document.value {
            var response = Response(.ok, headers: ["Content-Type": type], body: .bytes(try make(openAPI, memory)))
            response.addETag()
            return response
          }
          return .ready(response)
        } catch {
          return .ready(api.response(for: error))
        }
      }
      return api.reply(ifCurrent: call.routes.schema, reply)
    }
  }
}

/// A value that is made when it is first asked for, so that a server's start does not wait for it.
private final class MadeOnce<Value: Sendable>: Sendable {
  private let stored = Mutex<Value?>(nil)

  /// This never waits for another thread.
  var isMade: Bool { stored.withLockIfAvailable { $0 != nil } ?? false }

  func value(making make: () throws -> Value) rethrows -> Value {
    try stored.withLock { stored in
      let value = try stored ?? make()
      stored = value
      return value
    }
  }
}

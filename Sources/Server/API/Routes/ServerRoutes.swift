import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// The routes that are about the server rather than the catalog.
enum ServerRoutes {
  @RouteList static func all(for schema: Schema) -> [Route] {
    Route(.get, "/healthz", access: .anyone) {
      .custom(
        id: "getHealth", tag: "server", summary: "Ask whether the process is alive", takes: .nothing,
        ignoresExtras: true, answers: [Answer(.ok, "It is.", .json(.shape(["status": .anyText])))]
      ) { _ in .ready(Response(json: ["status": "ok"])) }
    }

    Route(.get, "/readyz", access: .anyone) {
      .custom(
        id: "getReadiness", tag: "server", summary: "Ask whether it can serve the catalog",
        description: "It fails while the server stops or its database is away.", takes: .call, ignoresExtras: true,
        answers: [Answer(.ok, "It can.", .json(.shape(["status": .anyText])))]
      ) { call in
        guard !call.api.isStopping.load(ordering: .relaxed) else { throw CatalogError.stopping }
        try call.api.store.checkIsWritable()
        let read = Read(extent: .oneRecord) { store in
          _ = try store.value(of: .lastChange)
          return Outcome(.value(["status": "ready"]))
        }
        return call.api.reply(reading: read, for: call)
      }
    }

    Route(.get, "/metrics", access: .role(.admin)) {
      .custom(
        id: "getMetrics", tag: "server", summary: "Read the metrics", takes: .call, ignoresExtras: true,
        answers: [Answer(.ok, "In Prometheus's text format.", .types(["text/plain": .anyText]))]
      ) { call in
        let text = call.api.metrics.text(for: call.api)
        return .ready(
          Response(.ok, headers: ["Content-Type": Metrics.mediaType], body: .bytes(Bytes(Array(text.utf8)))))
      }
    }

    document(as: "YAML", type: "application/yaml") { try $0.yaml(within: $1) }
    document(as: "JSON", type: Response.jsonType) { try $0.json(within: $1) }

    let listing = MadeOnce<Response>()
    Route(.get, "/", access: .anyone, variesByAccept: true) {
      let content = Content.types([Response.jsonType: ["type": "object"], "text/html": .anyText])
      return .custom(
        id: "getIndex", tag: "server", summary: "List the routes, or open the web page", takes: .call,
        ignoresExtras: true, answers: [Answer(.ok, "The web page for a browser; otherwise the routes.", content)]
      ) { call in
        guard !call.head.headers.prefers("text/html") else { return try pageFile(named: "index.html", for: call) }
        // The list names the catalog's own resources, so only the page is open to all.
        try call.api.admit(
          call.caller, sending: call.head, from: call.request.peer, needing: .read, countsRequest: true)
        let routes = call.routes.routes
        return call.api.reply(
          ifCurrent: schema, for: call.caller, .offloaded(.brief) { _ in .ready(listing.value { list(of: routes) }) })
      }
    }

    Route(.get, "/assets/{name}", access: .anyone) {
      let content = Content.types([
        "image/svg+xml": .anyText, "image/png": .binary, "text/html": .anyText, "text/javascript": .anyText,
        "application/manifest+json": [:],
      ])
      return .custom(
        id: "getAsset", tag: "server", summary: "Read a file of the web page",
        takes: .all(.segment("name", "The file's name.", example: "index.html"), .call), ignoresExtras: true,
        answers: [Answer(.ok, "The file.", content)]
      ) { name, call in try pageFile(named: name, for: call) }
    }

    Route(.get, "/assets/{folder}/{name}", access: .anyone) {
      .custom(
        id: "getAssetInFolder", tag: "server", summary: "Read a script or a style sheet of the web page",
        takes: .all(
          .segment("folder", "The folder's name.", example: "styles"),
          .segment("name", at: 1, "The file's name.", example: "theme.css"), .call),
        ignoresExtras: true,
        answers: [Answer(.ok, "The file.", .types(["text/css": .anyText, "text/javascript": .anyText]))]
      ) { folder, name, call in try pageFile(named: "\(folder)/\(name)", for: call) }
    }
  }

  /// The document is made once for each schema. It counts against the budget for answers until that schema is replaced
  /// and the last client has read it.
  private static func document(
    as format: String, type: String, make: @escaping @Sendable (OpenAPI, MemoryBudget) throws -> Bytes
  ) -> Route {
    let document = MadeOnce<Response>()
    return Route(.get, "/openapi.\(format.lowercased())", access: .role(.read)) {
      .custom(
        id: "getOpenAPI\(format)", tag: "server", summary: "Read this document as \(format)", takes: .call,
        ignoresExtras: true, answers: [Answer(.ok, "The document.", .types([type: [:]]))]
      ) { call in
        let memory = call.request.allowance.answerMemory
        let openAPI = OpenAPI(for: call.routes)
        // Even a finished document is sent from a worker, since compressing it would hold up an event loop.
        let reply = Reply.offloaded(document.isMade ? .unknown : .heavy) { [api = call.api] _ in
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
        return call.api.reply(ifCurrent: call.routes.schema, for: call.caller, reply)
      }
    }
  }

  private static func list(of routes: [Route]) -> Response {
    let list: [JSONValue] = routes.map {
      ["method": .string($0.method.name), "path": .string($0.pattern), "summary": .string($0.endpoint().summary)]
    }
    return Response(json: [
      "name": "Marquee", "version": .string(API.version), "openapi": "/openapi.json", "routes": .array(list),
    ])
  }

  /// The name is looked up among the files that are built into the program. It never reaches the file system.
  private static func pageFile(named name: String, for call: Call) throws -> Reply {
    guard var response = call.api.options.pageFile(name) else {
      throw Problem(.notFound, "The web page has no such file. Load the page again from /.")
    }
    response.addETag()
    return .ready(response)
  }
}

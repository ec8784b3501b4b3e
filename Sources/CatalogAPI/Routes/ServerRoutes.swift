import Budgets
import Catalog
import HTTP
import JSON

/// The routes that are about the server rather than the catalog.
enum ServerRoutes {
  static var all: [Route] {
    [
      fixed("/healthz", role: nil, .health) { _, _ in Response(json: ["status": "ok"]) },
      readiness,
      fixed("/metrics", role: .admin, .metrics) { _, api in
        Response(
          .ok, headers: ["Content-Type": Metrics.mediaType], body: .bytes(Bytes(Array(api.metrics.text(for: api).utf8)))
        )
      },
      document("/openapi.yaml", .openAPI(format: "YAML", type: "application/yaml"), type: "application/yaml") {
        yaml
      },
      document("/openapi.json", .openAPI(format: "JSON", type: Response.jsonType), type: Response.jsonType) {
        json
      },
      fixed("/", role: nil, .index) { call, api in
        call.head.headers.prefers("text/html") ? try pageFile(named: "index.html", of: api) : index
      }.varyingByAccept,
      fixed("/assets/{name}", role: nil, .asset) { call, api in try pageFile(named: call.captures[0], of: api) },
    ]
  }

  private static let yaml = Bytes(Array(OpenAPI.yaml.utf8), isShared: true)
  private static let json = Bytes(Array(OpenAPI.json.utf8), isShared: true)

  private static let index = Response(json: [
    "name": "Marquee", "version": .string(API.version), "openapi": "/openapi.json",
    "routes": .array(
      RouteTable.shared.routes.map {
        [
          "method": .string($0.method.name), "path": .string($0.pattern),
          "summary": .string($0.documentation().summary),
        ]
      }),
  ])

  private static var readiness: Route {
    .custom(.get, "/readyz", role: nil, .readiness) { call, api in
      guard !api.isStopping.load(ordering: .relaxed) else { throw CatalogError.stopping }
      try api.store.checkIsWritable()
      let read = Read(extent: .oneRecord) { store in
        _ = try store.value(of: .lastChange)
        return Response(json: ["status": "ready"])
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

  private static func document(
    _ path: String, _ documentation: @escaping @Sendable @autoclosure () -> Documentation, type: String,
    body: @escaping @Sendable () -> Bytes
  ) -> Route {
    .custom(.get, path, role: .read, documentation()) { _, _ in
      .offloaded(.unknown) { _ in
        var response = Response(.ok, headers: ["Content-Type": type], body: .bytes(body()))
        response.addETag()
        return .ready(response)
      }
    }
  }
}

import Catalog
import CatalogModel
import HTTP

/// Every route. Requests, batches, the index, the metrics and the OpenAPI document all come from this one list.
struct RouteTable: Sendable {
  let routes: [Route]
  /// A path that error messages can hold up as an example.
  let examplePath: String
  private let router: Router

  init(for schema: Schema) {
    let ofResources = schema.resources.flatMap { resource in
      CollectionRoutes(resource).all + RecordRoutes(resource).all
        + resource.relationships.flatMap { RelationshipRoutes($0).all }
    }
    let ofCatalog = [Batch.route(for: schema)] + ChangeRoutes.all(for: schema) + TransferRoutes.all(for: schema)
    routes = ofResources + RuleRoutes(schema: schema).all + ofCatalog + ServerRoutes.all(for: schema)
    examplePath = "/v1/\(schema.declaration.importRules.resource)"
    router = Router(routes.map { ($0.method, $0.pattern) })
  }

  /// The route's place in `routes`. For OPTIONS, the 405 that is thrown carries the answer in its `Allow` header.
  func find(_ method: Method, path: String) throws(Problem) -> (index: Int, captures: [String]) {
    switch router.match(method, path: path) {
    case .found(let index, let captures): return (index, captures)
    case .wrongMethod(let allowed):
      let names = allowed.map(\.name).joined(separator: ", ")
      throw Problem(
        .methodNotAllowed, "\(path.quoted) does not take \(method.name.prefix(20)). Use \(names).",
        headers: ["Allow": names])
    case .unknownPath: throw Problem(.unknownRoute, "No route has the path \(path.quoted). \(advice(for: path))")
    }
  }

  private func advice(for path: String) -> String {
    let template = path.prefix(200).split(separator: "/").map { Int(digits: $0.utf8) == nil ? "/\($0)" : "/{id}" }
      .joined()
    let patterns = routes.map(\.pattern)
    let nearest = patterns.contains("/v1" + template) ? "/v1" + template : template.nearest(of: patterns)
    return (nearest.map { "Did you mean '\($0)'? " } ?? "") + "GET / lists the routes."
  }
}

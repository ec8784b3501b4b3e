import MarqueeHTTP
import MarqueeModel
import MarqueeSimilar
import MarqueeTMDB

/// Every route. Requests, batches, the index, the metrics and the OpenAPI document all come from this one list.
final class RouteTable: Sendable {
  private static let mostComparedPatterns = 300

  let schema: Schema
  let routes: [Route]
  /// For each route, the number under which the metrics count its requests.
  let tags: [Int]
  /// A path for error messages to show as an example, such as `/v1/films`.
  let examplePath: String
  private let router: Router
  private let views = AudienceViews<RouteTable>()

  convenience init(for schema: Schema, countedIn metrics: Metrics? = nil) {
    self.init(for: schema) { metrics?.tags(for: $0) ?? [] }
  }

  private init(for schema: Schema, tagging: ([Route]) -> [Int]) {
    self.schema = schema
    routes = Self.all(for: schema)
    tags = tagging(routes)
    examplePath = "/v1/\(schema.importRules.resource)"
    router = Router(routes.map { ($0.method, $0.pattern) })
  }

  /// The routes that exist for an audience. The metrics count each as they count its twin among all the routes.
  func view(for audience: Visibility) throws -> RouteTable {
    try views.view(of: self, for: audience) {
      let seen = try schema.view(for: audience)
      guard seen !== schema else { return nil }
      let known = Dictionary(zip(routes.map { $0.method.name + $0.pattern }, tags)) { first, _ in first }
      return RouteTable(for: seen) { $0.map { known[$0.method.name + $0.pattern] ?? 0 } }
    }
  }

  /// A new file of routes needs one line here. A new segment after `/v1` also goes in `ReservedNames.routeWords`.
  @RouteList private static func all(for schema: Schema) -> [Route] {
    for resource in schema.resources {
      CollectionRoutes(resource: resource).all
      RecordRoutes(resource: resource).all
      DuplicateRoutes(resource: resource).all
      SplitRoute(resource: resource).route
      // Synonyms are the same for everybody, so they cannot be about one user's texts.
      if !resource.isOwned { SynonymRoutes(resource: resource).all }
      StatisticsRoute.route(for: resource)
      for relationship in resource.readableRelationships { RelationshipRoutes(relationship: relationship).all }
    }
    RuleRoutes(schema: schema).all
    SchemaRoutes.all(for: schema)
    SearchRoute.route(for: schema)
    Batch.route(for: schema)
    ChangeRoutes.route(for: schema)
    SyncRoutes.all(for: schema)
    HistoryRoutes.all(for: schema)
    TransferRoutes.all(for: schema)
    PictureRoutes.all
    if let films = FilmFields(in: schema) {
      LookUpRoutes(films: films).all
      RefreshRoutes(films: films).all
    }
    if let films = FilmTraits(in: schema) { SimilarRoutes(films: films).all }
    UserRoutes.all
    SessionRoutes.all
    MeRoutes.all
    PersonalTransferRoutes.all(for: schema)
    ServerRoutes.all(for: schema)
  }

  /// Returns the route's index in `routes`, and the path's variable segments. An OPTIONS request throws a 405, whose
  /// `Allow` header is the answer to it.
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
    var patterns = routes.map(\.pattern)
    if patterns.count > Self.mostComparedPatterns {
      // Comparing with each of a large schema's routes would hold up an event loop.
      let name = String(template.split(separator: "/").first { $0 != "v1" } ?? "")
      let start = "/v1/\(name.nearest(of: schema.resources.map(\.name)) ?? name)"
      patterns = Array(
        Set(patterns.filter { $0 == start || $0.hasPrefix(start + "/") }).sorted().prefix(Self.mostComparedPatterns))
    }
    let nearest = patterns.contains("/v1" + template) ? "/v1" + template : template.nearest(of: patterns)
    return (nearest.map { "Did you mean '\($0)'? " } ?? "") + "GET / lists the routes."
  }
}

import MarqueeFilms
import MarqueeModel
import Testing

@testable import MarqueeAPI

/// Calls every route with every kind of caller. A new route fails here until this file says who may call it.
@Suite struct RouteRoleTests {
  private enum Need {
    case nothing
    case role(Role)
    /// A user with this role or a higher one.
    case user(Role)
  }

  private static func need(of route: Route) -> Need? {
    let isRead = route.method == .get
    switch route.pattern.split(separator: "/").prefix(2).joined(separator: "/") {
    case "healthz", "readyz", "assets/{name}", "assets/{folder}": return .nothing
    case "v1/sessions": return route.method == .post ? .nothing : .user(.read)
    case "v1/sync": return isRead && route.pattern == "/v1/sync" ? .role(.read) : .user(.read)
    case "v1/me" where route.pattern == "/v1/me/access": return .role(.read)
    case "v1/me": return .user(route.method == .post ? .member : .read)
    case "", "openapi.yaml", "openapi.json", "v1/search", "v1/changes", "v1/batch": return .role(.read)
    case "v1/images": return isRead ? .nothing : .role(.member)
    case "v1/changesets", "v1/lookup": return .role(.member)
    case "v1/ratings", "v1/viewings", "v1/watchlist", "v1/lists": return .role(isRead ? .read : .member)
    case "v1/studios", "v1/films", "v1/characters", "v1/people", "v1/collections": return .role(isRead ? .read : .write)
    case "v1/schema", "v1/relationships": return .role(isRead ? .read : .admin)
    case "v1/users", "v1/import", "v1/export", "v1/backup", "metrics": return .role(.admin)
    default: return nil
    }
  }

  /// The ids name nothing and the bodies are missing, so no request changes anything.
  private func walk(as visitor: Visitor, expecting refusal: (Route, Need) -> [Int]) throws {
    for route in visitor.catalog.api.routes.routes {
      let need = try #require(Self.need(of: route), "Say who may call \(route.method.name) \(route.pattern).")
      let answer = visitor.send(route.method.name, route.pattern.replacing(/\{\w+\}/, with: "999"))
      let refusals = refusal(route, need)
      let isAsExpected =
        refusals.isEmpty
        ? ![401, 403].contains(answer.status) && answer.code != "unknownRoute" : refusals.contains(answer.status)
      #expect(isAsExpected, "\(route.method.name) \(route.pattern): \(answer.text)")
    }
  }

  @Test(arguments: Role.allCases)
  func `a user may call the routes of their role`(role: Role) throws {
    try walk(as: try TestCatalog().signUp("ann", role: role)) { _, need in
      switch need {
      case .nothing: []
      case .role(let needed), .user(let needed): role < needed ? [403] : []
      }
    }
  }

  @Test(arguments: Role.ofKeys)
  func `a key may call the routes of its role that need no user`(role: Role) throws {
    let key = try APIKey(name: "key", role: role, secret: "secret")
    try walk(as: Visitor(try TestCatalog { $0.access = AccessPolicy(keys: [key]) }, token: "secret")) { _, need in
      switch need {
      case .nothing: []
      case .role(let needed): role < needed ? [403] : []
      case .user: [403]
      }
    }
  }

  @Test(arguments: [nil, "mqs_unknown"])
  func `a stranger may only sign in`(token: String?) throws {
    try walk(as: Visitor(try TestCatalog(), token: token)) { _, need in if case .nothing = need { [] } else { [401] } }
  }

  @Test func `on a public server a stranger may read the catalog, and owned resources do not exist`() throws {
    try walk(as: Visitor(try TestCatalog { $0.access = AccessPolicy(isPublic: true) })) { route, need in
      if route.pattern.contains(/\/(ratings|viewings|watchlist|lists)\b/) { return [404] }
      switch need {
      case .nothing, .role(.read): return []
      case .role, .user: return [401]
      }
    }
  }
}

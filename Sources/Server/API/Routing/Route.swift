import MarqueeBudgets
import MarqueeHTTP
import MarqueeModel

/// One method on one path. Its decoding, its refusals and its part of the OpenAPI document all follow from this
/// one declaration.
///
///     Route(.get, "/v1/greeting", access: .role(.read)) {
///       .read(
///         id: "getGreeting", tag: "server", summary: "Greet somebody",
///         takes: .all(.text("name", "Whom to greet."), .integer("times", "How often.", in: 1...9, default: 1)),
///         answers: [Answer(.ok, "The greetings.", .json(.array(of: .anyText)))]
///       ) { name, times in
///         Read { _ in Outcome(.value(JSONValue(Array(repeating: "Hello, \(name ?? "you")", count: times)))) }
///       }
///     }
///
/// The handler is given the values of the `Parameter`s under `takes`, and the route refuses any other parameter.
/// `RouteTable` lists the routes that are served.
final class Route: Sendable {
  /// Who may call a route.
  enum Access: Sendable {
    /// The route is open even on a private server.
    case anyone
    /// The caller needs this role or a higher one.
    case role(Role)
    /// The caller must be an admin, unless the server lets anyone sign up.
    case adminOrSignUp
  }

  let method: Method
  let pattern: String
  let access: Access
  /// Whether the `Accept` header chooses among several forms of the answer.
  let variesByAccept: Bool
  /// Whether its answers go into the `AnswerCache`. They must then follow from the request, the viewer and the tables
  /// that have `WriteMarks`, which the history and the sessions do not.
  let keepsAnswers: Bool
  /// Whether the route writes to every record that a filter selects.
  let isBulk: Bool
  /// Whether its body may hold a password. Such a body is small, and a DELETE has one too.
  let takesPassword: Bool
  /// Makes the endpoint. A large schema has thousands of routes, so their endpoints are made only when needed.
  let endpoint: @Sendable () -> Endpoint
  private let madeAction = MadeOnce<Endpoint.Action>()

  init(
    _ method: Method, _ pattern: String, access: Access, variesByAccept: Bool = false, keepsAnswers: Bool = false,
    isBulk: Bool = false, takesPassword: Bool = false,
    endpoint: @escaping @Sendable () -> Endpoint
  ) {
    self.method = method
    self.pattern = pattern
    self.access = access
    self.variesByAccept = variesByAccept
    self.keepsAnswers = keepsAnswers
    self.isBulk = isBulk
    self.takesPassword = takesPassword
    self.endpoint = endpoint
  }

  /// The role that a caller needs, or `nil` if the route is open to anyone.
  var role: Role? {
    switch access {
    case .anyone: nil
    case .role(let role): role
    case .adminOrSignUp: .admin
    }
  }

  /// The endpoint's action. It is made at the route's first request and then kept, without the endpoint's descriptions.
  var action: Endpoint.Action { madeAction.value { endpoint().action } }
}

extension Resource {
  /// Who may call the routes that write its records. Whose records they may write, the services decide.
  var writers: Route.Access { .role(isOwned ? .member : .write) }
}

/// Collects routes that are declared one after another, so that none can be declared and then left out of its list.
@resultBuilder enum RouteList {
  static func buildExpression(_ route: Route) -> [Route] { [route] }
  static func buildExpression(_ routes: [Route]) -> [Route] { routes }
  static func buildBlock(_ lists: [Route]...) -> [Route] { buildArray(lists) }
  static func buildOptional(_ routes: [Route]?) -> [Route] { routes ?? [] }
  static func buildArray(_ lists: [[Route]]) -> [Route] { lists.flatMap { $0 } }
}

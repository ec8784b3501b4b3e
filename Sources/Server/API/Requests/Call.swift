import MarqueeHTTP
import MarqueeModel

/// A request that has found its route and its caller, whether it came alone or in a batch.
struct Call: Sendable {
  let request: Request
  let caller: Caller
  let api: API
  /// The routes, and so the schema, with which the request is decoded.
  let routes: RouteTable
  /// The path's variable segments.
  let captures: [String]
  /// The query as it was sent.
  let queryItems: [QueryItem]
  /// The role that the request's route needs.
  let role: Role?

  init(_ request: Request, from caller: Caller, to api: API, routes: RouteTable, captures: [String], role: Role?) throws
  {
    self.request = request
    self.caller = caller
    self.api = api
    self.routes = routes
    self.captures = captures
    self.role = role
    do {
      queryItems = try QueryString.decode(request.head.query)
    } catch {
      throw Problem.parameter(
        error.name, "\(error.name.quoted) is not percent-encoded UTF-8. Write a literal % as %25.")
    }
  }

  var head: RequestHead { request.head }
}

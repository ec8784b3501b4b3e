import MarqueeHTTP
import MarqueeServices

/// One method on one path: who may call it, what it does, and how OpenAPI describes it.
final class Route: Sendable {
  /// Each first decodes its call, so that a bad request never reaches the database.
  enum Action: Sendable {
    case read(@Sendable (inout Call) throws -> Read)
    case write(@Sendable (inout Call) throws -> WriteStep)
    /// Makes its own reply, and so cannot be part of a batch.
    case custom(@Sendable (inout Call, API) throws -> Reply)
  }

  let method: Method
  let pattern: String
  /// `nil` for a route that is open even on a private server.
  let role: Role?
  let documentation: @Sendable () -> Documentation
  let action: Action
  /// Whether the `Accept` header chooses among several forms of the answer.
  let variesByAccept: Bool
  /// Whether it writes to every record that a filter selects.
  let isBulk: Bool

  init(
    _ method: Method, _ pattern: String, role: Role?,
    _ documentation: @escaping @Sendable @autoclosure () -> Documentation,
    _ action: Action, variesByAccept: Bool = false, isBulk: Bool = false
  ) {
    self.method = method
    self.pattern = pattern
    self.role = role
    self.documentation = documentation
    self.action = action
    self.variesByAccept = variesByAccept
    self.isBulk = isBulk
  }

  var varyingByAccept: Route {
    Route(method, pattern, role: role, self.documentation(), action, variesByAccept: true, isBulk: isBulk)
  }

  var inBulk: Route {
    Route(method, pattern, role: role, self.documentation(), action, variesByAccept: variesByAccept, isBulk: true)
  }

  static func read(
    _ pattern: String, role: Role = .read, _ documentation: @escaping @Sendable @autoclosure () -> Documentation,
    decode: @escaping @Sendable (inout Call) throws -> Read
  ) -> Route {
    Route(.get, pattern, role: role, documentation(), .read(decode))
  }

  static func write(
    _ method: Method, _ pattern: String, role: Role = .write,
    _ documentation: @escaping @Sendable @autoclosure () -> Documentation,
    decode: @escaping @Sendable (inout Call) throws -> WriteStep
  ) -> Route {
    Route(method, pattern, role: role, documentation(), .write(decode))
  }

  static func custom(
    _ method: Method, _ pattern: String, role: Role?,
    _ documentation: @escaping @Sendable @autoclosure () -> Documentation,
    reply: @escaping @Sendable (inout Call, API) throws -> Reply
  ) -> Route {
    Route(method, pattern, role: role, documentation(), .custom(reply))
  }
}

typealias WriteStep = @Sendable (UnitOfWork) throws -> Outcome

/// Work on one snapshot.
enum Read: Sendable {
  typealias Answer = @Sendable (any CatalogReader) throws -> Outcome

  /// - Parameter isSlow: Set when the work cannot be trusted to notice its deadline, and must not start on a loop.
  case answer(isSlow: Bool, ReadBudget.Extent, Answer)
  case stream(Download, @Sendable (any CatalogReader, ResponseStream) throws -> Void)

  init(isSlow: Bool = false, extent: ReadBudget.Extent = .ordinary, _ answer: @escaping Answer) {
    self = .answer(isSlow: isSlow, extent, answer)
  }
}

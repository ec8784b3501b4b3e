import MarqueeHTTP
import MarqueeServices

/// What a route takes, does and answers. `Route` has an example.
///
/// `id` is the operation's name in generated clients. `answers` need not list the errors that follow from the route's
/// role, method, path and body.
struct Endpoint {
  /// Each action first decodes its request, so that a bad request never reaches the database.
  enum Action: Sendable {
    case read(@Sendable (inout RequestDecoder) throws -> Read)
    case write(@Sendable (inout RequestDecoder) throws -> WriteStep)
    case custom(@Sendable (inout RequestDecoder) throws -> Reply)
  }

  let id: String
  let tag: String
  let summary: String
  let description: String?
  let inputs: InputDescription
  let answers: [Answer]
  let action: Action

  /// An endpoint that answers from one snapshot of the catalog. Like a write or a custom endpoint, it takes `pretty`.
  static func read<Values>(
    id: String, tag: String, summary: String, description: String? = nil, takes parameters: Parameter<Values>,
    answers: [Answer], handler: @escaping @Sendable (Values) -> Read
  ) -> Endpoint {
    Endpoint(
      id: id, tag: tag, summary: summary, description: description,
      inputs: parameters.description + Parameter.pretty.description, answers: answers,
      action: .read { [decode = parameters.decode] in handler(try decode(&$0)) })
  }

  /// Like `read`, but it cannot be part of a batch. A batch's answer may be stored, and would then keep the name of a user
  /// who has been deleted.
  static func readOfAccounts<Values>(
    id: String, summary: String, takes parameters: Parameter<Values>, answers: [Answer],
    handler: @escaping @Sendable (Values) -> Read
  ) -> Endpoint {
    .custom(id: id, tag: "accounts", summary: summary, takes: .all(parameters, .call), answers: answers) {
      values, call in
      call.api.reply(reading: handler(values), for: call)
    }
  }

  /// An endpoint that changes the catalog in one transaction. It also takes `dryRun` and `Idempotency-Key`.
  static func write<Values>(
    id: String, tag: String, summary: String, description: String? = nil, takes parameters: Parameter<Values>,
    answers: [Answer], handler: @escaping @Sendable (Values) -> WriteStep
  ) -> Endpoint {
    Endpoint(
      id: id, tag: tag, summary: summary, description: description,
      inputs: parameters.description + Parameter.writeGuards.description + Parameter.pretty.description,
      answers: answers, action: .write { [decode = parameters.decode] in handler(try decode(&$0)) })
  }

  /// An endpoint that makes its own reply, and so cannot be part of a batch.
  /// - Parameter ignoresExtras: Accepts unknown parameters, which probes and browsers add for reasons of their own.
  static func custom<Values>(
    id: String, tag: String, summary: String, description: String? = nil, takes parameters: Parameter<Values>,
    ignoresExtras: Bool = false, answers: [Answer], handler: @escaping @Sendable (Values) throws -> Reply
  ) -> Endpoint {
    Endpoint(
      id: id, tag: tag, summary: summary, description: description,
      inputs: ignoresExtras ? parameters.description : parameters.description + Parameter.pretty.description,
      answers: answers,
      action: .custom { [decode = parameters.decode] request in
        let values = try decode(&request)
        if !ignoresExtras { try request.finish() }
        return try handler(values)
      })
  }
}

typealias WriteStep = @Sendable (UnitOfWork) throws -> Outcome

/// Work on one snapshot.
enum Read: Sendable {
  typealias Answer = @Sendable (any CatalogReader) throws -> Outcome

  /// - Parameter isSlow: Set when the work may not notice its deadline in time, and so must not start on an event loop.
  case answer(isSlow: Bool, ReadBudget.Extent, Answer)
  case stream(Download, @Sendable (any CatalogReader, ResponseStream) throws -> Void)

  init(isSlow: Bool = false, extent: ReadBudget.Extent = .ordinary, _ answer: @escaping Answer) {
    self = .answer(isSlow: isSlow, extent, answer)
  }
}

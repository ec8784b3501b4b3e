import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// `/v1/schema`: all that the catalog holds, and the parts that it declares for itself.
enum SchemaRoutes {
  static let path = "/v1/schema"

  static var all: [Route] { [get, change(.patch), change(.put)] }

  private static var get: Route {
    .read(path, .getSchema) { call in
      let wantsOwn = call.parameters.flag("own")
      return Read(isSlow: !call.routes.schema.own.resources.isEmpty) { store in
        let description = try SchemaDescription(reading: store)
        var outcome = try Outcome(memory: store.answerMemory) {
          $0.value(wantsOwn ? description.own.json(as: .declared) : description.whole)
        }
        outcome.revision = Revision(version: description.version)
        return outcome
      }
    }
  }

  private static func change(_ method: Method) -> Route {
    .custom(method, path, role: .admin, .changeSchema(isPatch: method == .patch)) { call, api in
      let guards = try WriteGuards(&call)
      let (mayDiscard, expected) = (call.parameters.flag("discard"), call.expectedVersions())
      let body = try call.json()
      try call.finish()
      let step: WriteStep = { work in
        let version = try SchemaDescription(reading: work.store).version
        guard expected?.match(Revision(version: version)) != false else { throw mismatch(at: version) }
        return Outcome(.value(try work.schemas.apply(body, isPatch: method == .patch, mayDiscard: mayDiscard).json))
      }
      return api.reply(writing: step, guards: guards, for: call, mode: .alone)
    }
  }

  private static func mismatch(at version: Int) -> Problem {
    var problem = Problem(
      .versionMismatch,
      "The schema is at version \(version), which is not what the request expects. Read it again, and send its ETag as If-Match."
    )
    problem.facts = ["version": .init(version)]
    return problem
  }
}

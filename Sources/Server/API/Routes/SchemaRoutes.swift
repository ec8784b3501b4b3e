import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/schema`: all that the catalog holds, and the parts that it declares for itself.
enum SchemaRoutes {
  static let path = "/v1/schema"

  @RouteList static func all(for schema: Schema) -> [Route] {
    Route(.get, path, access: .role(.read), keepsAnswers: true) {
      .read(
        id: "getSchema", tag: "schema", summary: "Read the schema",
        description: "Every resource, field and relationship. `builtIn` marks the parts that every catalog has, "
          + "and `derived` those that follow from a declaration.",
        takes: .flag("own", "Shows only the catalog's own declarations, in the form that a PUT takes."),
        answers: [Answer(.ok, "The schema.", .named("SchemaDocument"))]
      ) { wantsOwn in
        Read(isSlow: !schema.own.resources.isEmpty) { store in
          let description = try SchemaDescription(reading: store)
          var outcome = try Outcome(memory: store.answerMemory) {
            $0.value(wantsOwn ? description.own.json(as: .declared) : description.whole)
          }
          outcome.revision = Revision(version: description.version)
          return outcome
        }
      }
    }

    for method in [Method.patch, .put] {
      Route(method, path, access: .role(.admin)) {
        let isPatch = method == .patch
        let notes: JSONValue = ["singular": "note", "fields": ["text": ["kind": "text", "required": true]]]
        let rule =
          isPatch ? "A merge patch, in which `null` removes a part." : "Own parts that are left out are removed."
        return .custom(
          id: isPatch ? "updateSchema" : "replaceSchema", tag: "schema",
          summary: "\(isPatch ? "Change" : "Replace") the catalog's own schema",
          description: "\(rule) It is one transaction, and is refused if stored records conflict with it.",
          takes: .all(
            .writeGuards, .flag("discard", "Allows the removal of parts that hold data."), .ifMatch(of: "the schema"),
            .body(.named("SchemaDocument", example: ["resources": ["notes": notes]])), .call),
          answers: [Answer(.ok, "What was done.", .named("SchemaChange"))]
        ) { guards, mayDiscard, expected, body, call in
          let step: WriteStep = { work in
            let version = try SchemaDescription(reading: work.store).version
            guard expected?.match(Revision(version: version)) != false else { throw mismatch(at: version) }
            return Outcome(.value(try work.schemas.apply(body, isPatch: isPatch, mayDiscard: mayDiscard).json))
          }
          return call.api.reply(writing: step, guards: guards, for: call, mode: .alone)
        }
      }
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

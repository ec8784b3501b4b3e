import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/relationships`: the catalog's own delete rules and bounds.
struct RuleRoutes: Sendable {
  let schema: Schema

  @RouteList var all: [Route] {
    Route(.get, "/v1/relationships", access: .role(.read)) {
      .read(
        id: "listRelationships", tag: "relationships", summary: "List the relationships and their rules",
        takes: .nothing, answers: [Answer(.ok, "All of them.", .json(.page(of: .schema("Relationship"))))]
      ) { _ in
        Read { store in
          let stored = try store.storedRules()
          let rules = schema.relationships.map { $0.json(with: stored[$0] ?? RelationshipRules(initialFor: $0)) }
          return try Outcome(memory: store.answerMemory) { $0.value(["data": .array(rules), "next": .null]) }
        }
      }
    }

    Route(.get, "/v1/relationships/{name}", access: .role(.read)) {
      .read(
        id: "getRelationship", tag: "relationships", summary: "Read a relationship's rules", takes: relationship,
        answers: [Answer(.ok, "Its rules.", .named("Relationship"))]
      ) { relationship in
        Read { Outcome(.value(relationship.json(with: try $0.rules(for: relationship)))) }
      }
    }

    Route(.patch, "/v1/relationships/{name}", access: .role(.admin)) {
      .write(
        id: "updateRelationship", tag: "relationships", summary: "Change a relationship's delete rule or bounds",
        description: "Bounds that today's records break are refused. `null` restores a setting's first value.",
        takes: .all(relationship, .body(.named("RelationshipInput", example: ["deleteRule": "nullify"]))),
        answers: [Answer(.ok, "Its new rules.", .named("Relationship"))]
      ) { relationship, json in
        { work in Outcome(.value(relationship.json(with: try work.rules.patch(relationship, with: json)))) }
      }
    }
  }

  private var relationship: Parameter<Relationship> {
    let names = schema.relationships.map(\.qualifiedName)
    return Parameter<String>.segment(
      "name", "The relationship.", schema: .choice(names), example: names.first.map(JSONValue.string)
    ).map { name in
      guard let relationship = schema.relationship(named: name) else {
        throw Problem(.notFound, "No relationship is named \(name.quoted). \(name.suggestion(from: names))")
      }
      return relationship
    }
  }
}

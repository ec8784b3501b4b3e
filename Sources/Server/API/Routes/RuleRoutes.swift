import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/relationships`: the catalog's own delete rules and bounds.
struct RuleRoutes: Sendable {
  let schema: Schema

  var all: [Route] { [list, get, patch] }

  private var list: Route {
    .read("/v1/relationships", .listRules) { _ in
      Read { store in
        let stored = try store.storedRules()
        let rules = schema.relationships.map { $0.json(with: stored[$0] ?? RelationshipRules(initialFor: $0)) }
        return try Outcome(memory: store.answerMemory) { $0.value(["data": .array(rules), "next": .null]) }
      }
    }
  }

  private var get: Route {
    .read("/v1/relationships/{name}", .getRules) { call in
      let relationship = try relationship(named: call.captures[0])
      return Read { Outcome(.value(relationship.json(with: try $0.rules(for: relationship)))) }
    }
  }

  private var patch: Route {
    .write(.patch, "/v1/relationships/{name}", role: .admin, .patchRules) { call in
      let relationship = try relationship(named: call.captures[0])
      let json = try call.json()
      return { Outcome(.value(relationship.json(with: try $0.rules.patch(relationship, with: json)))) }
    }
  }

  private func relationship(named name: String) throws -> Relationship {
    guard let relationship = schema.relationship(named: name) else {
      let names = schema.relationships.map(\.qualifiedName)
      throw Problem(.notFound, "No relationship is named \(name.quoted). \(name.suggestion(from: names))")
    }
    return relationship
  }
}

import Catalog
import CatalogModel
import HTTP
import JSON

/// `/v1/relationships`: the catalog's own delete rules and bounds.
enum RuleRoutes {
  static var all: [Route] { [list, get, patch] }

  private static var list: Route {
    .read("/v1/relationships", .listRules) { _ in
      Read { store in
        var response = Response(json: [
          "data": .array(try Relationship.all.map { $0.json(with: try store.rules(for: $0)) }), "next": .null,
        ])
        response.addETag()
        return response
      }
    }
  }

  private static var get: Route {
    .read("/v1/relationships/{name}", .getRules) { call in
      let relationship = try relationship(named: call.captures[0])
      return Read { Response(json: relationship.json(with: try $0.rules(for: relationship))) }
    }
  }

  private static var patch: Route {
    .write(.patch, "/v1/relationships/{name}", role: .admin, .patchRules) { call in
      let relationship = try relationship(named: call.captures[0])
      let json = try call.json()
      return { Response(json: relationship.json(with: try $0.relationshipRules.patch(relationship, with: json))) }
    }
  }

  private static func relationship(named name: String) throws -> Relationship {
    guard let relationship = Relationship.all.first(where: { $0.qualifiedName == name }) else {
      throw Problem(
        .notFound,
        "No relationship is named \(name.quoted). \(name.suggestion(from: Relationship.all.map(\.qualifiedName)))")
    }
    return relationship
  }
}

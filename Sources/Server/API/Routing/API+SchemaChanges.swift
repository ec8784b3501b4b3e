import MarqueeBudgets
import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// A request is decoded with the schema that this server knows, and the database then says whether that is still in
/// force. If it is not, the request starts again with the new one.
extension API {
  /// How often a request may start before it is told that the schema keeps changing.
  static let attemptLimit = 50

  /// The routes of the newest schema that the store has seen.
  var routes: RouteTable {
    knownRoutes.withLock { routes in
      if case let schema = store.schema, schema !== routes.schema {
        routes = RouteTable(for: schema, countedIn: metrics)
      }
      return routes
    }
  }

  /// Sends the reply only after checking that the schema is still in force. Use it for a reply that needs no database
  /// work, as most refusals do. Without the check, this server would not notice that another replica has changed the
  /// schema.
  func reply(ifCurrent schema: Schema, for caller: Caller, _ reply: Reply) -> Reply {
    guard !store.readsAreLocal else { return reply }
    return .offloaded(.brief) { [self] _ in
      let budget = ReadBudget(time: TimeLimit(.read, until: .now + .seconds(1)), extent: .oneRecord)
      do {
        try store.read(as: caller.viewer, within: budget, expecting: schema) { _ in }
      } catch let error as SchemaChanged {
        return .ready(response(for: error))
      } catch {
        // If the database does not answer, use the schema that this server knows.
      }
      return reply
    }
  }
}

extension Response {
  private static let outdatedTag = -1

  /// The answer to a request that was decoded with an old schema. It is sent only if the request cannot start again.
  static var outdated: Response {
    var response = Problem(.busy, CatalogError.schemaKeptChanging.description).response
    response.tag = outdatedTag
    return response
  }

  var isOutdated: Bool { tag == Self.outdatedTag }
}

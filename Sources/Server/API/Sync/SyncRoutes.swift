import Foundation
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/sync`: what a device with an offline copy pulls and pushes.
enum SyncRoutes {
  static let path = "/v1/sync"
  private static let tag = "sync"
  private static let mostListedClients = 1000

  @RouteList static func all(for schema: Schema) -> [Route] {
    Route(.get, path, access: .role(.read)) {
      .custom(
        id: "pull", tag: tag, summary: "Fetch what has changed in a copy",
        description: "The present state of each record that changed since `position`. Without one it gives everything.",
        takes: .all(
          selection(in: schema), .value("position", "That of the last answer.", read: SyncPosition.init),
          .value("client", "The device's UUID, to learn its `lastWrite`.", schema: .uuid, read: clientID),
          .integer("limit", "The most records in a page.", in: 1...10_000, default: 5000),
          .flag("omitUnset", "Leaves out the fields of records that are `null` or an empty list."), .call),
        answers: [
          Answer(.ok, "A page of about 4 MiB at most.", .named("SyncPage")),
          Answer(.gone, "The device must download again.", .problem),
        ]
      ) { selection, position, client, limit, omitsUnset, call in
        let pull = Pull(of: selection, from: position, client: client, limit: limit, omitsUnset: omitsUnset)
        let read = Read(isSlow: true) { store in
          let (body, next) = try pull.page(in: store)
          var outcome = Outcome(.written(body))
          outcome.next = next.map { call.address(ofPageAt: QueryItem("position", $0)) }
          return outcome
        }
        return call.api.reply(reading: read, for: call)
      }
    }

    // A user whose role has been lowered must still get a result for each write, or their queue would never empty.
    Route(.post, path, access: .role(.read)) {
      let write: JSONValue = [
        "id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "method": "POST", "path": "/v1/lists",
        "body": ["name": "Rainy days"],
        "localId": -1,
      ]
      let example: JSONValue = ["client": "0f8fad5b-d9cb-469f-a165-70867728950e", "writes": [write]]
      return .custom(
        id: "push", tag: tag, summary: "Apply a device's writes",
        description: "In order, and each at most once. Each needs the role that it would need alone. "
          + "If there are fewer results than writes, send the rest again.",
        takes: .all(MeRoutes.userID, .body(.named("SyncWrites", example: example)), .call),
        answers: [
          Answer(.ok, "The results of the first writes, or of all.", .named("SyncResults")),
          Answer(.gone, "The client has been retired.", .problem),
        ]
      ) { _, body, call in try Push(body, for: call).reply }
    }

    Route(.get, "\(path)/clients", access: .role(.read)) {
      let client = JSONValue.shape(["id": .uuid, "writeCount": .count, "lastUsedAt": .time])
      return .readOfAccounts(
        id: "listSyncClients", summary: "List your devices that have pushed writes", takes: MeRoutes.userID,
        answers: [Answer(.ok, "Up to 1,000, the longest idle first.", .json(.shape(["data": .array(of: client)])))]
      ) { userID in
        Read { store in
          let clients: [JSONValue] = try store.syncClients(ofUser: userID, limit: mostListedClients).map {
            [
              "id": .string($0.id), "writeCount": JSONValue($0.writeCount),
              "lastUsedAt": .string(Timestamp.text($0.usedAt)),
            ]
          }
          return Outcome(.value(["data": .array(clients)]))
        }
      }
    }

    Route(.delete, "\(path)/clients/{id}", access: .role(.read)) {
      let id = Parameter<String>.segment(
        "id", "The client's UUID.", schema: .uuid, example: "16fd2706-8baf-433b-82eb-8c7fada847da")
      return .custom(
        id: "retireSyncClient", tag: "accounts", summary: "Retire one of your devices",
        description: "Its results no longer count towards your quota, and it can push no more.",
        takes: .all(MeRoutes.userID, id, .call), answers: [Answer(.noContent, "It is retired.")]
      ) { _, segment, call in
        guard let id = try? clientID(segment) else {
          throw Problem(.notFound, "You have no client \(segment.quoted). GET \(path)/clients lists those that exist.")
        }
        let step: WriteStep = { work in
          try work.sync.retire(id)
          return Outcome(.nothing)
        }
        return call.api.reply(
          writing: step, guards: WriteGuards(isDryRun: false, idempotency: nil), for: call, mode: .large)
      }
    }
  }

  @Sendable private static func clientID(_ text: String) throws(InvalidValue) -> String {
    guard let id = text.asUUID else { throw InvalidValue("must be a UUID, not \(text.quoted)") }
    return id
  }

  private static func selection(in schema: Schema) -> Parameter<SyncSelection> {
    Parameter<_>.all(
      .list("resources", "The resources to copy whole, separated by commas. It is all of them unless given."),
      .list("referenced", "Resources of which to copy only the records that the others refer to.")
    ).checked { names, request in
      func resources(_ names: [String], in parameter: String) -> [Resource] {
        names.compactMap { name in
          request.query.checking(parameter) { () throws(InvalidValue) in try schema.existingResource(named: name) }
        }
      }
      let referenced = resources(names.1, in: "referenced")
      let whole = resources(names.0, in: "resources")
      guard whole.count == names.0.count else { return try SyncSelection(resources: [], referenced: []) }
      return try SyncSelection(
        resources: whole.isEmpty ? schema.resources.filter { !referenced.contains($0) } : whole, referenced: referenced)
    }
  }
}

extension String {
  /// The text in lower case, if it is a UUID.
  var asUUID: String? { utf8.count == 36 && UUID(uuidString: self) != nil ? lowercased() : nil }
}

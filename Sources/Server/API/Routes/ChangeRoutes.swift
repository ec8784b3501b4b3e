import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/changes`, as pages and as an event stream.
enum ChangeRoutes {
  /// A page ends early, with a `next`, once its entries are this large.
  static let pageBytes = 4 << 20

  static func route(for schema: Schema) -> Route {
    Route(.get, "/v1/changes", access: .role(.read), variesByAccept: true) {
      let after = Parameter<Int?>.integer(
        "after", "The last `seq` already seen. Without it the feed starts at the oldest change kept.", in: 0...Int.max)
      return .custom(
        id: "listChanges", tag: "catalog", summary: "Follow the changes",
        description:
          "In commit order. With `Accept: text/event-stream` it stays open and sends each change as it is committed. "
          + "`before` and `after` are `null` for a caller without the role `write`, except in entries about their own records. Of other users' records it tells only while they are shared, and without values.",
        takes: .all(after, .pageSize, .changeFilter(in: schema), lastEventID, .call),
        answers: [
          Answer(
            .ok, "A page, or a stream.",
            .types([Response.jsonType: .schema("ChangePage"), ChangeFeed.mediaType: .anyText])),
          Answer(.gone, "The position is older than what the feed keeps, or from before a restore.", .problem),
        ]
      ) { after, limit, filter, lastEventID, call in
        let isStream = call.head.headers.prefers(ChangeFeed.mediaType)
        let read = Read(isSlow: limit > 200) { store in
          let page = try ChangePage(
            after: lastEventID ?? after, matching: filter,
            limit: isStream ? 0 : limit, byteLimit: pageBytes, in: store)
          guard isStream else { return try outcome(page, for: call, memory: store.answerMemory) }
          return Outcome(.response(try call.api.feed.follow(after: page.start, matching: filter, for: call)))
        }
        let reply = call.api.reply(reading: read, for: call)
        return isStream
          ? reply.then { .ready($0.status == .serviceUnavailable && !$0.isOutdated ? ChangeFeed.retryLater : $0) }
          : reply
      }
    }
  }

  private static var lastEventID: Parameter<Int?> {
    let name = "Last-Event-ID"
    return Parameter<String?>.header(name, "Where an event stream resumes, in place of `after`.").checked {
      text, request in
      guard let text, !text.isEmpty, request.call.head.headers.prefers(ChangeFeed.mediaType) else { return nil }
      return request.query.checking(name) { () throws(InvalidValue) in try Int(text, in: 0...Int.max) }
    }
  }

  private static func outcome(_ page: ChangePage, for call: Call, memory: MemoryBudget) throws -> Outcome {
    let next = page.hasMore ? call.address(ofPageAt: QueryItem("after", String(page.end))) : nil
    return try Outcome(next: next, adding: ["latest": JSONValue(page.latest)], memory: memory) { json in
      for change in page.changes { json.change(change) }
    }
  }
}

extension Parameter<ChangeFilter> {
  static func changeFilter(in schema: Schema) -> Self {
    Parameter<_>.all(
      .value(
        "resource", "Only changes to this kind of record.", schema: .choice(schema.resources.map(\.name))
      ) { name throws(InvalidValue) in try schema.existingResource(named: name) },
      .integer("id", "Only changes to records with this id.", in: 1...Int.max)
    ).map { resource, id in ChangeFilter(resource: resource, id: id) }
  }
}

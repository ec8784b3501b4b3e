import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/changes`, as pages and as an event stream.
enum ChangeRoutes {
  private static let path = "/v1/changes"
  /// A page ends early, with a `next`, once its entries are this large.
  static let pageBytes = 4 << 20

  static func all(for schema: Schema) -> [Route] {
    [
      .custom(.get, path, role: .read, .changes(in: schema)) { call, api in
        var position = call.parameters.integer("after", in: 0...Int.max)
        let limit = call.parameters.pageSize()
        let filter = call.parameters.changeFilter(in: schema)
        let isStream = call.head.headers.prefers(ChangeFeed.mediaType)
        if isStream, let last = call.head.headers["Last-Event-ID"], !last.isEmpty {
          position = call.parameters.checking("Last-Event-ID") { () throws(InvalidValue) in
            try Int(last, in: 0...Int.max)
          }
        }
        try call.finish()
        let kept = call.parameters.all.filter { $0.name != "after" }
        let read = Read(isSlow: limit > 200) { [position, call] store in
          let page = try ChangePage(
            after: position, matching: filter, showsValues: call.caller.seesFeedValues, limit: isStream ? 0 : limit,
            byteLimit: pageBytes, in: store)
          guard isStream else { return try outcome(page, parameters: kept, memory: store.answerMemory) }
          return Outcome(.response(try api.feed.follow(after: page.start, matching: filter, for: call)))
        }
        let reply = api.reply(reading: read, for: call)
        return isStream
          ? reply.then { .ready($0.status == .serviceUnavailable && !$0.isOutdated ? ChangeFeed.retryLater : $0) }
          : reply
      }.varyingByAccept
    ]
  }

  private static func outcome(_ page: ChangePage, parameters: [QueryItem], memory: MemoryBudget) throws -> Outcome {
    let next = page.hasMore ? "\(path)?\(QueryString.encode(parameters + [QueryItem("after", String(page.end))]))" : nil
    var outcome = try Outcome(memory: memory) { json in
      json.beginObject()
      json.key("data")
      json.beginArray()
      for change in page.changes { json.change(change) }
      json.endArray()
      json.member("next", JSONValue(next))
      json.member("latest", JSONValue(page.latest))
      json.endObject()
    }
    outcome.next = next
    return outcome
  }

}

extension Parameters {
  /// Takes `resource` and `id`.
  mutating func changeFilter(in schema: Schema) -> ChangeFilter {
    let resource = value("resource") { name throws(InvalidValue) in try schema.existingResource(named: name) }
    return ChangeFilter(resource: resource, id: integer("id", in: 1...Int.max))
  }

  /// Takes `limit`.
  mutating func pageSize() -> Int { integer("limit", in: 1...QueryLimits.pageSize) ?? QueryLimits.defaultPageSize }
}

extension Caller {
  /// The feed remembers values that were deleted or replaced, which are only for those who may also read the history.
  var seesFeedValues: Bool { has(.write) }
}

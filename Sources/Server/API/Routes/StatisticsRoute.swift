import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// `/v1/{resource}/stats`.
enum StatisticsRoute {
  static func route(for resource: Resource) -> Route {
    Route.read("/v1/\(resource.name)/stats", .statistics(resource)) { call in
      let isCSV =
        call.parameters.choice("format", from: ["json": false, "csv": true])
        ?? (call.head.headers.preferredType(of: [Response.jsonType, "text/csv"]) == "text/csv")
      let limit = call.parameters.integer("limit", in: 1...(isCSV ? QueryLimits.recordsInAnswer : QueryLimits.pageSize))
      let statistics = try call.parameters.statistics(in: resource)
      guard isCSV else {
        return Read(isSlow: true) { try json(of: statistics, limit: limit ?? QueryLimits.pageSize, from: $0) }
      }
      return .stream(Download(type: "text/csv; charset=utf-8", fileName: "\(resource.name)-stats.csv")) {
        store, stream in
        try statistics.writeCSV(try groupsOfFile(for: statistics, limit: limit, from: store), to: stream.write)
      }
    }.varyingByAccept
  }

  private static func json(of statistics: Statistics, limit: Int, from store: any CatalogReader) throws -> Outcome {
    let groups = try statistics.groups(limit: limit, from: store)
    return try Outcome(memory: store.answerMemory) { json in
      json.beginObject()
      json.key("data")
      json.beginArray()
      try statistics.forEachLine(of: groups) { line in
        try json.checkAnswerSize()
        json.beginObject()
        json.member("by", .object(JSONObject(zip(statistics.groupings.map(\.name), line.keys))))
        json.member("count", JSONValue(line.count))
        for function in Figure.Function.allCases {
          let amounts = zip(statistics.figures, line.amounts).filter { $0.0.function == function }
          if !amounts.isEmpty { json.member(function.rawValue, .object(JSONObject(amounts.map { ($0.key.text, $1) }))) }
        }
        json.endObject()
      }
      json.endArray()
      json.member("groupCount", JSONValue(groups.total))
      json.endObject()
    }
  }

  /// A file has no place for `groupCount`, so it has every group unless the request says how many.
  private static func groupsOfFile(for statistics: Statistics, limit: Int?, from store: any CatalogReader) throws
    -> Statistics.Groups
  {
    let most = QueryLimits.recordsInAnswer
    let groups = try statistics.groups(limit: limit ?? most, from: store)
    guard limit != nil || groups.total <= most else {
      throw CatalogError(
        .tooManyRecords,
        "There are \(groups.total) groups, and a file holds \(most). Give 'limit' or 'minCount', or add a filter.")
    }
    return groups
  }
}

extension Parameters {
  fileprivate mutating func statistics(in resource: Resource) throws -> Statistics {
    let groupings = entries(of: "by", limit: Statistics.groupingLimit) { text throws(InvalidValue) in
      try Grouping(text, of: resource)
    }
    if Set(groupings.map(\.name)).count < groupings.count { refuse("by", "names one field twice; name it once") }
    var figures: [Figure] = []
    for function in Figure.Function.allCases {
      let named = entries(of: function.rawValue, limit: Figure.limit) { name throws(InvalidValue) in
        try Figure(function, of: name, in: resource)
      }
      for figure in named where !figures.contains(figure) { figures.append(figure) }
    }
    let sortNames = list("sort")
    let order = checking("sort") { () throws(InvalidValue) in
      try GroupOrder(sortNames, groupings: groupings, figures: figures)
    }
    let (minimumCount, search) = (integer("minCount", in: 0...Int.max) ?? 0, search())
    let selection = Selection(resource, where: condition(on: resource), search: search)
    return Statistics(
      of: selection, by: groupings, figures: figures, order: try order ?? GroupOrder([], groupings: [], figures: []),
      minimumCount: minimumCount)
  }

  private mutating func entries<Entry>(of name: String, limit: Int, _ read: (String) throws(InvalidValue) -> Entry)
    -> [Entry]
  {
    let texts = list(name)
    if texts.count > limit { refuse(name, "has over the limit of \(limit) fields") }
    return texts.prefix(limit).compactMap { text in
      do throws(InvalidValue) { return try read(text) } catch {
        refuse(name, "has a field that cannot be used: \(error.sentence(about: text))")
        return nil
      }
    }
  }
}

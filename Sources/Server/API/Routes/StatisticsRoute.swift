import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// `/v1/{resource}/stats`.
enum StatisticsRoute {
  static func route(for resource: Resource) -> Route {
    Route(.get, "/v1/\(resource.name)/stats", access: .role(.read), variesByAccept: true, keepsAnswers: true) {
      .read(
        id: "get\(resource.typeName)Statistics", tag: resource.name,
        summary: "Group \(resource.name), and sum or average their numbers",
        description: "A record counts once in each of its groups.",
        takes: .all(formatAndLimit, .statistics(of: resource)),
        answers: [Answer(.ok, "The groups.", .types([Response.jsonType: .schema("Statistics"), "text/csv": .anyText]))]
      ) { output, statistics in
        let (isCSV, limit) = output
        guard isCSV else {
          return Read(isSlow: true) { try json(of: statistics, limit: limit ?? QueryLimits.pageSize, from: $0) }
        }
        return .stream(Download(type: Download.csvType, fileName: "\(resource.name)-stats.csv")) {
          store, stream in
          try statistics.writeCSV(try groupsOfFile(for: statistics, limit: limit, from: store), to: stream.write)
        }
      }
    }
  }

  /// Whether the answer is CSV, and the most groups to show. A file may have more groups than a JSON answer.
  private static var formatAndLimit: Parameter<(Bool, Int?)> {
    Parameter<_>.all(
      .choice("format", "`csv` gives a line for each group.", from: ["json": false, "csv": true]),
      .text("limit", "The most groups to show.", schema: .integer(from: 1, to: QueryLimits.pageSize))
    ).checked { values, request in
      let isCSV =
        values.0 ?? (request.call.head.headers.preferredType(of: [Response.jsonType, "text/csv"]) == "text/csv")
      let range = 1...(isCSV ? QueryLimits.recordsInAnswer : QueryLimits.pageSize)
      guard let text = values.1 else { return (isCSV, nil) }
      return (isCSV, request.query.checking("limit") { () throws(InvalidValue) in try Int(text, in: range) })
    }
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

  /// Returns every group unless the request gives a limit, because a CSV file has no `groupCount` to show that some are
  /// missing.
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

extension Parameter {
  fileprivate static func statistics(of resource: Resource) -> Self where Value == Statistics {
    let order = Parameter<_>.all(
      .groupings(of: resource), .figures(of: resource),
      .list("sort", "A key, `count` or a figure such as `sum.FIELD`, with `-` for descending; `-count` unless given.")
    ).checked { values, request in
      let (groupings, figures, keys) = values
      let order = request.query.checking("sort") { () throws(InvalidValue) in
        try GroupOrder(keys, groupings: groupings, figures: figures)
      }
      return (groupings: groupings, figures: figures, order: try order ?? GroupOrder([], groupings: [], figures: []))
    }
    let minimumCount = Parameter<Int>.integer(
      "minCount", "Leaves out the groups with fewer records.", in: 0...Int.max, default: 0)
    return Parameter<_>.all(order, minimumCount, .selection(of: resource)).map {
      Statistics(of: $2, by: $0.groupings, figures: $0.figures, order: $0.order, minimumCount: $1)
    }
  }

  fileprivate static func groupings(of resource: Resource) -> Self where Value == [Grouping] {
    let keys = Parameter<[String]>.list(
      "by",
      "Up to two fields or paths to group by. `:10` groups numbers in steps, and `:year`, `:month` and `:day` group dates."
    )
    return Parameter<_>.all(keys, .timeZone(for: resource)).checked { values, request in
      let (texts, timeZone) = values
      let groupings = request.query.fields(texts, of: "by", limit: Statistics.groupingLimit) {
        text throws(InvalidValue) in
        try Grouping(text, of: resource, in: timeZone ?? .utc)
      }
      if Set(groupings.map(\.name)).count < groupings.count {
        request.query.refuse("by", "names one field twice; name it once")
      }
      return groupings
    }
  }

  /// The name is a filter if the resource has such a field.
  fileprivate static func timeZone(for resource: Resource) -> Self where Value == NamedTimeZone? {
    guard resource.field(named: "timeZone") == nil else { return Self { _ in nil } }
    return .value(
      "timeZone", "Decides the year, month and day of a timestamp, as `Europe/Berlin` does. It is `UTC` unless given."
    ) {
      name throws(InvalidValue) in try NamedTimeZone(name)
    }
  }

  fileprivate static func figures(of resource: Resource) -> Self where Value == [Figure] {
    let lists = Figure.Function.allCases.map { function in
      let kinds = function.picksValue ? "Numbers, dates or timestamps" : "Numeric fields"
      return Parameter<[String]>.list(
        function.rawValue, "\(kinds) to take the \(function.rawValue) of, separated by commas."
      )
      .checked { names, request in
        request.query.fields(names, of: function.rawValue, limit: Figure.limit) { name throws(InvalidValue) in
          try Figure(function, of: name, in: resource)
        }
      }
    }
    return Parameter<[[Figure]]>.all(lists).map { lists in
      lists.joined().reduce(into: []) { figures, figure in if !figures.contains(figure) { figures.append(figure) } }
    }
  }
}

extension QueryDecoder {
  /// Turns each of a parameter's fields, of which there may be up to `limit`, into an entry.
  fileprivate mutating func fields<Entry>(
    _ texts: [String], of name: String, limit: Int, read: (String) throws(InvalidValue) -> Entry
  ) -> [Entry] {
    if texts.count > limit { refuse(name, "has over the limit of \(limit) fields") }
    return texts.prefix(limit).compactMap { text in
      do throws(InvalidValue) {
        return try read(text)
      } catch {
        refuse(name, "has a field that cannot be used: \(error.sentence(about: text))")
        return nil
      }
    }
  }
}

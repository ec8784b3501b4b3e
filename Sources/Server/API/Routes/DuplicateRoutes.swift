import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Finding, dismissing and merging the duplicates of one resource.
struct DuplicateRoutes: Sendable {
  let resource: Resource
  private var path: String { "/v1/\(resource.name)" }

  @RouteList var all: [Route] {
    Route(.get, "\(path)/duplicates", access: .role(.read), keepsAnswers: true) {
      let pair = JSONValue.shape([
        "records": .array(of: resource.answer), "confidence": .choice(Confidence.allCases.map(\.name)),
        "reasons": .array(of: .anyText),
      ])
      return .read(
        id: "find\(resource.typeName)Duplicates", tag: resource.name,
        summary: "Find duplicates among \(resource.name)",
        description: "The surest come first. At least one record of a pair meets the filters.",
        takes: .all(.shape(of: resource), .pageSize, .total, .offset, search(atLeast: .likely), .call),
        answers: [Answer(.ok, "A page.", .json(.page(of: pair, ["total": .count])))]
      ) { shape, limit, wantsTotal, offset, search, call in
        Read(isSlow: true) { store in
          let offset = offset ?? 0
          let page = try search.page(offset: offset, limit: limit, withTotal: wantsTotal, in: store)
          let next = page.hasMore ? call.address(ofPageAt: QueryItem("offset", String(offset + limit))) : nil
          var writer = RecordJSONEncoder(answering: store, capacity: 32_000)
          try writer.page(of: page.pairs, as: shape, next: next, total: page.total)
          var outcome = Outcome(.written(try writer.finish()))
          outcome.next = next
          return outcome
        }
      }
    }

    Route(.post, "\(path)/duplicates/merge", access: resource.writers, isBulk: true) {
      let noBlanks = Parameter<Void> { $0.query.refuseBlanks() }
      let groups = JSONValue.array(of: .shape(["ids": .array(of: .integer(from: 1)), "detail": .anyText]))
      let counts = JSONValue.shape([
        "merged": .count, "skipped": .count, "skippedGroups": groups.described("Up to 100."),
      ])
      return .write(
        id: "merge\(resource.typeName)Duplicates", tag: resource.name,
        summary: "Merge all duplicates among \(resource.name)",
        description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged.",
        takes: .all(noBlanks, search(atLeast: .certain)),
        answers: [Answer(.ok, "What was merged and skipped.", Self.withLosses(counts), sharedAs: "MergedAll")]
      ) { _, search in
        { work in Outcome(.value(try work.merges.mergeAll(search).json)) }
      }
    }

    Route(.post, "\(path)/duplicates/dismiss", access: resource.writers) {
      let content = Content.json(.shape(["ids": Self.ids(count: 2...2)], isClosed: true), example: ["ids": [1, 2]])
      let pair = Parameter<[Int]>.body(content) { try Self.ids("ids", count: 2...2, in: $0, references: $1) }
      return .write(
        id: "dismiss\(resource.typeName)Duplicates", tag: resource.name,
        summary: "Say that two \(resource.name) differ", takes: pair,
        answers: [Answer(.noContent, "The pair is not offered again.")]
      ) { ids in
        { work in
          try work.merges.dismiss(ids[0], ids[1], in: resource)
          return Outcome(.nothing)
        }
      }
    }

    Route(.post, "\(path)/{id}/merge", access: resource.writers) {
      .write(
        id: "merge\(resource.typeName)", tag: resource.name, summary: "Merge other \(resource.name) into one",
        description: "It keeps its values, and takes over their links, their lists and the values that it lacks.",
        takes: .all(.subject(in: resource), .shape(of: resource), mergeBody),
        answers: [Answer(.ok, "The record, and what it could not keep.", Self.withLosses(.schema(resource.typeName)))]
      ) { subject, shape, body in
        { work in
          let id = try subject.find(in: work.store).id
          let report = try work.merges.merge(body.ids, into: id, in: resource, then: body.patch)
          return try work.readBack(as: shape) {
            try Outcome(record: id, as: shape, adding: report.lossMembers, in: work.store)
          }
        }
      }
    }
  }

  private var mergeBody: Parameter<(ids: [Int], patch: Draft?)> {
    let count = 1...MergeService.recordLimit
    let schema = JSONValue.shape(
      ["from": Self.ids(count: count), "set": .schema(resource.inputName)], required: ["from"], isClosed: true)
    return .body(.json(schema, example: ["from": [2]])) { json, references in
      let ids = try Self.ids("from", count: count, in: json, besides: ["set"], references: references)
      let patch = try json.given("set").map {
        try DraftDecoder.record($0, of: resource, for: .patch, at: JSONPointer.root["set"], references: references)
      }
      return (ids, patch)
    }
  }

  private func search(atLeast standard: Confidence) -> Parameter<DuplicateSearch> {
    let confidence = Parameter<Confidence>.choice(
      "confidence", "The least confidence that a pair must have.",
      from: ["certain": .certain, "likely": .likely, "possible": .possible], default: standard)
    return Parameter<_>.all(confidence, .selection(of: resource)).map { least, wanted in
      DuplicateSearch(in: resource, atLeast: least, including: wanted)
    }
  }

  private static func withLosses(_ schema: JSONValue) -> Content { .json(["allOf": [schema, .schema("MergeLosses")]]) }

  private static func ids(count: ClosedRange<Int>) -> JSONValue {
    let bounds: JSONObject = ["minItems": JSONValue(count.lowerBound), "maxItems": JSONValue(count.upperBound)]
    return .array(of: .integer(from: 1)).adding(bounds)
  }

  private static func ids(
    _ key: String, count: ClosedRange<Int>, in json: JSONValue, besides otherKeys: [String] = [],
    references: [String: Int]
  ) throws -> [Int] {
    let keys = [key] + otherKeys
    var faults = Fault.unknownMembers(of: json, besides: keys)
    let elements = json[key]?.array ?? []
    let ids = elements.compactMap { $0.id(among: references) }
    if ids.count < elements.count || !count.contains(ids.count) {
      let amount = count.count == 1 ? "\(count.lowerBound)" : "\(count.lowerBound) to \(count.upperBound)"
      faults.append(
        Fault(at: JSONPointer.root[key], "'\(key)' must be an array of \(amount) ids, as in {\"\(key)\": [7, 8]}."))
    }
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
    return ids
  }
}

extension JSONValue {
  /// An id, or the id that a batch has given a name such as `"$laika"`.
  func id(among references: [String: Int]) -> Int? {
    integer ?? string.flatMap { $0.hasPrefix("$") ? references[String($0.dropFirst())] : nil }
  }
}

extension RecordJSONEncoder {
  fileprivate mutating func page(of pairs: [DuplicatePair], as shape: Shape, next: String?, total: Int?)
    throws
  {
    json.beginObject()
    json.key("data")
    json.beginArray()
    for pair in pairs {
      json.beginObject()
      json.key("records")
      json.beginArray()
      for id in [pair.olderID, pair.newerID] { _ = try record(id, as: shape) }
      json.endArray()
      json.member("confidence", .string(pair.confidence.name))
      json.member("reasons", JSONValue(pair.verdict.sentences(about: shape.resource)))
      json.endObject()
    }
    json.endArray()
    endPage(next: next, total: total)
  }
}

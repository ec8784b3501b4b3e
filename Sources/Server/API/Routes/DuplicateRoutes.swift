import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Finding, dismissing and merging the duplicates of one resource.
struct DuplicateRoutes: Sendable {
  private let resource: Resource
  private let path: String

  init(_ resource: Resource) {
    self.resource = resource
    path = "/v1/\(resource.name)"
  }

  var all: [Route] { [list, mergeAll.inBulk, dismiss, merge] }

  private var list: Route {
    .read("\(path)/duplicates", .duplicates(resource)) { call in
      let (shape, limit, wantsTotal) = (
        call.parameters.shape(of: resource), call.parameters.pageSize(), call.parameters.flag("total")
      )
      let offset = call.parameters.integer("offset", in: 0...Int.max) ?? 0
      let search = search(&call.parameters, atLeast: .likely)
      return Read(isSlow: true) { [call] store in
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

  private var mergeAll: Route {
    .write(.post, "\(path)/duplicates/merge", .mergeDuplicates(resource)) { call in
      call.parameters.refuseBlanks()
      let search = search(&call.parameters, atLeast: .certain)
      return { work in Outcome(.value(try work.merges.mergeAll(search).json)) }
    }
  }

  private var dismiss: Route {
    .write(.post, "\(path)/duplicates/dismiss", .dismiss(resource)) { call in
      let ids = try Self.ids("ids", count: 2...2, in: try call.json(), references: call.references)
      return { work in
        try work.merges.dismiss(ids[0], ids[1], in: resource)
        return Outcome(.nothing)
      }
    }
  }

  private var merge: Route {
    .write(.post, "\(path)/{id}/merge", .merge(resource)) { call in
      let (subject, shape) = (try call.subject(in: resource), call.parameters.shape(of: resource))
      let json = try call.json()
      let ids = try Self.ids(
        "from", count: 1...MergeService.recordLimit, in: json, besides: ["set"], references: call.references)
      let patch = try json["set"].flatMap { $0 == .null ? nil : $0 }.map {
        try DraftDecoder.record($0, of: resource, for: .patch, at: JSONPointer.root["set"], references: call.references)
      }
      return { work in
        let report = try work.merges.merge(ids, into: try subject.find(in: work.store).id, in: resource, then: patch)
        return try work.readBack(as: shape) {
          try Outcome(record: subject.id, as: shape, adding: report.lossMembers, in: work.store)
        }
      }
    }
  }

  /// Takes `confidence`, and then every parameter that is left as a filter.
  private func search(_ parameters: inout Parameters, atLeast standard: Confidence) -> DuplicateSearch {
    let least = parameters.choice(
      "confidence", from: ["certain": Confidence.certain, "likely": .likely, "possible": .possible])
    let words = parameters.search()
    let wanted = Selection(resource, where: parameters.condition(on: resource), search: words)
    return DuplicateSearch(in: resource, atLeast: least ?? standard, including: wanted)
  }

  private static func ids(
    _ key: String, count: ClosedRange<Int>, in json: JSONValue, besides otherKeys: [String] = [],
    references: [String: Int]
  ) throws -> [Int] {
    let keys = [key] + otherKeys
    var faults = (json.object?.members ?? []).map(\.key).filter { !keys.contains($0) }.prefix(Fault.limit).map {
      Fault(at: JSONPointer.root[$0], "\($0.quoted) is not a member of this request. \($0.suggestion(from: keys))")
    }
    let elements = json[key]?.array ?? []
    let ids = elements.compactMap {
      $0.integer ?? $0.string.flatMap { $0.hasPrefix("$") ? references[String($0.dropFirst())] : nil }
    }
    if ids.count < elements.count || !count.contains(ids.count) {
      let amount = count.count == 1 ? "\(count.lowerBound)" : "\(count.lowerBound) to \(count.upperBound)"
      faults.append(
        Fault(at: JSONPointer.root[key], "'\(key)' must be an array of \(amount) ids, as in {\"\(key)\": [7, 8]}."))
    }
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
    return ids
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
      json.member("reasons", JSONValue(pair.reasons))
      json.endObject()
    }
    json.endArray()
    endPage(next: next, total: total)
  }
}

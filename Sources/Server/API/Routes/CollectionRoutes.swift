import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/{resource}` and its count.
struct CollectionRoutes: Sendable {
  private let resource: Resource
  private let path: String

  init(_ resource: Resource) {
    self.resource = resource
    path = "/v1/\(resource.name)"
  }

  var all: [Route] { [list.varyingByAccept, create, patchMatches.inBulk, deleteMatches.inBulk, count] }

  private var list: Route {
    .read(path, .list(resource)) { List(of: resource, &$0).read }
  }

  private var create: Route {
    .write(.post, path, .create(resource)) { call in
      let upserts = call.parameters.choice("onConflict", from: ["update": true, "error": false]) ?? true
      let shape = call.parameters.shape(of: resource)
      let draft = try DraftDecoder.record(try call.json(), of: resource, for: .create, references: call.references)
      return { work in
        let stored = try work.records.post(draft, upserts: upserts)
        var outcome = try work.readBack(as: shape) { try Outcome(record: stored.id, as: shape, in: work.store) }
        (outcome.record, outcome.isNew) = ((resource, stored.id), stored.isNew)
        return outcome
      }
    }
  }

  private var patchMatches: Route {
    .write(.patch, path, .patchMatches(resource)) { call in
      let selection = call.parameters.bulkSelection(in: resource)
      let draft = try DraftDecoder.record(try call.json(), of: resource, for: .patch, references: call.references)
      return { work in
        let (matched, updated) = try work.records.patch(selection, with: draft)
        return Outcome(.value(["matched": JSONValue(matched), "updated": JSONValue(updated)]))
      }
    }
  }

  private var deleteMatches: Route {
    .write(.delete, path, .deleteMatches(resource)) { call in
      let rules = call.parameters.deleteRules(for: resource)
      let selection = call.parameters.bulkSelection(in: resource)
      return { work in
        let ids = try work.store.withinReadTimeout { try work.store.ids(of: selection) }
        return Outcome(.value(try work.delete(resource, ids: ids, rules: rules).json(for: work.store.schema)))
      }
    }
  }

  private var count: Route {
    .read("\(path)/count", .count(resource)) { call in
      let key = call.parameters.value("by") { name throws(InvalidValue) in
        do throws(InvalidValue) {
          return try SortKey(name, of: resource, allowsLists: true)
        } catch {
          throw InvalidValue("has a key that cannot be used: \(error.sentence(about: name))")
        }
      }
      let limit = call.parameters.integer("limit", in: 1...QueryLimits.pageSize) ?? QueryLimits.pageSize
      let search = call.parameters.search()
      let selection = Selection(
        resource, where: call.parameters.condition(on: resource), search: search)
      return Read(isSlow: key != nil || selection.isHardToInterrupt) { store in
        try Outcome(memory: store.answerMemory) { json in
          json.beginObject()
          json.member("total", JSONValue(try store.count(selection)))
          if let key { json.groups(try store.tally(selection, by: key, limit: limit), of: key.field) }
          json.endObject()
        }
      }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func groups(_ tally: Tally, of field: Field) {
    key("groups")
    beginArray()
    for group in tally.groups {
      beginObject()
      key("value")
      value(group.value, of: field)
      member("count", JSONValue(group.count))
      endObject()
    }
    endArray()
    member("groupCount", JSONValue(tally.groupCount))
  }
}

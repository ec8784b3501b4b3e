import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/{resource}` and its count.
struct CollectionRoutes: Sendable {
  let resource: Resource
  private var path: String { "/v1/\(resource.name)" }

  @RouteList var all: [Route] {
    Route(.get, path, access: .role(.read), variesByAccept: true, keepsAnswers: true) {
      .read(
        id: "list\(resource.name.titled)", tag: resource.name, summary: "List \(resource.name)",
        takes: .list(of: resource), answers: [.list(of: resource)]
      ) { $0.read }
    }

    Route(.post, path, access: resource.writers) {
      let upserts = (resource.uniqueFields.map { [$0] } + resource.uniqueCombinations).map {
        " With a known `\($0.map(\.name).joined(separator: "` and `"))` it updates that record instead, answers 200, and needs no other field."
      }
      let onConflict = Parameter<Bool>.choice(
        "onConflict", "What to do with a record that is known by its unique field.",
        from: ["update": true, "error": false], default: true)
      return .write(
        id: "create\(resource.typeName)", tag: resource.name, summary: "Create \(resource.one)",
        description: "The body may hold related records, three deep.\(upserts.joined())",
        takes: .all(onConflict, .shape(of: resource), .record(of: resource, for: .create)),
        answers: [.newRecord(resource)] + (upserts.isEmpty ? [] : [.record(resource)])
      ) { upserts, shape, draft in
        { work in
          let stored = try work.records.post(draft, upserts: upserts)
          var outcome = try work.readBack(as: shape) { try Outcome(record: stored.id, as: shape, in: work.store) }
          outcome.record = (resource, stored.id)
          outcome.isNew = stored.isNew
          return outcome
        }
      }
    }

    Route(.patch, path, access: resource.writers, isBulk: true) {
      .write(
        id: "update\(resource.name.titled)", tag: resource.name, summary: "Change all \(resource.name) that match",
        takes: .all(.bulkSelection(of: resource), .record(of: resource, for: .patch)),
        answers: [Answer(.ok, "How many matched, and how many of them changed.", .named("BulkUpdate"))]
      ) { selection, draft in
        { work in
          let (matched, updated) = try work.records.patch(selection, with: draft)
          return Outcome(.value(["matched": JSONValue(matched), "updated": JSONValue(updated)]))
        }
      }
    }

    Route(.delete, path, access: resource.writers, isBulk: true) {
      .write(
        id: "delete\(resource.name.titled)", tag: resource.name, summary: "Delete all \(resource.name) that match",
        takes: .all(.deleteRules(for: resource), .discard(for: resource), .bulkSelection(of: resource)),
        answers: [.deletion]
      ) { rules, discards, selection in
        { work in
          let ids = try work.records.idsToWrite(in: selection)
          let report = try work.delete(resource, ids: ids, rules: rules, discards: discards)
          return Outcome(.value(report.json(for: work.store.schema)))
        }
      }
    }

    Route(.get, "\(path)/count", access: .role(.read), keepsAnswers: true) {
      let limit = Parameter<Int>.integer(
        "limit", "The most groups to show.", in: 1...QueryLimits.pageSize, default: QueryLimits.pageSize)
      return .read(
        id: "count\(resource.name.titled)", tag: resource.name, summary: "Count \(resource.name)",
        takes: .all(groupKey, limit, .selection(of: resource)), answers: [Answer(.ok, "The count.", .named("Count"))]
      ) { key, limit, selection in
        Read(isSlow: key != nil || selection.isHardToInterrupt) { store in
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

  /// The most names that OpenAPI lists as the choices of `by`.
  private static let mostListedKeys = 500

  private var groupKey: Parameter<SortKey?> {
    let related = resource.readableRelationships.filter { !$0.isToMany }.flatMap { relationship in
      relationship.target.visibleFields.filter(\.isSortable).map { "\(relationship.name).\($0.name)" }
    }
    let names = resource.fields.filter { $0.isSortable || $0.isList }.map(\.name) + related
    return .value(
      "by", "Also counts the records for each value of this field.",
      schema: names.count <= Self.mostListedKeys ? .choice(names) : .anyText
    ) { name throws(InvalidValue) in
      do throws(InvalidValue) {
        return try SortKey(name, of: resource, allowsLists: true)
      } catch {
        throw InvalidValue("has a key that cannot be used: \(error.sentence(about: name))")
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

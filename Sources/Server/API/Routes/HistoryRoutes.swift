import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/changesets`: who changed what, and undoing it.
enum HistoryRoutes {
  private static let path = "/v1/changesets"

  static func all(for schema: Schema) -> [Route] { [list(in: schema), get, changes(in: schema), undo] }

  private static func list(in schema: Schema) -> Route {
    .read(path, role: .write, .listChangesets(in: schema)) { call in
      let (filter, limit) = (call.parameters.changeFilter(in: schema), call.parameters.pageSize())
      let before = call.parameters.integer("before", in: 1...Int.max) ?? .max
      return Read(isSlow: limit > 200) { [call] store in
        let found = try store.changesets(before: before, matching: filter, limit: limit + 1)
        let next = found.count > limit ? call.address(ofPageAt: QueryItem("before", String(found[limit - 1].id))) : nil
        return try Outcome(next: next, memory: store.answerMemory) { json in
          for changeset in found.prefix(limit) { json.value(.object(changeset.json)) }
        }
      }
    }
  }

  private static var get: Route {
    .read("\(path)/{id}", role: .write, .getChangeset) { call in
      let id = try id(in: call)
      return Read { Outcome(.value(.object(try $0.existingChangeset(id).json))) }
    }
  }

  private static func changes(in schema: Schema) -> Route {
    .read("\(path)/{id}/changes", role: .write, .changesOfChangeset(in: schema)) { call in
      let filter = call.parameters.changeFilter(in: schema)
      let (id, limit) = (try id(in: call), call.parameters.pageSize())
      let after = call.parameters.integer("after", in: 0...Int.max) ?? 0
      return Read(isSlow: limit > 200) { [call] store in
        let page = try store.changes(
          of: try store.existingChangeset(id), matching: filter, after: after, limit: limit,
          byteLimit: ChangeRoutes.pageBytes)
        let next =
          page.hasMore ? page.changes.last.map { call.address(ofPageAt: QueryItem("after", String($0.seq))) } : nil
        return try Outcome(next: next, memory: store.answerMemory) { json in
          for change in page.changes { json.change(change) }
        }
      }
    }
  }

  private static var undo: Route {
    .custom(.post, "\(path)/{id}/undo", role: .write, .undo) { call, api in
      let guards = try WriteGuards(&call)
      let (id, skipsConflicts, caller) = (try id(in: call), call.parameters.flag("skipConflicts"), call.caller)
      try call.finish()
      let step: WriteStep = { work in
        try caller.require(Role(rawValue: try work.store.existingChangeset(id).role) ?? .admin)
        let report = try work.undo(skipsConflicts: skipsConflicts)
        var outcome = Outcome(.value(report.json))
        outcome.changeset = report.changeset.id
        return outcome
      }
      return api.reply(writing: step, guards: guards, for: call, mode: .alone, intent: .undo(changeset: id))
    }
  }

  private static func id(in call: Call) throws -> Int {
    guard let id = Int(digits: call.captures[0].utf8) else {
      throw CatalogError(.notFound, "No changeset has the id \(call.captures[0].quoted).", remedy: .listChangesets)
    }
    return id
  }
}

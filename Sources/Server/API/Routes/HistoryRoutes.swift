import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/changesets`: who changed what, and undoing it.
enum HistoryRoutes {
  private static let path = "/v1/changesets"

  @RouteList static func all(for schema: Schema) -> [Route] {
    Route(.get, path, access: .role(.member)) {
      .read(
        id: "listChangesets", tag: "history", summary: "List the changesets",
        description: "Newest first. `resource` and `id` narrow it to one record's history. "
          + "A changeset that touches only owned records exists only for its author, and a member sees no others.",
        takes: .all(
          .changeFilter(in: schema), .pageSize, .integer("before", "Only changesets with a lower id.", in: 1...Int.max),
          .call),
        answers: [Answer(.ok, "A page.", .json(.page(of: .schema("Changeset"))))]
      ) { filter, limit, before, call in
        Read(isSlow: limit > 200) { store in
          let found = try store.changesets(before: before ?? .max, matching: filter, limit: limit + 1)
          let next =
            found.count > limit ? call.address(ofPageAt: QueryItem("before", String(found[limit - 1].id))) : nil
          return try Outcome(next: next, memory: store.answerMemory) { json in
            for changeset in found.prefix(limit) { json.value(.object(changeset.json)) }
          }
        }
      }
    }

    Route(.get, "\(path)/{id}", access: .role(.member)) {
      .read(
        id: "getChangeset", tag: "history", summary: "Read a changeset", takes: changesetID,
        answers: [Answer(.ok, "The changeset.", .named("Changeset"))]
      ) { id in
        Read { Outcome(.value(.object(try $0.existingChangeset(id).json))) }
      }
    }

    Route(.get, "\(path)/{id}/changes", access: .role(.member)) {
      .read(
        id: "listChangesetChanges", tag: "history", summary: "List a changeset's changes",
        description: "A record that an import created shows only its resource and id. "
          + "Beside a key stands the related record's label.",
        takes: .all(
          .changeFilter(in: schema), changesetID, .pageSize,
          .integer("after", "The last `seq` already seen.", in: 0...Int.max, default: 0), .call),
        answers: [Answer(.ok, "A page.", .json(.page(of: .schema("Change"))))]
      ) { filter, id, limit, after, call in
        Read(isSlow: limit > 200) { store in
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

    Route(.post, "\(path)/{id}/undo", access: .role(.member)) {
      .custom(
        id: "undoChangeset", tag: "history", summary: "Undo a changeset",
        description: "It needs the role that the changeset needed. Undoing an undo is redo.",
        takes: .all(
          .writeGuards, changesetID,
          .flag("skipConflicts", "Undoes what later work has left alone, and reports the rest."), .call),
        answers: [Answer(.ok, "The new changeset.", .named("Changeset"))]
      ) { guards, id, skipsConflicts, call in
        let step: WriteStep = { [caller = call.caller] work in
          try caller.require(Role(rawValue: try work.store.existingChangeset(id).role) ?? .admin)
          let report = try work.undo(skipsConflicts: skipsConflicts)
          var outcome = Outcome(.value(report.json))
          outcome.changeset = report.changeset.id
          return outcome
        }
        var guards = guards
        guards.isPersonal = false
        return call.api.reply(writing: step, guards: guards, for: call, mode: .alone, intent: .undo(changeset: id))
      }
    }
  }

  private static var changesetID: Parameter<Int> {
    Parameter<String>.segment("id", "The changeset's id.", schema: .integer(from: 1), example: 1).map { text in
      guard let id = Int(digits: text.utf8) else {
        throw CatalogError(.notFound, "No changeset has the id \(text.quoted).", remedy: .listChangesets)
      }
      return id
    }
  }
}

import MarqueeJSON
import MarqueeModel
import MarqueeServices

extension Command {
  static let history = Command(
    name: "history", summary: "List the changesets, newest first",
    options: [
      .database, Option("resource", "NAME", "Only those that changed this kind of record"),
      Option("id", "N", "Only those that changed the record with this id"),
      Option("limit", "N", "How many (default 20)"),
      Option("before", "N", "Only those before this changeset"), Option("json", nil, "Print them as JSON"),
    ]
  ) { arguments in
    let id = try arguments.integer("id", in: 1...Int.max)
    let before = try arguments.integer("before", in: 1...Int.max)
    let limit = try arguments.integer("limit", in: 1...QueryLimits.pageSize) ?? QueryLimits.defaultPageSize
    let printsJSON = try arguments.flag("json")
    try arguments.withReadableStore { store in
      let names = store.schema.resources.map(\.name).joined(separator: ", ")
      let filter = ChangeFilter(
        resource: try arguments.value("resource", expecting: "one of \(names)", store.schema.resource(named:)), id: id)
      let changesets = try store.read(as: .owner, within: .unlimited) {
        try $0.changesets(before: before ?? .max, matching: filter, limit: limit)
      }
      guard !printsJSON else {
        return try Console.print((["data": .array(changesets.map { .object($0.json) })] as JSONValue).text)
      }
      try Console.print(
        changesets.isEmpty
          ? "There are no changesets." : changesets.map(\.lines).joined(separator: "\n").withoutControls)
    }
  }

  static let undo = Command(
    name: "undo", operands: "ID", summary: "Revert a changeset",
    notes: "'marquee history' lists them. Undoing an undo is redo.",
    options: [
      .database, Option("skip-conflicts", nil, "Undo what later work has left alone, and report the rest"),
      Option("user", "NAME", "Whose changeset it is, if it has private records"),
      Option("dry-run", nil, "Report what would happen, and change nothing"),
      Option("json", nil, "Print the new changeset as JSON"),
    ]
  ) { arguments in
    guard let id = Int(digits: arguments.operands[0].utf8) else {
      throw UsageError("ID must be a changeset's number, not \(arguments.operands[0].quoted)")
    }
    let isDryRun = try arguments.flag("dry-run")
    let skipsConflicts = try arguments.flag("skip-conflicts")
    let printsJSON = try arguments.flag("json")
    try arguments.requireCatalog()
    let store = try arguments.writableStore(isDryRun: isDryRun).store
    defer { store.close() }
    do {
      let context = WriteContext(
        by: try arguments.viewer(in: store), request: "marquee undo \(id)", intent: .undo(changeset: id))
      let report = try store.writeAndWait(.alone, as: context, isDryRun: isDryRun) {
        try $0.undo(skipsConflicts: skipsConflicts)
      }
      try Console.print(printsJSON ? report.json.text : report.summary(isDryRun: isDryRun).withoutControls)
    } catch let error as CatalogError {
      throw Failure(error.message(wording: Remedy.commandWording).withoutControls)
    }
  }
}

extension Changeset {
  fileprivate var lines: String {
    let heading = [String(id), Timestamp.text(at), author, request].compactMap { $0 }.joined(
      separator: "  ")
    return "\(heading)\n    \(summary)\(undoneBy.map { " Undone by changeset \($0)." } ?? "")"
  }
}

extension UndoReport {
  fileprivate func summary(isDryRun: Bool) -> String {
    let left =
      skipped.count == 0
      ? []
      : ["Left for the sake of later work: \(skipped.count.grouped)"] + skipped.sentences.prefix(10).map { "    \($0)" }
    let ending = isDryRun ? "Dry run: nothing was changed." : "To redo it, run 'marquee undo \(changeset.id)'."
    return ([changeset.summary] + left + [ending]).joined(separator: "\n")
  }
}

import MarqueeJSON
import MarqueeModel

/// The records that an undo cannot put back without destroying later work.
package struct UndoConflicts: Sendable {
  private struct Conflict {
    let entry: JSONObject
    let sentence: String
    let changeset: Int?
  }

  private static let listLimit = 100

  private var first: [Conflict] = []
  private var records = RecordSet()
  package private(set) var count = 0

  /// Notes the first reason for each record.
  /// - Parameters:
  ///   - reason: Worded to follow the record's name.
  ///   - changeset: The changeset that is in the way. It is asked for only if the conflict is listed.
  mutating func add(
    _ resource: Resource, _ id: Int, label: String? = nil, _ reason: String, changeset: @autoclosure () throws -> Int?,
    in store: any CatalogReader
  ) throws {
    guard !records.contains(resource, id) else { return }
    records.insert(resource, id)
    count += 1
    guard first.count < Self.listLimit else { return }
    let label = try label ?? store.record(resource, id: id)?.label
    let changeset = try changeset()
    let sentence =
      "The \(resource.singular) \(id)\(label.map { " \($0.quoted)" } ?? "") \(reason)\(changeset.map { " (changeset \($0))" } ?? "")."
    var entry: JSONObject = ["resource": .string(resource.name), "id": JSONValue(id)]
    if let field = resource.labelField { entry[field.name] = JSONValue(label) }
    entry["changeset"] = JSONValue(changeset)
    entry["detail"] = .string(sentence)
    first.append(Conflict(entry: entry, sentence: sentence, changeset: changeset))
  }

  /// Notes a change to a resource that no longer exists as it was.
  mutating func addLoss(of resource: String, in changeset: Int?, _ reason: String = "has been removed") {
    let sentence = "The resource \(resource.quoted) \(reason)\(changeset.map { " (changeset \($0))" } ?? "")."
    guard first.count < Self.listLimit, !sentences.contains(sentence) else { return }
    count += 1
    let entry: JSONObject = [
      "resource": .string(resource), "changeset": JSONValue(changeset), "detail": .string(sentence),
    ]
    first.append(Conflict(entry: entry, sentence: sentence, changeset: changeset))
  }

  package var sentences: [String] { first.map(\.sentence) }
  package var json: JSONValue { .array(first.map { .object($0.entry) }) }

  func error(undoing changeset: Int, canSkip: Bool) -> CatalogError {
    let named = sentences.prefix([Record].namedInMessage)
    let more = count > named.count ? " There are \(count - named.count) more." : ""
    let changesets = Set(first.compactMap(\.changeset)).sorted().map { JSONValue($0) }
    return CatalogError(
      .undoConflict,
      "Undoing changeset \(changeset) would destroy later work. \(named.joined(separator: " "))\(more)"
        + (canSkip ? "" : " Undo or revert that work first."),
      remedy: canSkip ? .skipConflicts : nil,
      facts: ["records": json, "recordCount": JSONValue(count), "changesets": .array(changesets)])
  }
}

/// What an undo did, and what it left.
package struct UndoReport: Sendable {
  package let changeset: Changeset
  package let skipped: UndoConflicts

  package var json: JSONValue {
    var object = changeset.json
    object["skipped"] = skipped.json
    object["skippedCount"] = JSONValue(skipped.count)
    return .object(object)
  }
}

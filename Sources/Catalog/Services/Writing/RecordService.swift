import MarqueeModel

/// The writes that a request can ask for, apart from deletes. Each checks its input and hands it to `GraphWriter`.
///
///     let id = try work.records.post(draft, upserts: true).id
///     try work.records.change(id, to: patch, merge: .patch)
package struct RecordService {
  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }
  private var graphs: GraphWriter { GraphWriter(stream: stream) }

  /// Creates a record, or updates the one that has its unique value.
  package func post(_ draft: Draft, upserts: Bool) throws -> GraphWriter.Stored {
    try checkReferences(in: [draft])
    guard upserts, let (known, isByOtherName) = try upsertTarget(of: draft) else {
      return GraphWriter.Stored(id: try graphs.create(draft, nested: .fill), isNew: true)
    }
    var draft = draft
    if isByOtherName, let label = draft.resource.labelField {
      // The record was matched by one of its other names. That name stays among the other names, and does not replace
      // the label.
      let name = exchange(&draft.values[label], with: nil)?.text
      if let name, let otherNames = draft.resource.matchRule.otherNames, let given = draft.values.given(otherNames) {
        draft.values[otherNames] = try ListEdit(additions: [name]).applied(
          to: given.list, of: otherNames, at: draft.pointer)
      }
    }
    return try graphs.store(draft, as: known, merge: .upsert)
  }

  /// The stored record that posting the draft would update.
  package func upsertTarget(of draft: Draft) throws -> (record: Record, isByOtherName: Bool)? {
    if let holder = try stream.matcher.holderOfUniqueValue(in: draft) { return (holder, false) }
    return draft.resource.labelField?.isUnique == true ? try stream.matcher.match(draft).map { ($0, true) } : nil
  }

  package func change(_ id: Int, to draft: Draft, merge: Merge) throws {
    try GraphCheck.checkIdentity(of: draft, changing: id, in: store)
    try checkReferences(in: [draft])
    try graphs.update([id], from: draft, merge: merge)
  }

  /// The records that a bulk write applies to. Of owned records, those are the caller's own, unless the filter says
  /// whose they are.
  package func idsToWrite(in selection: Selection) throws -> [Int] {
    try store.withinReadTimeout {
      guard selection.resource.isOwned, !selection.condition.testsUser else { return try store.ids(of: selection) }
      _ = try store.viewer.requireUser()
      return try store.reaching(.own) { try store.ids(of: selection) }
    }
  }

  /// Patches every selected record. Returns how many there were, and how many changed.
  package func patch(_ selection: Selection, with draft: Draft) throws -> (matched: Int, updated: Int) {
    try checkReferences(in: [draft])
    let ids = try idsToWrite(in: selection)
    let uniqueField = selection.resource.distinctFields.first { draft.values.given($0) != nil }
    let partner = draft.related.first {
      $0.relationship.inverse?.isToMany == false && !$0.relationship.isToMany && !$0.drafts.isEmpty
    }
    if ids.count > 1, let name = uniqueField?.name ?? partner?.relationship.name {
      let cause =
        "'\(name)' is unique, so \(selection.resource.counted(ids.count)) cannot share it. Narrow the filter to one."
      throw CatalogError(.duplicate, faults: [Fault(at: draft.pointer[name], cause)])
    }
    if ids.count > 1, let related = draft.related.first(where: \.takesStoredChildren) {
      let cause =
        "A \(related.relationship.target.singular) belongs to one \(selection.resource.singular), so "
        + "\(selection.resource.counted(ids.count)) cannot share it. Narrow the filter to one."
      throw CatalogError(.duplicate, faults: [Fault(at: draft.pointer[related.relationship.name], cause)])
    }
    for id in ids { try GraphCheck.checkIdentity(of: draft, changing: id, in: store) }
    return (ids.count, try graphs.update(ids, from: draft, merge: .patch))
  }

  /// Adds one related record, which is created unless it is named or matched.
  package func add(_ draft: Draft, through relationship: Relationship, to id: Int) throws -> GraphWriter.Stored {
    try checkReferences(in: [draft])
    return try graphs.relate([draft], through: relationship, to: id, as: .adds, merge: .fill)[0]
  }

  package func link(_ targetID: Int, through relationship: Relationship, to id: Int, values: Assignments) throws {
    let target = Draft(relationship.target, id: try store.existing(relationship.target, id: targetID).id)
    guard relationship.junction == nil else {
      let entry = ListEntry(targetID: targetID, values: values, pointer: .root)
      return try LinkEditor(stream: stream).put(
        [entry], through: relationship, to: id, isWholeList: false, merge: .patch)
    }
    try graphs.relate([target], through: relationship, to: id, as: .adds, merge: .fill)
  }

  /// Makes the drafts the whole relationship. For a to-one, that is one draft or none.
  package func replace(_ relationship: Relationship, of id: Int, with drafts: [Draft]) throws {
    var drafts = drafts
    for index in drafts.indices where relationship.target.isPart {
      for field in relationship.target.writableFields where drafts[index].values[field] == nil {
        drafts[index].values[field] = field.unset
      }
    }
    var parent = Draft(relationship.source)
    parent.related = [Draft.Related(relationship, drafts)]
    try change(id, to: parent, merge: .patch)
  }

  /// Empties a to-one relationship.
  package func clear(_ relationship: Relationship, of id: Int) throws {
    let writes = stream.tally.totals.writes
    try replace(relationship, of: id, with: [])
    if stream.tally.totals.writes == writes { throw CatalogError.nothingRelated(relationship, id: id) }
  }

  /// Stores a record as an export gives it, with its own id, version and times. Its counts follow from its links.
  package func restore(_ draft: Draft, id: Int) throws {
    let resource = draft.resource
    guard try store.record(resource, id: id) == nil, draft.related.allSatisfy(\.relationship.target.isPart) else {
      throw CatalogError(
        .invalidBody, "The \(resource.singular) \(id) comes twice, or holds its own links. Export again.")
    }
    if let missing = draft.missingField {
      throw CatalogError(.invalidBody, faults: [.required(missing, in: draft.pointer)])
    }
    // A key may point at a record that comes later in the export. The database checks those when the request ends.
    try checkReferences(in: [draft]) { $0.number < resource.number }
    store.set(.lastID(resource), to: max(id, try store.value(of: .lastID(resource))))
    var record = Record(resource, id: id, createdAt: stream.now).applying(draft.values)
    if resource.isOwned { record[.userID] = .integer(draft.claimedUserID ?? 0) }
    try RecordEditor(stream: stream).insert(record, from: draft)
  }

  /// Refuses a graph in which an id names no record, or an object with an id differs from its record. It lists them
  /// all.
  package func checkReferences(in drafts: [Draft], to isChecked: @escaping (Resource) -> Bool = { _ in true }) throws {
    try GraphCheck.checkNamedRecords(in: drafts, of: isChecked, in: store)
  }
}

extension Draft.Related {
  /// Whether the list has a child that would resolve to the same record for every parent. In a bulk patch, only the
  /// last parent would keep that child.
  fileprivate var takesStoredChildren: Bool {
    guard relationship.targetKey != nil else { return false }
    return drafts.contains { draft in
      draft.id != nil || !relationship.leadsToOwnChildren
        || draft.resource.uniqueFields.contains { draft.values.given($0) != nil }
    }
  }
}

import CatalogModel

/// Creates and changes records, with the graphs that hang from them.
package struct RecordService {
  package struct Outcome {
    package let id: Int
    package let isNew: Bool
  }

  let work: UnitOfWork
  private var store: any CatalogWriter { work.store }

  /// Creates a record, or updates the one that has its unique value.
  package func post(_ draft: Draft, upserts: Bool) throws -> Outcome {
    try checkReferences(in: [draft])
    guard upserts, let known = try work.matcher.holderOfUniqueValue(in: draft) else {
      return Outcome(id: try create(draft, nested: .fill), isNew: true)
    }
    try update([known], from: draft, merge: .upsert)
    return Outcome(id: known.id, isNew: false)
  }

  package func change(_ record: Record, to draft: Draft, merge: Merge) throws {
    try checkReferences(in: [draft])
    try update([record], from: draft, merge: merge)
  }

  /// Patches every selected record. Returns how many there were, and how many changed.
  package func patch(_ selection: Selection, with draft: Draft) throws -> (matched: Int, updated: Int) {
    try checkReferences(in: [draft])
    let ids = try store.withinReadTimeout { try store.ids(of: selection) }
    if ids.count > 1, let field = selection.resource.uniqueField, draft.values.given(field) != nil {
      let detail =
        "'\(field.name)' is unique, so \(selection.resource.counted(ids.count)) cannot share it. Narrow the filter to one."
      throw CatalogError(.duplicate, faults: [Fault(at: draft.pointer[field.name], detail)])
    }
    var updated = 0
    for chunk in ids.chunks() {
      updated += try update(try store.records(selection.resource, ids: chunk), from: draft, merge: .patch)
    }
    return (ids.count, updated)
  }

  /// The record that a draft inside a graph stands for: the one it names, the one it matches, or a new one.
  func resolve(_ draft: Draft, in parent: Matcher.Parent? = nil, merge: Merge) throws -> Outcome {
    if let id = draft.id { return Outcome(id: id, isNew: false) }
    return try store(draft, as: try work.matcher.match(draft, in: parent), merge: merge)
  }

  /// Merges a draft into its match, or creates it if it has none.
  package func store(_ draft: Draft, as match: Record?, merge: Merge) throws -> Outcome {
    guard let match else { return Outcome(id: try create(draft, nested: merge), isNew: true) }
    try update([match], from: draft, merge: merge)
    return Outcome(id: match.id, isNew: false)
  }

  /// Stores a record as an export gives it, with its own id, version and times. Its counts follow from its links.
  package func restore(_ draft: Draft) throws {
    let (resource, id) = (draft.resource, draft.values[.id]?.integer ?? 0)
    guard try store.record(resource, id: id) == nil, draft.related.allSatisfy(\.relationship.target.isOwned) else {
      throw CatalogError(
        .invalidBody, "The \(resource.singular) \(id) comes twice, or holds its own links. Export again.")
    }
    try checkReferences(in: [draft])
    var record = Record(resource, id: id, createdAt: work.now)
    for (field, value) in draft.values.pairs { record[field] = value }
    store.set(.lastID(resource), to: max(id, try store.value(of: .lastID(resource))))
    try insert(record, from: draft)
  }

  private func create(_ draft: Draft, nested merge: Merge) throws -> Int {
    let resource = draft.resource
    if let missing = resource.writableFields.first(where: { $0.isRequired && draft.values.given($0) == nil }) {
      throw CatalogError(.invalidBody, faults: [.required(missing, in: draft.pointer)])
    }
    let draft = try resolvingKeys(of: draft, for: nil, merge: merge)
    var record = Record(resource, id: try store.advance(.lastID(resource)), createdAt: work.now)
    for field in resource.writableFields { if let value = draft.given(field) { record[field] = value } }
    try insert(record, from: draft)
    try storeToMany(of: draft, id: record.id, replaces: false, merge: merge)
    return record.id
  }

  private func insert(_ record: Record, from draft: Draft) throws {
    try checkUnique(draft.values, of: draft, except: nil)
    try store.insert(record)
    work.noteCreated(record)
    work.matcher.noteStored(record, was: nil)
    noteKeys(of: record.resource, id: record.id, before: { _ in nil }, after: draft.values)
    try work.changes.created(record, owned: try storeOwned(of: draft, id: record.id, merge: .upsert))
  }

  /// Records that change alike are changed by one statement. Returns how many changed.
  @discardableResult
  func update(_ records: [Record], from draft: Draft, merge: Merge) throws -> Int {
    guard let first = records.first else { return 0 }
    let writesBeforeKeys = work.statistics.writes
    let draft = try resolvingKeys(of: draft, for: first, merge: merge)
    var records = records
    var changed: Set<Int> = []
    if work.statistics.writes != writesBeforeKeys {
      // A graph may lead back to its own root, which the nested writes have then changed.
      let current = try store.records(draft.resource, ids: records.map(\.id))
      changed = Set(zip(records, current).filter { $0 != $1 }.map(\.0.id))
      records = current
    }
    var groups: [(changes: Assignments, ids: [Int])] = []
    for record in records {
      let (changes, conflicts) = merge.changes(to: record, from: draft)
      work.statistics.conflicts += conflicts
      try checkUnique(changes, of: draft, except: record.id)
      let owned = try storeOwned(of: draft, id: record.id, merge: merge)
      guard !changes.isEmpty || !owned.isEmpty else { continue }
      if let index = groups.firstIndex(where: { $0.changes == changes }) {
        groups[index].ids.append(record.id)
      } else if !changes.isEmpty {
        groups.append((changes, [record.id]))
      }
      changed.insert(record.id)
      work.noteChanged(record.resource, id: record.id)
      noteKeys(of: record.resource, id: record.id, before: { record[$0].integer }, after: changes)
      try work.changes.updated(record, to: changes, owned: owned)
      var updated = record
      for (field, value) in changes.pairs { updated[field] = value }
      work.matcher.noteStored(updated, was: record)
    }
    for (changes, ids) in groups { try store.update(draft.resource, ids: ids, set: changes) }
    for record in records where !draft.related.isEmpty {
      let writes = work.statistics.writes
      try storeToMany(of: draft, id: record.id, replaces: merge.clears, merge: merge.nested)
      if work.statistics.writes != writes { changed.insert(record.id) }
    }
    return changed.count
  }

  /// Turns each many-to-one relationship into its key: `studio` into `studioId`.
  private func resolvingKeys(of draft: Draft, for record: Record?, merge: Merge) throws -> Draft {
    var draft = draft
    for related in draft.related {
      guard case .keyOnSource(let key) = related.relationship.storage else { continue }
      var value = Value.null
      if let target = related.drafts.first {
        if !merge.overwrites, record?[key].isSet == true {
          // The stored one stays, so one that matches nothing must not be created for nothing.
          guard let id = try target.id ?? work.matcher.match(target)?.id else {
            work.statistics.conflicts += 1
            continue
          }
          value = .integer(id)
        } else {
          value = .integer(try resolve(target, merge: merge.nested).id)
        }
      }
      guard draft.values[key] ?? value == value else {
        let name = related.relationship.name
        let detail =
          "'\(name)' disagrees with '\(key.name)', or with the \(name) that holds this record. Give only one."
        throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[name], detail)])
      }
      draft.values[key] = value
    }
    return draft
  }

  private func noteKeys(of resource: Resource, id: Int, before: (Field) -> Int?, after changes: Assignments) {
    for relationship in resource.relationships {
      guard case .keyOnSource(let key) = relationship.storage, let value = changes[key],
        let inverse = relationship.inverse
      else { continue }
      work.noteTouched(relationship, of: id)
      if let old = before(key) { work.noteCount(-1, across: inverse, of: old) }
      if let new = value.integer { work.noteCount(1, across: inverse, of: new) }
    }
  }

  private func storeOwned(of draft: Draft, id: Int, merge: Merge) throws -> [ChangeLog.OwnedChange] {
    try draft.related.compactMap { related in
      let resource = related.relationship.target
      guard resource.isOwned else { return nil }
      let before = try store.record(resource, id: id)
      var after = merge.clears ? nil : before
      if let draft = related.drafts.first {
        var record = before ?? Record(resource, id: id, createdAt: work.now)
        let (changes, conflicts) = merge.changes(to: record, from: draft)
        work.statistics.conflicts += conflicts
        for (field, value) in changes.pairs { record[field] = value }
        after = record
      }
      guard after != before else { return nil }
      if before != nil { try store.delete(resource, ids: [id]) }
      if let after { try store.insert(after) }
      work.noteTouched(related.relationship, of: id)
      return ChangeLog.OwnedChange(name: related.relationship.name, before: before, after: after)
    }
  }

  private func storeToMany(of draft: Draft, id: Int, replaces: Bool, merge: Merge) throws {
    for related in draft.related where related.relationship.isToMany {
      try work.links.relate(related.drafts, through: related.relationship, to: id, replaces: replaces, merge: merge)
    }
  }

  private func checkUnique(_ values: Assignments, of draft: Draft, except id: Int?) throws {
    guard let field = draft.resource.uniqueField, values.given(field) != nil,
      let holder = try work.matcher.holderOfUniqueValue(in: draft), holder.id != id
    else { return }
    let detail =
      "The \(draft.resource.singular) \(holder.label) already has this \(field.name). Change that record, or use another value."
    throw CatalogError(
      .duplicate, faults: [Fault(at: draft.pointer[field.name], detail)], facts: .records([holder], total: 1))
  }

  /// Refuses a graph in which any id names no record, and lists them all.
  package func checkReferences(in drafts: [Draft]) throws {
    var faults: [Fault] = []
    func visit(_ draft: Draft) throws {
      guard faults.count < Fault.limit else { return }
      if let id = draft.id, try store.record(draft.resource, id: id) == nil {
        faults.append(Fault(at: draft.pointer, CatalogError.missing(draft.resource, id: String(id)).detail))
      }
      for relationship in draft.resource.relationships {
        guard case .keyOnSource(let key) = relationship.storage, let id = draft.values[key]?.integer else { continue }
        try visit(Draft(relationship.target, at: draft.pointer[key.name], id: id))
      }
      for related in draft.related { try related.drafts.forEach(visit) }
    }
    try drafts.forEach(visit)
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
  }
}

extension [Int] {
  /// Runs of ids short enough that their records fit in memory together.
  package func chunks() -> [[Int]] {
    stride(from: 0, to: count, by: 500).map { Array(self[$0..<Swift.min($0 + 500, count)]) }
  }
}

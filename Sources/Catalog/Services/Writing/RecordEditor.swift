import MarqueeModel

/// Creates and changes single records and their parts. A draft's other relationships are `GraphWriter`'s job.
///
/// It is given ids, and reads each record itself just before it changes it. So it never compares with a stale copy.
struct RecordEditor {
  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }

  /// Returns the new record's id.
  func create(_ draft: Draft) throws -> Int {
    var record = Record(draft.resource, id: try store.advance(.lastID(draft.resource)), createdAt: stream.now)
    for field in draft.resource.writableFields {
      // A `null` that is given takes the place of a default.
      if let value = draft.given(field) ?? draft.values[field] { record[field] = value }
    }

    if draft.resource.isOwned {
      record[.userID] = .integer(try store.viewer.requireUser())
      try checkUser(of: record, isThatOf: draft)
    }
    try insert(record, from: draft)
    return record.id
  }

  func insert(_ record: Record, from draft: Draft) throws {
    try checkUnique(draft.values, of: draft, except: nil)
    try stream.apply([.create(record, parts: try partChanges(of: draft, id: record.id, merge: .upsert, isNew: true))])
  }

  func update(_ ids: [Int], from draft: Draft, merge: Merge) throws {
    for chunk in ids.chunks() {
      let mutations = try store.records(draft.resource, ids: chunk).compactMap { record -> Mutation? in
        let (changes, conflicts) = try merge.changes(to: record, from: draft)
        stream.conflicts.note(conflicts)
        try checkUnique(changes, of: draft, except: record.id)
        try checkUser(of: record, isThatOf: draft)
        if let key = changes.pairs.first(where: { $0.0.holdsID && $0.0.isRequired && !$0.1.isSet })?.0 {
          throw CatalogError(.invalidBody, faults: [.required(key, in: draft.pointer)])
        }
        let parts = try partChanges(of: draft, id: record.id, merge: merge, isNew: false)
        return changes.isEmpty && parts.isEmpty ? nil : .update(before: record, changes: changes, parts: parts)
      }
      try stream.apply(mutations)
    }
  }

  private func partChanges(of draft: Draft, id: Int, merge: Merge, isNew: Bool) throws -> [PartChange] {
    try draft.related.compactMap { related in
      let resource = related.relationship.target
      guard resource.isPart else { return nil }
      let before = isNew ? nil : try store.record(resource, id: id)
      var after = merge.clears ? nil : before
      if let draft = related.drafts.first {
        let part = before ?? Record(resource, id: id, createdAt: stream.now)
        let (changes, conflicts) = try merge.changes(to: part, from: draft)
        stream.conflicts.note(conflicts)
        after = part.applying(changes)
      }
      return after == before ? nil : PartChange(relationship: related.relationship, before: before, after: after)
    }
  }

  private func checkUser(of record: Record, isThatOf draft: Draft) throws {
    guard let claimed = draft.claimedUserID, claimed != record.userID else { return }
    let cause =
      "'userId' is \(claimed), but a record always belongs to the user who made it. Leave 'userId' and 'user' out."
    throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[Field.userID.name], cause)])
  }

  /// `UniqueCombinations` checks the unique fields of owned records, because those are unique for each user.
  private func checkUnique(_ values: Assignments, of draft: Draft, except id: Int?) throws {
    for field in draft.resource.distinctFields where field.holdsID || !draft.resource.isOwned {
      // The partner of another user's record may be private. Only the database's index would then notice it.
      if draft.resource.isOwned, store.viewer.reach != .everyone, let id = values.given(field)?.integer,
        let resource = draft.resource.relationships.first(where: { $0.key == field })?.target,
        let target = try store.record(resource, id: id), !store.viewer.owns(target)
      {
        throw CatalogError.cannotLink(to: target)
      }
      guard let value = values.given(field),
        let holder = try store.records(draft.resource, with: field, equalTo: value, limit: 1).first, holder.id != id
      else { continue }
      if let inverse = draft.resource.relationships.first(where: { $0.key == field })?.inverse,
        let target = value.integer
      {
        throw CatalogError.hasPartner(target, across: inverse, partner: holder, at: draft.pointer[field.name])
      }
      let cause =
        "The \(draft.resource.singular) \(holder.mention) already has this \(field.name). Change that record, or use another value."
      throw CatalogError(
        .duplicate, faults: [Fault(at: draft.pointer[field.name], cause)], facts: .records([holder], total: 1))
    }
  }
}

extension Array {
  /// Splits it into runs of up to 500. That many records fit in memory together, and that many values in a statement.
  package func chunks() -> [[Element]] {
    guard count > 500 else { return isEmpty ? [] : [self] }
    return stride(from: 0, to: count, by: 500).map { Array(self[$0..<Swift.min($0 + 500, count)]) }
  }
}

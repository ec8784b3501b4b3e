import MarqueeJSON
import MarqueeModel

/// Reverts single changes. Each is compared with later work and with what is stored now.
extension Undo {
  mutating func revert(_ logged: LoggedChange) throws {
    guard let resource = logged.resource else {
      if let lost = logged.lostPart { conflicts.addLoss(of: lost.name, in: lost.changeset) }
      return
    }
    if logged.action == .dismissed || logged.action == .undismissed { return try revertDismissal(logged, of: resource) }
    if logged.action == .synonymChanged { return try revertSynonym(logged, of: resource) }
    guard !created.contains(resource, logged.id) else {
      if logged.action == .updated, !kept.contains(resource, logged.id) {
        try releaseUniqueValues(logged, of: resource)
      }
      return
    }
    if let lost = logged.lostPart {
      try refuse(
        resource, logged.id, "had a value in \(lost.name.quoted), which the schema no longer has",
        changeset: lost.changeset)
    }
    switch logged.action {
    case .updated: try revertUpdate(logged, of: resource)
    case .deleted: try restore(logged, of: resource)
    case .linked, .unlinked: try revertLink(logged, of: resource)
    case .created, .imported, .schemaChanged, .dismissed, .undismissed, .synonymChanged, nil: break
    }
  }

  private func revertDismissal(_ logged: LoggedChange, of resource: Resource) throws {
    let wasDismissed = logged.action == .undismissed
    guard let otherID = (wasDismissed ? logged.before : logged.after)["id"]?.integer else { return }
    try MergeService(stream: stream).setDismissal(of: DistinctPair(logged.id, otherID), in: resource, to: wasDismissed)
  }

  /// A synonym that has been changed again since stays as it is.
  private func revertSynonym(_ logged: LoggedChange, of resource: Resource) throws {
    let before = Synonym(logged: logged.before, of: resource)
    let after = Synonym(logged: logged.after, of: resource)
    guard let either = after ?? before else { return }
    let current = try store.synonym(from: either.from, in: either.field, of: resource)
    if current == after?.into { try SynonymService(stream: stream).replace(after, with: before, of: resource) }
  }

  // MARK: Fields

  /// Reverts only the unique fields of a record that the undo will delete, so that other records can have those values
  /// back.
  private mutating func releaseUniqueValues(_ logged: LoggedChange, of resource: Resource) throws {
    for field in resource.distinctFields where logged.before[field.stableName] != nil {
      guard let value = field.loggedValue(in: logged.before),
        try holder(of: value, in: field, of: resource, except: logged.id) == nil,
        let record = try store.record(resource, id: logged.id)
      else { continue }
      try stream.apply([.update(before: record, changes: Assignments([(field, value)]), parts: [])])
    }
  }

  private mutating func revertUpdate(_ logged: LoggedChange, of resource: Resource) throws {
    let id = logged.id
    guard let record = try store.record(resource, id: id) else {
      guard !awaited.contains(resource, id) else { return postponed.append(logged) }
      return try refuse(resource, id, "has been deleted", blaming: (resource, id))
    }
    var changes = Assignments()
    var parts: [PartChange] = []
    var stableNames = (logged.before.object?.members ?? []).map(\.key)
    let keepsLaterValue = stableNames.contains {
      $0 != Field.shared.stableName && touched[.member(resource, id: id, name: $0)] != nil
    }
    let isEditedByAnother = othersRecords.contains(resource, id) && touched[.record(resource, id: id)] != nil
    if resource.isOwned, keepsLaterValue || isEditedByAnother, logged.before[Field.shared.stableName] == true {
      // It is not shared again, because it now holds what its user wrote while believing it private.
      stableNames.removeAll { $0 == Field.shared.stableName }
    }
    for stableName in stableNames {
      let field = resource.field(withStableName: stableName)
      let relationship = resource.relationship(withStableName: stableName)
      let reason = "has had its \(field?.name ?? relationship?.name ?? stableName) changed"
      let merge = logged.before[stableName] == .null ? touched[.fillable(resource, id: id, name: stableName)] : nil
      if let changeset = touched[.member(resource, id: id, name: stableName)] ?? merge {
        try refuse(resource, id, reason, changeset: changeset)
      } else if let field {
        let value = field.loggedValue(in: logged.before)
        // Both records of a link may have listed it.
        if logged.isFromOtherKind, value == record[field] { continue }
        guard field.loggedValue(in: logged.after) == record[field], let value else {
          try refuse(resource, id, reason, blaming: (resource, id))
          continue
        }
        if try isAvailable(value, for: field, of: record), value != record[field] { changes[field] = value }
      } else if let relationship {
        parts += try part(
          relationship, of: id, logged: logged.before[stableName], replacing: store.record(relationship.target, id: id))
      }
    }
    // Making room for a unique value may have changed the record.
    guard !changes.isEmpty || !parts.isEmpty, let current = try store.record(resource, id: id) else { return }
    guard try hasFreeCombinations(current.applying(changes)) else { return }
    try stream.apply([.update(before: current, changes: changes, parts: parts)])
  }

  private func part(_ relationship: Relationship, of id: Int, logged json: JSONValue?, replacing current: Record?)
    -> [PartChange]
  {
    let wanted =
      json?.object == nil ? nil : json.flatMap { Record(relationship.target, id: id, logged: $0, at: stream.now) }
    return wanted == current ? [] : [PartChange(relationship: relationship, before: current, after: wanted)]
  }

  /// Returns whether the value can be put back. If it points at a deleted record, or is unique and another record has
  /// it, this notes a conflict and returns `false`.
  private mutating func isAvailable(_ value: Value, for field: Field, of record: Record) throws -> Bool {
    let resource = record.resource
    if field.holdsID, let id = value.integer,
      let target = resource.relationships.first(where: { $0.key == field })?.target,
      try !created.contains(target, id) && !existing([id], of: target).contains(id)
    {
      try refuse(
        resource, record.id, label: record.label, "had the \(target.singular) \(id), which has been deleted",
        blaming: (target, id))
      return false
    }
    guard let holder = try holder(of: value, in: field, of: resource, except: record.id) else { return true }
    let reason = "had a \(field.name) that the \(resource.singular) \(holder.mention) has taken"
    try refuse(resource, record.id, label: record.label, reason, blaming: (resource, holder.id))
    return false
  }

  /// Returns `false`, and notes a conflict, if later work has given one of the record's unique combinations to another.
  private mutating func hasFreeCombinations(_ record: Record) throws -> Bool {
    let resource = record.resource
    for fields in resource.checkedCombinations where !later.isEmpty {
      for twin in try store.twins(of: record, in: fields) {
        let isLaterWork =
          try kept.contains(resource, twin.id)
          || (lastChangeset(of: resource, id: twin.id) != nil && !created.contains(resource, twin.id))
        guard isLaterWork else { continue }
        let reason = "had a \(fields.listedNames) that the \(resource.singular) \(twin.mention) has taken"
        try refuse(resource, record.id, label: record.label, reason, blaming: (resource, twin.id))
        return false
      }
    }
    return true
  }

  /// Returns the other record that has this unique value. If the changeset created that record and later work does not
  /// need it, the record is deleted now, and the result is `nil`.
  private mutating func holder(of value: Value, in field: Field, of resource: Resource, except id: Int) throws
    -> Record?
  {
    guard field.isUnique, field.holdsID || !resource.isOwned, value.isSet,
      let holder = try store.records(resource, with: field, equalTo: value, limit: 1).first,
      holder.id != id
    else { return nil }
    return try created.contains(resource, holder.id) && deleteEarly(holder) ? nil : holder
  }

  /// Returns the ids of those records that exist, or that this undo will restore.
  func existing(_ ids: [Int], of resource: Resource) throws -> Set<Int> {
    guard !later.isEmpty else { return Set(ids) }
    return try store.existingIDs(of: resource, among: ids).union(ids.filter { awaited.contains(resource, $0) })
  }

  // MARK: Deleted records

  private mutating func restore(_ logged: LoggedChange, of resource: Resource) throws {
    let id = logged.id
    defer { awaited.remove(resource, id) }
    // An earlier redo that skipped its conflicts may have left the record where it was.
    guard try later.isEmpty || store.record(resource, id: id) == nil else {
      return try refuse(resource, id, "has been restored already", blaming: (resource, id))
    }
    guard awaited.contains(resource, id) else {
      return try refuse(resource, id, "has been deleted again", changeset: touched[.deletion(resource, id: id)])
    }
    var values = logged.before.object ?? [:]
    for field in resource.writableFields where field.loggedValue(in: logged.before) == nil {
      let reason =
        "had \((values[field.stableName] ?? .null).excerpt) as its \(field.name), which the schema no longer takes"
      try refuse(
        resource, id, label: resource.labelField.flatMap { values[$0.stableName]?.string }, reason, changeset: nil)
      values[field.stableName] = nil
    }
    guard var record = Record(resource, id: id, logged: .object(values), at: stream.now) else { return }
    for field in resource.writableFields where field.isUnique || field.holdsID {
      guard try !isAvailable(record[field], for: field, of: record) else { continue }
      guard field.canBeUnset else { return }
      record[field] = .null
    }
    if resource.isOwned, let survivorID = logged.mergedInto, !later.isEmpty {
      // What its user has done since to the record that it became holds for this one too.
      let since = try later.changesets(touching: [survivorID])
      if since[.deletion(resource, id: survivorID)] != nil, othersRecords.contains(resource, id) { return }
      if since[.record(resource, id: survivorID)] ?? since[.deletion(resource, id: survivorID)] != nil {
        record[.shared] = .integer(0)
      }
    }
    guard try hasFreeCombinations(record) else { return }
    let parts = resource.relationships.filter(\.target.isPart).flatMap {
      part($0, of: id, logged: logged.before[$0.stableName], replacing: nil)
    }
    if logged.mergedInto != nil { try store.forgetMerge(of: resource, id: id) }
    try stream.apply([.create(record, parts: parts, formerSurvivorID: logged.mergedInto)])
    awaited.remove(resource, id)
    var restored: Set<Link.Key> = []
    for relationship in resource.relationships where relationship.junction != nil {
      try restoreLinks(
        logged.before[relationship.stableName]?.array ?? [], across: relationship, of: record, besides: &restored)
    }
  }
}

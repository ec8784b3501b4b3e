import MarqueeJSON
import MarqueeModel

/// Reverts single changes. Each is compared with later work and with what is stored now.
extension Undo {
  mutating func revert(_ change: Change) throws {
    let logged = try LoggedChange(change, in: store.schema, renamings: later.renamings)
    guard !logged.repeatsDelete else { return }
    guard let resource = logged.resource else {
      if let lost = logged.lostPart { conflicts.addLoss(of: lost.name, in: lost.changeset) }
      return
    }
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
    case .created, .imported, .schemaChanged, nil: break
    }
  }

  // MARK: Fields

  /// A record that is going to be deleted only has to give back the unique values that it took from others.
  private mutating func releaseUniqueValues(_ logged: LoggedChange, of resource: Resource) throws {
    for field in resource.distinctFields where logged.before[field.name] != nil {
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
      return try refuse(resource, id, "has been deleted", blaming: (resource, id))
    }
    var (changes, parts) = (Assignments(), [PartChange]())
    for name in (logged.before.object?.members ?? []).map(\.key) {
      let field = resource.field(named: name)
      if let changeset = touched[.member(resource, id: id, name: name)] {
        try refuse(resource, id, "has had its \(name) changed", changeset: changeset)
      } else if let field {
        guard field.loggedValue(in: logged.after) == record[field], let value = field.loggedValue(in: logged.before)
        else {
          try refuse(resource, id, "has had its \(name) changed", blaming: (resource, id))
          continue
        }
        if try isAvailable(value, for: field, of: record), value != record[field] { changes[field] = value }
      } else if let relationship = resource.relationship(named: name) {
        parts += try part(
          relationship, of: id, logged: logged.before[name], replacing: store.record(relationship.target, id: id))
      }
    }
    // Making room for a unique value may have changed the record.
    guard !changes.isEmpty || !parts.isEmpty, let current = try store.record(resource, id: id) else { return }
    try stream.apply([.update(before: current, changes: changes, parts: parts)])
  }

  private func part(_ relationship: Relationship, of id: Int, logged json: JSONValue?, replacing current: Record?)
    -> [PartChange]
  {
    let wanted =
      json?.object == nil ? nil : json.flatMap { Record(relationship.target, id: id, logged: $0, at: stream.now) }
    return wanted == current ? [] : [PartChange(relationship: relationship, before: current, after: wanted)]
  }

  /// Notes a conflict if the value points at a record that is gone, or is unique and has been taken.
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

  /// The other record that has a unique value. One that the changeset created is deleted at once, if it can be.
  private mutating func holder(of value: Value, in field: Field, of resource: Resource, except id: Int) throws
    -> Record?
  {
    guard field.isUnique, value.isSet,
      let holder = try store.records(resource, with: field, equalTo: value, limit: 1).first,
      holder.id != id
    else { return nil }
    return try created.contains(resource, holder.id) && deleteEarly(holder) ? nil : holder
  }

  /// Those of the records that exist, or are about to come back.
  private func existing(_ ids: [Int], of resource: Resource) throws -> Set<Int> {
    guard !later.isEmpty else { return Set(ids) }
    let stored = try ids.chunks().flatMap { try store.ids(of: Selection(resource, where: .field(.id, isIn: $0))) }
    return Set(stored + ids.filter { stream.counts.awaited.contains(resource, $0) })
  }

  // MARK: Deleted records

  private mutating func restore(_ logged: LoggedChange, of resource: Resource) throws {
    let id = logged.id
    defer { stream.counts.awaited.remove(resource, id) }
    var values = logged.before.object ?? [:]
    for field in resource.writableFields where field.loggedValue(in: logged.before) == nil {
      let reason = "had \((values[field.name] ?? .null).excerpt) as its \(field.name), which the schema no longer takes"
      try refuse(resource, id, label: resource.labelField.flatMap { values[$0.name]?.string }, reason, changeset: nil)
      values[field.name] = nil
    }
    guard var record = Record(resource, id: id, logged: .object(values), at: stream.now) else { return }
    for field in resource.writableFields where field.isUnique || field.holdsID {
      guard try !isAvailable(record[field], for: field, of: record) else { continue }
      guard field.canBeUnset else { return }
      record[field] = .null
    }
    let parts = resource.relationships.filter(\.target.isPart).flatMap {
      part($0, of: id, logged: logged.before[$0.name], replacing: nil)
    }
    if logged.change.mergedInto != nil { try store.forgetMerge(of: resource, id: id) }
    stream.changeLog.survivorID = logged.change.mergedInto
    defer { stream.changeLog.survivorID = nil }
    try stream.apply([.create(record, parts: parts)])
    stream.counts.awaited.remove(resource, id)
    var restored: Set<Link.Key> = []
    for relationship in resource.relationships where relationship.junction != nil {
      try restoreLinks(
        logged.before[relationship.name]?.array ?? [], across: relationship, of: record, besides: &restored)
    }
  }

  /// - Parameter restored: A record's link to itself is listed on both of its sides.
  private mutating func restoreLinks(
    _ entries: [JSONValue], across relationship: Relationship, of record: Record, besides restored: inout Set<Link.Key>
  ) throws {
    guard !entries.isEmpty else { return }
    let (target, ids) = (relationship.target, entries.compactMap { $0["id"]?.integer })
    let existing = try existing(ids, of: target)
    for (id, entry) in zip(ids, entries) {
      guard let key = Link.Key(relationship, from: record.id, to: id), !earlyLinks.contains(key),
        !created.contains(key.junction.resource(at: .owner), key.ownerID), try !isCreatedAndGone(target, id),
        target != record.resource || restored.insert(key).inserted
      else { continue }
      guard existing.contains(id), let link = Link(key, logged: entry) else {
        try refuse(
          record.resource, record.id, "had a link to the \(target.singular) \(id), which cannot come back",
          blaming: (target, id))
        continue
      }
      try put(link, replacing: nil)
    }
  }

  // MARK: Links

  private mutating func revertLink(_ logged: LoggedChange, of resource: Resource) throws {
    guard let key = logged.linkKey else { return }
    let member = key.junction.resource(at: .member)
    guard try !isCreatedAndGone(member, key.memberID) else { return }
    let (current, reason) = (try store.link(key), "has had its link to the \(member.singular) \(key.memberID) changed")
    if let changeset = touched[.link(key)] { return try refuse(resource, logged.id, reason, changeset: changeset) }
    guard logged.before != .null else {
      earlyLinks.remove(key)
      if let current { return try stream.apply([.unlink(current)]) }
      // A link that has gone with one of its records is no loss, unless a merge has moved it.
      for (end, id) in [(resource, key.ownerID), (member, key.memberID)]
      where try store.mergeTarget(of: end, id: id) != nil {
        try refuse(end, id, "has been merged into another", blaming: (end, id))
      }
      return
    }
    for (end, id) in [(resource, key.ownerID), (member, key.memberID)] where try existing([id], of: end).isEmpty {
      return try refuse(end, id, "has been deleted", blaming: (end, id))
    }
    guard current == (logged.after == .null ? nil : Link(key, logged: logged.after)),
      let link = Link(key, logged: logged.before)
    else {
      return try refuse(resource, logged.id, reason, blaming: (resource, logged.id))
    }
    try put(link, replacing: current)
  }

  private func isCreatedAndGone(_ resource: Resource, _ id: Int) throws -> Bool {
    try created.contains(resource, id) && store.record(resource, id: id) == nil
  }

  private mutating func put(_ link: Link, replacing current: Link?) throws {
    let key = link.key
    let isEarly = [Junction.End.owner, .member].contains {
      stream.counts.awaited.contains(key.junction.resource(at: $0), key.id(at: $0))
    }
    if isEarly { earlyLinks.insert(key) }

    // Later work may have given the link's position to another, unless the whole list comes back with its owner.
    let owner = key.junction.resource(at: .owner)
    if !later.isEmpty, !stream.counts.awaited.contains(owner, key.ownerID),
      !stream.versions.isRestored(owner, id: key.ownerID), changeset.log == .feed,
      let field = key.junction.position, current?[field] != link[field], let position = link[field].integer
    {
      try stream.positions.claim(position, for: key, in: store)
    }
    try stream.apply([.link(before: current, after: link)])
  }
}

import MarqueeModel
import MarqueeServices

/// Turns mutations into statements. Records that change alike, or are deleted together, share their statements.
extension SQLWriter {
  func apply(_ mutations: [Mutation]) throws {
    var updates: [(resource: Resource, changes: Assignments, ids: [Int])] = []
    var deleted: [Resource: [Int]] = [:]
    var renamed: [Resource: [Record]] = [:]
    var unlinked: [Relationship: [Int]] = [:]
    for mutation in mutations {
      try SearchDocument.checkSize(after: mutation, in: tables)
      if let batch, try hold(mutation, in: batch) { continue }
      switch mutation {
      case .create(let record, let parts, _):
        try connection.insert(tables[record.resource].rows(of: [record]))
        noteStale(record.resource, ids: CollectionOfOne(record.id))
        try store(parts)
      case .update(let record, let changes, let parts):
        try store(parts)
        if record.resource.nameKeys?.areChanged(by: changes) == true {
          renamed[record.resource, default: []].append(record.applying(changes))
        }
        if let index = updates.firstIndex(where: { $0.resource == record.resource && $0.changes == changes }) {
          updates[index].ids.append(record.id)
        } else if !changes.isEmpty {
          updates.append((record.resource, changes, [record.id]))
        }
      case .delete(let record, let relations, _):
        deleted[record.resource, default: []].append(record.id)
        for each in relations where !each.isLeftInPlace {
          if let part = each.part { deleted[part.resource, default: []].append(part.id) }
          if !each.links.isEmpty { unlinked[each.relationship, default: []].append(record.id) }
        }
      case .link(let before, let after):
        if let before { try delete(before) }
        try connection.insert(tables[after.junction].rows(of: [after]))
      case .unlink(let link): try delete(link)
      }
    }
    for (resource, changes, ids) in updates { try update(resource, ids: ids, set: changes) }
    for (resource, records) in renamed {
      try deleteNameKeys(of: resource, ids: records.map(\.id))
      try connection.insert(tables[resource].nameKeyRows(of: records))
    }
    for (relationship, ids) in unlinked {
      guard let links = LinkColumns(relationship), let junction = relationship.junction else { continue }
      let isUnlinked = dialect.test(links.source, isIn: ids)
      // The elements are found through their links, which have an index from either end.
      let ends: SQL = "\(raw: junction.column(at: .owner)), \(raw: junction.column(at: .member))"
      for field in tables[junction].listFields {
        try connection.run(
          "DELETE FROM \(junction.listTable(field)) WHERE (\(ends)) IN (SELECT \(ends) FROM \(links.table) WHERE \(isUnlinked))"
        )
      }
      try connection.run("DELETE FROM \(links.table) WHERE \(isUnlinked)")
    }
    for (resource, ids) in deleted { try delete(resource, ids: ids) }
  }

  func revise(_ resource: Resource, ids: [Int], at now: Int) throws {
    try update(resource, ids: ids, assigning: "version = version + 1, updated_at = \(now)")
  }

  func add(_ amount: Int, to counter: Field, of resource: Resource, ids: [Int]) throws {
    let count = Column(counter).value
    var ids = ids
    if let held = batch?[resource] {
      for id in ids { held.add(amount, to: counter, id: id) }
      ids.removeAll(where: held.isUnwritten)
    }
    try update(resource, ids: ids, assigning: "\(count) = \(count) + \(amount), link_version = link_version + 1")
  }

  func highest(_ position: Field, in junction: Junction, ownerID: Int) throws -> Int {
    guard let batch else { return try highestStored(position, in: junction, ownerID: ownerID) }
    let held = batch[junction]
    if held.highestStoredPositions[ownerID] == nil, !batch.holdsAllLinks(in: junction, ownerID: ownerID) {
      held.highestStoredPositions[ownerID] = try highestStored(position, in: junction, ownerID: ownerID)
    }
    return max(held.highestPositions[ownerID] ?? 0, held.highestStoredPositions[ownerID] ?? 0)
  }

  private func highestStored(_ position: Field, in junction: Junction, ownerID: Int) throws -> Int {
    let links = LinkColumns(junction, from: .owner)
    return try connection.integer(
      "SELECT max(\(Column(position).value)) FROM \(links.table) WHERE \(links.source) = \(ownerID)")
  }

  func delete(_ link: Link) throws {
    let table = tables[link.junction]
    for field in table.listFields where link[field].isSet {
      try connection.run(table.deletingElements(of: field, at: link.key))
    }
    try connection.run(table.deleting(link.key))
  }

  func store(_ parts: [PartChange]) throws {
    for part in parts {
      let held = batch?[part.relationship.target]
      if let before = part.before, held?.removePart(id: before.id) != true {
        try delete(before.resource, ids: [before.id])
      }
      guard let after = part.after else { continue }
      if let held { held.add(after) } else { try connection.insert(tables[after.resource].rows(of: [after])) }
    }
  }

  func update(_ resource: Resource, ids: [Int], set values: Assignments) throws {
    var assignments = SQL(
      raw: values.fields.flatMap { Column($0).storedNames }.map { "\($0) = ?" }.joined(separator: ", "))
    for (field, value) in values.pairs { Column(field).encode(value, into: &assignments.bindings) }
    if let order = resource.shelfOrder, let text = values[order.source] {
      assignments += ", \(raw: order.column) = \(order.storedKey(of: text))"
    }
    if let shared = values[.shared] {
      assignments += shared == .integer(1) ? ", private_to = \(Record.privateToNobody)" : ", private_to = user_id"
    }
    try update(resource, ids: ids, assigning: assignments)
    for (field, value) in values.pairs where field.isList {
      try deleteElements(of: field, of: resource, ids: ids)
      try connection.insert([tables[resource].rows(of: ids.map { ($0, value.list) }, in: field)])
    }
    if values.fields.contains(where: tables[resource].searchedFields.contains) { noteStale(resource, ids: ids) }
  }

  private func update(_ resource: Resource, ids: [Int], assigning assignments: SQL) throws {
    for chunk in ids.chunks() {
      try connection.run("UPDATE \(resource.table) SET \(assignments) WHERE \(dialect.test("id", isIn: chunk))")
    }
  }

  private func delete(_ resource: Resource, ids: [Int]) throws {
    for field in tables[resource].listFields { try deleteElements(of: field, of: resource, ids: ids) }
    if resource.nameKeys != nil { try deleteNameKeys(of: resource, ids: ids) }
    try connection.run("DELETE FROM \(resource.table) WHERE \(dialect.test("id", isIn: ids))")
    noteStale(resource, ids: ids)
  }

  private func deleteNameKeys(of resource: Resource, ids: [Int]) throws {
    try connection.run("DELETE FROM \(resource.nameKeyTable) WHERE \(dialect.test(resource.reference, isIn: ids))")
  }

  private func deleteElements(of field: Field, of resource: Resource, ids: [Int]) throws {
    try connection.run("DELETE FROM \(resource.listTable(field)) WHERE \(dialect.test(resource.reference, isIn: ids))")
  }
}

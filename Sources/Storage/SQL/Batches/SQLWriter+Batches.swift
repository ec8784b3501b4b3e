import MarqueeModel
import MarqueeServices

/// Stores the many small writes of an import with few statements.
extension SQLWriter {
  /// While one batch runs in memory, another thread writes the batch before it and reads ahead for the one after.
  /// A batch that has to use the database itself waits for that thread, and the next then starts from a fresh reading.
  func inBatches(_ next: () throws -> WriteBatch?) throws {
    defer {
      _ = try? background?.finish()
      background = nil
      batch = nil
    }
    let reader = ReadAhead(connection: try connection, tables: tables)
    let words = SearchWords()
    var upcoming = try next()
    while let current = upcoming {
      upcoming = try next()
      // The rows are made while the other thread may still be busy.
      var unwritten = takeUnwritten()
      let readAhead = try background?.finish()
      let wasOvertaken = background?.isOvertaken == true
      background = nil
      if let readAhead, !wasOvertaken, let batch {
        readAhead.carryOver(from: batch)
        self.batch = readAhead
      } else {
        try reader.connection.insert(exchange(&unwritten, with: []), words: words)
        batch = try reader.batch(with: current.lookUps)
      }
      if upcoming != nil { try reader.connection.prepareForManyWrites() }
      // If the last batch had to use the database, the next probably will too, and anything read ahead would be
      // discarded.
      let lookUps = wasOvertaken ? nil : upcoming?.lookUps
      if upcoming != nil || !unwritten.isEmpty {
        background = BackgroundWork { [unwritten] in
          try reader.connection.insert(unwritten, words: words)
          return try lookUps.map(reader.batch)
        }
      }
      try current.writes()
    }
    try background?.finish()
    try writeHeld()
  }

  /// Inserts the records and links that the batch has not written yet. The batch stays open.
  func writeHeld() throws { if batch != nil { try connection.insert(takeUnwritten()) } }

  private func takeUnwritten() -> [NewRows] {
    guard let batch else { return [] }
    let records = batch.heldRecords.flatMap { held -> [NewRows] in
      let records = held.takeUnwritten()
      guard let resource = records.first?.resource else { return [] }
      return tables[resource].rows(of: records) + tables[resource].searchRows(of: records)
    }
    return records + batch.links.flatMap { tables[$0].rows(of: $1.takeUnwritten()) }
  }

  /// Applies a mutation to what the batch holds in memory. Returns `false` if the caller must also run it in the
  /// database now.
  func hold(_ mutation: Mutation, in batch: HeldBatch) throws -> Bool {
    switch mutation {
    case .create(let record, let parts, _):
      batch[record.resource].add(record)
      try store(parts)
      return true
    case .update(let record, let changes, let parts):
      batch[record.resource].update(record, with: changes)
      guard batch[record.resource].isUnwritten(record.id) else { return false }
      try store(parts)
      return true
    case .link(before: nil, let link):
      batch[link.junction].add(link)
      return true
    case .link(let before?, let after) where after.junction.position.map({ before[$0] == after[$0] }) ?? true:
      if batch[after.junction].replaceUnwritten(with: after) { return true }
      try delete(before)
      batch[after.junction].add(after)
      return true
    case .link, .unlink, .delete:
      // These are rare in an import, so the batch simply starts afresh.
      try writeHeld()
      self.batch = HeldBatch(for: schema)
      return false
    }
  }

  func records(_ resource: Resource, with field: Field, equalTo value: Value, limit: Int, in batch: HeldBatch) throws
    -> [Record]
  {
    let held = batch[resource]
    let index = held.index(on: field)
    let key = index.key(of: value)
    var ids: [Int]
    if let known = index.stored[key], known.limit >= limit {
      ids = known.ids
    } else {
      let table = tables[resource]
      let query = table.selecting(by: field, limit: limit) { $0.passes(.oneOf([value]), dialect: dialect) }
      let found = try connection.rows(query, table.layout.record).filter { !held.isNew($0.id) }
      found.forEach(held.noteRead)
      ids = found.map(\.id)
      index.stored[key] = (ids, limit)
    }
    if let new = index.new[key] { ids += new.prefix(limit) }
    return ids.prefix(limit).compactMap { held[$0] }
  }

}

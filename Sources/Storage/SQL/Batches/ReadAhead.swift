import MarqueeModel
import MarqueeServices

/// Reads the records and links that a batch is going to ask for.
struct ReadAhead {
  /// The most links of one junction that are read.
  private static let linkLimit = 50_000

  let connection: any Connection
  let tables: Tables

  func batch(with lookUps: [LookUp]) throws -> HeldBatch {
    let batch = HeldBatch(for: tables.schema)
    // Owned records are not read ahead, because this has no viewer.
    for lookUp in lookUps where !lookUp.resource.isOwned { try read(lookUp, into: batch[lookUp.resource]) }
    for junction in tables.schema.junctions { try readLinks(in: junction, into: batch) }
    return batch
  }

  private func read(_ lookUp: LookUp, into held: HeldRecords) throws {
    let table = tables[lookUp.resource]
    let index = held.index(on: lookUp.field)
    var keys: [String] = []
    var values: [Value] = []
    held.reserve(lookUp.values.count)
    index.stored.reserveCapacity(lookUp.values.count)
    for value in lookUp.values {
      let key = index.key(of: value)
      guard key.utf8.count < Column.keyLength, index.stored.updateValue(([], lookUp.limit), forKey: key) == nil else {
        continue
      }
      keys.append(key)
      values.append(lookUp.field.isFolded ? .text(key) : value)
    }
    guard !values.isEmpty else { return }
    try connection.run(forEach: values) { value in
      table.selecting(by: lookUp.field, limit: lookUp.limit) { "\($0.key) = \(value)" }
    } visit: { place, row in
      let record = try table.layout.record(from: row)
      held.noteRead(record)
      index.stored[keys[place]]?.ids.append(record.id)
    }
  }

  private func readLinks(in junction: Junction, into batch: HeldBatch) throws {
    let owners = batch[junction.resource(at: .owner)].storedIDs
    guard !owners.isEmpty else { return }
    let table = tables[junction]
    let owner = SQL(raw: junction.column(at: .owner))
    let isWanted = connection.dialect.test(owner, isIn: owners)
    let links = try connection.rows(
      "\(table.select) WHERE \(isWanted) ORDER BY \(owner) LIMIT \(Self.linkLimit)", table.link)
    let firstIncomplete = links.count < Self.linkLimit ? .max : links[links.count - 1].key.ownerID
    batch[junction].noteRead(links)
    batch[junction].completeOwners = Set(owners.filter { $0 < firstIncomplete })
  }
}

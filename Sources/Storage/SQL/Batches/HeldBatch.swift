import MarqueeModel

/// What a writer holds during one batch.
final class HeldBatch {
  /// By the resource's number.
  private var records: [HeldRecords?]
  private(set) var links: [Junction: HeldLinks] = [:]

  init(for schema: Schema) { records = Array(repeating: nil, count: schema.numberLimit) }

  var heldRecords: [HeldRecords] { records.compactMap { $0 } }

  subscript(resource: Resource) -> HeldRecords {
    if let held = records[resource.number] { return held }
    let held = HeldRecords()
    records[resource.number] = held
    return held
  }

  subscript(junction: Junction) -> HeldLinks {
    if let held = links[junction] { return held }
    let held = HeldLinks(junction)
    links[junction] = held
    return held
  }

  /// Whether the database has no links of this owner that are not held.
  func holdsAllLinks(in junction: Junction, ownerID: Int) -> Bool {
    self[junction.resource(at: .owner)].isNew(ownerID) || self[junction].completeOwners.contains(ownerID)
  }

  /// Adds the records that the previous batch created. The prefetch ran before they were inserted, and so missed them.
  func carryOver(from earlier: HeldBatch) {
    for case let (place, held?) in earlier.records.enumerated() {
      let own = records[place] ?? HeldRecords()
      own.carryOver(from: held)
      records[place] = own
    }
    for (junction, held) in earlier.links { self[junction].noteRead(held.made) }
  }
}

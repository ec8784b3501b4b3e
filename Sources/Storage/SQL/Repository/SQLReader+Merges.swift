import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Reads the merged records and the dismissed pairs. Resources and fields are stored there under names that no rename
/// changes.
extension SQLReader {
  final func mergeTarget(of resource: Resource, id: Int) throws -> Int? {
    try connection.rows(
      "SELECT survivor_id FROM merged_records WHERE resource = \(resource.storage.table) AND id = \(id)"
    ) {
      try $0.integer(at: 0)
    }.first
  }

  final func hasMergedRecords(of resource: Resource) throws -> Bool {
    try connection.integer("SELECT 1 FROM merged_records WHERE resource = \(resource.storage.table) LIMIT 1") == 1
  }

  final func mergedRecords(of resource: Resource, labelled label: String, limit: Int) throws -> [MergedRecord] {
    let key = Column.key(of: label.folded)
    return try connection.rows("\(selectingMerged(resource)) AND label_key = \(key) ORDER BY id DESC LIMIT \(limit)") {
      try mergedRecord(of: resource, from: $0)
    }
  }

  final func mergedRecordID(of resource: Resource, withFormerID value: Value, in field: Field) throws -> Int? {
    let key = Column.uniqueKey(of: field.json(of: value).asText)
    return try connection.rows(
      """
      SELECT id FROM former_ids WHERE resource = \(resource.storage.table) AND field = \(field.stableName) \
      AND value_key = \(key) ORDER BY id DESC LIMIT 1
      """
    ) { try $0.integer(at: 0) }.first
  }

  final func isDismissed(_ pair: DistinctPair, of resource: Resource) throws -> Bool {
    try connection.integer("SELECT 1 FROM distinct_pairs WHERE \(pair.condition(in: resource))") == 1
  }

  final func forEachMergedRecord(of resource: Resource, _ visit: (MergedRecord) throws -> Void) throws {
    try connection.stream("\(selectingMerged(resource)) ORDER BY id") {
      try visit(mergedRecord(of: resource, from: $0))
    }
  }

  final func forEachDistinctPair(of resource: Resource, _ visit: (DistinctPair) throws -> Void) throws {
    try connection.stream(
      "SELECT older_id, newer_id FROM distinct_pairs WHERE resource = \(resource.storage.table) ORDER BY older_id, newer_id"
    ) { try visit(DistinctPair($0.integer(at: 0), $0.integer(at: 1))) }
  }

  private func selectingMerged(_ resource: Resource) -> SQL {
    "SELECT id, survivor_id, identity FROM merged_records WHERE resource = \(resource.storage.table)"
  }

  private func mergedRecord(of resource: Resource, from row: any Row) throws -> MergedRecord {
    let json = try JSONParser.parse(try row.text(at: 2))
    let identity = resource.writableFields.compactMap { field in
      json[field.column].flatMap { try? field.value(from: $0) }.map { (field, $0) }
    }
    let formerColumns = json[FormerID.member]?.array ?? []
    return MergedRecord(
      resource, id: try row.integer(at: 0), survivorID: try row.integer(at: 1), identity: Assignments(identity),
      formerIDs: identity.map(\.0).filter { formerColumns.contains(.string($0.column)) })
  }
}

extension SQLWriter {
  func save(_ merged: MergedRecord) throws {
    let label = merged.resource.labelField.flatMap { merged.identity[$0]?.text }.map { Column.key(of: $0.folded) }
    var values = JSONObject(merged.identity.pairs.map { ($0.column, $0.json(of: $1)) })
    if !merged.formerIDs.isEmpty { values[FormerID.member] = JSONValue(merged.formerIDs.map(\.column)) }
    let identity = JSONValue.object(values).text
    try forgetMerge(of: merged.resource, id: merged.id)
    try connection.run(
      """
      INSERT INTO merged_records (resource, id, survivor_id, label_key, identity) \
      VALUES (\(merged.resource.storage.table), \(merged.id), \(merged.survivorID), \(label), \(identity))
      """)
    for (field, value) in merged.identity.pairs where merged.formerIDs.contains(field) {
      let key = Column.uniqueKey(of: field.json(of: value).asText)
      try connection.run(
        "INSERT INTO former_ids VALUES (\(merged.resource.storage.table), \(merged.id), \(field.stableName), \(key))")
    }
  }

  func forget(_ pair: DistinctPair, of resource: Resource) throws {
    try connection.run("DELETE FROM distinct_pairs WHERE \(pair.condition(in: resource))")
  }

  func forgetMerge(of resource: Resource, id: Int) throws {
    for table in ["merged_records", "former_ids"] as [SQL] {
      try connection.run("DELETE FROM \(table) WHERE resource = \(resource.storage.table) AND id = \(id)")
    }
  }

  func save(_ pair: DistinctPair, of resource: Resource) throws {
    try connection.run(
      "INSERT INTO distinct_pairs VALUES (\(resource.storage.table), \(pair.olderID), \(pair.newerID)) ON CONFLICT DO NOTHING"
    )
  }
}

extension DistinctPair {
  fileprivate func condition(in resource: Resource) -> SQL {
    "resource = \(resource.storage.table) AND older_id = \(olderID) AND newer_id = \(newerID)"
  }
}

/// A unique value of a merged record, such as its `imdbId`, by which its survivor can be found. The table `former_ids`
/// is the index of these values.
private enum FormerID {
  /// The member of a stored identity that lists the columns of its former ids. No column has a capital letter.
  static let member = "formerIds"
}

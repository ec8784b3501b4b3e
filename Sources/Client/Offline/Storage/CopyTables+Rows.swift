import MarqueeClient
import MarqueeText

/// One entry of an owner's list of links.
struct CopyLink: Codable, Hashable, Sendable {
  /// The member's id.
  var id: Int
  /// The link's own fields.
  var link: [String: JSON] = [:]
}

/// Reads and writes single records and lists of links. These methods enforce no rule, and change no count.
extension CopyTables {
  // MARK: Records

  /// The record as the server sends it, with each part as an object or `null`.
  func record(_ id: Int, in resource: String) throws -> [String: JSON]? {
    let table = try table(of: resource)
    guard var record = try members(of: id, in: table) else { return nil }
    for part in table.parts {
      var members = try members(of: id, in: try self.table(of: part.target))
      members?[CopyField.id.name] = nil
      record[part.name] = members.map(JSON.object) ?? .null
    }
    return record
  }

  private func members(of id: Int, in table: RecordTable) throws -> [String: JSON]? {
    try database.rows("SELECT * FROM \(table.name) WHERE id = \(StoredID.value(id))").first.map(table.fields.members)
  }

  /// Replaces the whole record that has the same `id`, and its parts. A field or a part that is left out becomes unset,
  /// and an unknown member is passed over. Throws if a value has another type than its field.
  func put(_ record: [String: JSON], in resource: String) throws {
    var scanner = try JSONScanner(.array([.object(record)]))
    try storeRecords(of: resource, from: &scanner)
  }

  /// Removes a record and its parts. Its links stay.
  func remove(_ id: Int, from resource: String) throws {
    let table = try table(of: resource)
    for name in try [table.name] + table.parts.map({ try self.table(of: $0.target).name }) {
      try database.execute("DELETE FROM \(name) WHERE id = \(StoredID.value(id))")
    }
  }

  /// The ids of the records whose key holds an id.
  func ids(in resource: String, whose key: String, is id: Int) throws -> [Int] {
    try ids(in: resource, matching: [key: .integer(id)])
  }

  /// The ids of the records that have all these values, as the server compares unique values: texts in folded form, and
  /// an unset value equals nothing. For an owned resource, add `userId`.
  func ids(in resource: String, matching values: [String: JSON]) throws -> [Int] {
    let table = try table(of: resource)
    try database.defineTextFunctions()
    let tests = try values.sorted { $0.key < $1.key }.map { name, json -> SQL in
      guard let field = table.resource.field(named: name) else {
        throw StorageError.malformed("\(resource) have no field '\(name)'")
      }
      let value = try field.value(of: json)
      guard field.isFolded, let folded = value.text?.folded else { return "\(field.column) = \(value)" }
      let isEqual: SQL = "folded(\(field.column)) = \(folded)"
      return table.sortColumn(named: name).map { "\($0) = \(SortedText.key(of: folded)) AND \(isEqual)" } ?? isEqual
    }
    return try ids("SELECT id FROM \(table.name) WHERE \((["1"] + tests).joined(by: " AND ")) ORDER BY id")
  }

  // MARK: Links

  /// An owner's links, by their position if they have one, and then by id.
  /// - Parameter memberID: Gives only the link to this record.
  func links(of ownerID: Int, in resource: String, through relationship: String, to memberID: Int? = nil) throws
    -> [CopyLink]
  {
    let table = try linkTable(of: relationship, in: resource)
    let position: SQL = table.relationship.position.map { "\(SQL(name: $0)) NULLS LAST, " } ?? ""
    let isMember: SQL = memberID.map { " AND \(LinkTable.memberColumn) = \(StoredID.value($0))" } ?? ""
    let isOwn: SQL = "\(LinkTable.ownerColumn) = \(StoredID.value(ownerID))\(isMember)"
    return try database.rows("SELECT * FROM \(table.name) WHERE \(isOwn) ORDER BY \(position)\(LinkTable.memberColumn)")
      .map { CopyLink(id: StoredID.id($0[1].integer ?? 0), link: try table.fields.members(from: $0.dropFirst(2))) }
  }

  /// Replaces an owner's whole list.
  func setLinks(_ links: [CopyLink], of ownerID: Int, in resource: String, through relationship: String) throws {
    var scanner = JSONScanner(Array(try JSON.data(of: links)))
    try replaceLinks(of: StoredID.value(ownerID), in: try linkTable(of: relationship, in: resource), from: &scanner)
  }

  /// Leaves the owner's other links as they are.
  func changeLinks(
    removing removed: [Int], putting links: [CopyLink], of ownerID: Int, in resource: String,
    through relationship: String
  ) throws {
    let table = try linkTable(of: relationship, in: resource)
    let owner = StoredID.value(ownerID)
    for id in removed {
      try database.execute(
        "DELETE FROM \(table.name) WHERE \(LinkTable.ownerColumn) = \(owner) AND \(LinkTable.memberColumn) = \(StoredID.value(id))"
      )
    }
    var scanner = JSONScanner(Array(try JSON.data(of: links)))
    try putLinks(of: owner, in: table, from: &scanner)
  }

  /// The highest position among an owner's links, or 0 if it has none.
  func lastPosition(of ownerID: Int, in resource: String, through relationship: String) throws -> Int {
    let table = try linkTable(of: relationship, in: resource)
    guard let position = table.relationship.position else { return 0 }
    let isOwn: SQL = "\(LinkTable.ownerColumn) = \(StoredID.value(ownerID))"
    return try database.value("SELECT max(\(SQL(name: position))) FROM \(table.name) WHERE \(isOwn)").integer ?? 0
  }

  /// The ids of the owners that link to a member. `resource` and `relationship` are those of the owners.
  func owners(linkedTo memberID: Int, in resource: String, through relationship: String) throws -> [Int] {
    let table = try linkTable(of: relationship, in: resource)
    let isMember: SQL = "\(LinkTable.memberColumn) = \(StoredID.value(memberID))"
    return try ids("SELECT \(LinkTable.ownerColumn) FROM \(table.name) WHERE \(isMember) ORDER BY 1")
  }

  /// Removes every link that has the record at either end.
  func removeLinks(of id: Int, in resource: String) throws {
    for table in linkTables {
      let ends = [(table.owner, LinkTable.ownerColumn), (table.relationship.target, LinkTable.memberColumn)]
      for (end, column) in ends where end == resource {
        try database.execute("DELETE FROM \(table.name) WHERE \(column) = \(StoredID.value(id))")
      }
    }
  }
}

import Foundation

/// Stores what the server sends. Whatever the schema does not name is passed over, so that a later server may send more.
extension CopyTables {
  /// Stores the page's records, then its links, and then its deletions.
  func store(_ page: CopyPage) throws {
    var records = page.records
    try records?.forEachMember { resource, scanner in
      guard schema.resource(named: resource) != nil else { return try scanner.skipValue() }
      try storeRecords(of: resource, from: &scanner)
    }
    var links = page.links
    try links?.forEachMember { resource, scanner in
      try scanner.forEachElement { try storeLinks(of: resource, from: &$0) }
    }
    if page.schema != nil { try createIndexesOfRareFields() }
    // Without an index, each deletion would read all links.
    if !page.more || page.deleted.values.contains(where: { !$0.isEmpty }) { try createMissingIndexes() }
    for (resource, deletions) in page.deleted where schema.resource(named: resource) != nil {
      for deletion in deletions {
        try remove(deletion.id, from: resource)
        try removeLinks(of: deletion.id, in: resource)
      }
    }
  }

  /// Reads an array of whole records.
  func storeRecords(of resource: String, from scanner: inout JSONScanner) throws {
    let table = try table(of: resource)
    let types = table.fields.map(\.type)
    let partTables = try table.parts.map { try self.table(of: $0.target) }
    // Most records have no part, and in a first download there is none to remove either.
    var hasParts = try partTables.map { try database.value("SELECT 1 FROM \($0.name) LIMIT 1") != .null }
    try database.repeating(table.insertion) { insert in
      try scanner.forEachElement { scanner in
        var row = table.emptyRow
        var parts = [[StoredValue]?](repeating: nil, count: partTables.count)
        try scanner.forEachMember(among: table.memberNames) { place, scanner in
          if place < types.count {
            row[place] = try scanner.value(of: types[place])
          } else if !scanner.takeNull() {
            parts[place - types.count] = try scanner.row(of: partTables[place - types.count])
          }
        }
        guard case .integer = row[0] else { throw scanner.unexpected("an 'id' in each record of \(resource)") }
        for place in parts.indices where parts[place] != nil || hasParts[place] {
          try setPart(parts[place], of: row[0], in: partTables[place])
          hasParts[place] = true
        }
        try insert(table.completing(row))
      }
    }
  }

  private func setPart(_ row: [StoredValue]?, of id: StoredValue, in table: RecordTable) throws {
    guard var row else { return try database.execute("DELETE FROM \(table.name) WHERE id = \(id)") }
    row[0] = id
    try database.execute(SQL(raw: table.insertion.text, values: table.completing(row)))
  }

  /// Reads one entry of `links`, which replaces a record's whole list.
  private func storeLinks(of resource: String, from scanner: inout JSONScanner) throws {
    var ownerID: Int?
    var relationship: String?
    var related: JSONScanner?
    try scanner.forEachMember { name, scanner in
      switch name {
      case "id": ownerID = try scanner.storedID()
      case "relationship": relationship = try scanner.string()
      default:
        if name == "related" { related = scanner }
        try scanner.skipValue()
      }
    }
    guard let ownerID, let relationship, var related else {
      throw scanner.unexpected("'id', 'relationship' and 'related' in each entry of 'links'")
    }
    guard let table = try? linkTable(of: relationship, in: resource) else { return }
    try replaceLinks(of: .integer(ownerID), in: table, from: &related)
  }

  /// Reads an array whose elements each have an `id` and perhaps a `link`.
  func replaceLinks(of ownerID: StoredValue, in table: LinkTable, from scanner: inout JSONScanner) throws {
    try database.execute("DELETE FROM \(table.name) WHERE \(LinkTable.ownerColumn) = \(ownerID)")
    try putLinks(of: ownerID, in: table, from: &scanner)
  }

  func putLinks(of ownerID: StoredValue, in table: LinkTable, from scanner: inout JSONScanner) throws {
    let types = table.fields.map(\.type)
    try database.repeating(table.insertion) { insert in
      try scanner.forEachElement { scanner in
        var row = [StoredValue](repeating: .null, count: 2 + types.count)
        row[0] = ownerID
        try scanner.forEachMember { name, scanner in
          if name == "id" {
            row[1] = .integer(try scanner.storedID())
          } else if name != "link" {
            try scanner.skipValue()
          } else if !scanner.takeNull() {
            try scanner.forEachMember(among: table.fieldNames) { row[2 + $0] = try $1.value(of: types[$0]) }
          }
        }
        guard case .integer = row[1] else { throw scanner.unexpected("an 'id' in each related record") }
        try insert(row)
      }
    }
  }
}

extension JSONScanner {
  /// Reads a part, which has no parts of its own.
  fileprivate mutating func row(of part: RecordTable) throws -> [StoredValue] {
    var row = part.emptyRow
    try forEachMember(among: part.memberNames) { place, scanner in
      guard place < part.fields.count else { return try scanner.skipValue() }
      row[place] = try scanner.value(of: part.fields[place].type)
    }
    return row
  }
}

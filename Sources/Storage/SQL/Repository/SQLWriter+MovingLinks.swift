import MarqueeModel
import MarqueeServices

/// Moves a relationship's links to new storage during a schema change, in memory that does not grow with their number.
extension SQLWriter {
  func forEachLink(across relationship: Relationship, _ visit: (Int, Int, Link?) throws -> Void) throws {
    try writeHeld()
    if case .junction(let junction, from: .owner) = relationship.storage {
      return try forEachLink(junction) { try visit($0.key.ownerID, $0.key.memberID, $0) }
    }
    try connection.stream("\(relationship.selectingPairs) ORDER BY 1, 2") {
      try visit(try $0.integer(at: 0), try $0.integer(at: 1), nil)
    }
  }

  /// The old storage and the new must both exist.
  func copyLinks(of move: LinkMove) throws {
    if let junction = move.new.junction { return try copyLinks(of: move, into: junction) }
    // The key is on the source, or else it is on the target and this is the inverse's key.
    let isOnSource = move.new.key != nil
    guard let key = move.new.key ?? move.new.targetKey else { return }
    let table = isOnSource ? move.new.source.table : move.new.target.table
    let holder: SQL = isOnSource ? "l.source_id" : "l.target_id"
    let other: SQL = isOnSource ? "l.target_id" : "l.source_id"
    try connection.run(
      "UPDATE \(table) SET \(Column(key).value) = \(other) FROM (\(move.old.selectingPairs)) l WHERE id = \(holder)")
  }

  private func copyLinks(of move: LinkMove, into junction: Junction) throws {
    let pageSize = junction.fields.rowsInPage
    var page: [Link] = []
    var lastOwnerID = 0
    var place = 0
    try forEachLink(across: move.old) { ownerID, memberID, old in
      place = ownerID == lastOwnerID ? place + 1 : 1
      lastOwnerID = ownerID
      var link = Link(Link.Key(junction, ownerID: ownerID, memberID: memberID))
      if let position = junction.position {
        link[position] = old?.junction.position.flatMap { old?[$0] } ?? .integer(place)
      }
      for conversion in move.conversions {
        link[conversion.target] = try conversion.convert(conversion.source.flatMap { old?[$0] } ?? .null)
      }
      page.append(link)
      if page.count == pageSize { try connection.insert(tables[junction].rows(of: exchange(&page, with: []))) }
    }
    try connection.insert(tables[junction].rows(of: page))
  }

  /// Fills the new counts on both sides of a relationship whose links have been copied.
  func countLinks(of relationship: Relationship) throws {
    for side in [relationship, relationship.inverse].compactMap({ $0 }) {
      guard let counter = side.counter else { continue }
      try connection.run(
        """
        UPDATE \(side.source.table) SET \(Column(counter).value) = l.total, link_version = link_version + 1 \
        FROM (SELECT source_id, count(*) AS total FROM (\(side.selectingPairs)) p GROUP BY source_id) l \
        WHERE id = l.source_id
        """)
    }
  }
}

extension Relationship {
  /// Selects the ids of every two related records, as `source_id` and `target_id`.
  var selectingPairs: SQL {
    switch storage {
    case .junction(let junction, let end):
      let links = LinkColumns(junction, from: end)
      return "SELECT \(links.source) AS source_id, \(links.target) AS target_id FROM \(links.table)"
    case .keyOnSource(let field):
      let key = Column(field).value
      return "SELECT id AS source_id, \(key) AS target_id FROM \(source.table) WHERE \(key) IS NOT NULL"
    case .keyOnTarget(let field):
      let key = Column(field).value
      return "SELECT \(key) AS source_id, id AS target_id FROM \(target.table) WHERE \(key) IS NOT NULL"
    case .part: return "SELECT id AS source_id, id AS target_id FROM \(target.table)"
    }
  }
}

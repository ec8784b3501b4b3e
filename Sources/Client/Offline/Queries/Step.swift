import MarqueeClient

/// A relationship whose records are all in the copy, and the SQL that follows it.
///
/// Every kind of relationship is followed alike: the `sourceColumn` of a record equals the `pointer` of its related
/// rows. A link's table has the alias of its target, followed by `l`.
struct Step {
  let relationship: CopyRelationship
  let source: RecordTable
  let target: RecordTable
  let links: LinkTable?

  /// Throws if the copy may lack some of the related records.
  init(_ relationship: CopyRelationship, from source: RecordTable, in tables: CopyTables) throws {
    guard tables.schema.holdsAll(of: relationship, from: source.resource) else {
      throw Self.problem(with: relationship, from: source.resource, in: tables.schema)
    }
    self.relationship = relationship
    self.source = source
    target = try tables.table(of: relationship.target)
    switch relationship.storage {
    case .links: links = try tables.linkTable(of: relationship.name, in: source.resource.name)
    case .targetLinks: links = try tables.linkTable(of: relationship.inverse ?? "", in: relationship.target)
    case .key, .targetKey, .part: links = nil
    }
  }

  private static func problem(with relationship: CopyRelationship, from source: CopyResource, in schema: CopySchema)
    -> Problem
  {
    let isForward = relationship.storage == .key || relationship.storage == .links
    let needsSource =
      isForward && source.held != .whole && (relationship.hasLinks || relationship.target == source.name)
    let lacksTarget = schema.resource(named: relationship.target) == nil
    let needed = (needsSource ? [source.name] : []) + (!needsSource || lacksTarget ? [relationship.target] : [])
    return .notInCopy(
      "This query follows '\(relationship.name)' of \(source.name), and the copy does not hold all that it leads to. "
        + "Add \(needed.joined(separator: " and ")) to the resources that are synced in full, or ask the server.")
  }

  private var key: SQL { SQL(name: relationship.key ?? CopyField.id.name) }

  private var linkColumns: (source: SQL, target: SQL) {
    relationship.storage == .links
      ? (LinkTable.ownerColumn, LinkTable.memberColumn) : (LinkTable.memberColumn, LinkTable.ownerColumn)
  }

  func sourceColumn(of alias: SQL) -> SQL { relationship.storage == .key ? "\(alias).\(key)" : "\(alias).id" }

  func pointer(of alias: SQL) -> SQL {
    if links != nil { return "\(alias)l.\(linkColumns.source)" }
    return relationship.storage == .targetKey ? "\(alias).\(key)" : "\(alias).id"
  }

  /// The related rows. SQLite keeps the order of a `CROSS JOIN`: https://sqlite.org/optoverview.html#crossjoin
  /// - Parameter startingAtTarget: Whether to go through the targets first, for a query that has no source yet.
  func rows(as alias: SQL, startingAtTarget: Bool = false) -> SQL {
    let targets: SQL = "\(target.name) \(alias)"
    guard let links else { return targets }
    let tables: [SQL] = ["\(links.name) \(alias)l", targets]
    let ordered = startingAtTarget ? tables.reversed() : tables
    return "\(ordered.joined(by: " CROSS JOIN ")) ON \(alias).id = \(alias)l.\(linkColumns.target)"
  }

  /// Joins the related rows to a record. A record without any stays only if the relationship is to-one.
  func join(from sourceAlias: SQL, as alias: SQL) -> SQL {
    let isRelated: SQL = "\(pointer(of: alias)) = \(sourceColumn(of: sourceAlias))"
    guard links == nil else { return " CROSS JOIN \(rows(as: alias)) AND \(isRelated)" }
    return " \(raw: relationship.toMany ? "CROSS" : "LEFT") JOIN \(rows(as: alias)) ON \(isRelated)"
  }
}

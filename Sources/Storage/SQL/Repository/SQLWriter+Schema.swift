import MarqueeModel
import MarqueeServices

/// Carries out a schema change: alters the tables, and converts the stored values.
extension SQLWriter {
  func change(
    to new: Schema, rewriting rewrites: [(resource: Resource, conversion: Conversion)], moving moves: [LinkMove]
  ) throws {
    // Store the pending counters and search documents first, because they refer to the old schema's resources.
    try prepareToCommit()
    memory = Memory()
    let change = try beginChange(to: new)
    use(Tables(new))
    try change.apply(on: connection, filling: Set(rewrites.map(\.conversion.target)), checksSizes: true) {
      for (resource, conversion) in rewrites { try rewrite(resource, with: conversion) }
      for move in moves { try copyLinks(of: move) }
    }
    for move in moves { try countLinks(of: move.new) }
    // Every search document that has to change has been made again.
    memory = Memory()
    try connection.store(new.own)
  }

  func forEachValue(of field: Field?, in resource: Resource, _ visit: (Int, Value) throws -> Void) throws {
    try writeHeld()
    let column: SQL = field.map { Column($0).value } ?? "id"
    try connection.stream("SELECT id, \(column) FROM \(resource.table) ORDER BY id") { row in
      try visit(try row.integer(at: 0), try field.map { try row.value(of: $0, at: 1) } ?? .null)
    }
  }

  /// Reads the old column, which has not been dropped yet, a page at a time.
  private func rewrite(_ resource: Resource, with conversion: Conversion) throws {
    let source = conversion.source
    let target = conversion.target
    let column: SQL = source.map { Column($0).value } ?? "id"
    let pageSize = [source, target].compactMap { $0 }.rowsInPage
    var lastID = 0
    while true {
      let found = try connection.rows(
        "SELECT id, \(column) FROM \(resource.table) WHERE id > \(lastID) ORDER BY id LIMIT \(pageSize)"
      ) { row in
        (id: try row.integer(at: 0), value: try source.map { try row.value(of: $0, at: 1) } ?? .null)
      }
      guard let last = found.last else { return }
      // Records that get the same value share a statement.
      var groups: [[UInt8]: (value: Value, ids: [Int])] = [:]
      for (id, stored) in found {
        let value = try conversion.convert(stored)
        guard value.isSet, source?.column != target.column || value != stored else { continue }
        groups[target.json(of: value).bytes, default: (value, [])].ids.append(id)
      }
      for (value, ids) in groups.values { try update(resource, ids: ids, set: Assignments([(target, value)])) }
      memory = Memory()
      lastID = last.id
    }
  }
}

extension [Field] {
  /// How many rows with these fields a schema change holds at a time. Their values then take 16 MiB at most.
  var rowsInPage: Int {
    let largestRow = reduce(1) { $0 + 4 * $1.storage.lengthLimit * ($1.isList ? Field.listLimit : 1) }
    return Swift.min(2000, Swift.max(1, (16 << 20) / largestRow))
  }
}

import Catalog
import CatalogModel
import JSON

/// What an import did, and what it could not.
package struct ImportReport: Sendable {
  package struct Warning: Sendable {
    /// Set when a report covers several files.
    package var file: String?
    package let line: Int
    package let column: String?
    package let value: String?
    package let detail: String

    package var sentence: String {
      "\(file.map { "\($0), line" } ?? "Line") \(line)\(column.map { ", column \($0.quoted)" } ?? ""): \(detail)"
    }
  }

  package static let warningLimit = 100

  /// An export brings a schema of its own, so this is the one that the import ended with.
  package private(set) var schema: Schema
  package var rows = 0
  package var skipped = 0
  package var conflicts = 0
  /// By the resource's name, or by the junction's name in reports.
  package private(set) var created: [String: Int] = [:]
  package private(set) var updated: [String: Int] = [:]
  package private(set) var linked: [String: Int] = [:]
  package var columns: [(header: String, field: String)] = []
  package private(set) var ignoredColumns: [String] = []
  package private(set) var warnings: [Warning] = []
  package private(set) var warningCount = 0
  /// What the import decided by itself. Unlike a warning, a notice never fails it.
  package private(set) var notices: [Warning] = []

  package init(for schema: Schema) { self.schema = schema }

  mutating func count(_ work: UnitOfWork) throws {
    let statistics = work.stream.statistics
    (schema, conflicts) = (work.store.schema, statistics.conflicts)
    for view in schema.views {
      (created[view.name], updated[view.name]) = (try work.createdCount(in: view), try work.revisedCount(in: view))
    }
    for junction in schema.junctions { linked[junction.reportName] = statistics.linked[junction] }
  }

  mutating func add(_ warning: Warning) {
    warningCount += 1
    if warnings.count < Self.warningLimit { warnings.append(warning) }
  }

  mutating func note(_ notice: Warning) {
    if notices.count < Self.warningLimit { notices.append(notice) }
  }

  mutating func ignore(_ column: String) {
    if ignoredColumns.count < 2000, !ignoredColumns.contains(column) { ignoredColumns.append(column) }
  }

  /// Adds the report of another file.
  package mutating func add(_ other: ImportReport, file: String?) {
    (rows, skipped, conflicts) = (rows + other.rows, skipped + other.skipped, conflicts + other.conflicts)
    schema = other.schema
    created.merge(other.created, uniquingKeysWith: +)
    updated.merge(other.updated, uniquingKeysWith: +)
    linked.merge(other.linked, uniquingKeysWith: +)
    columns += other.columns.filter { column in !columns.contains { $0.header == column.header } }
    for column in other.ignoredColumns { ignore(column) }
    for var warning in other.warnings {
      warning.file = file
      add(warning)
    }
    for var notice in other.notices {
      notice.file = file
      note(notice)
    }
    warningCount += other.warningCount - other.warnings.count
  }

  package var json: JSONValue {
    func counts(_ counts: [String: Int]) -> JSONValue {
      .object(JSONObject(schema.views.map { ($0.name, JSONValue(counts[$0.name] ?? 0)) }))
    }
    var mapped: JSONObject = [:]
    for (header, field) in columns { mapped[header] = .string(field) }
    return [
      "rows": JSONValue(rows), "skipped": JSONValue(skipped), "conflicts": JSONValue(conflicts),
      "created": counts(created),
      "updated": counts(updated),
      "linked": .object(JSONObject(schema.junctions.map { ($0.reportName, JSONValue(linked[$0.reportName] ?? 0)) })),
      "columns": .object(mapped), "ignoredColumns": JSONValue(ignoredColumns), "warnings": .array(warnings.map(\.json)),
      "warningCount": JSONValue(warningCount), "notices": .array(notices.map(\.json)),
    ]
  }
}

extension ImportReport.Warning {
  var json: JSONValue {
    var object: JSONObject = [
      "line": JSONValue(line), "column": JSONValue(column),
      "value": JSONValue(value.map { String($0.unicodeScalars.prefix(200)) }),
      "detail": .string(detail),
    ]
    if let file { object["file"] = .string(file) }
    return .object(object)
  }
}

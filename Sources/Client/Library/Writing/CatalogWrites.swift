import Foundation

/// What an import did.
///
///     let report = try await catalog.save(.importing(file)).value
///     print(report.created["films"] ?? 0, report.warnings.map(\.detail))
public struct ImportReport: Codable, Hashable, Sendable {
  /// A remark about a cell, a row or the whole file.
  public struct Remark: Codable, Hashable, Sendable {
    public let line: Int?
    public let column: String?
    public let value: String?
    public let detail: String
  }

  public let rows: Int
  /// The rows that were not stored.
  public let skipped: Int
  /// The rows that fell on a record that was there.
  public let joined: Int
  /// The rows that matched no record, and were not allowed to create one.
  public let unmatched: Int
  /// The rows that created a record which may be a stored one.
  public let doubtful: Int
  /// How many stored values stayed although the file has others.
  public let conflicts: Int
  /// Counts by resource.
  public let created: [String: Int]
  public let updated: [String: Int]
  /// Counts by relationship.
  public let linked: [String: Int]
  /// The field that each column filled.
  public let columns: [String: String]
  public let ignoredColumns: [String]
  /// The first of the cells and rows that were left out.
  public let warnings: [Remark]
  public let warningCount: Int
  /// What the import decided by itself.
  public let notices: [Remark]
}

/// One stored write, as the catalog's history has it.
///
///     print(try await catalog.save(.undoing(12)).value.summary)
public struct Changeset: Codable, Hashable, Identifiable, Sendable {
  public let id: Int
  /// What it changed, in words.
  public let summary: String
}

extension Write where Value == ImportReport {
  /// Imports a file of any format that the server reads, without loading it into memory.
  ///
  /// - Parameter options: The parameters of `/v1/import`, such as `["keep": "true", "map": "Titel:title"]`.
  public static func importing(_ file: URL, options: KeyValuePairs<String, String> = [:]) -> Write {
    var request = CatalogRequest.unhurried("/v1/import", Parameters(options.map { ($0, $1) }))
    request.body = .file(file)
    let withFile = request
    return Write(withFile)
  }
}

extension Write where Value == Changeset {
  /// Undoes a changeset, and answers with the new one. To redo, undo that.
  ///
  /// - Parameter skippingConflicts: Whether to leave what has been changed since, where the undo would otherwise fail.
  public static func undoing(_ changeset: Int, skippingConflicts: Bool = false) -> Write {
    Write(.unhurried("/v1/changesets/\(changeset)/undo", ["skipConflicts": skippingConflicts ? "true" : nil]))
  }
}

extension CatalogRequest {
  /// A write for which the server has no time limit.
  static func unhurried(_ path: String, _ parameters: Parameters = [:], body: JSONBody? = nil) -> CatalogRequest {
    var request = CatalogRequest("POST", path, parameters, body: body)
    request.timeout = 24 * 60 * 60
    return request
  }
}

import MarqueeJSON
import MarqueeModel

/// Everything that one request or command changed.
package struct Changeset: Sendable {
  /// Who asked for it, and how.
  package struct Source: Sendable {
    private static let requestLimit = 500

    /// The key's name.
    package let author: String?
    package let request: String
    /// The role that the request needed, which undoing it needs too.
    package let role: String

    package init(author: String? = nil, request: String, role: String = "admin") {
      (self.author, self.role) = (author, role)
      // Every write makes one, and going through a text's scalars would take an eighth of a create's time.
      let isPlain = request.utf8.count <= Self.requestLimit && !request.utf8.contains(0)
      self.request = isPlain ? request : Self.shortened(request)
    }

    private static func shortened(_ request: String) -> String {
      let scalars = request.unicodeScalars.filter { $0 != "\0" }
      return scalars.count > requestLimit ? String(scalars.prefix(requestLimit)) + "…" : String(scalars)
    }
  }

  package let id: Int
  package let at: Int
  package let source: Source
  package let summary: String
  /// The names of the resources that it changed.
  package let resources: [String]
  package let log: Change.Log
  /// The `seq` of its changes in that log. It is empty for a change of the schema or the rules.
  package let seqs: Range<Int>
  package var undoes: Int?
  package var undoneBy: Int?
  /// The names that a schema change has changed or removed, in the form that `Renaming` reads.
  package var renaming: String?

  package init(
    id: Int, at: Int, source: Source, summary: String, resources: [String], log: Change.Log, seqs: Range<Int>
  ) {
    (self.id, self.at, self.source, self.summary) = (id, at, source, summary)
    (self.resources, self.log, self.seqs) = (resources, log, seqs)
  }

  package var json: JSONObject {
    [
      "id": JSONValue(id), "at": .string(Timestamp.text(at)), "by": JSONValue(source.author),
      "request": .string(source.request), "summary": .string(summary), "undoes": JSONValue(undoes),
      "undoneBy": JSONValue(undoneBy),
    ]
  }
}

extension CatalogReader {
  package func existingChangeset(_ id: Int) throws -> Changeset {
    guard let changeset = try changeset(id) else {
      throw CatalogError(
        .notFound,
        "No changeset has the id \(id). History is kept for 30 days and up to \(StorageLimits().history >> 30) GiB, "
          + "and starts afresh when a backup or an export is restored.", remedy: .listChangesets)
    }
    return changeset
  }

  /// A page of history, newest first. A resource is also found under the names that it had before.
  package func changesets(before id: Int, matching filter: ChangeFilter, limit: Int) throws -> [Changeset] {
    let names = try filter.resource.map { resource in
      resource.isOwn
        ? try Renaming.all(after: 0, in: self).earlierNames(of: resource.name) : [resource.name]
    }
    return try changesets(before: id, resourceNames: names, recordID: filter.id, limit: limit)
  }

  /// A page of a changeset's changes, in which each record of a range has an entry of its own.
  package func changes(of changeset: Changeset, after seq: Int, limit: Int, byteLimit: Int) throws -> (
    changes: [Change], hasMore: Bool
  ) {
    let seqs = changeset.seqs.clamped(to: min(seq, .max - 1) + 1..<Int.max)
    let stored = try changes(in: changeset.log, at: seqs, newestFirst: false, limit: limit, byteLimit: byteLimit)
    let page = Array(stored.lazy.flatMap { $0.entries(from: seqs.lowerBound) }.prefix(limit))
    return (page, page.last.map { $0.seq < seqs.upperBound - 1 } ?? false)
  }
}

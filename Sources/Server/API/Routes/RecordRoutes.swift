import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// `/v1/{resource}/{id}`.
struct RecordRoutes: Sendable {
  let resource: Resource
  private var path: String { "/v1/\(resource.name)/{id}" }

  @RouteList var all: [Route] {
    Route(.get, path, access: .role(.read), keepsAnswers: true) {
      .read(
        id: "get\(resource.typeName)", tag: resource.name, summary: "Read \(resource.one)",
        takes: .all(.subject(in: resource), .shape(of: resource)), answers: [.record(resource)]
      ) { subject, shape in
        Read(isSlow: shape.isHardToInterrupt, extent: shape.includes.isEmpty ? .oneRecord : .ordinary) { store in
          // This read may run without a transaction, so it uses one statement. The record is read again only for the
          // message of a version mismatch.
          let outcome: Outcome
          do {
            outcome = try Outcome(record: subject.id, as: shape, in: store)
          } catch let error as CatalogError {
            throw subject.redirecting(error)
          }
          if let version = outcome.revision?.version, !subject.allows(Revision(version: version)) {
            throw subject.mismatch(try store.existing(subject.resource, id: subject.id), at: Revision(version: version))
          }
          return outcome
        }
      }
    }

    Route(.put, path, access: resource.writers) {
      .write(
        id: "replace\(resource.typeName)", tag: resource.name, summary: "Replace \(resource.one)",
        description: "Fields that are left out become unset, or get their defaults. "
          + (resource.isOwn ? "" : "Those that the catalog has added stay. ")
          + "Relationships that are named are replaced.",
        takes: .all(.subject(in: resource), .shape(of: resource), .record(of: resource, for: .replace)),
        answers: [.record(resource)]
      ) { subject, shape, draft in Self.change(subject, to: draft, merge: .replace, showing: shape) }
    }

    Route(.patch, path, access: resource.writers) {
      .write(
        id: "update\(resource.typeName)", tag: resource.name, summary: "Change \(resource.one)",
        description:
          "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced.",
        takes: .all(.subject(in: resource), .shape(of: resource), .record(of: resource, for: .patch)),
        answers: [.record(resource)] + (resource.isOwned ? [Self.unshared] : [])
      ) { subject, shape, draft in Self.change(subject, to: draft, merge: .patch, showing: shape) }
    }

    Route(.delete, path, access: resource.writers) {
      .write(
        id: "delete\(resource.typeName)", tag: resource.name, summary: "Delete \(resource.one)",
        takes: .all(.subject(in: resource), .deleteRules(for: resource), .discard(for: resource)), answers: [.deletion]
      ) { subject, rules, discards in
        { work in
          let report = try work.delete(
            resource, ids: [try subject.find(in: work.store).id], rules: rules, discards: discards)
          return Outcome(.value(report.json(for: work.store.schema)))
        }
      }
    }
  }

  private static let unshared = Answer(.noContent, "An admin has unshared another user's record.", sharedAs: "Unshared")

  private static func change(_ subject: Subject, to draft: Draft, merge: Merge, showing shape: Shape) -> WriteStep {
    { work in
      let record = try subject.find(in: work.store, replacesLinks: draft.replacesLinks)
      try work.records.change(record.id, to: draft, merge: merge)
      if record.resource.isOwned, try work.store.record(record.resource, id: record.id) == nil {
        return Outcome(.nothing)
      }
      return try work.readBack(as: shape) { try Outcome(record: record.id, as: shape, in: work.store) }
    }
  }
}

extension UnitOfWork {
  /// Reads a record as the operation has left it. With includes that may be slow, so the read timeout applies.
  func readBack(as shape: Shape, _ read: () throws -> Outcome) throws -> Outcome {
    try settle()
    return shape.includes.isEmpty ? try read() : try store.withinReadTimeout(read)
  }
}

import MarqueeHTTP
import MarqueeModel
import MarqueeServices

/// The record that a path addresses, and the versions that the request expects of it.
struct Subject: Sendable {
  let resource: Resource
  let id: Int
  /// The address that was asked for, if the request only reads.
  private let read: (path: String, query: String)?
  private let wanted: EntityTags?
  private let unwanted: EntityTags?

  init(in resource: Resource, id: Int, wanted: EntityTags?, head: RequestHead) {
    self.resource = resource
    self.id = id
    self.wanted = wanted
    read = head.method == .get || head.method == .head ? (head.path, head.query) : nil
    unwanted = read != nil ? nil : head.headers["If-None-Match"].map(EntityTags.init)
  }

  var isConditional: Bool { wanted != nil || unwanted != nil }

  /// - Parameter replacesLinks: Whether the request replaces a whole to-many relationship. If so, the link version must
  ///   match too, because the request would overwrite changes to the links that the client has not seen.
  func find(in store: any CatalogReader, replacesLinks: Bool = false) throws -> Record {
    guard let record = try store.record(resource, id: id) else {
      throw redirecting(try store.missing(id, in: resource))
    }
    if read == nil { try store.viewer.checkMayWrite(to: record) }
    guard isConditional else { return record }
    let revision = try Revision(of: record, withLinks: replacesLinks, in: store)
    guard allows(revision) else { throw mismatch(record, at: revision) }
    return record
  }

  /// A read of a record that has been merged is sent on to the survivor.
  func redirecting(_ error: CatalogError) -> any Error {
    guard let read, let survivor = error.facts["mergedInto"]?.integer, var problem = Problem(error) else {
      return error
    }
    let rest = read.path.split(separator: "/").dropFirst(3).map { "/\($0)" }.joined()
    problem.newAddress = "/v1/\(resource.name)/\(survivor)\(rest)\(read.query.isEmpty ? "" : "?" + read.query)"
    return problem
  }

  func allows(_ revision: Revision) -> Bool { wanted?.match(revision) != false && unwanted?.match(revision) != true }

  func mismatch(_ record: Record, at revision: Revision) -> Problem {
    let cause =
      wanted?.match(Revision(version: revision.version)) == true && unwanted == nil
      ? "has other links than when it was read"
      : "is at version \(revision.version), which is not what the request expects"
    var problem = Problem(
      .versionMismatch,
      "The \(resource.singular) \(record.mention) \(cause). Read it again, and send its ETag as If-Match.")
    problem.facts = ["version": .init(revision.version)]
    return problem
  }
}

import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// What the path of a pushed write addresses, with the ids that those records have now.
struct PushTarget {
  private enum Kind {
    /// `/v1/films`
    case resource(Resource)
    /// `/v1/films/1`
    case record(Resource)
    /// `/v1/films/1/cast`
    case relationship(Relationship)
    /// `/v1/films/1/cast/7`
    case link(Relationship, otherID: Int)
    /// Any other path, such as that of a merge.
    case other
  }

  private(set) var path: String
  private var kind = Kind.other
  private let method: Method
  /// The record that `{id}` addresses, and its id. The record is `nil` if it is gone.
  private var subject: (resource: Resource, id: Int, record: Record?)?

  /// - Parameter createdAt: When the record that the device means was created, if it says so. After the restore of a
  ///   PostgreSQL dump, its id may have gone to another record.
  init(of head: RequestHead, route: Route, createdAt: Value?, translator: IDTranslator, in store: any CatalogReader)
    throws
  {
    path = head.path
    method = head.method
    let pattern = route.pattern.split(separator: "/").map(String.init)
    var segments = head.path.split(separator: "/").map(String.init)
    guard pattern.count > 1, pattern.count == segments.count, let resource = store.schema.resource(named: pattern[1])
    else {
      return
    }
    if pattern.count == 2 { kind = .resource(resource) }
    guard pattern.count > 2, pattern[2] == "{id}", let sentID = Int(segments[2]) else { return }
    let givenID = try translator.givenID(for: sentID, in: resource)
    let deletesRecord = method == .delete && pattern.count == 3
    let id = try (deletesRecord ? translator.removedID : translator.currentID)(givenID, resource)
    let record = try store.record(resource, id: id)
    let isAnother = id == givenID && createdAt != nil && createdAt != record?[.createdAt]
    subject = (resource, id, isAnother ? nil : record)
    segments[2] = String(id)
    if pattern.count == 3 {
      kind = .record(resource)
    } else if let relationship = resource.relationship(named: pattern[3]) {
      kind = .relationship(relationship)
      if pattern.count == 5, let sentOtherID = Int(segments[4]) {
        let otherID = try (method == .delete ? translator.removedID : translator.currentID)(
          sentOtherID, relationship.target)
        kind = .link(relationship, otherID: otherID)
        segments[4] = String(otherID)
      }
    }
    path = "/" + segments.joined(separator: "/")
  }

  /// Whether this is a delete of a record or a link that is gone. Throws for any other write to a record that is gone.
  func isDoneAlready(in store: any CatalogReader) throws -> Bool {
    guard let subject else { return false }
    guard subject.record != nil else {
      guard method == .delete else { throw BaseCheck.gone(subject.id, from: subject.resource) }
      return true
    }
    guard method == .delete, case .link(let relationship, let otherID) = kind else { return false }
    return try !store.isLinked(subject.id, to: otherID, across: relationship)
  }

  /// Translates the ids in a body or a base.
  func translating(_ json: JSONValue, with translator: IDTranslator) throws -> JSONValue {
    switch kind {
    case .resource(let resource), .record(let resource): try translator.record(json, of: resource)
    case .relationship(let relationship): try translator.related(json, in: relationship.target)
    case .link, .other: json
    }
  }

  /// Reads the values that the write must not overwrite unseen. Call it before the write.
  func check(of base: JSONObject?, body: JSONValue?, in work: UnitOfWork) throws -> BaseCheck? {
    if method == .post, case .resource(let resource) = kind {
      guard let body, resource.distinctFields.count + resource.uniqueCombinations.count > 0 else { return nil }
      let stored = try work.records.upsertTarget(of: try DraftDecoder.record(body, of: resource, for: .create))
      return try stored.map { try BaseCheck(base ?? [:], upserting: $0.record, in: work.store) }
    }
    guard let base else { return nil }
    if let record = subject?.record {
      if case .record = kind { return try BaseCheck(base, of: record, in: work.store) }
      if case .link(let relationship, let otherID) = kind,
        let key = Link.Key(relationship, from: record.id, to: otherID)
      {
        return try BaseCheck(base, of: key, from: record, in: work.store)
      }
    }
    throw Problem(.invalidBody, "Only a write to one record or one link takes a 'base'. Leave it out.")
  }
}

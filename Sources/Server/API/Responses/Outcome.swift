import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// What a read or a write came to. A batch takes it as it is, and a request that came alone makes a response of it.
///
/// For a write that happens after the commit, so an answer is not hashed while the transaction is open.
struct Outcome: Sendable {
  enum Content: Sendable {
    case nothing
    /// A small answer, which needs no budget and has no `ETag`.
    case value(JSONValue)
    /// A record, a page or a count, which gets an `ETag`.
    case written(Bytes)
    /// An answer that is already complete, such as one that was stored under an idempotency key.
    case response(Response)
  }

  /// A longer address is left out of the `Link` header, because nginx allows 4 KB for all of an answer's headers.
  private static let longestLink = 3000

  let content: Content
  /// The record that is shown, if it is one with an address of its own.
  var record: (resource: Resource, id: Int)?
  var isNew = false
  /// What `If-Match` on the same route would be judged on.
  var revision: Revision?
  /// The address of the next page.
  var next: String?

  /// The changeset that a write has made.
  var changeset: Int?

  init(_ content: Content) { self.content = content }

  var status: Status {
    switch content {
    case .nothing: .noContent
    case .value, .written: isNew ? .created : .ok
    case .response(let response): response.status
    }
  }

  /// The JSON, which ends with a line break.
  var body: Bytes? {
    switch content {
    case .nothing: nil
    case .value, .response: response.bytes
    case .written(let bytes): bytes
    }
  }

  var response: Response {
    var response = plainResponse
    if let changeset { response.headers.append("Changeset", verbatim: String(changeset)) }
    return response
  }

  private var plainResponse: Response {
    switch content {
    case .nothing: return Response(status)
    case .value(let json): return Response(status, json: json)
    case .response(let response): return response
    case .written(let bytes):
      var response = Response(status, body: .bytes(bytes))
      response.headers.append("Content-Type", verbatim: Response.jsonType)
      if let next, next.utf8.count <= Self.longestLink { response.headers.append("Link", "<\(next)>; rel=\"next\"") }
      response.addETag(revision)
      if isNew, let record { response.headers.append("Location", "/v1/\(record.resource.name)/\(record.id)") }
      return response
    }
  }
}

extension Outcome {
  init(memory: MemoryBudget, writing: (inout JSONWriter) throws -> Void) throws {
    var json = JSONWriter(budget: memory)
    try writing(&json)
    json.endLine()
    self.init(.written(try json.finish()))
  }

  /// A page of things other than records.
  init(
    next: String?, adding more: JSONObject = [:], memory: MemoryBudget, writingData: (inout JSONWriter) throws -> Void
  ) throws {
    try self.init(memory: memory) { json in
      json.beginObject()
      json.key("data")
      json.beginArray()
      try writingData(&json)
      json.endArray()
      json.member("next", JSONValue(next))
      for member in more.members { json.member(member.key, member.value) }
      json.endObject()
    }
    self.next = next
  }

  /// A record by its id.
  init(record id: Int, as shape: Shape, adding extras: JSONObject? = nil, in store: any CatalogReader) throws {
    var writer = RecordJSONEncoder(answering: store, capacity: 4000)
    let version = try writer.record(id, as: shape, adding: extras)
    self.init(.written(try writer.finish()))
    let showsLinks = shape.includes.contains(where: \.relationship.isToMany)
    record = (shape.resource, id)
    revision = Revision(
      version: version, linkVersion: showsLinks ? try store.linkVersion(of: shape.resource, id: id) : nil)
  }

  /// A record as its parent sees it, which is with the link between them if that has fields.
  /// - Parameter id: Which record it is, where the relationship leads to many.
  init(
    related id: Int? = nil, through relationship: Relationship, of parent: Record, as shape: Shape,
    in store: any CatalogReader
  ) throws {
    var writer = RecordJSONEncoder(answering: store, capacity: 4000)
    let selection = Selection(relationship, of: parent.id, where: id.map { .equals(.id, .integer($0)) } ?? .always)
    guard let found = try writer.firstRecord(of: selection, as: shape) else {
      throw CatalogError.nothingRelated(relationship, id: parent.id)
    }
    self.init(.written(try writer.finish()))
    if !relationship.target.isPart { record = (relationship.target, found) }
    revision = Revision(of: parent)
  }
}

extension RecordJSONEncoder {
  init(answering store: any CatalogReader, capacity: Int) {
    self.init(reading: store, capacity: capacity) { $0.address(ofParent: $1, after: $2) }
  }
}

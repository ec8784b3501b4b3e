import Budgets
import Catalog
import CatalogModel
import HTTP
import JSON

extension Response {
  static let jsonType = "application/json"
  /// A longer address is left out of the `Link` header, because nginx allows 4 KB for all of an answer's headers.
  private static let longestLink = 3000

  /// For a small answer, which needs no budget.
  init(_ status: Status = .ok, json: JSONValue) {
    self.init(status, headers: ["Content-Type": Self.jsonType], body: .bytes(Bytes(json.bytes + [0x0A])))
  }

  init(_ status: Status = .ok, capacity: Int = 1000, memory: MemoryBudget, writing: (inout JSONWriter) throws -> Void)
    throws
  {
    var json = JSONWriter(capacity: capacity, budget: memory)
    try writing(&json)
    json.endLine()
    self.init(status, headers: ["Content-Type": Self.jsonType], body: .bytes(try json.finish()))
  }

  /// - Parameter parent: The record whose version `If-Match` on this route is judged on, if it is not `record`.
  init(
    _ status: Status = .ok, record: Record, as shape: Shape, under parent: Record? = nil, in store: any CatalogReader
  )
    throws
  {
    try self.init(status, capacity: 4000, memory: store.answerMemory) { try $0.record(record, as: shape) }
    let showsLinks = parent == nil && shape.includes.contains(where: \.relationship.isToMany)
    addETag(try Revision(of: parent ?? record, withLinks: showsLinks, in: store))
    if status == .created { headers.append("Location", "/v1/\(record.resource.name)/\(record.id)") }
  }

  init(page: Page, as shape: Shape, next: String?, under parent: Record?, in store: any CatalogReader) throws {
    try self.init(capacity: 32_000, memory: store.answerMemory) { try $0.page(page, as: shape, next: next) }
    addPageHeaders(next: next, revision: try parent.map { try Revision(of: $0, withLinks: true, in: store) })
  }

  mutating func addPageHeaders(next: String?, revision: Revision? = nil) {
    if let next, next.utf8.count <= Self.longestLink { headers.append("Link", "<\(next)>; rel=\"next\"") }
    addETag(revision)
  }

  mutating func addETag(_ revision: Revision? = nil) {
    headers.append("ETag", EntityTags.tag(hash: (bytes ?? .empty).withBuffer(Checksum.of), revision: revision))
  }
}

extension Headers {
  /// Whether `Accept` names the media type, and does not rank JSON above it.
  func prefers(_ mediaType: String) -> Bool {
    let quality = quality(of: mediaType, in: "Accept")
    return quality > 0 && quality >= self.quality(of: Response.jsonType, in: "Accept")
  }
}

extension JSONWriter {
  /// Throws if the answer has passed its own limit, or the budget that all answers share.
  func checkSize() throws {
    guard count <= QueryLimits.bytesInAnswer else { throw CatalogError.answerTooLarge }
    try checkBudget()
  }

  mutating func record(_ record: Record, as shape: Shape) throws {
    try checkSize()
    beginObject()
    fields(of: record, only: shape.fields)
    if let link = record.link { attributes(of: link) }
    for (include, page) in zip(shape.includes, record.included) {
      key(include.relationship.name)
      if include.relationship.isToMany {
        try self.page(page, as: include.shape, next: page.next.map { include.address(ofParent: record.id, after: $0) })
      } else if let related = page.records.first {
        try self.record(related, as: include.shape)
      } else {
        null()
      }
    }
    endObject()
  }

  mutating func page(_ page: Page, as shape: Shape, next: String?) throws {
    beginObject()
    key("data")
    beginArray()
    for each in page.records { try record(each, as: shape) }
    endArray()
    member("next", JSONValue(next))
    if let total = page.total {
      key("total")
      integer(total)
    }
    endObject()
  }
}

extension UInt64 {
  /// The low 60 bits as 15 hexadecimal digits, which a string holds without an allocation.
  var shortHex: String {
    String(unsafeUninitializedCapacity: 15) { digits in
      for place in 0..<15 {
        let digit = UInt8(truncatingIfNeeded: self >> (56 - 4 * place)) & 15
        digits[place] = digit &+ (digit < 10 ? 0x30 : 0x57)
      }
      return 15
    }
  }
}

import Catalog
import HTTP
import JSON

extension Response {
  static let jsonType = "application/json"
  /// A longer address is left out of the `Link` header, because nginx allows 4 KB for all of an answer's headers.
  private static let longestLink = 3000

  init(_ status: Status = .ok, json: JSONValue) { self.init(status) { $0.value(json) } }

  init(_ status: Status = .ok, capacity: Int = 1000, writing: (inout JSONWriter) throws -> Void) rethrows {
    var json = JSONWriter(capacity: capacity)
    try writing(&json)
    json.endLine()
    self.init(status, headers: ["Content-Type": Self.jsonType], body: .bytes(json.bytes))
  }

  /// - Parameter parent: The record whose version `If-Match` on this route is judged on, if it is not `record`.
  init(
    _ status: Status = .ok, record: Record, as shape: Shape, under parent: Record? = nil, in store: any CatalogReader
  )
    throws
  {
    try self.init(status, capacity: 4000) { try $0.record(record, as: shape) }
    let showsLinks = parent == nil && shape.includes.contains(where: \.relationship.isToMany)
    addETag(try Revision(of: parent ?? record, withLinks: showsLinks, in: store))
    if status == .created { headers.append("Location", "/v1/\(record.resource.name)/\(record.id)") }
  }

  init(page: Page, as shape: Shape, next: String?, under parent: Record?, in store: any CatalogReader) throws {
    try self.init(capacity: 32_000) { try $0.page(page, as: shape, next: next) }
    addPageHeaders(next: next, revision: try parent.map { try Revision(of: $0, withLinks: true, in: store) })
  }

  mutating func addPageHeaders(next: String?, revision: Revision? = nil) {
    if let next, next.utf8.count <= Self.longestLink { headers.append("Link", "<\(next)>; rel=\"next\"") }
    addETag(revision)
  }

  mutating func addETag(_ revision: Revision? = nil) {
    headers.append("ETag", EntityTags.tag(hash: Checksum.of(bytes ?? []), revision: revision))
  }
}

extension JSONWriter {
  mutating func record(_ record: Record, as shape: Shape) throws {
    guard count <= QueryLimits.bytesInAnswer else { throw CatalogError.answerTooLarge }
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

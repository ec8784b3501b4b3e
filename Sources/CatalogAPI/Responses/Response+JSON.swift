import Catalog
import HTTP
import JSON

extension Response {
  static let jsonType = "application/json"

  init(_ status: Status = .ok, json: JSONValue) { self.init(status) { $0.value(json) } }

  init(_ status: Status = .ok, capacity: Int = 1000, writing: (inout JSONWriter) throws -> Void) rethrows {
    var json = JSONWriter(capacity: capacity)
    try writing(&json)
    json.endLine()
    self.init(status, headers: ["Content-Type": Self.jsonType], body: .bytes(json.bytes))
  }

  /// - Parameter version: What `If-Match` on this route is judged on.
  init(_ status: Status = .ok, record: Record, as shape: Shape, version: Int) throws {
    try self.init(status, capacity: 4000) { try $0.record(record, as: shape) }
    addETag(version: version)
    if status == .created { headers.append("Location", "/v1/\(record.resource.name)/\(record.id)") }
  }

  init(page: Page, as shape: Shape, next: String?, version: Int?) throws {
    try self.init(capacity: 32_000) { try $0.page(page, as: shape, next: next) }
    addPageHeaders(next: next, version: version)
  }

  mutating func addPageHeaders(next: String?, version: Int? = nil) {
    if let next { headers.append("Link", "<\(next)>; rel=\"next\"") }
    addETag(version: version)
  }

  mutating func addETag(version: Int?) {
    let start = version.map { "\"" + String($0) + "-" } ?? "\"p"
    headers.append("ETag", start + Checksum.of(bytes ?? []).shortHex + "\"")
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

import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel

extension Response {
  static let jsonType = "application/json"

  /// For a small answer, which needs no budget.
  init(_ status: Status = .ok, json: JSONValue) {
    self.init(status, headers: ["Content-Type": Self.jsonType], body: .bytes(Bytes(json.bytes + [0x0A])))
  }

  mutating func addETag(_ revision: Revision? = nil) {
    headers.append(
      "ETag", verbatim: EntityTags.tag(hash: (bytes ?? .empty).withBuffer(Checksum.of), revision: revision))
  }
}

extension Headers {
  /// Whether `Accept` names the media type, and does not rank JSON above it.
  func prefers(_ mediaType: String) -> Bool {
    let quality = quality(of: mediaType, in: "Accept")
    return quality > 0 && quality >= self.quality(of: Response.jsonType, in: "Accept")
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

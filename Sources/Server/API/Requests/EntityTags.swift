import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// What an `ETag` says about a record, besides the hash of the body.
struct Revision {
  let version: Int
  /// Set when the answer shows a to-many relationship, which can change while `version` stays the same.
  var linkVersion: Int?
}

extension Revision {
  init(of record: Record) { self.init(version: record[.version].integer ?? 0) }

  init(of record: Record, withLinks: Bool, in store: any CatalogReader) throws {
    self.init(of: record)
    if withLinks { linkVersion = try store.linkVersion(of: record.resource, id: record.id) }
  }
}

/// The value of `If-Match` or `If-None-Match`.
///
/// A tag reads `"VERSION-HASH"`, or `"pHASH"` when it is about no one record. `-links` with the link version may
/// follow, and then `-gzip`. Quotes, the weakness mark and `-gzip` are ignored, because clients and proxies vary them.
struct EntityTags: Sendable {
  private static let linksMark = "links"
  private static let gzipSuffix = "-gzip"

  private let tags: [String]

  init(_ field: String) { tags = field.parts(separatedBy: ",").map(Self.bare) }

  static func tag(hash: UInt64, revision: Revision?) -> String {
    let links = revision?.linkVersion.map { "-\(linksMark)\($0)" }
    var tag = ByteBuffer(capacity: 80)
    tag.append(UInt8(ascii: "\""))
    if let revision { tag.append(decimal: revision.version) }
    tag.append(revision == nil ? UInt8(ascii: "p") : UInt8(ascii: "-"))
    tag.append(hash.shortHex)
    if let links { tag.append(links) }
    tag.append(UInt8(ascii: "\""))
    return String(decoding: tag.contents, as: UTF8.self)
  }

  /// A compressed body has other bytes, so it needs a tag of its own (RFC 9110, 8.8.3.3).
  static func gzipped(_ tag: String) -> String { "\(tag.dropLast())\(gzipSuffix)\"" }

  func weaklyMatch(_ tag: String) -> Bool { tags.contains("*") || tags.contains(Self.bare(tag)) }

  /// Whether any tag matches the revision. The hash is ignored, so a tag from an answer with other fields matches, and
  /// so does a bare version.
  func match(_ revision: Revision) -> Bool {
    tags.contains { tag in
      let parts = tag.parts(separatedBy: "-")
      let links = parts.first { $0.hasPrefix(Self.linksMark) }.flatMap { Int($0.dropFirst(Self.linksMark.count)) }
      let hasSameLinks = links == nil || revision.linkVersion == nil || links == revision.linkVersion
      return tag == "*" || (Int(digits: parts[0].utf8) == revision.version && hasSameLinks)
    }
  }

  private static func bare(_ tag: String) -> String {
    let tag = tag.trimmed
    let unquoted = tag.dropFirst(tag.hasPrefix("W/") ? 2 : 0).filter { $0 != "\"" }
    return String(unquoted.dropLast(unquoted.hasSuffix(gzipSuffix) ? gzipSuffix.count : 0))
  }
}

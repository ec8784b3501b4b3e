import Catalog
import HTTP

/// The value of `If-Match` or `If-None-Match`, without the quotes and weakness marks that clients and proxies vary.
struct EntityTags: Sendable {
  private let tags: [String]

  init(_ field: String) { tags = field.parts(separatedBy: ",").map(Self.bare) }

  func weaklyMatch(_ tag: String) -> Bool { tags.contains("*") || tags.contains(Self.bare(tag)) }

  /// Only the version counts, so a tag from an answer of any shape will do, and so will a version alone.
  func match(version: Int) -> Bool {
    tags.contains { $0 == "*" || Int(digits: $0.utf8.prefix { $0 != UInt8(ascii: "-") }) == version }
  }

  private static func bare(_ tag: String) -> String {
    let tag = tag.trimmed
    return String(tag.dropFirst(tag.hasPrefix("W/") ? 2 : 0).filter { $0 != "\"" })
  }
}

/// The record that a path addresses, and the versions that the request expects of it.
struct Subject: Sendable {
  let resource: Resource
  let id: Int
  private let wanted: EntityTags?
  private let unwanted: EntityTags?

  init(_ resource: Resource, id: Int, head: RequestHead) {
    self.resource = resource
    self.id = id
    wanted = head.headers["If-Match"].map(EntityTags.init)
    unwanted = head.method == .get || head.method == .head ? nil : head.headers["If-None-Match"].map(EntityTags.init)
  }

  var isConditional: Bool { wanted != nil || unwanted != nil }

  func find(in store: any CatalogReader) throws -> Record {
    let record = try store.existing(resource, id: id)
    try check(record)
    return record
  }

  func check(_ record: Record) throws {
    guard isConditional,
      wanted?.match(version: record.version) == false || unwanted?.match(version: record.version) == true
    else { return }
    var problem = Problem(
      .versionMismatch,
      "The \(resource.singular) \(record.label) is at version \(record.version), which is not what the request expects. "
        + "Read it again, and send its ETag as If-Match.")
    problem.facts = ["version": .init(record.version)]
    throw problem
  }
}

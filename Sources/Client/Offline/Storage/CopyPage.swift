import Foundation
import MarqueeClient

/// One answer of `GET /v1/sync`. Making it reads only the small members, and finds where the records are.
///
///     let page = try CopyPage(data)
///     try database.transaction { try tables.store(page) }
///     if page.more { try await pull(from: page.position) }
struct CopyPage: Sendable {
  /// A record that was deleted, or that the user no longer sees.
  struct Deletion: Decodable, Hashable, Sendable {
    let id: Int
    let mergedInto: Int?
  }

  /// Only the first page of a whole download has it.
  private(set) var schema: CopySchema?
  let position: String
  let more: Bool
  /// The id of this client's latest write that the page's snapshot holds.
  private(set) var lastWrite: String?
  /// By the name of their resource.
  private(set) var deleted: [String: [Deletion]] = [:]
  /// Each stands before the value of its member.
  private(set) var records: JSONScanner?
  private(set) var links: JSONScanner?

  init(_ data: Data) throws {
    var position: String?
    var more: Bool?
    var members: [String: JSONScanner] = [:]
    var scanner = JSONScanner(Array(data))
    try scanner.forEachMember { name, scanner in
      if scanner.takeNull() { return }
      switch name {
      case "position": position = try scanner.string()
      case "more": more = try scanner.boolean()
      default:
        members[name] = scanner
        try scanner.skipValue()
      }
    }
    try scanner.expectEnd()
    guard let position, let more else { throw StorageError.malformed("the page lacks 'position' or 'more'") }
    self.position = position
    self.more = more
    records = members["records"]
    links = members["links"]
    schema = try Self.value(of: "schema", among: members)
    lastWrite = try Self.value(of: "lastWrite", among: members)
    deleted = try Self.value(of: "deleted", among: members) ?? [:]
  }

  private static func value<Value: Decodable>(of name: String, among members: [String: JSONScanner]) throws -> Value? {
    guard var scanner = members[name] else { return nil }
    let json = Data(try scanner.source { try $0.skipValue() }.utf8)
    do {
      return try JSON.value(in: json) as Value
    } catch {
      throw StorageError.malformed("the page's '\(name)' has an unknown form (\(error))")
    }
  }
}

import Foundation
import MarqueeClient
import Testing

@testable import MarqueeOffline

/// A copy in memory that was filled from the pages of `GET /v1/sync`, beside the server that it came from.
struct SyncedCopy {
  let tables: CopyTables
  private let server: any Client
  private let userID: Int?

  init(of server: any Client, userID: Int? = 1, resources: [String], referenced: [String] = []) throws {
    self.server = server
    self.userID = userID
    func page(at position: String?) throws -> CopyPage {
      let parameters: Parameters = [
        "resources": resources.joined(separator: ","), "limit": "50", "position": position,
        "referenced": referenced.isEmpty ? nil : referenced.joined(separator: ","),
      ]
      let answer = server.get("/v1/sync?\(parameters.encoded)")
      try #require(answer.status == 200, "\(answer.text)")
      return try CopyPage(Data(answer.bytes))
    }
    var last = try page(at: nil)
    tables = CopyTables(try Database(path: ":memory:"), schema: try #require(last.schema), generation: 1)
    try tables.create()
    try tables.store(last)
    while last.more {
      last = try page(at: last.position)
      try tables.store(last)
    }
  }

  func get(_ target: String) throws -> JSON {
    let request = try CatalogRequest("GET", target: target)
    return try JSON.value(
      in: CopyReader(tables, userID: userID).answer(path: request.path, parameters: request.parameters))
  }

  /// The ids on all the pages of a list.
  func ids(_ target: String) throws -> [Int] {
    let page = try get(target)
    guard case .string(let next) = page["next"] else { return try page.recordIDs }
    return try page.recordIDs + ids(next)
  }

  /// The copy's whole answer, or the code of its refusal.
  func offline(_ target: String) throws -> JSON {
    do {
      return try Self.followingPages(in: try get(target), with: get)
    } catch let problem as Problem {
      return .string(problem.code.rawValue)
    }
  }

  /// The server's whole answer, or the code of its refusal.
  func online(_ target: String) throws -> JSON {
    let answer = server.get(target)
    guard answer.status == 200 else { return .string(answer.code ?? answer.text) }
    return try Self.followingPages(in: JSON.value(in: Data(answer.bytes))) {
      try JSON.value(in: Data(server.get($0).bytes))
    }
  }

  /// Puts the following page in place of each `next`, because the addresses differ between the copy and the server.
  /// Following them all would be slow, so below a page's first record an address only becomes `true`.
  private static func followingPages(in json: JSON, follows: Bool = true, with get: (String) throws -> JSON) throws
    -> JSON
  {
    switch json {
    case .array(let elements):
      return .array(
        try elements.enumerated().map { try followingPages(in: $1, follows: follows && $0 == 0, with: get) })
    case .object(var members):
      members = try members.mapValues { try followingPages(in: $0, follows: follows, with: get) }
      guard members["data"] != nil, case .string(let address) = members["next"] else { return .object(members) }
      var pages: [JSON] = []
      var next = follows ? address : nil
      while let page = try next.map(get) {
        try #require(pages.count < 500, "\(address) has no last page")
        pages.append(try followingPages(in: page, follows: false, with: get))
        next = try (page["next"] ?? .null).decoded()
      }
      members["next"] = follows ? .array(pages) : .bool(true)
      return .object(members)
    default: return json
    }
  }
}

extension JSON {
  /// The ids of a page's records.
  var recordIDs: [Int] {
    get throws { try ((self["data"] ?? .null).decoded() as [JSON]).map { try ($0["id"] ?? .null).decoded() } }
  }

  /// Where two values first differ, which is easier to read than both of them.
  func firstDifference(from other: JSON, at path: String = "") -> String? {
    switch (self, other) {
    case (.array(let own), .array(let others)) where own.count == others.count:
      return own.indices.lazy.compactMap { own[$0].firstDifference(from: others[$0], at: "\(path)/\($0)") }.first
    case (.object(let own), .object(let others)) where Set(own.keys) == Set(others.keys):
      let names = own.keys.sorted { ($0 == "id" ? "" : $0) < ($1 == "id" ? "" : $1) }
      return names.lazy.compactMap { own[$0]?.firstDifference(from: others[$0] ?? .null, at: "\(path)/\($0)") }.first
    default:
      // Bytes are compared, because `String` takes two spellings of `é` for the same.
      let texts = [self, other].map { (try? JSON.text(of: $0)) ?? "" }
      return texts[0].utf8.elementsEqual(texts[1].utf8)
        ? nil : "\(path): \(texts[0].prefix(300)) and \(texts[1].prefix(300))"
    }
  }
}

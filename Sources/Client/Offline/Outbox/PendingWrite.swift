import Foundation
import MarqueeClient

/// A write in the outbox. Its encoding is a part of the file's format.
///
/// It names things as the API does and holds plain JSON, so that it outlives any change of the app or the schema.
struct PendingWrite: Codable, Sendable {
  var id = UUID().uuidString
  var savedAt = Date()
  let method: String
  var target: WriteTarget
  /// The query string, without its question mark.
  let query: String
  var body: JSON?
  /// The values that the device saw in the fields that the write changes.
  var base: [String: JSON]?
  var localID: Int?
  /// For an upsert, the record of the copy that it fell on.
  var upsertedID: Int?

  var path: String { target.path + (query.isEmpty ? "" : "?" + query) }

  func parameter(_ name: String) -> String? {
    query.split(separator: "&").first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
  }

  /// The write as `POST /v1/sync` takes it.
  var pushed: JSON {
    var members: [String: JSON] = ["id": .string(id), "method": .string(method), "path": .string(path)]
    members["body"] = body
    members["base"] = base.map(JSON.object)
    members["localId"] = localID.map(JSON.integer)
    return .object(members)
  }
}

/// The segments of a write's path, as in `/v1/lists/3/films/7`.
struct WriteTarget: Codable, Sendable {
  let resource: String
  var id: Int?
  let relationship: String?
  var otherID: Int?

  var path: String {
    "/v1/"
      + [resource, id.map(String.init), relationship, otherID.map(String.init)].compactMap { $0 }.joined(separator: "/")
  }

  /// Returns `nil` for a path of another form.
  init?(path: String) {
    let segments = path.split(separator: "/").map(String.init)
    guard (2...5).contains(segments.count), segments[0] == "v1" else { return nil }
    resource = segments[1]
    id = segments.count > 2 ? Int(segments[2]) : nil
    relationship = segments.count > 3 ? segments[3] : nil
    otherID = segments.count > 4 ? Int(segments[4]) : nil
    guard self.path == path else { return nil }
  }
}

extension JSON {
  var members: [String: JSON] { if case .object(let members) = self { members } else { [:] } }
  var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }
  var wholeNumber: Int? { if case .integer(let number) = self { number } else { nil } }
  var isObject: Bool { if case .object = self { true } else { false } }

  /// The id in `7` or in `{"id": 7}`.
  var relatedID: Int? { (self["id"] ?? self).wholeNumber }

  var isUnset: Bool { self == .null || self == .array([]) }
}

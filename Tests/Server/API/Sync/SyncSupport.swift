import Foundation
import MarqueeJSON

/// Pulls as a device would, and remembers its position.
struct Puller {
  let client: any Client
  let query: String
  var position: String?

  init(_ client: any Client, _ query: String) {
    self.client = client
    self.query = query
  }

  /// A puller that has downloaded everything.
  static func upToDate(_ client: any Client, _ query: String) -> Puller {
    var puller = Puller(client, query)
    _ = puller.pages()
    return puller
  }

  @discardableResult
  mutating func pull() -> Answer {
    let answer = client.get("/v1/sync?\(query)" + (position.map { "&position=\($0)" } ?? ""))
    if answer.status == 200 { position = answer["position"].string }
    return answer
  }

  mutating func pages() -> [Answer] {
    var pages = [pull()]
    while pages.last?["more"] == true { pages.append(pull()) }
    return pages
  }
}

extension Answer {
  /// The ids in a list of a pull, such as `records.films`.
  func ids(at path: String) -> [Int] { (self[path].array ?? []).compactMap { $0["id"]?.integer } }

  /// The statuses of a push's results.
  var statuses: [Int] { (self["results"].array ?? []).compactMap { $0["status"]?.integer } }
}

extension Client {
  static var deviceID: String { "0f8fad5b-d9cb-469f-a165-70867728950e" }

  @discardableResult
  func push(_ writes: JSONValue..., as device: String = Self.deviceID) -> Answer {
    post("/v1/sync", ["client": .string(device), "writes": .array(writes)])
  }
}

/// A write for `push`, with an id of its own.
func syncWrite(_ method: String, _ path: String, _ body: JSONValue? = nil, base: JSONValue? = nil, localID: Int? = nil)
  -> JSONValue
{
  var write: JSONObject = ["id": .string(UUID().uuidString), "method": .string(method), "path": .string(path)]
  write["body"] = body
  write["base"] = base
  write["localId"] = localID.map { JSONValue($0) }
  return .object(write)
}

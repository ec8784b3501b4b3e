import MarqueeHTTP
import MarqueeJSON

/// A response, however it was fetched.
struct Answer: Sendable {
  let status: Int
  let headers: Headers
  let bytes: [UInt8]

  var text: String { String(decoding: bytes, as: UTF8.self) }
  var json: JSONValue { (try? JSONParser.parse(bytes)) ?? .null }
  var records: [JSONValue] { json["data"]?.array ?? [] }
  var ids: [Int] { json.ids }
  var id: Int { json["id"]?.integer ?? 0 }
  var code: String? { json["code"]?.string }
  var detail: String { json["detail"]?.string ?? "" }
  /// The pointers or parameters of a problem's errors.
  var places: [String] { (json["errors"]?.array ?? []).compactMap { ($0["pointer"] ?? $0["parameter"])?.string } }

  subscript(path: String) -> JSONValue { json.at(path) }
}

extension JSONValue {
  var ids: [Int] { (self["data"]?.array ?? []).compactMap { $0["id"]?.integer } }

  /// The value at a path such as `data.0.title`, or the text "(absent)".
  func at(_ path: String) -> JSONValue {
    path.split(separator: ".").reduce(self) { value, step in
      if let index = Int(step), let array = value.array {
        return array.indices.contains(index) ? array[index] : .absent
      }
      return value[String(step)] ?? .absent
    }
  }

  static let absent: JSONValue = "(absent)"

  func without(_ keys: Set<String>) -> JSONValue {
    if let array { return .array(array.map { $0.without(keys) }) }
    guard let object else { return self }
    return .object(
      JSONObject(object.members.filter { !keys.contains($0.key) }.map { ($0.key, $0.value.without(keys)) }))
  }
}

/// Sends requests, in process or over a socket.
protocol Client: Sendable {
  func send(_ method: String, _ target: String, bytes: [UInt8], headers: Headers) -> Answer
}

extension Client {
  func get(_ target: String, headers: Headers = [:]) -> Answer { send("GET", target, bytes: [], headers: headers) }

  @discardableResult
  func send(_ method: String, _ target: String, _ body: JSONValue? = nil, headers: Headers = [:]) -> Answer {
    send(method, target, bytes: body?.bytes ?? [], headers: headers)
  }

  @discardableResult
  func post(_ target: String, _ body: JSONValue, headers: Headers = [:]) -> Answer {
    send("POST", target, body, headers: headers)
  }

  @discardableResult
  func put(_ target: String, _ body: JSONValue? = nil) -> Answer { send("PUT", target, body) }

  @discardableResult
  func patch(_ target: String, _ body: JSONValue, headers: Headers = [:]) -> Answer {
    send("PATCH", target, body, headers: headers)
  }

  @discardableResult
  func delete(_ target: String) -> Answer { send("DELETE", target) }

  @discardableResult
  func upload(_ text: String, _ query: String = "") -> Answer { upload(bytes: Array(text.utf8), query) }

  @discardableResult
  func upload(bytes: [UInt8], _ query: String = "") -> Answer {
    send("POST", "/v1/import?\(query)", bytes: bytes, headers: [:])
  }

  func count(_ resource: String, _ query: String = "") -> Int? {
    get("/v1/\(resource)/count?\(query)")["total"].integer
  }

  /// Every record of a list, by following `next`.
  func walk(_ target: String) -> [JSONValue] {
    var records: [JSONValue] = []
    var next: String? = target
    while let page = next.map({ get($0) }) {
      guard page.status == 200, page["next"].string != next else { return records + [page.json] }
      records += page.records
      next = page["next"].string
    }
    return records
  }

  /// One member of every record of a resource.
  func values(_ name: String, of resource: String = "films") -> [JSONValue] {
    walk("/v1/\(resource)").map { $0.at(name) }
  }

  func walkIDs(_ target: String) -> [Int] { walk(target).map { $0["id"]?.integer ?? -1 } }

  /// The whole catalog, without the times at which it was written.
  var contents: [JSONValue] {
    self.get("/v1/export").text.split(separator: "\n").map {
      ((try? JSONParser.parse(String($0))) ?? .null).without(["createdAt", "updatedAt"])
    }
  }
}

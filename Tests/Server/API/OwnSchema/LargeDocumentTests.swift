import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct LargeDocumentTests {
  private let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func response(to path: String, within budget: MemoryBudget) throws -> Response {
    let head = RequestHead(method: .get, target: path, version: .http11, headers: ["Host": "localhost:8080"])
    let peer = Peer(address: "127.0.0.1", reachedLoopback: true)
    var reply = catalog.api.reply(
      to: Request(head: head, from: peer, allowance: Allowance(answers: budget), body: nil, spool: nil))
    while case .offloaded(_, let work) = reply { reply = work(true) }
    return try #require(reply.readyResponse)
  }

  @Test(arguments: ["/openapi.yaml", "/openapi.json"])
  func `the document counts against the budget for answers once, until the schema changes`(path: String) throws {
    let budget = MemoryBudget(bytes: 8 << 20)
    #expect(try response(to: path, within: MemoryBudget(bytes: 100_000)).status != .ok)
    #expect(try response(to: path, within: budget).bytes === response(to: path, within: budget).bytes)
    #expect((200_000...1_500_000).contains(budget.usedBytes))
    catalog.declare(field: "shelf", ["kind": "text"])
    _ = catalog.get("/v1/films")
    #expect(eventually { budget.usedBytes == 0 })
  }

  @Test func `a long default is not repeated for each relationship that leads to its resource`() {
    let text = String(repeating: "z", count: 5000)
    func copies(withRelationships count: Int) -> Int {
      let relationships = (0..<count).map { index -> (String, JSONValue) in
        (
          "note\(index)",
          ["to": "notes", "kind": "manyToOne", "inverse": ["name": "of\(index)", "count": "n\(index)"]]
        )
      }
      let notes: JSONValue = [
        "singular": "note", "fields": ["body": ["kind": "longText", "default": .string(text)]],
        "relationships": .object(JSONObject(relationships)),
      ]
      #expect(catalog.declare(["notes": notes]).status == 200)
      return catalog.get("/openapi.json").bytes.count { $0 == UInt8(ascii: "z") } / text.count
    }
    #expect(copies(withRelationships: 1) == copies(withRelationships: 3))
  }

  @Test func `a resource at the limits is described without its example`() {
    #expect(catalog.declareLargestSchema(resources: 1).status == 200)
    let document = catalog.get("/openapi.json")
    let name = "things0" + String(repeating: "x", count: 28)
    #expect(
      document["paths./v1/\(name).post.requestBody.content.application/json"].object?.members.map(\.key) == ["schema"])
  }

  @Test func `characters that YAML does not allow, or may take for line breaks, are escaped`() {
    let codes: [UInt32] = Array(0x01...0x08) + Array(0x7F...0x9F) + [0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF]
    let description = "<\(String(String.UnicodeScalarView(codes.compactMap(Unicode.Scalar.init))))é😀>"
    #expect(catalog.declare(["notes": ["singular": "note", "description": .string(description)]]).status == 200)
    let yaml = catalog.get("/openapi.yaml")
    #expect(Set(yaml.text.unicodeScalars.map(\.value)).intersection(codes) == [])
    // The escapes are those of JSON too, so its parser can read the description back.
    let line = yaml.bytes.split(separator: 0x0A).first { $0.starts(with: "    description: \"<".utf8) }
    #expect(line.flatMap { try? JSONParser.parse(Array($0.dropFirst(17))) } == .string(description))
  }
}

extension Reply {
  fileprivate var readyResponse: Response? { if case .ready(let response) = self { response } else { nil } }
}

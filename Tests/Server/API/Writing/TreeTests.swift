import MarqueeJSON
import Testing

@Suite struct TreeTests {
  let catalog: TestCatalog

  /// Box 3 is in box 2, which is in box 1.
  init() throws {
    catalog = try TestCatalog()
    let parent: JSONValue = ["to": "boxes", "kind": "manyToOne", "inverse": "children"]
    catalog.declare(["boxes": ["singular": "box", "relationships": ["parent": parent]]])
    catalog.post("/v1/boxes", ["children": [["children": [[:]]]]])
    try #require(parents == [.null, 1, 2])
  }

  private var parents: [JSONValue] { catalog.values("parentId", of: "boxes") }

  @discardableResult
  private func allowLoops(_ isAllowed: Bool) -> Answer {
    catalog.declare(["boxes": ["relationships": ["parent": ["allowLoops": .bool(isAllowed)]]]])
  }

  /// A catalog from before there were trees, in which boxes 1, 2 and 3 are a loop.
  private func catalogWithStoredLoop() throws -> TestCatalog {
    let export = catalog.get("/v1/export").text.replacing(#""parentId":null"#, with: #""parentId":3"#)
    let older = try TestCatalog()
    try #require(older.upload(export).status == 200)
    return older
  }

  @Test(
    arguments: [
      ("PATCH", "/v1/boxes/1", ["parentId": 1]), ("PATCH", "/v1/boxes/1", ["parentId": 3]),
      ("PUT", "/v1/boxes/1/parent", 2), ("POST", "/v1/boxes/3/children", 1),
      ("PATCH", "/v1/boxes?all=true", ["parent": 2]),
      ("POST", "/v1/boxes", ["parentId": 3, "children": [1]]), ("POST", "/v1/boxes/3/merge", ["from": [1]]),
    ] as [(String, String, JSONValue)])
  func `a write or a merge that would close a loop is refused`(method: String, target: String, body: JSONValue) {
    let answer = catalog.send(method, target, body)
    #expect(answer.status == 409)
    #expect(answer.code == "loop")
    #expect(parents == [.null, 1, 2])
  }

  @Test func `an undo that would close a loop is refused`() {
    let unlinking = catalog.patch("/v1/boxes/2", ["parentId": .null]).changeset
    catalog.patch("/v1/boxes/1", ["parentId": 3])
    #expect(catalog.undo(unlinking).code == "loop")
  }

  @Test func `a batch may turn a tree upside down`() {
    let operations = JSONValue.array(
      [(1, 2), (2, 3), (3, nil)].map { id, parent in
        ["method": "PATCH", "path": .string("/v1/boxes/\(id)"), "body": ["parentId": JSONValue(parent)]]
      })
    catalog.post("/v1/batch", ["operations": operations])
    #expect(parents == [2, 3, .null])
  }

  @Test func `a relationship may allow loops, and cannot be a tree again while it has one`() throws {
    allowLoops(true)
    #expect(catalog.patch("/v1/boxes/1", ["parentId": 3]).status == 200)
    #expect(try catalog.faults == [])
    #expect(allowLoops(false).code == "schemaConflict")
  }

  @Test func `a stored loop opens, is listed by the check, and can be mended`() throws {
    let older = try catalogWithStoredLoop()
    #expect(try older.faults.map { $0.hasPrefix("loops: box.parent") && $0.hasSuffix("1, 2, 3") } == [true])
    #expect(older.patch("/v1/boxes/1", ["parentId": .null]).status == 200)
    #expect(try older.faults == [])
  }

  @Test func `a stored loop does not stop other writes`() throws {
    let older = try catalogWithStoredLoop()
    older.post("/v1/boxes", [:])
    #expect(older.patch("/v1/boxes/4", ["parentId": 2]).status == 200)
  }
}

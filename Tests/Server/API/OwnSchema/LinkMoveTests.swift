import MarqueeJSON
import Synchronization
import Testing

@Suite struct LinkMoveTests {
  @Test func `links are written to their new table while the old one is still being read`() throws {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let catalog = try TestCatalog(on: database)
    try catalog.addLinkedBoxes(side: 20)
    let rowsReadAtInserts = Mutex<Set<Int>>([])
    database.watch { [unowned database] sql, _ in
      if sql.text.contains("INSERT"), sql.text.contains("(owner_id, member_id") {
        rowsReadAtInserts.withLock { _ = $0.insert(database.rowCount) }
      }
    }
    // A page holds fewer than 400 links with a long text.
    let answer = catalog.declare(boxTags: ["link": ["note": ["kind": "longText", "default": "New"]]])
    #expect(answer["steps.0.records"] == 400)
    #expect(rowsReadAtInserts.withLock { $0.count } > 1)
    #expect(catalog.get("/v1/boxes/20/tags?link.note.contains=New&total=true")["total"] == 20)
    #expect(try catalog.faults == [])
  }

  @Test func `links keep their order, values and counts when they move`() throws {
    let catalog = try TestCatalog()
    try catalog.addLinkedBoxes(side: 3)
    catalog.declare(boxTags: ["ordered": true, "link": ["size": ["kind": "text", "default": "7"]]])
    #expect(catalog.get("/v1/boxes/2/tags").records.map { $0.at("link.position") } == [1, 2, 3])
    catalog.put("/v1/boxes/2/tags", [3, ["id": 1, "link": ["position": 9]]])
    #expect(catalog.declare(boxTags: ["link": ["size": ["kind": "integer", "default": .null]]]).status == 200)
    #expect(catalog.get("/v1/boxes/2/tags").ids == [3, 1])
    #expect(catalog.get("/v1/boxes/2/tags")["data.0.link.size"] == 7)
    #expect(catalog.values("boxCount", of: "tags") == [3, 2, 3])
    #expect(try catalog.faults == [])
  }

  @Test(arguments: ["oneToOne", "oneToMany", "manyToOne"], ["oneToOne", "oneToMany", "manyToOne", "manyToMany"])
  func `links survive every change of kind that they fit`(first: String, second: String) throws {
    let catalog = try TestCatalog()
    try catalog.addLinkedBoxes(side: 3)
    #expect(catalog.declare(boxTags: ["kind": .string(first)]).code == "schemaConflict")
    for (box, tags) in [(1, [3]), (2, []), (3, [2])] as [(Int, JSONValue)] {
      catalog.put("/v1/boxes/\(box)/tags", tags)
    }
    for kind in [first, second] { try #require(catalog.declare(boxTags: ["kind": .string(kind)]).status == 200) }
    #expect((1...3).map { catalog.get("/v1/boxes?tags.id=\($0)").ids } == [[], [3], [1]])
    #expect(try catalog.faults == [])
  }
}

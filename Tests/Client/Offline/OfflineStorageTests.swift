import Foundation
import MarqueeClient
import Testing

@testable import MarqueeOffline

@Suite struct OfflineStorageTests {
  private static let page = """
    {"position": "p1", "more": true, "lastWrite": "w1",
     "links": {"lists": [{"id": 3, "relationship": "films", "related": [
       {"id": 2, "link": {"position": 1, "note": "first"}}, {"id": 1, "link": {"position": 2, "note": null}}]}]},
     "records": {
       "films": [{"id": 1, "title": "Amélie", "artwork": {"posterUrl": "https://a.test/1", "backdropUrl": null}},
                 {"id": 2, "title": "Брат", "artwork": null}, {"id": 4, "title": "Él"}, {"id": 5, "title": "Up"}],
       "lists": [{"id": 3, "name": "Best", "userId": 2, "shared": false}],
       "viewings": [{"id": 1, "filmId": 4, "userId": 2}],
       "users": [{"id": 2, "name": "ann"}, {"id": 3, "name": "bob"}]}}
    """

  private let tables: CopyTables

  init() throws {
    tables = try .empty(resources: ["lists", "viewings"], referenced: ["films"])
    try tables.store(page: Data(Self.page.utf8))
  }

  private func store(_ members: String) throws -> CopyPage {
    try tables.store(page: Data(#"{"position": "p2", "more": false, \#(members)}"#.utf8))
  }

  @Test func `a page tells where it stands without being stored`() throws {
    let page = try CopyPage(Data(Self.page.utf8))
    #expect(page.position == "p1")
    #expect(page.more)
    #expect(page.lastWrite == "w1")
    #expect(page.schema == nil)
  }

  @Test func `a schema survives being encoded`() throws {
    #expect(try JSON.value(in: JSON.data(of: tables.schema)) == tables.schema)
  }

  @Test(arguments: [
    ("budget", JSON.integer(.max)), ("budget", .integer(.min)), ("rating", .decimal(0.1 + 0.2)),
    ("rating", .decimal(.leastNonzeroMagnitude)), ("rating", .integer(8)), ("title", .string("a\0b \"🎬\" \\ \n")),
    ("overview", .string("'); DROP TABLE films; --")), ("genres", .array([.string("a\0\"]"), .string("𠀀")])),
    ("genres", .array([])), ("studioId", .integer(-7)), ("tagline", .null),
  ])
  func `a value comes back exactly`(field: String, value: JSON) throws {
    try tables.put(["id": .integer(-1), field: value], in: "films")
    #expect(try tables.record(-1, in: "films")?[field] == value)
  }

  @Test func `a record has its part, until it is stored without one`() throws {
    #expect(try tables.record(1, in: "films")?["artwork"]?["posterUrl"] == .string("https://a.test/1"))
    _ = try store(#""records": {"films": [{"id": 1, "title": "Amélie", "artwork": null}]}"#)
    #expect(try tables.record(1, in: "films")?["artwork"] == .null)
  }

  @Test func `links come in the order of their positions, and a new list replaces the old one`() throws {
    #expect(try tables.links(of: 3, in: "lists", through: "films").map(\.id) == [2, 1])
    let links = [CopyLink(id: -1, link: ["position": .integer(1), "note": .string("new")])]
    try tables.setLinks(links, of: 3, in: "lists", through: "films")
    #expect(try tables.links(of: 3, in: "lists", through: "films") == links)
    #expect(try tables.owners(linkedTo: -1, in: "lists", through: "films") == [3])
  }

  @Test func `a deletion takes the record's part and its links at both ends`() throws {
    let page = try store(#""deleted": {"films": [{"id": 1, "mergedInto": 2}]}"#)
    #expect(page.deleted["films"]?.first?.mergedInto == 2)
    #expect(try tables.record(1, in: "films") == nil)
    #expect(try tables.record(1, in: "artwork") == nil)
    #expect(try tables.links(of: 3, in: "lists", through: "films").map(\.id) == [2])
    _ = try store(#""deleted": {"lists": [{"id": 3}]}"#)
    #expect(try tables.owners(linkedTo: 2, in: "lists", through: "films") == [])
  }

  @Test func `records that no key and no link refers to are found`() throws {
    #expect(try tables.unreferenced() == ["films": [5], "users": [3]])
  }

  @Test func `records are found by their values as the server compares them`() throws {
    #expect(try tables.ids(in: "films", matching: ["title": .string("AMELIE")]) == [1])
    #expect(try tables.ids(in: "lists", matching: ["name": .string("BÉST"), "userId": .integer(2)]) == [3])
    #expect(try tables.ids(in: "films", matching: ["imdbId": .null]) == [])
    #expect(try tables.ids(in: "viewings", whose: "filmId", is: 4) == [1])
  }

  @Test func `the last page of a download brings the indexes`() throws {
    let indexCount: SQL = "SELECT count(*) FROM sqlite_master WHERE name GLOB '* by *'"
    #expect(try tables.database.value(indexCount) == .integer(0))
    _ = try store(#""records": {}"#)
    #expect(try tables.database.value(indexCount) != .integer(0))
  }

  @Test func `dropping a generation leaves the others`() throws {
    let next = CopyTables(tables.database, schema: tables.schema, generation: 10)
    try next.create()
    try next.store(page: Data(Self.page.utf8))
    try tables.drop()
    #expect(try tables.database.value("SELECT count(*) FROM sqlite_master WHERE name GLOB 'copy1.*'") == .integer(0))
    #expect(try next.record(2, in: "films") != nil)
  }

  @Test func `a page that is cut anywhere is refused`() {
    let bytes = Data(Self.page.utf8)
    let accepted = (0..<bytes.count).filter { (try? CopyPage(bytes.prefix($0))) != nil }
    #expect(accepted == [])
  }

  @Test(arguments: [
    #"{"title": "No id"}"#, #"{"id": 9223372036854775807}"#, #"{"id": -9223372036854775808}"#,
    #"{"id": 1, "title": 5}"#, #"{"id": 1, "genres": [1]}"#, #"{"id": 1, "rating": 1e999}"#,
    #"{"id": 1, "title": "\ud800"}"#, "[]",
  ])
  func `a record that does not fit the schema is refused`(record: String) {
    let error = #expect(throws: StorageError.self) { try store(#""records": {"films": [\#(record)]}"#) }
    #expect(error?.reason == .malformed)
  }

  @Test func `unknown members are passed over, however deep they are`() throws {
    let deep = String(repeating: "[", count: 100_000) + String(repeating: "]", count: 100_000)
    _ = try store(#""records": {"novel": [{}], "films": [{"id": 7, "novel": \#(deep), "title": "Cars"}]}"#)
    #expect(try tables.record(7, in: "films")?["title"] == .string("Cars"))
  }
}

extension CopyTables {
  @discardableResult
  fileprivate func store(page data: Data) throws -> CopyPage {
    let page = try CopyPage(data)
    try store(page)
    return page
  }

  fileprivate func drop() throws { try Self.drop(generation: generation, in: database) }
}

import MarqueeJSON
import Testing

@Suite struct SplitTests {
  let catalog: TestCatalog
  private static let file =
    "title,year,studio,cast\nOld Mill,1915,Wheel,Bob Beta|Ann Alpha (Miller)|Cy Gamma\nNew Mill,1990,Wheel,Ann Alpha\n"

  init() throws {
    catalog = try TestCatalog()
    catalog.upload(Self.file)
    catalog.patch("/v1/people/2", ["imdbId": "nm1", "birthYear": 1960])
  }

  @discardableResult
  private func splitAnn() -> Answer {
    catalog.post("/v1/people/2/split", ["set": ["birthYear": 1884, "imdbId": "nm1"], "move": ["films": [1]]])
  }

  @Test func `the new record has the label, the values and the links with their places`() throws {
    let answer = splitAnn()
    #expect(answer.status == 201)
    #expect(answer.headers["Location"] == "/v1/people/4")
    #expect([answer["name"], answer["birthYear"], answer["filmCount"]] == ["Ann Alpha", 1884, 1])
    #expect(catalog.get("/v1/films/1/cast").ids == [1, 4, 3])
    #expect(catalog.get("/v1/films/1/cast")["data.1.link"] == ["billing": 2, "role": "Miller"])
    #expect(try catalog.faults == [])
  }

  @Test func `a unique value moves, and the others stay`() {
    splitAnn()
    #expect(catalog.values("imdbId", of: "people") == [.null, .null, .null, "nm0000001"])
    #expect(catalog.get("/v1/people/2")["birthYear"] == 1960)
  }

  @Test func `the two are not offered as duplicates`() {
    catalog.post("/v1/people/2/split", [:])
    #expect(catalog.get("/v1/people/duplicates?confidence=possible").records == [])
  }

  @Test func `importing the file again finds each of the two in their films`() {
    splitAnn()
    #expect(catalog.upload(Self.file, "strict=true")["changeset"] == .null)
  }

  @Test func `a remembered row follows its cast to the film that was split off`() {
    let file = "title,cast\nOld Mill,Cy Gamma\n"
    catalog.upload(file)
    catalog.post("/v1/films/1/split", ["set": ["releaseYear": 1990], "move": ["cast": [3]]])
    #expect(catalog.upload(file)["changeset"] == .null)
  }

  @Test func `a split can be undone and redone`() {
    let before = catalog.lastingContents
    let changeset = splitAnn().changeset
    let after = catalog.lastingContents
    let undo = catalog.undo(changeset).id
    #expect(catalog.lastingContents == before)
    catalog.undo(undo)
    #expect(catalog.lastingContents == after)
  }

  @Test func `children and a parent move too`() {
    #expect(catalog.post("/v1/studios/1/split", ["set": ["name": "Stone"], "move": ["films": [2]]])["filmCount"] == 1)
    catalog.post("/v1/films/1/split", ["move": ["studio": [1], "cast": [3]]])
    #expect(catalog.values("studioId") == [.null, 2, 1])
    #expect(catalog.values("castCount") == [2, 1, 1])
  }

  @Test func `a split that cannot be made names the cause, and stores nothing`() {
    let before = catalog.contents
    #expect(catalog.post("/v1/studios/1/split", [:]).places == ["/set/name"])
    #expect(
      catalog.post("/v1/people/1/split", ["move": ["films": [1, 2, 1]]]).places == ["/move/films/1", "/move/films/2"])
    #expect(
      catalog.post("/v1/people/1/split", ["move": ["flims": [1]], "sett": [:]]).places == ["/sett", "/move/flims"])
    #expect(catalog.post("/v1/people/1/split", ["set": ["imdbId": "nm1"]]).code == "duplicate")
    #expect(catalog.contents == before)
  }
}

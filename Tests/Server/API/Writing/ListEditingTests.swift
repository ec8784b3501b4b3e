import MarqueeJSON
import Testing

/// Replacing, ordering and editing a list of related records.
@Suite struct ListEditingTests {
  let catalog: TestCatalog

  /// Film 1 has the people 1, 2 and 3 as its cast, and person 4 is in no film.
  init() throws {
    catalog = try TestCatalog()
    catalog.post("/v1/films", ["title": "Up", "cast": [["name": "A"], ["name": "B"], ["name": "C"]]])
    catalog.post("/v1/films", ["title": "Cars"])
    catalog.post("/v1/people", ["name": "D"])
  }

  /// Each person's id and billing, in order.
  private func credits(of film: Int = 1) -> [String] {
    catalog.walk("/v1/films/\(film)/cast").map { "\($0.at("id").text) at \($0.at("link.billing").text)" }
  }

  private func billed(_ id: Int, _ billing: Int) -> JSONValue {
    ["id": JSONValue(id), "link": ["billing": JSONValue(billing)]]
  }

  // MARK: Order

  @Test func `a replaced list takes the order of the array`() {
    catalog.patch("/v1/films/1", ["cast": [3, 4, 1]])
    #expect(credits() == ["3 at 1", "4 at 2", "1 at 3"])
  }

  @Test func `a link's own position wins over its place in the array`() {
    catalog.put("/v1/films/1/cast", [1, 2, billed(3, 1)])
    #expect(credits() == ["3 at 1", "1 at 2", "2 at 3"])
  }

  @Test func `a position that is taken moves the others down`() {
    catalog.put("/v1/films/1/cast/4", ["billing": 2])
    #expect(credits() == ["1 at 1", "4 at 2", "2 at 3", "3 at 4"])
  }

  @Test func `a position that is given from the other side moves the others down too`() {
    catalog.post("/v1/people/4/films", billed(1, 1))
    #expect(credits() == ["4 at 1", "1 at 2", "2 at 3", "3 at 4"])
  }

  @Test func `a new record's list has no ties`() {
    catalog.post("/v1/films", ["title": "Coco", "cast": [1, billed(2, 1), billed(3, 1)]])
    #expect(credits(of: 3) == ["2 at 1", "3 at 2", "1 at 3"])
  }

  @Test func `a list that would go past the last position is refused`() {
    catalog.put("/v1/films/1/cast/3", ["billing": 1_000_000_000])
    #expect(catalog.put("/v1/films/1/cast/4").status == 422)
    #expect(catalog.put("/v1/films/1/cast/4", ["billing": 1_000_000_000]).status == 422)
  }

  @Test func `an undo puts the moved links back`() {
    catalog.undo(catalog.put("/v1/films/1/cast/3", ["billing": 1]).changeset)
    #expect(credits() == ["1 at 1", "2 at 2", "3 at 3"])
  }

  @Test func `an undo moves the link that has taken a position`() {
    let removal = catalog.delete("/v1/films/1/cast/2").changeset
    catalog.put("/v1/films/1/cast", [1, 3, 4])
    catalog.undo(removal)
    #expect(credits() == ["1 at 1", "2 at 2", "3 at 3", "4 at 4"])
  }

  @Test func `a bulk patch that puts many records at one position keeps their order`() {
    let answer = catalog.patch("/v1/people?id=2,3,4", ["films": ["add": [billed(1, 1)]]])
    #expect(credits() == ["2 at 1", "3 at 2", "4 at 3", "1 at 4"])
    // Three links are put at 1, and then three move.
    #expect(catalog.changes(of: answer.changeset).count { $0["action"] == "linked" } == 6)
  }

  // MARK: Adding and removing

  @Test func `a patch adds and removes records, and keeps the rest`() {
    catalog.patch("/v1/films/1", ["cast": ["add": [4, ["name": "E"]], "remove": [2]]])
    #expect(catalog.get("/v1/films/1/cast").ids == [1, 3, 4, 5])
  }

  @Test func `a bulk patch passes over the records that have nothing to remove`() {
    #expect(catalog.patch("/v1/films?all=true", ["cast": ["remove": [1]]]).json == ["matched": 2, "updated": 1])
    #expect(catalog.patch("/v1/films?all=true", ["cast": ["add": [4]]]).json == ["matched": 2, "updated": 2])
  }

  @Test func `a patch adds and removes children`() {
    catalog.post("/v1/studios", ["name": "Pixar", "films": [1]])
    catalog.patch("/v1/studios/1", ["films": ["add": [2], "remove": [1]]])
    #expect(catalog.values("studioId") == [.null, 1])
  }

  @Test(arguments: [[1], ["add": [1]]] as [JSONValue])
  func `a bulk patch cannot give one child to several parents`(films: JSONValue) {
    for name: JSONValue in ["Pixar", "Laika"] { catalog.post("/v1/studios", ["name": name]) }
    #expect(catalog.patch("/v1/studios?all=true", ["films": films]).status == 409)
  }

  @Test(
    arguments: [
      (["remove": [99]], "/cast/remove/0"), (["remove": [["name": "A"]]], "/cast/remove/0"),
      (["drop": [1]], "/cast/drop"),
    ] as [(JSONValue, String)])
  func `a faulty edit is refused where it stands`(edit: JSONValue, place: String) {
    #expect(catalog.patch("/v1/films/1", ["cast": edit]).places == [place])
  }

  @Test func `only a patch takes an edit`() {
    #expect(catalog.put("/v1/films/1", ["title": "Up", "cast": ["add": [4]]]).places == ["/cast"])
  }

  // MARK: The same record twice

  @Test func `a record that is listed twice has both roles and all its jobs`() {
    catalog.patch(
      "/v1/films/2",
      [
        "cast": [["id": 1, "link": ["role": "Woody"]], ["name": "A", "link": ["role": "Narrator"]]],
        "crew": [["id": 1, "link": ["jobs": ["Director"]]], ["id": 1, "link": ["jobs": ["Writer"]]]],
      ])
    #expect(catalog.get("/v1/films/2/cast")["data.0.link.role"] == "Woody / Narrator")
    #expect(catalog.get("/v1/films/2/crew")["data.0.link.jobs"] == ["Director", "Writer"])
  }

  @Test func `a role that both entries have is named once`() {
    catalog.put("/v1/films/2/cast", [["id": 1, "link": ["role": "A / B"]], ["id": 1, "link": ["role": "B / C"]]])
    #expect(catalog.get("/v1/films/2/cast")["data.0.link.role"] == "A / B / C")
  }

  @Test func `a record that is listed twice with other link values that differ is refused`() {
    #expect(catalog.put("/v1/films/2/cast", [billed(1, 1), billed(1, 2)]).places == ["/1/link/billing"])
  }
}

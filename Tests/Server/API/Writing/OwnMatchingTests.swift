import MarqueeJSON
import Testing

/// Which record an object without an id stands for, when its resource is the catalog's own.
@Suite struct OwnMatchingTests {
  let catalog: TestCatalog

  /// A show has episodes and one licence, and shares its network and its tags with other shows.
  init() throws {
    catalog = try TestCatalog()
    func resource(_ singular: String, _ relationships: JSONValue = [:]) -> JSONValue {
      let fields: JSONValue = [
        "name": ["kind": "text", "required": true], "number": ["kind": "integer"], "notes": ["kind": "textList"],
        "code": ["kind": "text", "unique": true],
      ]
      return ["singular": .string(singular), "fields": fields, "relationships": relationships]
    }
    let ofShows: JSONValue = [
      "episodes": ["to": "episodes", "kind": "oneToMany", "inverse": "show"],
      "licence": ["to": "licences", "kind": "oneToOne", "inverse": "show"],
      "network": ["to": "networks", "kind": "manyToOne", "inverse": "shows"],
      "tags": ["to": "tags", "kind": "manyToMany", "inverse": "shows"],
    ]
    let answer = catalog.declare([
      "shows": resource("show", ofShows), "licences": resource("licence"), "tags": resource("tag"),
      "episodes": resource("episode", ["scenes": ["to": "scenes", "kind": "oneToMany", "inverse": "episode"]]),
      "scenes": resource("scene"),
      "networks": resource("network", ["studio": ["to": "studios", "kind": "manyToOne", "inverse": "networks"]]),
    ])
    try #require(answer.status == 200, "\(answer.text)")
  }

  private func episodes(of show: Int = 1) -> [Int] { catalog.get("/v1/shows/\(show)/episodes").ids }

  // MARK: Children

  @Test func `three children with one label are three records`() {
    catalog.post("/v1/shows", ["name": "A", "episodes": [["name": "Pilot"], ["name": "Pilot"], ["name": "Pilot"]]])
    #expect(episodes() == [1, 2, 3])
  }

  @Test func `a child that is added is new, even if its parent has one like it`() {
    catalog.post("/v1/shows", ["name": "A", "episodes": [["name": "Pilot"]]])
    #expect(catalog.post("/v1/shows/1/episodes", ["name": "Pilot"]).status == 201)
    #expect(episodes() == [1, 2])
  }

  @Test func `a child is not taken from among the records that have no parent`() {
    catalog.post("/v1/episodes", ["name": "Pilot"])
    catalog.post("/v1/shows", ["name": "A", "episodes": [["name": "Pilot"]]])
    #expect(episodes() == [2])
  }

  @Test func `a unique value still names a child`() {
    catalog.post("/v1/episodes", ["name": "Pilot", "code": "E1"])
    catalog.post(
      "/v1/shows", ["name": "A", "episodes": [["code": "e1"], ["name": "B", "code": "E2"], ["code": "E2"]]])
    #expect(episodes() == [1, 2])
  }

  @Test func `in a replaced list each present child stands for one object`() {
    catalog.post("/v1/shows", ["name": "A", "episodes": [["name": "Pilot"], ["name": "Finale"]]])
    catalog.put("/v1/shows/1/episodes", [["name": "Pilot"], ["name": "Pilot"]])
    #expect(episodes() == [1, 3])
  }

  @Test func `an object that says more gets the child that has those values`() {
    catalog.post("/v1/shows", ["name": "A", "episodes": [["name": "Pilot", "number": 1], ["name": "Pilot"]]])
    let answer = catalog.put("/v1/shows/1/episodes", [["name": "Pilot"], ["name": "Pilot", "number": 1]])
    #expect(answer.ids == [1, 2])
    #expect(answer.headers["Changeset"] == nil)
  }

  @Test func `an object that fits any child leaves the one that another object needs`() {
    catalog.post(
      "/v1/shows", ["name": "A", "episodes": [["name": "Part", "number": 1], ["name": "Part", "number": 2]]])
    catalog.put("/v1/shows/1/episodes", [["name": "Part"], ["name": "Part", "number": 1, "notes": ["New"]]])
    #expect(episodes() == [1, 2])
  }

  @Test func `an imported child is not compared with other parents' children`() {
    let rows = (1...4).map {
      #"{"name": "Show \#($0)", "episodes": [{"name": "Finale"}], "licence": {"name": "Free"}}"#
    }
    #expect(catalog.upload(rows.joined(separator: "\n"), "into=shows")["warningCount"] == 0)
    #expect(catalog.values("showId", of: "episodes") == [1, 2, 3, 4])
  }

  @Test func `many rows about one parent see the children that earlier rows have added`() {
    let rows = (0..<60).map { #"{"name": "A", "number": 1, "episodes": [{"name": "Part \#($0 % 30)"}]}"# }
    catalog.upload(rows.joined(separator: "\n"), "into=shows")
    #expect(catalog.count("episodes") == 30)
  }

  @Test func `a child that is listed by its id stands for no other object`() {
    catalog.post("/v1/shows", ["name": "A", "episodes": [["name": "Pilot"]]])
    #expect(catalog.put("/v1/shows/1/episodes", [["name": "Pilot"], 1]).ids == [1, 2])
  }

  @Test func `an object fills the unset fields of a present child, and is new if a value differs`() {
    catalog.post("/v1/shows", ["name": "A", "episodes": [["name": "Pilot"]]])
    #expect(catalog.put("/v1/shows/1/episodes", [["name": "Pilot", "number": 1]]).ids == [1])
    #expect(catalog.put("/v1/shows/1/episodes", [["name": "Pilot", "number": 2]]).ids == [2])
    #expect(catalog.values("number", of: "episodes") == [1, 2])
  }

  @Test func `the same patch with children and grandchildren changes nothing the second time`() {
    catalog.post("/v1/shows", ["name": "A"])
    let patch: JSONValue = [
      "episodes": [["name": "Pilot", "scenes": [["name": "Chase"], ["name": "Chase"]]]], "licence": ["name": "Free"],
    ]
    catalog.patch("/v1/shows/1", patch)
    #expect(catalog.count("scenes") == 2)
    #expect(catalog.patch("/v1/shows/1", patch).headers["Changeset"] == nil)
  }

  @Test func `one-to-one partners with one label are two records, from either side`() {
    for name: JSONValue in ["A", "B"] { catalog.post("/v1/shows", ["name": name, "licence": ["name": "Free"]]) }
    #expect(catalog.post("/v1/licences", ["name": "Paid", "show": ["name": "A"]]).status == 201)
    #expect(catalog.values("licenceId", of: "shows") == [1, 2, 3])
  }

  @Test func `an imported file keeps its children apart, and importing it again creates none`() {
    let file = #"[{"name": "A", "episodes": [{"name": "Pilot"}, {"name": "Pilot"}]}]"#
    for _ in 1...2 { #expect(catalog.upload(file, "into=shows")["skipped"] == 0) }
    #expect(episodes() == [1, 2])
  }

  // MARK: Shared records

  @Test func `a shared record is matched by its label if no value differs`() {
    catalog.post("/v1/networks", ["name": "One", "notes": ["Old"]])
    #expect(catalog.post("/v1/shows", ["name": "A", "network": ["name": "one", "number": 7]])["networkId"] == 1)
    #expect(catalog.get("/v1/networks/1")["number"] == 7)
  }

  @Test(arguments: [["number": 2], ["notes": ["New"]], ["studio": ["name": "Other"]], ["studioId": 2]] as [JSONObject])
  func `a shared record with another value or another related record is not matched`(difference: JSONObject) {
    catalog.post("/v1/networks", ["name": "One", "number": 1, "notes": ["Old"], "studio": ["name": "Pixar"]])
    catalog.post("/v1/studios", ["name": "Laika"])
    var network = difference
    network["name"] = "One"
    #expect(catalog.post("/v1/shows", ["name": "A", "network": .object(network)])["networkId"] == 2)
  }

  @Test func `a shared record with another one-to-one partner is not matched`() {
    catalog.post("/v1/shows", ["name": "A", "licence": ["name": "Free"]])
    #expect(
      catalog.post("/v1/episodes", ["name": "E", "show": ["name": "A", "licence": ["name": "Free"]]])["showId"] == 1)
    #expect(
      catalog.post("/v1/episodes", ["name": "E", "show": ["name": "A", "licence": ["name": "Paid"]]])["showId"] == 2)
  }

  @Test func `among many namesakes an object finds the one with its values`() {
    let tags = JSONValue.array((1...80).map { ["name": "Same", "number": JSONValue($0)] })
    catalog.post("/v1/shows", ["name": "A", "tags": tags])
    catalog.post(
      "/v1/shows", ["name": "B", "tags": [["name": "Same", "number": 33], ["name": "Same", "number": 81]]])
    #expect(catalog.get("/v1/shows/2/tags").ids == [33, 81])
  }

  @Test func `a merged record's label does not lead to a survivor with other values`() {
    for name: JSONValue in ["One", "Uno"] { catalog.post("/v1/networks", ["name": name, "number": 1]) }
    catalog.post("/v1/networks/1/merge", ["from": [2]])
    #expect(catalog.post("/v1/shows", ["name": "A", "network": ["name": "Uno"]])["networkId"] == 1)
    #expect(catalog.post("/v1/shows", ["name": "B", "network": ["name": "Uno", "number": 2]])["networkId"] == 3)
  }

  @Test func `an imported row with another value is another record`() {
    catalog.post("/v1/networks", ["name": "One", "number": 1])
    for _ in 1...2 { catalog.upload("name,number\nOne,2\n", "into=networks") }
    #expect(catalog.values("number", of: "networks") == [1, 2])
  }

  @Test func `an import that is told to overwrite still finds a record by its label`() {
    catalog.post("/v1/networks", ["name": "One", "number": 1])
    catalog.upload("name,number\nOne,2\n", "into=networks&overwrite=true")
    #expect(catalog.values("number", of: "networks") == [2])
  }

  // MARK: No label

  @Test func `a label of null means none, and that lasts through an export`() throws {
    catalog.declare(["tags": ["label": .null]])
    catalog.post("/v1/shows", ["name": "A", "tags": [["name": "Same"], ["name": "Same"]]])
    #expect(catalog.count("tags") == 2)
    let copy = try TestCatalog()
    copy.upload(catalog.get("/v1/export").text)
    #expect(copy.get("/v1/schema")["resources.tags.label"] == .null)
  }
}

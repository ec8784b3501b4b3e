import MarqueeJSON
import Testing

/// A fetched record can be sent back, but no edit in it is ever passed over.
@Suite struct SendingBackTests {
  private static let film = "/v1/films/1?include=studio.films,characters.films,artwork"

  let catalog: TestCatalog
  let fetched: JSONValue

  init() throws {
    catalog = try TestCatalog.sample()
    catalog.put("/v1/films/1/artwork", ["posterUrl": "https://example.com/a.jpg"])
    fetched = catalog.get(Self.film).json
  }

  /// The fetched record with another value at a path such as `characters.data.0.name`.
  private func edited(_ path: String, to value: JSONValue) -> JSONValue {
    func edit(_ json: JSONValue, _ steps: ArraySlice<Substring>) -> JSONValue {
      guard let step = steps.first else { return value }
      if var array = json.array, let index = Int(step) {
        array[index] = edit(array[index], steps.dropFirst())
        return .array(array)
      }
      return json.setting([String(step)], to: edit(json.at(String(step)), steps.dropFirst()))
    }
    return edit(fetched, path.split(separator: ".")[...])
  }

  @Test(arguments: ["PUT", "PATCH"])
  func `an unchanged record changes nothing`(method: String) {
    let answer = catalog.send(method, Self.film, fetched)
    #expect(answer.json == fetched)
    #expect(answer.headers["Changeset"] == nil)
  }

  @Test func `a page that is not complete may lack records`() {
    let film = catalog.get("/v1/films/2?include=characters&limit.characters=1").json
    #expect(catalog.put("/v1/films/2", film)["characterCount"] == 3)
  }

  @Test(
    arguments: [
      ("studio.country", "France"), ("studio.name", "PIXAR"), ("studio.country", .null), ("studio.films", [3]),
      ("studio.films.data.1.studio", .null), ("characters.data.0.name", "Rex"), ("characters.data.0.link.billing", 9),
    ] as [(String, JSONValue)])
  func `an edit inside an object with an id is refused where it stands`(path: String, value: JSONValue) {
    let answer = catalog.put("/v1/films/1", edited(path, to: value))
    #expect(answer.status == 422)
    #expect(answer.places == ["/" + path.replacing(".", with: "/")])
  }

  @Test func `the refusal says how to change the related record`() {
    let answer = catalog.post("/v1/films/1/characters", ["id": 4, "name": "Rex"])
    #expect(answer.detail.contains("PATCH /v1/characters/4"))
  }

  @Test(arguments: [["id": 4], ["name": "Rex"]] as [JSONValue])
  func `a page that lists a record which is not linked is refused`(extra: JSONValue) {
    let data = JSONValue.array((fetched.at("characters.data").array ?? []) + [extra])
    let answer = catalog.patch("/v1/films/1", edited("characters.data", to: data))
    #expect(answer.places == ["/characters/data/2"])
    #expect(answer.detail.contains("'add' and 'remove'"))
  }

  @Test func `a complete page that lacks a linked record is refused`() {
    let answer = catalog.patch("/v1/films/1", edited("characters.data", to: [fetched.at("characters.data.0")]))
    #expect(answer.places == ["/characters/data"])
  }

  @Test func `an edit beside a page is refused`() {
    #expect(catalog.patch("/v1/films/1", edited("characters.add", to: [4])).places == ["/characters/add"])
  }

  @Test func `a record from a relationship's list can be sent back, but not with another link`() {
    let character = catalog.get("/v1/films/1/characters")["data.0"]
    #expect(catalog.put("/v1/characters/1", character).status == 200)
    #expect(catalog.put("/v1/characters/1", character.setting(["link", "billing"], to: 9)).places == ["/link"])
  }

  @Test func `a new record cannot take over another's page`() {
    #expect(catalog.post("/v1/films", fetched).places == ["/characters/data/0", "/characters/data/1"])
  }

  @Test(arguments: ["/v1/films/2", "/v1/films?studioId=1"])
  func `a body with another record's id is refused`(target: String) {
    #expect(catalog.patch(target, ["id": 1, "rating": 5]).places == ["/id"])
  }

  @Test(arguments: ["PUT", "PATCH"])
  func `a body with a stale version is refused`(method: String) {
    let version = catalog.patch("/v1/films/1", ["rating": 8])["version"]
    let answer = catalog.send(method, "/v1/films/1", fetched)
    #expect(answer.status == 412)
    #expect(answer["version"] == version)
  }
}

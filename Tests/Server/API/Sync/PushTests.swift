import Foundation
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

@Suite struct PushTests {
  private let catalog: TestCatalog
  private let ann: Visitor

  init() throws {
    catalog = try TestCatalog.sample()
    ann = try catalog.signUp("ann")
  }

  @Test func `a write that is sent again gets the same result, and is applied once`() throws {
    let writes = [syncWrite("POST", "/v1/viewings", ["filmId": 1]), syncWrite("POST", "/v1/viewings", ["filmId": 99])]
    let first = ann.push(writes[0], writes[1])
    #expect(first.statuses == [201, 422])
    #expect(ann.push(writes[0], writes[1]).text == first.text)
    #expect(ann.count("viewings") == 1)
    #expect(try catalog.faults == [])
  }

  @Test func `a late repeat does not move lastWrite back`() {
    let writes = (1...2).map { syncWrite("POST", "/v1/viewings", ["filmId": JSONValue($0)]) }
    ann.push(writes[0], writes[1])
    ann.push(writes[0])
    #expect(ann.get("/v1/sync?resources=viewings&client=\(Visitor.deviceID)")["lastWrite"] == writes[1]["id"])
  }

  @Test func `clients and results belong to one user`() throws {
    let bob = try catalog.signUp("bob")
    let write = syncWrite("POST", "/v1/viewings", ["filmId": 1], localID: -1)
    ann.push(write)
    #expect(bob.get("/v1/sync?client=\(Visitor.deviceID)")["lastWrite"] == .null)
    #expect(bob.push(syncWrite("DELETE", "/v1/viewings/-1"), write).statuses == [424, 201])
  }

  @Test func `a local id stands for its record in a path, a key and a relationship`() {
    catalog.push(
      syncWrite("POST", "/v1/studios", ["name": "Laika"], localID: -1),
      syncWrite("POST", "/v1/people", ["name": "Dakota Fanning"], localID: -2))
    let answer = catalog.push(
      syncWrite("POST", "/v1/films", ["title": "Coraline", "studioId": -1, "crew": [["id": -2]]], localID: -3),
      syncWrite("PATCH", "/v1/films/-3", ["coStudios": ["add": [-1]]]), syncWrite("PUT", "/v1/films/-3/cast/-2"))
    #expect(answer.statuses == [201, 200, 204])
    let counts = catalog.get("/v1/films/9?fields=studioId,castCount,crewCount,coStudioCount").json
    #expect(counts == ["id": 9, "studioId": 4, "castCount": 1, "crewCount": 1, "coStudioCount": 1])
  }

  @Test func `a local id of another resource, or whose last create was refused, stands for nothing`() {
    ann.push(syncWrite("POST", "/v1/viewings", ["filmId": 1], localID: -1))
    let answer = ann.push(
      syncWrite("DELETE", "/v1/ratings/-1"), syncWrite("POST", "/v1/viewings", ["filmId": 99], localID: -1),
      syncWrite("DELETE", "/v1/viewings/-1"))
    #expect(answer.statuses == [424, 422, 424])
  }

  @Test func `a merged id leads to the survivor, but a delete does not follow it`() {
    catalog.post("/v1/films/6/merge", ["from": [7]])
    let answer = catalog.push(
      syncWrite("POST", "/v1/viewings", ["filmId": 7]), syncWrite("PATCH", "/v1/films/7", ["rating": 6]),
      syncWrite("DELETE", "/v1/films/7"))
    #expect(answer.statuses == [201, 200, 409])
    #expect(answer["results.2.problem.mergedInto"] == 6)
    #expect(catalog.get("/v1/viewings/1?include=film")["film.rating"] == 6)
  }

  @Test func `unlinking a merged record leaves its survivor linked`() {
    ann.post("/v1/lists", ["name": "A", "films": [6, 7]])
    catalog.post("/v1/films/6/merge", ["from": [7]])
    let answer = ann.push(
      syncWrite("DELETE", "/v1/lists/1/films/7"), syncWrite("PATCH", "/v1/lists/1", ["films": ["remove": [7]]]))
    #expect(answer.statuses == [409, 409])
    #expect(ann.get("/v1/lists/1/films").ids == [6])
  }

  @Test func `an edit of a list overwrites no field of a link that the device has not seen`() {
    ann.post("/v1/lists", ["name": "A", "films": [["id": 1, "link": ["note": "Theirs"]], 2]])
    func edit(_ id: JSONValue, note: JSONValue) -> JSONValue {
      ["films": ["add": [["id": id, "link": ["note": note]]]]]
    }
    let answer = ann.push(
      syncWrite("PATCH", "/v1/lists/1", edit(1, note: "Mine"), base: edit(1, note: .null)),
      syncWrite("PATCH", "/v1/lists/1", edit(3, note: "Mine"), base: edit(3, note: .null)))
    #expect(answer.statuses == [409, 200])
    #expect(answer["results.0.problem.stored"] == ["films": [["id": 1, "link": ["note": "Theirs"]]]])
  }

  @Test func `edits to different fields both survive`() {
    ann.post("/v1/viewings", ["filmId": 1, "score": 5])
    ann.patch("/v1/viewings/1", ["note": "Long"])
    #expect(ann.push(syncWrite("PATCH", "/v1/viewings/1", ["score": 8], base: ["score": 5.0])).statuses == [200])
    #expect(ann.get("/v1/viewings/1?fields=score,note").json == ["id": 1, "score": 8, "note": "Long"])
  }

  @Test func `an edit of a value that the device has not seen is a conflict, unless it agrees`() {
    ann.post("/v1/viewings", ["filmId": 1, "score": 6])
    let answer = ann.push(
      syncWrite("PATCH", "/v1/viewings/1", ["score": 8, "note": "Mine"], base: ["score": 5, "note": .null]),
      syncWrite("PATCH", "/v1/viewings/1", ["score": 6], base: ["score": 5]))
    #expect(answer.statuses == [409, 200])
    #expect(answer["results.0.problem.stored"] == ["score": 6])
    #expect(ann.get("/v1/viewings/1")["note"] == .null)
  }

  @Test func `a base covers lists, links, parts and deletes`() {
    catalog.patch(
      "/v1/films/1",
      ["artwork": ["posterUrl": "https://example.com/a"], "cast": [["name": "Tom", "link": ["role": "Woody"]]]])
    let answer = catalog.push(
      syncWrite("PATCH", "/v1/films/1", ["characters": [3]], base: ["characters": [1]]),
      syncWrite("PUT", "/v1/films/1/cast/1", ["role": "Andy"], base: ["role": .null]),
      syncWrite("PATCH", "/v1/films/1", ["artwork": .null], base: ["artwork": .null]),
      syncWrite("DELETE", "/v1/films/5", base: ["releaseYear": 2000]),
      syncWrite("PATCH", "/v1/films/1", ["characters": [3]], base: ["characters": [1, 2]]))
    #expect(answer.statuses == [409, 409, 409, 409, 200])
    #expect(answer["results.2.problem.stored"] == ["artwork": ["posterUrl": "https://example.com/a"]])
  }

  @Test func `an update of a record that is gone is a conflict, and its delete is done already`() {
    let answer = ann.push(syncWrite("PATCH", "/v1/viewings/4", ["score": 1]), syncWrite("DELETE", "/v1/viewings/4"))
    #expect(answer.statuses == [409, 204])
    #expect(answer["results.0.problem.stored"] == .null)
  }

  @Test func `a record that was created at another time than the base says is not the one that is meant`() {
    let createdAt = JSONValue(
      ann.post("/v1/viewings", ["filmId": 1])["createdAt"].string?.replacing("Z", with: ".000Z"))
    let earlier: JSONValue = ["createdAt": "2020-01-01T00:00:00Z"]
    let answer = ann.push(
      syncWrite("DELETE", "/v1/viewings/1", base: earlier),
      syncWrite("PATCH", "/v1/viewings/1", ["score": 1], base: earlier),
      syncWrite("PATCH", "/v1/viewings/1", ["score": 2], base: ["createdAt": createdAt]))
    #expect(answer.statuses == [204, 409, 200])
  }

  @Test func `a POST fills a stored record, and overwrites only what the device has seen`() {
    ann.post("/v1/ratings", ["filmId": 1, "score": 6])
    let answer = ann.push(
      syncWrite("POST", "/v1/ratings", ["filmId": 1, "liked": true, "shared": true]),
      syncWrite("POST", "/v1/ratings", ["filmId": 1, "score": 9]),
      syncWrite("POST", "/v1/ratings", ["filmId": 1, "score": 8], base: ["score": 6]))
    #expect(answer.statuses == [200, 409, 200])
    #expect(ann.get("/v1/ratings/1")["score"] == 8)
  }

  @Test func `a refused write leaves nothing, and blocks nothing`() throws {
    let answer = ann.push(
      syncWrite("PATCH", "/v1/films/1", ["title": "Mine"]), syncWrite("GET", "/v1/films"),
      syncWrite("POST", "/v1/nothing"),
      syncWrite("POST", "/v1/batch", ["operations": []]), syncWrite("POST", "/v1/lists?dryRun=true", ["name": "A"]),
      syncWrite("POST", "/v1/lists", ["name": "B", "films": [1, ["title": "New"]]]),
      syncWrite("POST", "/v1/lists", ["name": "C"]))
    #expect(answer.statuses == [403, 422, 404, 422, 400, 403, 201])
    #expect(ann.values("name", of: "lists") == ["C"])
    #expect(try catalog.faults == [])
  }

  @Test func `each write is a changeset of its own`() {
    ann.push(syncWrite("POST", "/v1/viewings", ["filmId": 1]), syncWrite("POST", "/v1/lists", ["name": "A"]))
    #expect(ann.values("request", of: "changesets") == ["POST /v1/lists", "POST /v1/viewings"])
  }

  @Test func `a write without an id refuses the whole request`() {
    #expect(ann.push(syncWrite("POST", "/v1/lists", ["name": "A"]), ["method": "POST"]).places == ["/writes/1/id"])
    #expect(ann.count("lists") == 0)
  }

  @Test func `a user who may only read gets a refusal for each write`() throws {
    let guest = try catalog.signUp("guest", role: .read)
    #expect(guest.push(syncWrite("POST", "/v1/lists", ["name": "A"])).statuses == [403])
  }

  @Test func `many writes keep their order across turns`() {
    let writes = (1...300).map { syncWrite("POST", "/v1/lists", ["name": "List \($0)"]) }
    let answer = ann.post("/v1/sync", ["client": .string(Visitor.deviceID), "writes": .array(writes)])
    #expect(answer["results"].array?.map { $0["recordId"]?.integer } == Array(1...300))
  }

  @Test func `results count towards the quota until their client is retired`() throws {
    let write = syncWrite("POST", "/v1/viewings", ["filmId": 99])
    ann.push(write, syncWrite("DELETE", "/v1/viewings/5"))
    #expect(ann.get("/v1/me")["usage.records"] == 3)
    #expect(ann.get("/v1/sync/clients")["data.0.writeCount"] == 2)
    #expect(ann.delete("/v1/sync/clients/\(Visitor.deviceID)").status == 204)
    #expect(ann.get("/v1/me")["usage"] == ["records": 1, "textBytes": 0])
    #expect(ann.push(write).code == "clientRetired")
    #expect(try catalog.faults == [])
  }

  @Test func `a full quota refuses new records but not deletes, and then ends the request`() throws {
    ann.post("/v1/viewings", ["filmId": 1])
    _ = try catalog.store.writeAndWait(as: .housekeeping) { [id = ann.userID] in
      try $0.store.add(Usage(records: SyncService.limit.records - 3), toUsageOf: id)
    }
    let last = syncWrite("DELETE", "/v1/viewings/8")
    #expect(
      ann.push(syncWrite("POST", "/v1/lists", ["name": "A"]), syncWrite("DELETE", "/v1/viewings/1"), last).statuses == [
        403, 200,
      ])
    #expect(ann.push(last).code == "quotaExceeded")
  }

  @Test func `deleting an account deletes its results`() throws {
    ann.push(syncWrite("POST", "/v1/viewings", ["filmId": 99]))
    #expect(catalog.delete("/v1/users/\(ann.userID)").status == 204)
    #expect(try catalog.database.connect(as: .reader).integer("SELECT count(*) FROM sync_results") == 0)
  }
}

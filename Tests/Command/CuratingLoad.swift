import Foundation
import MarqueeJSON
import Synchronization
import Testing

/// A client that merges people, undoes every other merge and converts a field, and notes which of these were answered.
final class CuratingLoad: Sendable {
  private struct Answered {
    /// By the number of a pair of people, whether it is merged. A pair whose last write got no answer is left out.
    var isMerged: [Int: Bool] = [:]
    var schemaVersion = 0
    var lastPair = 0
    var refusals: [String] = []
  }

  private static let collectionCount = 50

  private let answered = Mutex(Answered())
  private let running = DispatchGroup()

  var mergeCount: Int { answered.withLock { $0.isMerged.values.count { $0 } } }
  var undoCount: Int { answered.withLock { $0.isMerged.values.count { !$0 } } }

  /// Gives the catalog the field that is converted, and values in it.
  init(preparing client: any Client) throws {
    try #require(Self.declare("text", in: client).status == 200)
    client.upload("name,shelf\n" + (1...Self.collectionCount).map { "C\($0),\($0)\n" }.joined(), "into=collections")
  }

  /// Works until the server goes away.
  func start(_ client: any Client) {
    running.enter()
    Thread.detachNewThread { [self] in
      while curate(in: client) {}
      running.leave()
    }
  }

  func wait() { running.wait() }

  func verify(_ client: any Client) {
    let expected = answered.withLock { $0 }
    #expect(expected.refusals == [])
    let people = Dictionary(grouping: client.walk("/v1/people?fields=name,aliases,birthYear&limit=1000")) {
      Int($0["name"]?.string?.dropFirst() ?? "") ?? 0
    }
    let halfMerged = people.filter { number, pair in
      let values = [pair[0].at("aliases"), pair[0].at("birthYear")]
      return values != (pair.count == 1 ? [["B\(number)"], 1950] : [[], .null])
    }
    #expect(halfMerged.keys.sorted() == [])
    #expect(expected.isMerged.filter { people[$0]?.count != ($1 ? 1 : 2) } == [:], "answered merges or undos were lost")

    let schema = client.get("/v1/schema")
    let isText = schema["resources.collections.fields.shelf.kind"] == "text"
    #expect(schema["version"].integer ?? -1 >= expected.schemaVersion, "an answered schema change was lost")
    #expect(
      client.values("shelf", of: "collections") == (1...Self.collectionCount).map { isText ? "\($0)" : JSONValue($0) })
  }

  /// Returns whether every write was answered.
  private func curate(in client: any Client) -> Bool {
    let number = answered.withLock {
      $0.lastPair += 1
      return $0.lastPair
    }
    let people: [JSONValue] = [["name": "A\(number)"], ["name": "B\(number)", "birthYear": 1950]]
    let created = client.post(
      "/v1/batch", ["operations": .array(people.map { ["method": "POST", "path": "/v1/people", "body": $0] })])
    guard succeeded(created), let ids = created["results"].array?.map({ $0.at("body.id") }) else { return false }
    let merge = client.post("/v1/people/\(ids[0].text)/merge", ["from": [ids[1]]])
    guard succeeded(merge) else { return false }
    let staysMerged = number.isMultiple(of: 2)
    guard staysMerged || succeeded(client.send("POST", "/v1/changesets/\(merge.headers["Changeset"] ?? "")/undo"))
    else { return false }
    answered.withLock { $0.isMerged[number] = staysMerged }
    let conversion = Self.declare(staysMerged ? "text" : "integer", in: client)
    guard succeeded(conversion) else { return false }
    answered.withLock { $0.schemaVersion = conversion["version"].integer ?? .max }
    return true
  }

  /// A write may go unanswered, but it may not be refused. `verify` reports that, since this runs outside the test's task.
  private func succeeded(_ answer: Answer) -> Bool {
    if answer.status >= 300 { answered.withLock { $0.refusals.append(answer.text) } }
    return answer.status == 200
  }

  private static func declare(_ kind: String, in client: any Client) -> Answer {
    client.patch("/v1/schema", ["resources": ["collections": ["fields": ["shelf": ["kind": .string(kind)]]]]])
  }
}

import Foundation
import MarqueeHTTP
import MarqueeJSON
import Synchronization
import Testing

/// A member who keeps a diary, pushes a device's writes and uploads pictures, and notes which of these were answered.
final class MemberLoad: Sendable {
  private struct Member: Client {
    let server: any Client
    let token: String

    func send(_ method: String, _ target: String, bytes: [UInt8], headers: Headers) -> Answer {
      var headers = headers
      headers["Authorization"] = "Bearer \(token)"
      return server.send(method, target, bytes: bytes, headers: headers)
    }
  }

  private struct Answered {
    var lastNumber = 0
    /// The notes of the viewings, whether they were posted or pushed.
    var notes: [String] = []
    var pushCount = 0
    /// A push that got no answer, or only part of one, which the device sends again.
    var outbox: (note: String, writes: [JSONValue])?
    var pictures: [String] = []
    var refusals: [String] = []
  }

  private let token: String
  private let picture: SamplePicture
  private let answered = Mutex(Answered())
  private let running = DispatchGroup()

  var pictureCount: Int { answered.withLock(\.pictures.count) }
  var pushCount: Int { answered.withLock(\.pushCount) }

  init(preparing server: any Client) throws {
    let account: JSONValue = ["name": "ann", "password": "a long walk home"]
    server.post("/v1/users", account)
    token = try #require(server.post("/v1/sessions", account)["token"].string)
    picture = try SamplePicture(200, 300)
  }

  /// Works until the server goes away. The catalog must have a film by then.
  func start(_ server: any Client) {
    let member = Member(server: server, token: token)
    for step in [postViewing, push, uploadPicture] as [@Sendable (Member) -> Bool] {
      running.enter()
      Thread.detachNewThread { [self] in
        while step(member) {}
        running.leave()
      }
    }
  }

  func wait() { running.wait() }

  func verify(_ server: any Client) {
    let member = Member(server: server, token: token)
    if answered.withLock({ $0.outbox != nil }) { #expect(push(as: member)) }
    let expected = answered.withLock { $0 }
    #expect(expected.refusals == [])
    let viewings = member.walk("/v1/viewings?fields=note,score&limit=1000")
    let notes = viewings.compactMap { $0["note"]?.string }
    #expect(Set(expected.notes).subtracting(notes) == [], "answered viewings were lost")
    #expect(Set(notes).count == notes.count, "a pushed write was applied twice")
    #expect(viewings.filter { $0["score"] != 8 } == [], "a push was applied in part")
    #expect(expected.pictures.filter { server.get($0).status != 200 } == [], "answered pictures were lost")
  }

  private func newNote() -> String {
    answered.withLock {
      $0.lastNumber += 1
      return "N\($0.lastNumber)"
    }
  }

  @Sendable private func postViewing(as member: Member) -> Bool {
    let note = newNote()
    guard succeeded(member.post("/v1/viewings", ["filmId": 1, "score": 8, "note": .string(note)])) else { return false }
    answered.withLock { $0.notes.append(note) }
    return true
  }

  @Sendable private func push(as member: Member) -> Bool {
    let newNote = newNote()
    let (note, writes) = answered.withLock {
      let create = syncWrite("POST", "/v1/viewings", ["filmId": 1, "note": .string(newNote)], localID: -1)
      let outbox =
        $0.outbox ?? (newNote, [create, syncWrite("PATCH", "/v1/viewings/-1", ["score": 8], base: ["score": .null])])
      $0.outbox = outbox
      return outbox
    }
    let answer = member.push(writes[0], writes[1])
    guard succeeded(answer) else { return false }
    // A schema change between two turns at the writer ends a push early, and a device then sends it again.
    if answer.statuses == [201] { return true }
    answered.withLock {
      if answer.statuses != [201, 200] { $0.refusals.append(answer.text) }
      $0.outbox = nil
      $0.notes.append(note)
      $0.pushCount += 1
    }
    return true
  }

  @Sendable private func uploadPicture(as member: Member) -> Bool {
    // The comment makes it a new file each time.
    let answer = member.upload(picture: picture.withMetadata(orientation: 1, comment: newNote()).bytes)
    guard succeeded(answer), let address = answer["url"].string else { return false }
    answered.withLock { $0.pictures.append(address) }
    return true
  }

  /// A write may go unanswered, but it may not be refused. `verify` reports that, since this runs outside the test's task.
  private func succeeded(_ answer: Answer) -> Bool {
    if answer.status >= 300 { answered.withLock { $0.refusals.append(answer.text) } }
    return (200...201).contains(answer.status)
  }
}

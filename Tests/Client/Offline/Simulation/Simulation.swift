import Foundation
import MarqueeHTTP
import MarqueeJSON
import Testing

/// Three devices of two users on a bad network, while the catalog changes under them.
///
/// Every write but a delete carries a mark of its own, such as `w17x`. The feed then tells how often it was applied.
final class Simulation {
  static let password = "correct horse battery"
  private static let diary = ["viewings", "ratings", "lists"]

  var random: SeededRandom
  let server: SimulatedServer
  let devices: [SimulatedDevice]
  var ledger = Ledger()
  /// The name of the own field of viewings, which comes, is renamed and goes.
  var ownField: String?
  /// The changeset of a merge that can still be undone.
  var lastMerge: String?
  /// What has happened, for the message of a failure.
  var story: [String] = []
  private var lateRequests: [[UInt8]] = []

  /// Sends requests as the catalog's owner.
  var admin: ServerProgram { server.replicas[random.integer(0...server.replicas.count - 1)] }

  init(seed: Int) throws {
    random = SeededRandom(seed: seed)
    server = try SimulatedServer()
    devices = [
      try SimulatedDevice(user: "ann", keeping: Self.diary + ["films", "studios", "people"], referenced: []),
      try SimulatedDevice(user: "ann", keeping: Self.diary, referenced: ["films"]),
      try SimulatedDevice(user: "bob", keeping: Self.diary, referenced: ["films"]),
    ]
    let rows = (1...14).map { "Film \($0),\(1990 + $0),Studio \($0 % 3),\"Actor \($0 % 5), Actor \(5 + $0 % 4)\"\n" }
    try #require(admin.upload("title,year,studio,cast\n" + rows.joined()).status == 200)
    for (name, role) in [("ann", "write"), ("bob", "member")] {
      let user: JSONValue = ["name": .string(name), "role": .string(role), "password": .string(Self.password)]
      try #require(admin.post("/v1/users", user).status == 201)
    }
    for device in devices { try signIn(device) }
  }

  func run(steps: Int) throws {
    let backup = random.integer(steps / 5...steps / 2)
    let restore = backup + random.integer(5...steps / 4)
    for step in 0..<steps {
      if step == backup {
        ledger.noteBackup(after: try feed())
        try server.backUp()
      }
      if step == restore { try restoreBackup() }
      let device = random.pick(devices)
      switch random.integer(1...100) {
      case 1...22: try save(on: device)
      case 23...25: try settleRefusedWrite(on: device)
      case 26...31: try changeCatalog()
      case 32...34 where !lateRequests.isEmpty:
        story.append("a late request")
        _ = forward(random.pick(lateRequests))
      case 35: try kill(device)
      default: for _ in 0..<random.integer(1...4) { try advance(device, mayFail: true) }
      }
    }
    for device in devices + devices { try syncQuietly(device) }
  }

  // MARK: The network

  /// Takes a device's sync one step further, or starts one.
  private func advance(_ device: SimulatedDevice, mayFail: Bool) throws {
    let name = "device \(devices.firstIndex { $0 === device } ?? 0)"
    let fate = mayFail ? random.integer(1...100) : 100
    switch device.phase {
    case .idle:
      guard device.outcome["kind"] != "unauthorized" else { return try signIn(device) }
      device.begin(["action": "sync"])
    case .syncing:
      try device.awaitRequestOrEnd()
      guard case .idle = device.phase, let kind = device.outcome["kind"]?.string else { return }
      try #require(["URLError", "NSError", "unauthorized"].contains(kind), "\(name): \(device.outcome.text)")
    case .holdingRequest(let peer, let request):
      let isPush = request.starts(with: "POST /v1/sync".utf8)
      story.append(
        "\(name), fate \(fate): \(String(decoding: request, as: UTF8.self).replacing(/(?s) HTTP\/1.1.*\r\n\r\n/, with: " "))"
      )
      if isPush { lateRequests.append(request) }
      guard fate > 6 else { return device.hangUp() }
      guard fate > (isPush ? 11 : 7) else {
        try killServer(during: request)
        return device.hangUp()
      }
      device.phase = .holdingAnswer(peer, forward(random.chance(30) ? Self.askingForSmallPages(request) : request))
    case .holdingAnswer(_, let answer):
      story.append(
        "\(name), fate \(fate): \(answer.status) \(answer["results"] == .absent ? answer["position"].text : answer.text)"
      )
      try #require(answer.status < 500, "\(answer.text)")
      guard fate > 8 else { return device.hangUp() }
      if answer.status == 200, device.lastBody.contains("writes") { ledger.noteAnswer(toPushOf: device.lastBody) }
      device.deliverAnswer()
      if fate <= 11 { try kill(device) }
    }
  }

  private func forward(_ request: [UInt8]) -> Answer {
    let plain = String(decoding: request, as: UTF8.self).replacing(/Accept-Encoding: [^\r]*\r\n/, with: "")
    return Wire(port: admin.port).send(plain).answer()
  }

  private static func askingForSmallPages(_ request: [UInt8]) -> [UInt8] {
    Array(String(decoding: request, as: UTF8.self).replacing("GET /v1/sync?", with: "GET /v1/sync?limit=4&").utf8)
  }

  /// The short wait lets the kill fall anywhere in the work that has just begun.
  func kill(_ device: SimulatedDevice) throws {
    story.append("device \(devices.firstIndex { $0 === device } ?? 0) is killed")
    usleep(UInt32(random.integer(0...6000)))
    try device.killAndRestart()
  }

  private func killServer(during request: [UInt8]) throws {
    let index = random.integer(0...server.replicas.count - 1)
    let wire = Wire(port: server.replicas[index].port).send(bytes: request)
    usleep(UInt32(random.integer(0...4000)))
    try withExtendedLifetime(wire) { try server.killAndRestart(index) }
  }

  private func restoreBackup() throws {
    story.append("the backup is restored")
    ledger.noteRestore(after: try feed())
    // An answer that is on its way may still be delivered.
    for device in devices { if case .holdingAnswer = device.phase { ledger.noteAnswer(toPushOf: device.lastBody) } }
    ledger.answeredBeforeRestore = ledger.answered
    try server.restore()
    lastMerge = nil
    ownField = ["mood", "feeling"].first { admin.get("/v1/schema")["resources.viewings.fields.\($0)"] != .absent }
  }

  private func finish(_ device: SimulatedDevice) throws {
    while true {
      if case .idle = device.phase { return }
      try advance(device, mayFail: false)
    }
  }

  private func signIn(_ device: SimulatedDevice) throws {
    device.begin(["action": "signIn", "name": .string(device.user), "password": .string(Self.password)])
    try finish(device)
    try #require(device.outcome["error"] == nil, "\(device.outcome.text)")
  }

  private func syncQuietly(_ device: SimulatedDevice) throws {
    try finish(device)
    for _ in 0..<2 {
      if device.outcome["kind"] == "unauthorized" { try signIn(device) }
      device.begin(["action": "sync"])
      try finish(device)
      if device.outcome["error"] == nil { return }
    }
    Issue.record("A sync fails on a quiet network: \(device.outcome.text)")
  }

  // MARK: Looking at the server

  /// Every record of a list, as a device's user sees it.
  func records(_ target: String, seenBy device: SimulatedDevice) throws -> [JSONValue] {
    let answer = server.replicas[0].get(target, headers: ["Authorization": "Bearer \(device.token)"])
    try #require(answer.status == 200 && answer["next"] == .null, "\(answer.text)")
    return answer.records
  }

  /// The entries of the feed that have values for one of the users.
  func feed() throws -> [JSONValue] {
    try devices.suffix(2).flatMap { try records("/v1/changes?limit=1000", seenBy: $0) }
      .filter { $0["before"] != .null || $0["after"] != .null }
  }
}

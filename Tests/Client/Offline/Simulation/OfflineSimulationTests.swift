import MarqueeJSON
import Testing

@Suite(.serialized) struct OfflineSimulationTests {
  private static let firstSeed = Environment.number("FIRST_SYNC_SEED") ?? 1
  private static let seeds = firstSeed..<firstSeed + (Environment.number("SYNC_SEEDS") ?? 2)

  @Test(arguments: seeds)
  func `devices on a bad network end up with what their users see, and apply each write once`(seed: Int) throws {
    let simulation = try Simulation(seed: seed)
    var faults: [String] = []
    defer {
      if !faults.isEmpty { Issue.record("\((faults + ["The story:"] + simulation.story).joined(separator: "\n"))") }
    }
    faults = ["The simulation did not end."]
    try simulation.run(steps: 300)
    faults = try simulation.copyFaults() + simulation.writeFaults() + simulation.liveQueryFaults()
    try simulation.server.check()
    #expect(simulation.ledger.saved.count > 20)
    if Self.seeds.count > 2 { print("seed \(seed): \(simulation.tally)") }
  }
}

extension Simulation {
  fileprivate var tally: String {
    "\(ledger.saved.count) writes, \(ledger.deletes.count) deletes, \(ledger.everRefused.count) refused, "
      + "\(ledger.takenBack.count) taken back, \(story.count { $0.hasSuffix("is killed") }) devices killed"
  }

  /// Each device equals what its user sees on the server.
  fileprivate func copyFaults() throws -> [String] {
    try devices.enumerated().flatMap { number, device in
      let isWhole = device.referenced.isEmpty
      var targets = ["viewings?include=user,film", "ratings?include=user", "lists?include=user,films&limit.films=1000"]
        .map { ($0, $0) }
      targets +=
        isWhole
        ? ["films?include=artwork,cast,studio", "studios?include=films&limit.films=1000", "people?"].map { ($0, $0) }
        : [("films?", "films?filter=viewings.any()%20or%20ratings.any()%20or%20lists.any()")]
      return try targets.compactMap { local, remote in
        let copy = try device.get("/v1/\(local)&limit=1000".replacing("?&", with: "?")).map(\.sorted)
        let seen = try records("/v1/\(remote)&limit=1000", seenBy: device).map(\.sorted)
        let differences =
          copy.filter { !seen.contains($0) }.map { "has \($0.text)" }
          + seen.filter { !copy.contains($0) }.map { "lacks \($0.text)" }
        return copy == seen ? nil : "Device \(number) differs in \(local): \(differences.prefix(4))"
      }
    }
  }

  /// Each write was applied once or is held as refused, unless the restore took it back, and none blocks the queue.
  fileprivate func writeFaults() throws -> [String] {
    var faults: [String] = []
    var held = ledger.discarded
    for (number, device) in devices.enumerated() {
      for write in try noteRefusedWrites(on: device) { held.formUnion(Ledger.marks(in: write["body"])) }
      if try device.ask(["action": "state"]).at("value.unsentCount") != 0 {
        faults.append("Device \(number) has unsent writes.")
      }
    }
    let counts = ledger.applications(in: try feed()).merging(ledger.appliedInBackup, uniquingKeysWith: +)
    for mark in Set(ledger.saved.keys).union(counts.keys).sorted() {
      let outcomes = counts[mark, default: 0] + (held.contains(mark) ? 1 : 0)
      let mayBeLost = ledger.takenBack.contains(mark) && ledger.answeredBeforeRestore.contains(mark)
      guard outcomes > 1 || (outcomes == 0 && !mayBeLost) else { continue }
      faults.append(
        "\(mark) was applied \(counts[mark, default: 0]) times, and is \(held.contains(mark) ? "" : "not ")held as refused."
      )
    }
    // Refusing everything would satisfy the rest.
    let refusedCount = held.intersection(ledger.saved.keys).count
    if refusedCount * 4 > ledger.saved.count * 3 {
      faults.append("\(refusedCount) of \(ledger.saved.count) writes were refused.")
    }
    for (record, _, device) in ledger.deletes {
      let present = try ["viewings?tags=\(record)", "lists?name=\(record)"].flatMap {
        try records("/v1/\($0)", seenBy: device)
      }
      let isExcused = [ledger.everRefused, ledger.broughtBack, ledger.takenBack, ledger.mayBeSaved].contains {
        $0.contains(record)
      }
      if !present.isEmpty, !isExcused { faults.append("The deleted record \(record) is on the server.") }
    }
    return faults
  }

  /// No live query shows a record twice, or shows it again once it has gone. Only a refusal or the restore can bring
  /// one back.
  fileprivate func liveQueryFaults() -> [String] {
    devices.enumerated().flatMap { number, device in
      var faults: Set<String> = []
      var shown: [Substring: Set<Substring>] = [:]
      var gone: Set<Substring> = []
      for line in device.shown {
        let marks = Set(line.dropFirst())
        if line[0] == "failed" || marks.count < line.count - 1 { faults.insert("Device \(number) showed \(line).") }
        for mark in marks.intersection(gone).map(String.init) {
          let isFromOtherDevice = ledger.takenBack.contains(mark) && ledger.saved[mark] !== device
          guard !ledger.everRefused.contains(mark), !ledger.broughtBack.contains(mark), !isFromOtherDevice else {
            continue
          }
          faults.insert("On device \(number), \(mark) vanished and returned.")
        }
        gone.formUnion((shown[line[0]] ?? []).subtracting(marks))
        shown[line[0]] = marks
      }
      return faults.sorted() + (shown.count == 2 ? [] : ["The live queries of device \(number) showed nothing."])
    }
  }
}

extension JSONValue {
  /// With every object's members in one order.
  fileprivate var sorted: JSONValue {
    if let array { return .array(array.map(\.sorted)) }
    guard let object else { return self }
    return .object(JSONObject(object.members.sorted { $0.key < $1.key }.map { ($0.key, $0.value.sorted) }))
  }
}

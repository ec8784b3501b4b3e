import MarqueeJSON
import Testing

/// What the users do on their devices, and what an admin does meanwhile.
extension Simulation {
  private func filmID(on device: SimulatedDevice) throws -> JSONValue {
    let known = try device.get("/v1/films?limit=1000&fields=title").compactMap { $0["id"] }
    return known.isEmpty || random.chance(40) ? JSONValue(random.integer(1...14)) : random.pick(known.suffix(6))
  }

  /// It favours the newest records, so that two devices often meet on one.
  private func ownRecord(of resource: String, on device: SimulatedDevice) throws -> JSONValue? {
    let records = try device.get("/v1/\(resource)?filter=userId = me&limit=1000")
    return records.isEmpty ? nil : random.pick(records.suffix(3))
  }

  func save(on device: SimulatedDevice) throws {
    let mark = ledger.newMark()
    guard var command = try write(marked: .string(mark), on: device)?.object else { return }
    command["action"] = "save"
    story.append("device \(devices.firstIndex { $0 === device } ?? 0) saves \(JSONValue.object(command).text)")
    let deleted = command["deletes"]?.string
    if let deleted, let path = command["target"]?.string { ledger.deletes.append((deleted, path, device)) }
    guard !random.chance(3) else {
      ledger.mayBeSaved.insert(deleted ?? mark)
      device.send(.object(command))
      return try kill(device)
    }
    let answer = try device.ask(.object(command))
    if let kind = answer["kind"]?.string {
      story.append("  but \(answer.text)")
      // A pull may be stored between the choice of a record and the save.
      try #require(["notFound", "versionMismatch", "duplicate"].contains(kind), "\(answer.text)")
      if let deleted { ledger.mayBeSaved.insert(deleted) }
    } else if Ledger.marks(in: command["body"]).contains(mark) {
      ledger.saved[mark] = device
    }
  }

  private func write(marked mark: JSONValue, on device: SimulatedDevice) throws -> JSONValue? {
    func command(_ method: String, _ target: String, _ body: JSONValue = .null) -> JSONValue {
      ["method": .string(method), "target": .string("/v1/" + target), "body": body]
    }
    let isShared = JSONValue.bool(random.chance(50))
    let film = try filmID(on: device)
    let resource = random.pick(["viewings", "viewings", "lists"])
    let record = try ownRecord(of: resource, on: device)
    let path = "\(resource)/\(record?["id"]?.text ?? "")"
    let text = resource == "lists" ? "description" : "note"
    switch random.integer(record == nil ? 1...4 : 1...14) {
    case 1...3 where resource == "lists":
      return command("POST", "lists", ["name": mark, "shared": isShared, "films": [film]])
    case 1...3:
      var body: JSONObject = ["filmId": film, "tags": [mark], "shared": isShared]
      if let ownField, random.chance(50) { body[ownField] = "calm" }
      return command("POST", "viewings", .object(body))
    case 4:
      return command("POST", random.pick(["ratings", "ratings?onConflict=error"]), ["filmId": film, "review": mark])
    case 5...6: return command("PATCH", path, .object([text: mark]))
    case 7: return command("PATCH", path, .object([text: mark, "shared": false]))
    case 8...10 where resource == "lists":
      let entry: JSONValue = ["id": film, "link": ["note": mark]]
      return random.pick([
        command("PUT", "\(path)/films/\(film.text)", ["note": mark]),
        command("PATCH", path, ["films": ["add": [entry]]]),
        command("PATCH", path, ["films": [entry]]), command("DELETE", "\(path)/films/\(film.text)"),
      ])
    case 8...10:
      return command("PATCH", path, ["note": mark, "filmId": film, "score": JSONValue(random.integer(5...11))])
    case 11...12 where device.resources.contains("films"):
      return random.pick([
        command("POST", "films", ["title": mark, "studioId": 1, "cast": [1, 2]]),
        command("PATCH", "films/\(film.text)", ["tagline": mark, "studioId": JSONValue(random.integer(1...3))]),
      ])
    default:
      guard var members = command("DELETE", path).object else { return nil }
      members["version"] = random.chance(50) ? record?["version"] : nil
      members["deletes"] = record?["name"] ?? record?.at("tags.0")
      return .object(members)
    }
  }

  /// Notes what a device holds as refused, and returns that.
  @discardableResult
  func noteRefusedWrites(on device: SimulatedDevice) throws -> [JSONValue] {
    let refused = try #require(try device.ask(["action": "state"]).at("value.refused").array)
    for write in refused { ledger.noteRefusal(of: write, on: device) }
    return refused
  }

  func settleRefusedWrite(on device: SimulatedDevice) throws {
    guard case let refused = try noteRefusedWrites(on: device), !refused.isEmpty else { return }
    let write = random.pick(refused)
    let action = random.pick(["retry", "retry", "discard"])
    let answer = try device.ask(["action": .string(action), "id": write.at("id")])
    story.append("\(action) \(write.text): \(answer.text)")
    if action == "discard" { ledger.discarded.formUnion(Ledger.marks(in: write["body"])) }
  }

  func changeCatalog() throws {
    let films = admin.get("/v1/films?limit=1000&fields=title").ids
    let (film, other) = (random.pick(films), random.pick(films))
    let answer: Answer
    switch random.integer(1...13) {
    case 13 where lastMerge != nil: answer = admin.send("POST", "/v1/changesets/\(lastMerge.take() ?? "")/undo")
    case 1...3 where films.count > 5:
      answer = admin.post("/v1/films/\(film)/merge", ["from": [JSONValue(other)]])
      lastMerge = answer.headers["Changeset"]
    case 4...5 where films.count > 5: answer = admin.delete("/v1/films/\(film)?discard=true")
    case 6...7:
      let resource = random.pick(["viewings", "lists"])
      answer = admin.patch("/v1/\(resource)/\(admin.get("/v1/\(resource)?sort=-id").ids.first ?? 1)", ["shared": false])
    case 8...9: answer = changeSchema()
    case 10: answer = admin.upload("title,cast\nImported \(story.count),Actor 1\n")
    default:
      answer = admin.patch(
        "/v1/films/\(film)", ["rating": JSONValue(random.integer(1...9)), "cast": [JSONValue(random.integer(1...9))]])
    }
    story.append(
      "the admin gets \(answer.status) \(answer.text.prefix(100)), in changeset \(answer.headers["Changeset"] ?? "none")"
    )
    try #require(answer.status < 500, "\(answer.text)")
    if let changeset = answer.headers["Changeset"].flatMap({ Int($0) }) { ledger.adminChangesets.insert(changeset) }
  }

  private func changeSchema() -> Answer {
    let fields: JSONValue =
      switch ownField {
      case nil: ["mood": ["kind": "text"]]
      case "mood": ["feeling": ["originalName": "mood"]]
      default: ["feeling": .null]
      }
    let answer = admin.patch("/v1/schema?discard=true", ["resources": ["viewings": ["fields": fields]]])
    #expect(answer.status == 200, "\(answer.text)")
    ownField = ownField == nil ? "mood" : ownField == "mood" ? "feeling" : nil
    return answer
  }
}

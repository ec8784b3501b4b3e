import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Makes two records of one.
struct SplitRoute: Sendable {
  let resource: Resource

  var route: Route {
    Route(.post, "/v1/\(resource.name)/{id}/split", access: resource.writers) {
      .write(
        id: "split\(resource.typeName)", tag: resource.name, summary: "Split a \(resource.singular) in two",
        description: "The new one has the same label, the fields in `set`, and the related records in `move`.",
        takes: .all(.subject(in: resource), .shape(of: resource), body),
        answers: [Answer(.created, "The new record.", .json(.schema(resource.typeName)))]
      ) { subject, shape, body in
        { work in
          let id = try work.splits.split(try subject.find(in: work.store).id, setting: body.values, moving: body.moves)
          var outcome = try work.readBack(as: shape) { try Outcome(record: id, as: shape, in: work.store) }
          outcome.isNew = true
          return outcome
        }
      }
    }
  }

  private var body: Parameter<(values: Draft, moves: [SplitService.Move])> {
    let ids = JSONValue.array(of: .integer(from: 1)).adding(["maxItems": JSONValue(SplitService.moveLimit)])
    let move: JSONValue = ["type": "object", "additionalProperties": ids, "description": "Ids, by relationship."]
    let schema = JSONValue.shape(["set": .schema(resource.inputName), "move": move], required: [], isClosed: true)
    var values = JSONObject(
      resource.writableFields.filter { $0.holdsID && $0.isRequired }.map { ($0.name, $0.example) })
    if let label = resource.labelField, label.isUnique { values[label.name] = "Another" }
    return .body(.json(schema, example: ["set": .object(values)])) { json, references in
      var faults = Fault.unknownMembers(of: json, besides: ["set", "move"])
      if json.object == nil { faults.append(Fault(at: .root, "The body must be an object with 'set' and 'move'.")) }
      let moves = moves(in: json["move"] ?? .null, references: references, faults: &faults)
      guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: Array(faults.prefix(Fault.limit))) }
      let values = json.given("set") ?? [:]
      return (
        try DraftDecoder.record(values, of: resource, for: .patch, at: JSONPointer.root["set"], references: references),
        moves
      )
    }
  }

  private func moves(in json: JSONValue, references: [String: Int], faults: inout [Fault]) -> [SplitService.Move] {
    let movable = resource.writableRelationships.filter { !$0.target.isPart }
    if json != .null, json.object == nil {
      faults.append(
        Fault(at: JSONPointer.root["move"], "'move' must be an object that has an array of ids for each relationship."))
    }
    return (json.object?.members ?? []).compactMap { member in
      let pointer = JSONPointer.root["move"][member.key]
      guard let relationship = movable.first(where: { $0.name == member.key }) else {
        let advice = member.key.suggestion(from: movable.map(\.name))
        faults.append(
          Fault(at: pointer, "\(member.key.quoted) is no relationship of \(resource.name) that can be moved. \(advice)")
        )
        return nil
      }
      let ids = member.value.array?.compactMap { $0.id(among: references) } ?? []
      guard ids.count == member.value.array?.count, ids.count <= SplitService.moveLimit else {
        faults.append(
          Fault(at: pointer, "'\(member.key)' must be an array of up to \(SplitService.moveLimit) ids, as in [7, 8]."))
        return nil
      }
      return (relationship, ids)
    }
  }
}

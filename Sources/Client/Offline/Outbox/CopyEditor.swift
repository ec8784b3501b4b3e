import Foundation
import MarqueeClient
import MarqueeText

/// Shows a pending write in the copy, as the server is likely to apply it. The next pull replaces this guess.
///
///     let answer = try CopyEditor(tables: tables, userID: 2).apply(write)
struct CopyEditor {
  /// What a write has done.
  enum Effect {
    case record(id: Int)
    /// How many records of each resource were deleted, and how many were unlinked from each relationship.
    case deletion(deleted: [String: Int], unlinked: [String: Int])
    case link
  }

  let tables: CopyTables
  let userID: Int
  var overlay: Overlay { Overlay(tables: tables) }

  /// Throws a `Problem` or a `malformed` error if the write cannot be shown.
  func apply(_ write: PendingWrite) throws -> Effect {
    guard let resource = tables.schema.resource(named: write.target.resource), resource.held == .whole else {
      throw Problem.notInCopy("The copy no longer keeps all \(write.target.resource).")
    }
    let time = try JSON(encoding: write.savedAt)
    guard let id = write.target.id else { return .record(id: try post(write, to: resource, at: time)) }
    let record = try existing(id, in: resource)
    if let relationship = write.target.relationship.flatMap(resource.relationship) {
      var entry =
        write.target.otherID.map { ["id": .integer($0), "link": write.body ?? .null] } ?? write.body?.members ?? [:]
      if write.method == "DELETE" { entry["link"] = nil }
      let edit = JSON.object([write.method == "DELETE" ? "remove" : "add": .array([.object(entry)])])
      try update(record, id: id, in: resource, with: [relationship.name: edit], at: time)
      return .link
    }
    guard write.target.relationship == nil else { return .link }
    if write.method == "DELETE" { return try delete(id, from: resource, rule: write.parameter("rule"), at: time) }
    try update(record, id: id, in: resource, with: write.body?.members ?? [:], at: time)
    return .record(id: id)
  }

  func existing(_ id: Int, in resource: CopyResource) throws -> [String: JSON] {
    guard let record = try tables.record(id, in: resource.name) else { throw Problem.missing(id, in: resource.name) }
    return record
  }

  // MARK: Records

  private func post(_ write: PendingWrite, to resource: CopyResource, at time: JSON) throws -> Int {
    let id = try Aliases(tables: tables).currentID(for: write.localID ?? 0, in: resource.name, followsMerges: true)
    var body = write.body?.members ?? [:]
    for known in [id, write.upsertedID].compactMap({ $0 }) where known != write.localID {
      guard let record = try tables.record(known, in: resource.name) else { continue }
      // An upsert passes over nulls, and adds to relationships.
      body = body.filter { $0.value != .null }
      for relationship in resource.relationships where body[relationship.name]?.elements != nil {
        body[relationship.name] = body[relationship.name].map { .object(["add": $0]) }
      }
      try update(record, id: known, in: resource, with: body, at: time)
      return known
    }
    var record: [String: JSON] = ["id": .integer(id), "version": .integer(1), "createdAt": time, "updatedAt": time]
    for field in resource.fields where !field.readOnly { record[field.name] = field.default }
    for count in resource.relationships.compactMap(\.count) { record[count] = .integer(0) }
    if resource.owned { record["userId"] = .integer(userID) }
    try store(body, in: record, id: id, of: resource, replacing: [:])
    try relate(body, to: id, in: resource, at: time)
    return id
  }

  func update(_ record: [String: JSON], id: Int, in resource: CopyResource, with body: [String: JSON], at time: JSON)
    throws
  {
    try store(body, in: record, id: id, of: resource, replacing: record)
    let hasNewLinks = try relate(body, to: id, in: resource, at: time)
    if try hasNewLinks
      || existing(id, in: resource).contains(where: {
        record[$0.key] != $0.value && resource.field(named: $0.key)?.readOnly != true
      })
    {
      try revise(id, in: resource.name, at: time)
    }
  }

  func revise(_ id: Int, in resource: String, at time: JSON) throws {
    guard var record = try tables.record(id, in: resource) else { return }
    record["version"] = .integer((record["version"]?.wholeNumber ?? 0) &+ 1)
    record["updatedAt"] = time
    try overlay.put(record, id: id, in: resource)
  }

  /// The values that a body gives to fields, with each to-one relationship as its key.
  func values(in body: [String: JSON], of resource: CopyResource) -> [String: JSON] {
    var values = body.filter { resource.field(named: $0.key)?.readOnly == false }.mapValues(\.trimmed)
    for relationship in resource.relationships where relationship.storage == .key {
      guard let key = relationship.key, let given = body[relationship.name] else { continue }
      values[key] = given.relatedID.map(JSON.integer) ?? .null
    }
    return values
  }

  /// Stores the body's fields, keys and parts.
  private func store(
    _ body: [String: JSON], in start: [String: JSON], id: Int, of resource: CopyResource, replacing old: [String: JSON]
  )
    throws
  {
    var record = start
    for (name, value) in values(in: body, of: resource) {
      record[name] = value.isObject ? Self.list(record[name] ?? .null, editedBy: value) : value
    }
    for part in resource.relationships where part.storage == .part {
      guard let given = body[part.name] else { continue }
      record[part.name] =
        given.isObject ? .object((record[part.name]?.members ?? [:]).merging(given.members) { $1.trimmed }) : given
    }
    if let dating = resource.dating, record[dating.year]?.isUnset != false, body[dating.year] == nil,
      case .string(let date) = body[dating.date]
    {
      record[dating.year] = Int(date.prefix(4)).map(JSON.integer)
    }
    if let field = resource.fields.first(where: { $0.required && record[$0.name]?.isUnset != false }) {
      throw Problem(code: .invalidBody, status: 422, description: "'\(field.name)' is required. Give it a value.")
    }
    try overlay.put(record, id: id, in: resource.name)
    try moveCounts(of: resource, from: old, to: record)
  }

  private static func list(_ list: JSON, editedBy edit: JSON) -> JSON {
    func folded(_ entry: JSON) -> JSON { if case .string(let text) = entry { .string(text.folded) } else { entry } }
    let removed = Set((edit["remove"]?.elements ?? []).map { folded($0.trimmed) })
    let entries = (list.elements ?? []).filter { !removed.contains(folded($0)) } + (edit["add"]?.trimmed.elements ?? [])
    var seen: Set<JSON> = []
    return .array(entries.filter { seen.insert(folded($0)).inserted })
  }

  // MARK: Deleting

  /// It follows a cascade to children. Anything further is left for the pull to show.
  private func delete(_ id: Int, from first: CopyResource, rule: String?, at time: JSON) throws -> Effect {
    var deleted: [String: Int] = [:]
    var unlinked: [String: Int] = [:]
    var waiting = [(resource: first, id: id)]
    while let (resource, id) = waiting.popLast() {
      guard try tables.holds(id, in: resource.name) else { continue }
      for relationship in resource.relationships where relationship.storage != .key && relationship.storage != .part {
        guard tables.schema.holdsAll(of: relationship, from: resource),
          let target = tables.schema.resource(named: relationship.target)
        else { continue }
        let relatedIDs = try relatedIDs(of: id, across: relationship, of: resource)
        let effectiveRule = (deleted.isEmpty && relationship.toMany ? rule : nil) ?? relationship.deleteRule
        if relationship.storage == .targetKey, effectiveRule == DeleteRule.cascade.rawValue {
          waiting += relatedIDs.map { (target, $0) }
        } else if !relatedIDs.isEmpty, relationship.key.flatMap(target.field)?.required != true {
          try relate([relationship.name: relationship.toMany ? .array([]) : .null], to: id, in: resource, at: time)
          unlinked[relationship.name, default: 0] += relatedIDs.count
        }
      }
      try moveCounts(of: resource, from: try existing(id, in: resource), to: [:])
      try overlay.remove(id, from: resource.name)
      deleted[resource.name, default: 0] += 1
    }
    return .deletion(deleted: deleted, unlinked: unlinked)
  }

  // MARK: Counts

  private func moveCounts(of resource: CopyResource, from old: [String: JSON], to new: [String: JSON]) throws {
    for relationship in resource.relationships where relationship.storage == .key {
      let (before, after) = (
        relationship.key.flatMap { old[$0]?.wholeNumber }, relationship.key.flatMap { new[$0]?.wholeNumber }
      )
      guard before != after else { continue }
      for (id, gain) in [(before, -1), (after, 1)] {
        if let id { try add(gain, toCountOf: relationship.inverse, id: id, in: relationship.target) }
      }
    }
  }

  func add(_ gain: Int, toCountOf relationship: String?, id: Int, in resource: String) throws {
    guard gain != 0,
      let count = relationship.flatMap({ tables.schema.resource(named: resource)?.relationship(named: $0)?.count }),
      var record = try tables.record(id, in: resource)
    else { return }
    record[count] = .integer((record[count]?.wholeNumber ?? 0) + gain)
    try overlay.put(record, id: id, in: resource)
  }
}

extension JSON {
  /// The server stores a text without the spaces around it, and an empty one as unset.
  var trimmed: JSON {
    if let elements { return .array(elements.map(\.trimmed)) }
    guard case .string(let text) = self else { return self }
    let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
    return trimmed.isEmpty ? .null : .string(trimmed)
  }
}

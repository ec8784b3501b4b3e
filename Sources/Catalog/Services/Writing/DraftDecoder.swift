import MarqueeJSON
import MarqueeModel

/// Checks a JSON body against the schema and makes a `Draft` of it. It reports every fault in the body at once.
///
///     let draft = try DraftDecoder.record(["title": "Up", "releaseYear": 2009], of: films, for: .create)
package struct DraftDecoder {
  /// What a body is for, which decides whether it may leave out a required field.
  package enum Purpose: Sendable {
    /// It may match an existing record by its unique field.
    case create
    /// It stands inside a graph, where it may also match by its label.
    case match
    /// It stands inside a graph and has an id, so it only links that record.
    case link
    case replace
    case patch
  }

  package static let depthLimit = 3
  /// The most records that one body may describe or name.
  package static let recordLimit = 250_000
  /// About the most memory that a draft takes, apart from its texts.
  package static let bytesPerRecord = 384

  /// The ids that `$name` stands for in a batch.
  private let references: [String: Int]
  private var faults: [Fault] = []
  private var recordCount = 0

  package static func record(
    _ json: JSONValue, of resource: Resource, for purpose: Purpose, at pointer: JSONPointer = .root,
    references: [String: Int] = [:]
  ) throws -> Draft {
    try decoding(references) { decoder in
      var draft = decoder.record(json, of: resource, at: pointer, depth: 0, purpose: purpose)
      guard purpose == .replace || purpose == .patch, !resource.isPart else { return draft }
      draft.fetchedID = decoder.number(.id, in: json, at: pointer)
      draft.fetchedVersion = decoder.number(.version, in: json, at: pointer)
      draft.fetchedLink = json["link"]?.object
      return draft
    }
  }

  /// One related record: an id, or an object.
  package static func related(_ json: JSONValue, through relationship: Relationship, references: [String: Int]) throws
    -> Draft
  {
    try decoding(references) { $0.related(json, through: relationship, at: .root, depth: 0) }
  }

  /// An array of related records.
  package static func relatedList(_ json: JSONValue, through relationship: Relationship, references: [String: Int])
    throws -> [Draft]
  {
    try decoding(references) { $0.relatedList(json, through: relationship, at: .root, depth: 0) }
  }

  package static func linkAttributes(_ json: JSONValue, of relationship: Relationship) throws -> Assignments {
    try decoding([:]) { $0.linkAttributes(json, of: relationship, at: .root) }
  }

  private static func decoding<T>(_ references: [String: Int], _ work: (inout DraftDecoder) -> T) throws -> T {
    var decoder = DraftDecoder(references: references)
    let result = work(&decoder)
    guard decoder.recordCount <= recordLimit else {
      throw CatalogError(.bodyTooLarge, "The body holds over \(recordLimit) records. Send it in parts, or import it.")
    }
    guard decoder.faults.isEmpty else { throw CatalogError(.invalidBody, faults: decoder.faults) }
    return result
  }

  private var hasGivenUp: Bool { faults.count >= Fault.limit || recordCount > Self.recordLimit }

  private mutating func record(
    _ json: JSONValue, of resource: Resource, at pointer: JSONPointer, depth: Int, purpose: Purpose
  ) -> Draft {
    var draft = Draft(resource, at: pointer)
    guard let object = json.object else {
      faults.append(Fault(at: pointer, "Describe the \(resource.singular) with a JSON object, not \(json.excerpt)."))
      return draft
    }
    var refused: [Field] = []
    for member in object.members where !hasGivenUp {
      if let field = resource.field(named: member.key) {
        if field == .userID { draft.claimedUserID = number(field, in: json, at: pointer) }
        guard field.isWritable else { continue }
        if purpose == .patch, field.isList, let edit = member.value.object {
          draft.listEdits[field] = ListEdit(edit, of: field, at: pointer[field.name], faults: &faults)
          continue
        }
        draft.values[field] = value(member.value, for: field, in: pointer)
        if draft.values[field] == nil { refused.append(field) }
      } else if let relationship = resource.relationship(named: member.key) {
        add(member.value, as: relationship, to: &draft, depth: depth, mayEdit: purpose == .patch)
      } else if member.key == resource.user?.name {
        guard member.value != .null else { continue }
        draft.claimedUserID = (member.value["id"] ?? member.value).integer
        if draft.claimedUserID == nil {
          faults.append(
            Fault(at: pointer[member.key], "A record always belongs to the user who made it. Leave 'user' out."))
        }
      } else if member.key != "link", !MergeReport.memberNames.contains(member.key) {
        let advice = member.key.suggestion(
          from: resource.writableFields.map(\.name) + resource.writableRelationships.map(\.name))
        faults.append(
          Fault(at: pointer[member.key], "\(member.key.quoted) is not a field of \(resource.name). \(advice)"))
      }
    }
    let hasUniqueValue =
      resource.uniqueFields.contains { draft.values.given($0) != nil }
      || resource.uniqueCombinations.contains { !$0.contains(where: draft.lacks) }
    let hasLabel = resource.labelField.flatMap(draft.values.given) != nil
    if purpose == .create && hasUniqueValue || purpose == .match && (hasUniqueValue || hasLabel) { return draft }
    for field in resource.writableFields where field.isRequired && !refused.contains(field) {
      // A child gets its key from the record that it is written in.
      let mayBeLeftOut =
        purpose == .patch || purpose == .link || (purpose == .match && field.holdsID)
        || (purpose == .replace && !resource.replaces(field))
      if draft.lacks(field), !mayBeLeftOut || draft.values[field] != nil {
        faults.append(.required(field, in: pointer))
      }
    }
    return draft
  }

  private mutating func value(_ json: JSONValue, for field: Field, in pointer: JSONPointer) -> Value? {
    do {
      if field.holdsID, let name = json.string, name.hasPrefix("$") { return .integer(try reference(name)) }
      return try field.value(from: json)
    } catch {
      faults.append(Fault(at: pointer[field.name], error.sentence(about: field.name)))
      return nil
    }
  }

  /// Reads a read-only number of an object. It is `nil` if it is left out, `null` or faulty.
  private mutating func number(_ field: Field, in json: JSONValue, at pointer: JSONPointer) -> Int? {
    guard let given = json[field.name], given != .null else { return nil }
    return value(given, for: field, in: pointer)?.integer
  }

  private func reference(_ name: String) throws(InvalidValue) -> Int {
    guard let id = references[String(name.dropFirst())] else {
      throw InvalidValue("is \(name.quoted), but no earlier operation of a batch has that 'ref'")
    }
    return id
  }

  /// Reads the member of a record that names a relationship.
  private mutating func add(
    _ json: JSONValue, as relationship: Relationship, to draft: inout Draft, depth: Int, mayEdit: Bool
  ) {
    let pointer = draft.pointer[relationship.name]
    var related = Draft.Related(relationship, [])
    if relationship.leadsOutOfCatalog, json["data"]?.array == nil || json["next"] == nil {
      let cause =
        "'\(relationship.name)' holds users' own records, which are written only from their side. "
        + "Leave it out, and write the \(relationship.target.singular) by itself."
      return faults.append(Fault(at: pointer, cause))
    } else if json == .null {
      return draft.related.append(related)
    } else if relationship.target.isPart {
      related.drafts = [record(json, of: relationship.target, at: pointer, depth: depth, purpose: .patch)]
    } else if depth >= Self.depthLimit {
      return faults.append(
        Fault(at: pointer, "A body holds relationships \(Self.depthLimit) deep at most. Send the rest apart."))
    } else if !relationship.isToMany {
      related.drafts = [self.related(json, through: relationship, at: pointer, depth: depth + 1)]
    } else if let data = json["data"], data.array != nil, let next = json["next"] {
      let known = ["data", "filtered", "next", "total"]
      for key in json.object?.members.map(\.key) ?? [] where !known.contains(key) && !hasGivenUp {
        let cause = "An included page has no \(key.quoted). To edit the links, send the edit in place of the page."
        faults.append(Fault(at: pointer[key], cause))
      }
      let drafts = relatedList(data, through: relationship, at: pointer["data"], depth: depth + 1)
      let isComplete = next == .null && json["filtered"] != true
      return draft.pages.append(Draft.Page(relationship: relationship, drafts: drafts, isComplete: isComplete))
    } else if mayEdit, let edit = json.object {
      related = self.edit(edit, of: relationship, at: pointer, depth: depth + 1)
    } else {
      related.drafts = relatedList(json, through: relationship, at: pointer, depth: depth + 1)
    }
    draft.related.append(related)
  }

  /// Reads `{"remove": […], "add": […]}`.
  private mutating func edit(_ object: JSONObject, of relationship: Relationship, at pointer: JSONPointer, depth: Int)
    -> Draft.Related
  {
    var lists: [String: [Draft]] = [:]
    for member in object.members where !hasGivenUp {
      guard ListEdit.keys.contains(member.key) else {
        faults.append(ListEdit.unknownKey(member.key, at: pointer))
        continue
      }
      guard member.value != .null else { continue }
      lists[member.key] = relatedList(member.value, through: relationship, at: pointer[member.key], depth: depth)
    }
    for (json, removal) in zip(object["remove"]?.array ?? [], lists["remove"] ?? [])
    where json.object != nil && removal.id == nil {
      faults.append(Fault(at: removal.pointer, "Give the id of the \(relationship.target.singular) to remove."))
    }
    var related = Draft.Related(relationship, lists["add"] ?? [])
    related.removals = lists["remove"] ?? []
    return related
  }

  private mutating func relatedList(
    _ json: JSONValue, through relationship: Relationship, at pointer: JSONPointer, depth: Int
  ) -> [Draft] {
    guard let elements = json.array else {
      faults.append(
        Fault(at: pointer, "'\(relationship.name)' must be an array of ids or objects, not \(json.excerpt)."))
      return []
    }
    guard elements.count <= QueryLimits.recordsInAnswer else {
      faults.append(
        Fault(
          at: pointer,
          "'\(relationship.name)' may list \(QueryLimits.recordsInAnswer) records at most. Send it in parts."))
      return []
    }
    recordCount += elements.count
    return elements.enumerated().compactMap { index, element in
      hasGivenUp ? nil : related(element, through: relationship, at: pointer[index], depth: depth)
    }
  }

  private mutating func related(
    _ json: JSONValue, through relationship: Relationship, at pointer: JSONPointer, depth: Int
  ) -> Draft {
    let target = relationship.target
    guard json.object != nil else {
      let id = json.string.flatMap { $0.hasPrefix("$") ? try? reference($0) : nil } ?? json.integer
      if id ?? 0 < 1 {
        let example = "{\"\((target.labelField ?? .id).name)\": …}"
        let hint = json.string?.hasPrefix("$") == true ? " No earlier operation of a batch has that 'ref'." : ""
        faults.append(
          Fault(
            at: pointer,
            "Give the \(target.singular) as an id or as an object such as \(example), not \(json.excerpt).\(hint)"))
      }
      return Draft(target, at: pointer, id: id)
    }
    var draft: Draft
    if json["id"] ?? .null != .null {
      draft = record(json, of: target, at: pointer, depth: depth, purpose: .link)
      draft.id = number(.id, in: json, at: pointer)
      draft.hasIDMember = true
    } else {
      draft = record(json, of: target, at: pointer, depth: depth, purpose: .match)
    }
    if let link = json["link"], link != .null {
      draft.link = linkAttributes(link, of: relationship, at: pointer["link"])
    }
    if let place = target.matchRule.place, relationship.key == place.series { draft.expectedKind = place.kinds.series }
    return draft
  }

  private mutating func linkAttributes(_ json: JSONValue, of relationship: Relationship, at pointer: JSONPointer)
    -> Assignments
  {
    var attributes = Assignments()
    guard let object = json.object else {
      faults.append(Fault(at: pointer, "Give a link's attributes as a JSON object, not \(json.excerpt)."))
      return attributes
    }
    let known = relationship.junction?.fields ?? []
    for member in object.members where !hasGivenUp {
      if let field = known.first(where: { $0.name == member.key }) {
        attributes[field] = value(member.value, for: field, in: pointer)
        if field.isRequired, attributes[field]?.isSet == false { faults.append(.required(field, in: pointer)) }
      } else {
        let advice = member.key.suggestion(from: known.map(\.name))
        faults.append(
          Fault(
            at: pointer[member.key], "Links of \(relationship.qualifiedName) have no \(member.key.quoted). \(advice)"))
      }
    }
    return attributes
  }
}

extension Fault {
  static func required(_ field: Field, in pointer: JSONPointer) -> Fault {
    guard !field.holdsID else {
      let cause = "'\(field.name)' is required. Give an id, or describe the record as '\(field.name.dropLast(2))'."
      return Fault(at: pointer[field.name], cause)
    }
    let isFreeText = field.kind.takesAnyText || field.isList
    let wanted = field.kind.expectation + (isFreeText ? " that is not empty" : "")
    return Fault(at: pointer[field.name], "'\(field.name)' is required. Give it \(wanted).")
  }
}

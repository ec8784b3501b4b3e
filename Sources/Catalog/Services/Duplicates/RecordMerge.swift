import MarqueeJSON
import MarqueeModel

/// Merges duplicates into one record, the survivor, through ordinary mutations. The survivor keeps its values, and
/// fills its unset fields from each duplicate in turn. The values that it cannot keep are listed in the report.
struct RecordMerge {
  private let stream: MutationStream
  /// The values that the request sets after the merge. The client has chosen them, so a duplicate's value in one of
  /// these fields is not reported as lost.
  private let chosenValues: Assignments
  var report = MergeReport()

  private var store: any CatalogWriter { stream.store }
  private var links: LinkEditor { LinkEditor(stream: stream) }

  init(stream: MutationStream, chosenValues: Assignments = Assignments()) {
    self.stream = stream
    self.chosenValues = chosenValues
  }

  /// - Parameter ids: The survivor, and then its duplicates.
  mutating func run(_ ids: [Int], of resource: Resource) throws {
    for id in ids.dropFirst() {
      try merge(try store.existing(resource, id: id), into: ids[0])
      report.mergedCount += 1
    }
  }

  /// The duplicate is deleted before the survivor takes its values, because some of them may be unique.
  private mutating func merge(_ duplicate: Record, into survivorID: Int) throws {
    let resource = duplicate.resource
    var parts = Draft(resource)
    for relationship in resource.relationships where relationship.key == nil {
      guard !relationship.leadsOutOfCatalog else {
        try OthersRecords(stream: stream).move(across: relationship, from: duplicate.id, to: survivorID)
        continue
      }
      guard let relations = try Relations.read(relationship, of: [duplicate.id], in: store)[duplicate.id] else {
        continue
      }
      if let part = relations.part {
        parts.related.append(Draft.Related(relationship, [try draft(of: part, across: relationship, for: survivorID)]))
      } else {
        try move(relations, from: duplicate.id, to: survivorID)
      }
    }
    try MergeService(stream: stream).retire(duplicate, into: survivorID)
    let survivor = try store.existing(resource, id: survivorID)
    let merged = try combining(survivor, with: duplicate)
    let changes = Assignments(resource.writableFields.filter { merged[$0] != survivor[$0] }.map { ($0, merged[$0]) })
    // Store the update even if it has no changes, so that the merge appears in the survivor's history.
    try stream.apply([.update(before: survivor, changes: changes, parts: [])])
    if !parts.related.isEmpty { try RecordEditor(stream: stream).update([survivorID], from: parts, merge: .fill) }
    try keepOrReportValues(of: duplicate, thatAreNotIn: merged)
  }

  // MARK: Values

  private func combining(_ survivor: Record, with duplicate: Record) throws -> Record {
    let resource = survivor.resource
    var merged = survivor
    for field in resource.writableFields where !field.isList && !survivor[field].isSet {
      let pointsAtEither =
        resource.relationships.contains { $0.key == field && $0.target == resource }
        && [survivor.id, duplicate.id].contains(duplicate[field].integer)
      if !pointsAtEither { merged[field] = duplicate[field] }
    }
    if resource.isOwned {
      for field in resource.writableFields where field.isLongText {
        merged[field] = try field.joining(paragraphs: duplicate[field], to: survivor[field])
      }
      // What the survivor gains from a private record must stay private.
      if !duplicate.isShared { merged[.shared] = duplicate[.shared] }
    }
    let ownNames = Set(merged.titles.map(\.folded))
    for field in resource.writableFields where field.isList {
      var additions = duplicate[field].list
      if field == resource.matchRule.otherNames {
        additions = (duplicate.titles + additions).filter { !ownNames.contains($0.folded) }
      }
      merged[field] = try ListEdit(additions: additions).applied(to: survivor[field].list, of: field, at: .root)
    }
    return merged
  }

  /// Reports the duplicate's values that the survivor did not take. A related record is linked instead if the import
  /// rules have an overflow for it: the duplicate's studio becomes a co-studio.
  private mutating func keepOrReportValues(of duplicate: Record, thatAreNotIn merged: Record) throws {
    let resource = duplicate.resource
    for field in resource.writableFields where !field.isList && chosenValues[field] == nil {
      let value = duplicate[field]
      let isOtherName = resource.matchRule.otherNames != nil && field.traits.contains(.searchedFirst)
      let isCombined = resource.isOwned && (field.isLongText || field == .shared)
      guard value.isSet, !value.isAlike(merged[field]), !isOtherName, !isCombined else { continue }
      if let overflow = store.schema.overflow(of: field, in: resource), let id = value.integer {
        try links.put(id, through: overflow, to: merged.id, values: Assignments(), merge: .fill)
      } else {
        report.noteLoss(of: field.json(of: value), in: field.name, from: duplicate.id)
      }
    }
  }

  private mutating func draft(of part: Record, across relationship: Relationship, for survivorID: Int) throws -> Draft {
    let kept = try store.record(part.resource, id: survivorID)
    var draft = Draft(part.resource)
    for field in part.resource.writableFields where part[field].isSet {
      draft.values[field] = part[field]
      guard let keptValue = kept?[field], keptValue.isSet, !keptValue.isAlike(part[field]) else { continue }
      report.noteLoss(of: field.json(of: part[field]), in: "\(relationship.name).\(field.name)", from: part.id)
    }
    return draft
  }

  // MARK: Links

  /// A link between the two records themselves is dropped.
  mutating func move(_ relations: Relations, from id: Int, to survivorID: Int) throws {
    let relationship = relations.relationship
    func isMoved(_ targetID: Int) -> Bool {
      relationship.target != relationship.source || (targetID != id && targetID != survivorID)
    }
    for targetID in relations.targetIDs where !isMoved(targetID) {
      report.noteLoss(of: JSONValue(targetID), in: relationship.name, from: id)
    }
    guard case .junction(let junction, let end) = relationship.storage else {
      return try moveKeys(of: relations.targetIDs.filter(isMoved), across: relationship, to: survivorID)
    }
    // In a list that the duplicate owns, its links go after the survivor's. In a list that another record owns, the
    // survivor takes the duplicate's position.
    let goesLast =
      try end == .owner
      && junction.position.map { try store.highest($0, in: junction, ownerID: survivorID) > 0 } == true
    for (targetID, link) in zip(relations.targetIDs, relations.links) where isMoved(targetID) {
      var values = Assignments(Array(zip(junction.fields, link.values)))
      if goesLast, let position = junction.position { values[position] = nil }
      if let known = try store.link(relationship, from: survivorID, to: targetID) {
        values = try combining(known, with: link, across: relationship, from: id, to: targetID)
      }
      try links.put(targetID, through: relationship, to: survivorID, values: values, merge: .fill)
    }
  }

  private func moveKeys(of targetIDs: [Int], across relationship: Relationship, to survivorID: Int) throws {
    if !relationship.isToMany, !targetIDs.isEmpty,
      let partner = try store.relatedIDs(across: relationship, of: survivorID).first
    {
      let cause =
        "Both \(relationship.source.name) have a \(relationship.name), and a record can have only one. Unlink one of them first."
      throw CatalogError(
        .cardinality, cause,
        facts: .records(try store.records(relationship.target, ids: [partner] + targetIDs), total: 2))
    }
    try links.point(targetIDs, of: relationship, at: survivorID)
  }

  /// The values that the survivor's link gains from the duplicate's link to the same record. Lists and roles are
  /// joined.
  private mutating func combining(
    _ known: Link, with moved: Link, across relationship: Relationship, from id: Int, to targetID: Int
  ) throws -> Assignments {
    var gained = Assignments()
    for field in known.junction.fields where moved[field].isSet && field != known.junction.position {
      if !known[field].isSet || field.isList {
        gained[field] = moved[field]
      } else if field == store.schema.importRules.credit?.role {
        gained[field] = try field.joining(role: moved[field].text ?? "", to: known[field].text ?? "", at: .root)
      } else if field.isLongText, known.junction.resource(at: .owner).isOwned {
        gained[field] = try field.joining(paragraphs: moved[field], to: known[field])
      } else if !known[field].isAlike(moved[field]) {
        let name = "\(relationship.name).link.\(field.name)"
        report.noteLoss(of: field.json(of: moved[field]), in: name, from: id, linkedTo: targetID)
      }
    }
    return gained
  }
}

extension Field {
  /// Joins two long texts that differ. Throws if the result is too long for the field.
  fileprivate func joining(paragraphs added: Value, to known: Value) throws -> Value {
    guard let text = known.text, let more = added.text else { return known.isSet ? known : added }
    do { return text.contains(more) ? known : try value(from: .string("\(text)\n\n\(more)")) } catch {
      let cause = "With both texts joined, \(error.sentence(about: name)) Shorten one of the two first."
      throw CatalogError(.invalidBody, faults: [Fault(at: JSONPointer.root[name], cause)])
    }
  }
}

extension Record {
  /// The record's label and its other names that are not in lists, such as `title` and `originalTitle`.
  fileprivate var titles: [String] {
    resource.nameFields.compactMap { self[$0].text }
  }
}

extension Schema {
  /// The relationship that takes a second value for a key, such as `coStudios` for `studioId`.
  func overflow(of key: Field, in resource: Resource) -> Relationship? {
    guard let relationship = resource.relationships.first(where: { $0.key == key }) else { return nil }
    return importRules.rules(for: resource.name).overflows[relationship.name].flatMap(resource.relationship(named:))
  }
}

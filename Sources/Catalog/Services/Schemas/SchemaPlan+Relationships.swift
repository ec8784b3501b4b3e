import MarqueeJSON
import MarqueeModel

extension SchemaPlan {
  mutating func compare(
    _ earlier: RelationshipDeclaration?, in before: Resource?, with declared: RelationshipDeclaration,
    in resource: Resource,
    at pointer: JSONPointer
  ) throws {
    guard let earlier, let source = before?.relationship(named: earlier.name),
      let target = resource.relationship(named: declared.name)
    else { return add(.add, at: pointer) }
    if source.name != target.name { add(.rename, at: pointer, records: try store.count(source.holders)) }
    if let inverse = source.inverse, inverse.name != declared.inverse.name {
      add(.rename, at: pointer["inverse"], records: try store.count(inverse.holders))
    }
    if earlier.visibility != declared.visibility { changesVisibility = true }
    let hasOtherCounts = [(source, target), (source.inverse, target.inverse)].contains {
      $0?.counter?.name != $1?.counter?.name
    }
    if earlier.kind != declared.kind || earlier.isOrdered != declared.isOrdered {
      add(.convert, at: pointer, records: try linkCount(of: source))
      try checkCardinality(across: source, as: declared, at: pointer["kind"])
    } else if hasOtherCounts || earlier.side.rules != declared.side.rules
      || earlier.inverse.rules != declared.inverse.rules || earlier.allowsLoops != declared.allowsLoops
      || earlier.isRequired != declared.isRequired || earlier.visibility != declared.visibility
    {
      add(.change, at: pointer)
    }
    try removeLinkFields(of: earlier, across: source, thatAreNotIn: declared, at: pointer)
    let conversions = try surveyLinkFields(
      of: earlier, across: source, as: declared, across: target, at: pointer["link"])
    if earlier.lineage.storageNumber != declared.lineage.storageNumber {
      moves.append(LinkMove(old: source, new: target, conversions: conversions))
    }
  }

  private func linkCount(of relationship: Relationship) throws -> Int {
    var count = 0
    try store.forEachLink(across: relationship) { _, _, _ in count += 1 }
    return count
  }

  private mutating func checkCardinality(
    across old: Relationship, as declared: RelationshipDeclaration, at pointer: JSONPointer
  ) throws {
    let sides = [
      (declared.name, declared.kind.isToMany, old), (declared.inverse.name, declared.kind.isFromMany, old.inverse),
    ]
    for (name, isToMany, side) in sides where !isToMany {
      guard let side else { continue }
      var crowded = Offenders()
      var lastID: Int?
      try store.forEachLink(across: side) { id, _, _ in
        if id == lastID { crowded.add(id) }
        lastID = id
      }
      try refuse(
        crowded, of: side.source, at: pointer,
        "'\(name)' would hold one record, but holds several for", advice: "Unlink all but one of each first.")
    }
  }

  private mutating func removeLinkFields(
    of earlier: RelationshipDeclaration, across old: Relationship, thatAreNotIn declared: RelationshipDeclaration,
    at pointer: JSONPointer
  ) throws {
    var gone = earlier.linkFields.filter { declared.linkFields.succeeded(by: $0) == nil }.map {
      ($0.name, pointer["link"][$0.name])
    }
    if let position = earlier.position, !declared.isOrdered { gone.append((position.name, pointer["ordered"])) }
    for (name, pointer) in gone {
      guard let holders = old.holders(ofLinkField: name) else { continue }
      try remove(at: pointer, heldBy: holders, "would lose values in the links of")
    }
  }

  /// Tries the new link fields on the stored links, in one pass. Returns the conversion of each field.
  private mutating func surveyLinkFields(
    of earlier: RelationshipDeclaration, across old: Relationship, as declared: RelationshipDeclaration,
    across new: Relationship,
    at pointer: JSONPointer
  ) throws -> [Conversion] {
    var fields: [(declared: FieldDeclaration, earlier: FieldDeclaration?, survey: ValueSurvey)] = []
    for field in declared.linkFields {
      guard let target = new.junction?.field(named: field.name) else { continue }
      let predecessor = earlier.linkFields.succeeded(by: field)
      let source = predecessor.flatMap { old.junction?.field(named: $0.name) }
      fields.append((field, predecessor, ValueSurvey(Conversion(from: source, to: target))))
    }
    let surveyed = fields.indices.filter { fields[$0].declared.needsSurvey(after: fields[$0].earlier) }
    if !surveyed.isEmpty {
      try store.forEachLink(across: old) { sourceID, _, link in
        for index in surveyed {
          fields[index].survey.add(fields[index].survey.conversion.source.flatMap { link?[$0] } ?? .null, of: sourceID)
        }
      }
    }
    for (field, predecessor, survey) in fields {
      if let name = predecessor?.name, name != field.name, let holders = old.holders(ofLinkField: name) {
        add(.rename, at: pointer[field.name], records: try store.count(holders))
      }
      try finish(survey, of: field, after: predecessor, in: old.source, at: pointer[field.name], holder: " links of")
    }
    return fields.map(\.survey.conversion)
  }
}

extension Relationship {
  /// The records that have a link in which a field is set.
  fileprivate func holders(ofLinkField name: String) -> Selection? {
    guard let junction, let field = junction.field(named: name) else { return nil }
    return Selection(source, where: .some(self, .link(junction, field, .isSet)))
  }
}

import CatalogModel
import JSON

/// A link as it is held while its relationship changes its storage.
struct MovedLink {
  let sourceID: Int
  let targetID: Int
  var values = Assignments()
}

extension SchemaPlan {
  mutating func compare(
    _ earlier: OwnRelationship?, in before: Resource?, with declared: OwnRelationship, in resource: Resource,
    at pointer: JSONPointer
  ) throws {
    guard let earlier, let source = before?.relationship(named: earlier.name),
      let target = resource.relationship(named: declared.name)
    else { return add(.add, at: pointer) }
    if source.name != target.name { add(.rename, at: pointer, records: try store.count(source.holders)) }
    if let inverse = source.inverse, inverse.name != declared.inverse.name {
      add(.rename, at: pointer["inverse"], records: try store.count(inverse.holders))
    }
    let hasOtherCounts = [(source, target), (source.inverse, target.inverse)].contains {
      $0?.counter?.name != $1?.counter?.name
    }
    let isMoved = earlier.lineage.storageNumber != declared.lineage.storageNumber
    let needsLinks =
      isMoved || declared.linkFields.contains { $0.needsSurvey(after: earlier.linkFields.succeeded(by: $0)) }
    var links = needsLinks ? try readLinks(of: source) : []

    if earlier.kind != declared.kind || earlier.isOrdered != declared.isOrdered {
      add(.convert, at: pointer, records: links.count)
      try checkCardinality(of: links, across: source, as: declared, at: pointer["kind"])
    } else if hasOtherCounts || earlier.side.rules != declared.side.rules
      || earlier.inverse.rules != declared.inverse.rules || earlier.allowsLoops != declared.allowsLoops
    {
      add(.change, at: pointer)
    }
    try removeLinkFields(of: earlier, across: source, thatAreNotIn: declared, at: pointer)
    try convert(&links, of: earlier, across: source, to: declared, across: target, at: pointer["link"])
    if isMoved { moves.append((target, links)) }
  }

  private func readLinks(of relationship: Relationship) throws -> [MovedLink] {
    var links: [MovedLink] = []
    if let junction = relationship.junction {
      try store.forEachLink(junction) { link in
        links.append(
          MovedLink(
            sourceID: link.key.ownerID, targetID: link.key.memberID,
            values: Assignments(Array(zip(junction.fields, link.values)))))
      }
    } else if let key = relationship.key {
      try store.forEachValue(of: key, in: relationship.source) { id, value in
        if let other = value.integer { links.append(MovedLink(sourceID: id, targetID: other)) }
      }
    } else {
      try store.forEachValue(of: relationship.targetKey, in: relationship.target) { id, value in
        if let other = value.integer { links.append(MovedLink(sourceID: other, targetID: id)) }
      }
    }
    return links
  }

  private mutating func checkCardinality(
    of links: [MovedLink], across old: Relationship, as declared: OwnRelationship, at pointer: JSONPointer
  ) throws {
    let sides = [
      (declared.name, declared.kind.isToMany, old.source, links.map(\.sourceID)),
      (declared.inverse.name, declared.kind.isFromMany, old.target, links.map(\.targetID)),
    ]
    for (name, isToMany, resource, ids) in sides where !isToMany {
      let crowded = Dictionary(ids.map { ($0, 1) }, uniquingKeysWith: +).filter { $0.value > 1 }.keys.sorted()
      try refuse(
        Offenders(ids: Array(crowded.prefix([Record].listedInError)), of: crowded.count), of: resource, at: pointer,
        "'\(name)' would hold one record, but holds several for", advice: "Unlink all but one of each first.")
    }
  }

  private mutating func removeLinkFields(
    of earlier: OwnRelationship, across old: Relationship, thatAreNotIn declared: OwnRelationship,
    at pointer: JSONPointer
  ) throws {
    var gone = earlier.linkFields.filter { declared.linkFields.succeeded(by: $0) == nil }.map {
      ($0.name, pointer["link"][$0.name])
    }
    if earlier.isOrdered, !declared.isOrdered { gone.append((OwnRelationship.positionName, pointer["ordered"])) }
    for (name, pointer) in gone {
      guard let holders = old.holders(ofLinkField: name) else { continue }
      try remove(at: pointer, heldBy: holders, "would lose values in the links of")
    }
  }

  /// Gives each link the values of the new relationship's fields in place of the old one's.
  private mutating func convert(
    _ links: inout [MovedLink], of earlier: OwnRelationship, across old: Relationship, to declared: OwnRelationship,
    across new: Relationship, at pointer: JSONPointer
  ) throws {
    var converted = links.map { link in
      guard let position = new.junction?.position, let value = old.junction?.position.flatMap({ link.values[$0] })
      else { return Assignments() }
      return Assignments([(position, value)])
    }
    for field in declared.linkFields {
      guard let target = new.junction?.field(named: field.name) else { continue }
      let predecessor = earlier.linkFields.succeeded(by: field)
      let source = predecessor.flatMap { old.junction?.field(named: $0.name) }
      if let source, source.name != target.name, let holders = old.holders(ofLinkField: source.name) {
        add(.rename, at: pointer[field.name], records: try store.count(holders))
      }
      var survey = ValueSurvey(Conversion(from: predecessor, as: source, to: field, as: target))
      for (index, link) in links.enumerated() {
        converted[index][target] = survey.add(source.flatMap { link.values[$0] } ?? .null, of: link.sourceID)
      }
      try finish(survey, of: field, after: predecessor, in: old.source, at: pointer[field.name], holder: " links of")
    }
    for index in links.indices { links[index].values = converted[index] }
  }
}

extension Relationship {
  /// The records that have a link in which a field is set.
  fileprivate func holders(ofLinkField name: String) -> Selection? {
    guard let junction, let field = junction.field(named: name) else { return nil }
    return Selection(source, where: .some(self, .link(junction, field, .isSet)))
  }
}

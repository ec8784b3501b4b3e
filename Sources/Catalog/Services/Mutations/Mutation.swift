import MarqueeModel

/// One change to the catalog's records or links, with what was there before it and what is there after.
///
/// Every write comes down to these five, be it a request, an import, a merge or an undo. Adding an actor who is new to
/// the catalog is a `create` of the person, and then a `link`.
package enum Mutation {
  /// - Parameter formerSurvivorID: Set when an undo restores a record that a merge had deleted. It is the id of the
  ///   record that it had been merged into.
  case create(Record, parts: [PartChange], formerSurvivorID: Int? = nil)
  case update(before: Record, changes: Assignments, parts: [PartChange])
  /// The record's parts and links are deleted with it, and get no mutations of their own. `relations` leaves out the
  /// relationships whose key is a field of the record, such as a film's studio.
  case delete(Record, relations: [Relations], mergedInto: Int? = nil)
  /// A new link, or one that is given other values.
  case link(before: Link?, after: Link)
  case unlink(Link)
}

/// A change to a part of a record, such as a film's artwork. It counts as a change to a field of that record.
package struct PartChange {
  package let relationship: Relationship
  package let before: Record?
  package let after: Record?
}

/// What one record is related to across one relationship.
package struct Relations {
  package let relationship: Relationship
  package var links: [Link] = []
  /// The ids of the related records, unless they are parts.
  package var targetIDs: [Int] = []
  package var part: Record?
  /// Set when the record is deleted under `noAction`, which leaves its links where they are.
  package var isLeftInPlace = false

  /// Reads the relations of several records at once, by the record's id. A record that is related to nothing may have
  /// no entry.
  static func read(_ relationship: Relationship, of ids: [Int], in store: any CatalogReader) throws -> [Int: Relations]
  {
    var found: [Int: Relations] = [:]
    let empty = Relations(relationship: relationship)
    switch relationship.storage {
    case .keyOnSource(let key):
      // Earlier in a batch, a delete under `noAction` may have left a key that points at nothing.
      let keys = try store.records(relationship.source, ids: ids).compactMap { record in
        record[key].integer.map { (record.id, $0) }
      }
      let existing =
        keys.isEmpty
        ? [] : Set(try store.ids(of: Selection(relationship.target, where: .field(.id, isIn: keys.map(\.1)))))
      for (id, target) in keys where existing.contains(target) { found[id, default: empty].targetIDs = [target] }
    case .keyOnTarget(let key):
      let targets = Selection(relationship.target, where: .field(key, isIn: ids))
      try store.visitAll(in: targets, sort: .byID, as: Shape(relationship.target, fields: [key])) { row, layout in
        for (field, column) in layout.fields where field == key {
          found[try row.integer(at: column), default: empty].targetIDs.append(try row.integer(at: layout.idColumn))
        }
      }
    case .junction(let junction, let end):
      for link in try store.links(junction, at: end, ids: ids) {
        found[link.key.id(at: end), default: empty].links.append(link)
        found[link.key.id(at: end), default: empty].targetIDs.append(link.key.id(at: end.other))
      }
    case .part:
      for part in try store.records(relationship.target, ids: ids) { found[part.id, default: empty].part = part }
    }
    return found
  }
}

extension Mutation {
  /// The record that the mutation is about. For a link, that is the link's owner.
  var subject: (resource: Resource, id: Int) {
    switch self {
    case .create(let record, _, _), .update(let record, _, _), .delete(let record, _, _): (record.resource, record.id)
    case .link(_, let link), .unlink(let link): (link.junction.resource(at: .owner), link.key.ownerID)
    }
  }

  /// The links that other records own and that this delete removes. Deleting a person, for example, removes links that
  /// films own.
  var linksLostByOwners: [Link] {
    guard case .delete(_, let relations, _) = self else { return [] }
    return relations.flatMap { each -> [Link] in
      guard !each.isLeftInPlace, case .junction(_, from: .member) = each.relationship.storage else { return [] }
      return each.links
    }
  }

  /// Visits each record whose relationship the mutation touches, with the number of related records that it gains.
  /// That number is 0 if a link only gets other values, or if the relationship is to-one.
  func forEachTouchedRelationship(_ visit: (Relationship, _ id: Int, _ gain: Int) -> Void) {
    func visitKeys(of record: Record, before: (Field) -> Value?, after: (Field) -> Value?) {
      for relationship in record.resource.relationships {
        guard let key = relationship.key, let inverse = relationship.inverse, let new = after(key) else { continue }
        visit(relationship, record.id, 0)
        if let id = before(key)?.integer { visit(inverse, id, -1) }
        if let id = new.integer { visit(inverse, id, 1) }
      }
    }
    func visitEnds(of link: Link, gain: Int, except skipped: Relationship? = nil) {
      for relationship in link.junction.relationships where relationship != skipped {
        if case .junction(_, let end) = relationship.storage { visit(relationship, link.key.id(at: end), gain) }
      }
    }
    switch self {
    case .create(let record, _, _):
      visitKeys(of: record, before: { _ in nil }, after: { record[$0] })
    case .update(let record, let changes, let parts):
      visitKeys(of: record, before: { record[$0] }, after: { changes[$0] })
      for part in parts { visit(part.relationship, record.id, 0) }
    case .delete(let record, let relations, _):
      visitKeys(of: record, before: { record[$0] }, after: { _ in .null })
      for each in relations where !each.isLeftInPlace {
        for link in each.links { visitEnds(of: link, gain: -1, except: each.relationship) }
      }
    case .link(let before, let after): visitEnds(of: after, gain: before == nil ? 1 : 0)
    case .unlink(let link): visitEnds(of: link, gain: -1)
    }
  }
}

extension Record {
  package func applying(_ changes: Assignments) -> Record {
    var record = self
    for (field, value) in changes.pairs { record[field] = value }
    return record
  }
}

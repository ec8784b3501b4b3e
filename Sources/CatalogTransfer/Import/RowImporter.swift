import Catalog
import CatalogModel

/// Stores the rows of one file through the same services as single requests.
struct RowImporter {
  private let work: UnitOfWork
  private let options: ImportOptions
  private let matcher: Matcher
  private let merge: Merge
  /// Hashes of the links whose roles this file has given, to which its later rows add.
  private var givenRoles: Set<Int> = []
  /// The rows of one record tend to come together.
  private var last: (record: Draft, id: Int)?

  init(_ work: UnitOfWork, options: ImportOptions) {
    self.work = work
    self.options = options
    matcher = work.stream.matcher
    matcher.forgetClaims()
    merge = .importing(overwrites: options.overwrites)
  }

  /// Stores a row, or returns why it is skipped. Everything is matched first, so that a skipped row leaves nothing.
  mutating func store(_ row: RecordRow) throws -> String? {
    let target = options.target
    let knownID = last.flatMap { $0.record.describesSame(as: row.record) ? $0.id : nil }
    let match: Record?
    let linkedMatches: [[Record?]]
    do {
      try work.records.checkReferences(in: (knownID == nil ? [row.record] : []) + row.linked.joined())
      match = knownID == nil ? try matcher.match(row.record, honorsClaims: true) : nil
      guard knownID != nil || match != nil || row.record.values[target.label] != nil else {
        return "The row has no \(target.label.name)."
      }
      if knownID == nil, match == nil, let missing = row.record.missingField {
        return "The row has no \(missing.name)."
      }
      linkedMatches = try zip(target.toMany, row.linked).map { relationship, drafts in
        let parent = (knownID ?? match?.id).flatMap { Matcher.Parent(relationship, id: $0) }
        return try drafts.map { try matcher.match($0, in: parent) }
      }
    } catch let error as CatalogError where [.ambiguousMatch, .duplicate, .invalidBody].contains(error.kind) {
      return error.message { [options] remedy in
        // A row has no place for an id.
        if case .nameByID = remedy {
          "Tell them apart by \(target.rules.distinguishingFields)."
        } else {
          options.wording(remedy)
        }
      }
    }

    let id = try knownID ?? work.graphs.store(row.record, as: match, merge: merge).id
    last = (row.record, id)
    if knownID == nil { try matcher.claim(id, for: row.record) }
    for (place, relationship) in target.toMany.enumerated() {
      let role = relationship == target.creditRelationship ? row.role : nil
      try link(row.linked[place], matches: linkedMatches[place], through: relationship, to: id, role: role)
    }
    try work.settleCountsIfMany()
    return nil
  }

  private mutating func link(
    _ drafts: [Draft], matches: [Record?], through relationship: Relationship, to parentID: Int, role: String?
  ) throws {
    var names: Set<String> = []
    for (draft, var match) in zip(drafts, matches) {
      // The row may name a record twice, and has then stored it since it was matched.
      if drafts.count > 1 {
        let name = draft.resource.labelField.flatMap { draft.values[$0]?.text }
        let isRepeated = name.map { !names.insert($0.folded).inserted } ?? false
        if isRepeated || draft.resource.uniqueFields.contains(where: { draft.values[$0] != nil }) {
          match = try matcher.match(draft, in: Matcher.Parent(relationship, id: parentID))
        }
      }
      let id = try draft.id ?? work.graphs.store(draft.placed(in: relationship.targetView), as: match, merge: merge).id
      var (values, merge) = (draft.link, merge)
      if let role, let field = options.target.rules.credit?.role, values[field] == nil,
        let key = Link.Key(relationship, from: parentID, to: id)
      {
        (values[field], merge) = try adding(role, as: field, to: key)
      }
      try work.links.put(id, through: relationship, to: parentID, values: values, merge: merge)
    }
  }

  /// Several roles that one file gives a link are joined. A role from before the import is a stored value like any other.
  private mutating func adding(_ role: String, as field: Field, to link: Link.Key) throws -> (
    role: Value?, merge: Merge
  ) {
    let key = link.hashValue
    guard let stored = try work.store.link(link)?[field].text else {
      givenRoles.insert(key)
      return (.text(role), merge)
    }
    let isKnown = " / \(stored.folded) / ".contains(" / \(role.folded) / ")
    if !isKnown, givenRoles.contains(key), let joined = try? field.value(from: .string("\(stored) / \(role)")) {
      return (joined, .importing(overwrites: true))
    }
    if isKnown || merge.overwrites { givenRoles.insert(key) }
    return (isKnown ? nil : .text(role), merge)
  }
}

extension Draft {
  fileprivate func describesSame(as other: Draft) -> Bool {
    id == other.id && values == other.values
      && related.elementsEqual(other.related) {
        $0.relationship == $1.relationship && $0.drafts.elementsEqual($1.drafts) { $0.describesSame(as: $1) }
      }
  }
}

import MarqueeModel

/// The people whom one film credits already. Within that film a name means the credited person, in whichever order it
/// is written and however many namesakes the catalog has.
///
/// Only the last film's are kept. The people that a list goes on to add are left out, because one list that has both
/// `Li Yang` and `Yang Li` means two people.
struct Credits {
  private var owner: (resource: Resource, id: Int)?
  private var idsByName: [String: [Int]] = [:]

  /// Returns `nil` unless exactly one of the parent's people fits.
  mutating func person(describedBy given: Description, in parent: Matcher.Parent, from store: any CatalogReader) throws
    -> Choice?
  {
    let people = parent.relationship.target
    if owner?.id != parent.id || owner?.resource != parent.relationship.source { try read(parent, from: store) }
    guard !idsByName.isEmpty, let label = people.labelField, let name = given.label else { return nil }
    let credited = try (idsByName[LooseForm.inAnyOrder(name)] ?? []).compactMap { try store.record(people, id: $0) }
    let exact = credited.filter { $0[label].isAlike(.text(name)) }
    let candidates = (exact.isEmpty ? credited : exact).map { Description($0, as: Assignments([(label, .text(name))])) }
    let choice = Choice(for: given, among: candidates)
    return choice.record == nil ? nil : choice
  }

  private mutating func read(_ parent: Matcher.Parent, from store: any CatalogReader) throws {
    let people = parent.relationship.target
    owner = (parent.relationship.source, parent.id)
    idsByName = [:]
    var ids: Set<Int> = []
    for relationship in parent.relationship.source.relationships
    where relationship.target == people && relationship.leadsToCreditedPeople {
      guard let junction = relationship.junction else { continue }
      ids.formUnion(try store.memberIDs(in: junction, of: parent.id, limit: Description.relatedLimit))
    }
    for person in try store.fewRecords(people, ids: ids.sorted()) {
      idsByName[LooseForm.inAnyOrder(person.label ?? ""), default: []].append(person.id)
    }
  }

  mutating func follow(_ mutation: Mutation) {
    switch mutation {
    case .create(let record, _, _) where record.resource.creditedRelationship != nil:
      owner = (record.resource, record.id)
      idsByName = [:]
    case .update(let record, let changes, _) where record.resource.matchRule.form.isPersonal:
      if record.resource.labelField.flatMap(changes.given) != nil { owner = nil }
    case .unlink, .delete: owner = nil
    case .create, .update, .link: break
    }
  }
}

extension Relationship {
  /// Whether it is one like `cast` and `crew`.
  var leadsToCreditedPeople: Bool {
    guard target.matchRule.form.isPersonal, !isOwn, case .junction(_, from: .owner) = storage else { return false }
    return true
  }
}

extension Resource {
  /// The rule's `sharedRelationship`, if it leads to people.
  package var creditedRelationship: Relationship? {
    guard matchRule.year != nil else { return nil }
    return matchRule.sharedRelationship.flatMap(relationship(named:))
  }
}

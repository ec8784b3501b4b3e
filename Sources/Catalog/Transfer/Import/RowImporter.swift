import MarqueeModel
import MarqueeServices

/// Stores the rows of one table through the same services as single requests.
final class RowImporter {
  enum Outcome {
    case created(id: Int)
    /// The row matched a stored record. The `Record` is `nil` if the previous row described the same record.
    case joined(id: Int, Record?, isLoose: Bool)
    /// The row matches nothing, and cannot or may not create a record.
    case unmatched(reason: String)
    case refused(reason: String)
  }

  private typealias Matched = (mention: RecordRow.Mention, match: Record?)

  private let work: UnitOfWork
  private let options: ImportOptions
  private let target: ImportTarget
  private let matcher: Matcher
  private let looseMatcher: LooseMatcher?
  private let merge: Merge

  /// Hashes of the links whose roles this file has given, to which its later rows add.
  private var givenRoles: Set<Int> = []
  /// The record of the row before, if that row was stored.
  private var lastID: Int?

  init(_ work: UnitOfWork, mapping: ColumnMapping, options: ImportOptions, looseMatcher: LooseMatcher?) {
    self.work = work
    self.options = options
    target = options.target
    matcher = work.matcher
    self.looseMatcher = looseMatcher
    merge = .importing(overwrites: options.overwrites)

    // Nothing is known of what tells a catalog's own records apart, so every value counts.
    let values = mapping.assignments.compactMap(\.field.ownField).filter { !$0.isList }
    matcher.beginFile(of: target.resource, comparing: target.resource.isOwn || options.isRaw ? values : [])
  }

  /// Everything is matched before anything is stored, so that a row that is not stored leaves nothing behind.
  func store(_ row: RecordRow) throws -> Outcome {
    let knownID = row.repeatsRecord ? lastID : nil
    // The reader may still be comparing the row with the next, so it is left as it is.
    var record = row.record
    lastID = knownID
    var match: Record? = nil
    var isLoose: Bool = false
    var linked: [Matched] = []
    do {
      let mentions = try row.mentions.compactMap { try resolving($0, in: row) }
      if knownID == nil {
        for mention in mentions where mention.relationship.junction == nil { record.add(mention) }
        try dropContestedIDs(from: &record, in: row)
        try work.records.checkReferences(in: [record])
        try checkRelatedRecords(of: record)
        match = try matcher.match(record, for: .row(overwrites: options.overwrites))
        if match == nil, let loose = try looseMatcher?.match(record), matcher.mayClaim(loose.id, for: record) {
          match = loose
          isLoose = true
        }
        if match == nil, let outcome = obstacle(toCreating: record) { return outcome }
        try checkChildren(of: record, joining: match)
      }
      for mention in links(among: mentions) {
        guard let found = try matching(mention, parentID: knownID ?? match?.id, in: row) else { continue }
        linked.append(found)
      }
    } catch let error as CatalogError where error.isAboutRow {
      return .refused(reason: message(for: error))
    }

    let id = try knownID ?? store(record, as: match, isLoose: isLoose)
    let stored = knownID == nil ? [target.resource] + record.related.map(\.relationship.target) : []
    try link(linked, to: id, in: row, afterStoring: stored)
    return knownID == nil && match == nil ? .created(id: id) : .joined(id: id, match, isLoose: isLoose)
  }

  private func store(_ record: Draft, as match: Record?, isLoose: Bool) throws -> Int {
    var stored = record
    // After a loose match, keep the stored label. The row's spelling only served to find the record.
    if isLoose, let label = target.label { stored.values[label] = nil }
    let id = try work.graphs.store(stored, as: match, merge: merge).id
    try matcher.claim(id, for: record)
    let isIdentified = target.label != nil || target.resource.uniqueFields.contains { record.values.given($0) != nil }
    lastID = isIdentified ? id : nil
    return id
  }

  private func obstacle(toCreating record: Draft) -> Outcome? {
    if let label = target.label, record.values[label] == nil {
      guard let (field, value) = record.values.pairs.first(where: { target.resource.uniqueFields.contains($0.0) })
      else {
        return .refused(reason: "The row has no \(label.name).")
      }
      return .unmatched(
        reason:
          "No \(target.resource.singular) has the \(field.name) \(field.json(of: value).excerpt), and the row has no \(label.name)."
      )
    }
    guard options.creates else { return .unmatched(reason: "The row matches no \(target.resource.singular).") }
    return record.missingField.map { .refused(reason: "The row has no \($0.name).") }
  }

  private func message(for error: CatalogError) -> String {
    error.message { [options] remedy in
      // A row has no place for an id.
      guard case .nameByID = remedy else { return options.wording(remedy) }
      return "Tell them apart by \(options.target.rules.distinguishingFields)."
    }
  }

  // MARK: Preparing a row

  /// Finds the record that a cell names by a unique value. Returns `nil` if it names one that is unknown.
  private func resolving(_ mention: RecordRow.Mention, in row: RecordRow) throws -> RecordRow.Mention? {
    guard let (text, mayBeNumber) = mention.reference else { return mention }
    let resource = mention.relationship.target
    if let holder = try holder(of: text, mayBeNumber: mayBeNumber, in: resource) {
      var draft = Draft(resource, id: holder.id)
      draft.link = mention.draft.link
      return RecordRow.Mention(
        relationship: mention.relationship, draft: draft, column: mention.column, isLenient: mention.isLenient)
    }
    guard mention.draft.label == nil else { return mention }
    row.leaveOut(mention, as: text, because: "No \(resource.singular) has this value in a unique field.")
    return nil
  }

  /// The catalog's own fields are tried first.
  private func holder(of text: String, mayBeNumber: Bool, in resource: Resource) throws -> Record? {
    guard (try? text.checkIsFoldable()) != nil else { return nil }
    for field in resource.uniqueFields.sorted(by: { $0.isOwn && !$1.isOwn }) where field != resource.labelField {

      guard
        field.kind.idPrefix == nil
          ? !field.isWholeNumber || mayBeNumber || resource.labelField == nil : field.isEvident(in: text),
        let value = try? field.value(from: field.kind.json(fromCell: text, habits: ColumnHabits())),
        let holder = try work.store.records(resource, with: field, equalTo: value, limit: 1).first
      else { continue }
      return holder
    }
    return nil
  }

  /// The mentions across many-to-many relationships, in the order of those.
  private func links(among mentions: [RecordRow.Mention]) -> [RecordRow.Mention] {
    let links = mentions.filter { $0.relationship.junction != nil }
    guard links.contains(where: { $0.relationship != links[0].relationship }) else { return links }
    return target.toMany.flatMap { relationship in links.filter { $0.relationship == relationship } }
  }

  /// Throws if a related record is ambiguous, or is new and cannot be created.
  private func checkRelatedRecords(of draft: Draft) throws {
    for related in draft.related where !target.isUsual || related.relationship.isOwn {
      guard !related.relationship.target.isPart, !related.relationship.leadsToOwnChildren else { continue }
      for other in related.drafts { _ = try existing(other, in: nil) }
    }
  }

  /// Throws if a child is new and cannot be created.
  private func checkChildren(of draft: Draft, joining parent: Record?) throws {
    for related in draft.related
    where related.relationship.leadsToOwnChildren && related.drafts.contains(where: { $0.missingField != nil }) {
      let matches = try matcher.children(describedBy: related.drafts, across: related.relationship, of: parent?.id)
      for (child, match) in zip(related.drafts, matches) where match == nil { try checkCanBeCreated(child) }
    }
  }

  /// Drops a doubtful id, such as a `tmdbId`, if a stored record has it and the row's other values show that the row is
  /// another record.
  private func dropContestedIDs(from draft: inout Draft, in row: RecordRow) throws {
    let resource = target.resource
    let record = draft
    func holder(of field: Field) throws -> Record? {
      try record.values.given(field).flatMap {
        try work.store.records(resource, with: field, equalTo: $0, limit: 1).first
      }
    }
    let doubtfulIDs = target.rules.doubtfulIDs
    for field in doubtfulIDs {
      guard let value = record.values.given(field), let owner = try holder(of: field) else { continue }
      func differs(in field: Field) -> Bool {
        owner[field].isSet && record.given(field)?.isAlike(owner[field]) == false
      }
      let others = resource.uniqueFields.filter {
        $0 != field && !doubtfulIDs.contains($0) && record.values.given($0) != nil
      }
      let isOther =
        try others.contains { try differs(in: $0) || holder(of: $0).map { $0.id != owner.id } == true }
        || (!others.contains { owner[$0].isSet } && target.label.map(differs) == true
          && resource.matchRule.keys.contains(where: differs))
      guard isOther else { continue }
      draft.values[field] = nil
      let detail = "The \(resource.singular) \(owner.mention) has this \(field.name) already. It was left out."
      row.problems.append(
        RecordRow.Problem(column: field.name, value: field.json(of: value).text, detail: detail))
    }
  }

  // MARK: Links

  /// Returns `nil` for a draft that is to be created, and throws if it cannot be.
  private func existing(_ draft: Draft, in parent: Matcher.Parent?) throws -> Record? {
    let match = try matcher.match(draft, in: parent)
    if match == nil { try checkCanBeCreated(draft) }
    return match
  }

  private func checkCanBeCreated(_ draft: Draft) throws {
    guard draft.id == nil, let missing = draft.missingField else { return }
    let subject =
      draft.label.map { "The \(draft.resource.singular) \($0.quoted) is new" }
      ?? "No \(draft.resource.singular) matches"
    throw CatalogError(.invalidBody, "\(subject), and it cannot be created without a \(missing.name). Create it first.")
  }

  /// Returns `nil` if the mention is left out, as it is in a lenient column when it cannot be matched.
  private func matching(_ mention: RecordRow.Mention, parentID: Int?, in row: RecordRow) throws -> Matched? {
    do {
      if mention.draft.id != nil || !mention.draft.related.isEmpty
        || mention.draft.values.fields.contains(where: \.holdsID)
      {
        try work.records.checkReferences(in: [mention.draft])
      }
      return (
        mention, try existing(mention.draft, in: parentID.flatMap { Matcher.Parent(mention.relationship, id: $0) })
      )
    } catch let error as CatalogError where error.isAboutRow && mention.isLenient {
      row.leaveOut(mention, as: mention.draft.label ?? "", because: message(for: error))
      return nil
    }
  }

  private func link(_ linked: [Matched], to parentID: Int, in row: RecordRow, afterStoring resources: [Resource]) throws
  {
    var stored = resources
    for var (mention, match) in linked {
      let relationship = mention.relationship
      let draft = mention.draft
      // The row may name a record twice, and has then stored it since it was matched.
      if stored.contains(draft.resource) {
        guard let found = try matching(mention, parentID: parentID, in: row) else { continue }
        (mention, match) = found
      } else if linked.count > 1 {
        stored.append(draft.resource)
      }
      let id = try draft.id ?? work.graphs.store(draft, as: match, merge: merge).id
      var values = draft.link
      var merge = merge
      if relationship == target.creditRelationship, let role = row.role, let field = target.rules.credit?.role,
        values[field] == nil, let key = Link.Key(relationship, from: parentID, to: id)
      {
        (values[field], merge) = try adding(role, as: field, to: key, in: row)
      }
      try work.links.put(id, through: relationship, to: parentID, values: values, merge: merge)
    }
  }

  /// Several roles that one file gives a link are joined. A role from before the import is a stored value like any
  /// other.
  private func adding(_ role: String, as field: Field, to link: Link.Key, in row: RecordRow) throws -> (
    role: Value?, merge: Merge
  ) {
    let key = link.hashValue
    guard let stored = try work.store.link(link)?[field].text else {
      givenRoles.insert(key)
      return (.text(role), merge)
    }
    let isKnown = " / \(stored.folded) / ".contains(" / \(role.folded) / ")
    if !isKnown, givenRoles.contains(key) {
      do {
        return (try field.value(from: .string("\(stored) / \(role)")), .importing(overwrites: true))
      } catch {
        let detail = "Joined to those of the earlier rows, \(error.sentence(about: field.name)) It was left out."
        row.problems.append(RecordRow.Problem(column: field.name, value: role, detail: detail))
        return (nil, merge)
      }
    }
    if isKnown || merge.overwrites { givenRoles.insert(key) }
    return (isKnown ? nil : .text(role), merge)
  }
}

extension CatalogError {
  /// Whether it comes from what one row says, so that the import can go on without that row.
  fileprivate var isAboutRow: Bool { [.ambiguousMatch, .duplicate, .invalidBody].contains(kind) }
}

extension Draft {
  fileprivate mutating func add(_ mention: RecordRow.Mention) {
    if let place = related.firstIndex(where: { $0.relationship == mention.relationship }) {
      related[place].drafts.append(mention.draft)
    } else {
      related.append(Related(mention.relationship, [mention.draft]))
    }
  }
}

extension RecordRow {
  fileprivate func leaveOut(_ mention: Mention, as value: String, because reason: String) {
    problems.append(
      Problem(column: mention.column, value: value, detail: "\(reason) It was left out."))
  }
}

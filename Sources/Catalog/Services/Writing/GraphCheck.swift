import MarqueeJSON
import MarqueeModel

/// Checks the parts of a request's body that are never written: ids, related objects that have an id, and included
/// pages.
///
/// A client may send these parts back as it fetched them. If one differs from what is stored, the request is refused,
/// because the edit would otherwise be lost silently.
struct GraphCheck {
  private static let howToChangeLinks = "In place of the page, send an array, or an object with 'add' and 'remove'."

  private let store: any CatalogReader
  private var isChecked: (Resource) -> Bool = { _ in true }
  private var faults: [Fault] = []

  /// Refuses a graph in which an id names no record, or an object with an id differs from its record.
  /// - Parameter isChecked: Whether a resource's records can be looked up yet.
  static func checkNamedRecords(
    in drafts: [Draft], of isChecked: @escaping (Resource) -> Bool, in store: any CatalogReader
  ) throws {
    var check = GraphCheck(store: store, isChecked: isChecked)
    for draft in drafts { try check.visit(draft) }
    try check.finish()
  }

  /// Refuses a draft whose included pages are not those of the record that it is stored in.
  /// - Parameter id: `nil` for a new record.
  static func checkPages(of draft: Draft, storedIn id: Int?, in store: any CatalogReader) throws {
    guard !draft.pages.isEmpty else { return }
    var check = GraphCheck(store: store)
    for page in draft.pages { try check.compare(page, in: draft, withLinksOf: id) }
    try check.finish()
  }

  /// Refuses a PUT or a PATCH whose body was fetched from another record, or from another version of this one. A record
  /// that was fetched from a list also carries its `link`, which must still be one of the record's links.
  static func checkIdentity(of draft: Draft, changing id: Int, in store: any CatalogReader) throws {
    let resource = draft.resource
    if let given = draft.fetchedID, given != id {
      let cause =
        "'id' is \(given), but the request changes the \(resource.singular) \(id), and an id cannot be changed. "
        + "Leave 'id' out, or address the record that you mean."
      throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer["id"], cause)])
    }
    if let given = draft.fetchedVersion { try check(version: given, of: resource, id: id, in: store) }
    guard let link = draft.fetchedLink, !link.members.isEmpty, try !hasLink(link, of: resource, id: id, in: store)
    else {
      return
    }
    let cause =
      "The \(resource.singular) \(id) has no link with these values, and a record's 'link' changes none. "
      + "Leave 'link' out, and change the link through the record in whose list it is."
    throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer["link"], cause)])
  }

  private static func hasLink(_ values: JSONObject, of resource: Resource, id: Int, in store: any CatalogReader) throws
    -> Bool
  {
    try resource.relationships.contains { relationship in
      guard case .junction(let junction, let end) = relationship.storage,
        let given = try? DraftDecoder.linkAttributes(.object(values), of: relationship)
      else { return false }
      return try store.links(junction, at: end, ids: [id]).contains { link in
        given.fields(differingFrom: { link[$0] }).isEmpty
      }
    }
  }

  private static func check(version given: Int, of resource: Resource, id: Int, in store: any CatalogReader) throws {
    let record = try store.existing(resource, id: id)
    guard let version = record[.version].integer, version != given else { return }
    throw CatalogError(
      .versionMismatch,
      "The \(resource.singular) \(record.mention) is at version \(version), but the body has version \(given). "
        + "Read it again and repeat your edit, or leave 'version' out to write over what has changed.",
      facts: ["version": JSONValue(version)])
  }

  private func finish() throws {
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
  }

  private mutating func visit(_ draft: Draft) throws {
    guard faults.count < Fault.limit else { return }
    if let id = draft.id, isChecked(draft.resource) {
      if let record = try store.record(draft.resource, id: id) {
        try compare(draft, with: record)
      } else {
        let cause = "No \(draft.resource.singular) has the id \(id)."
        faults.append(Fault(at: draft.idPointer, cause, remedy: .list(draft.resource)))
      }
    }
    for relationship in draft.resource.relationships where draft.id == nil {
      guard let key = relationship.key, let id = draft.values[key]?.integer else { continue }
      try visit(Draft(relationship.target, at: draft.pointer[key.name], id: id))
    }
    for related in draft.related {
      for each in related.drafts + (related.removals ?? []) { try visit(each) }
    }
    for page in draft.pages {
      for each in page.drafts { try visit(each) }
    }
  }

  // MARK: Objects with an id

  private mutating func compare(_ draft: Draft, with record: Record) throws {
    var edited = draft.values.fields(differingFrom: { record[$0] }).map(\.name)
    for related in draft.related where try !isStored(related, of: record) { edited.append(related.relationship.name) }
    for name in edited {
      let cause =
        "'\(name)' differs from what the \(record.resource.singular) \(record.mention) has, "
        + "but an object with an id only links its record."
      faults.append(Fault(at: draft.pointer[name], cause, remedy: .changeSeparately(record.resource, id: record.id)))
    }
    for page in draft.pages { try compare(page, in: draft, withLinksOf: record.id) }
  }

  private func isStored(_ related: Draft.Related, of record: Record) throws -> Bool {
    let stored = try Relations.read(related.relationship, of: [record.id], in: store)[record.id]
    if related.relationship.target.isPart {
      guard let given = related.drafts.first else { return stored?.part == nil }
      return given.values.fields(differingFrom: { stored?.part?[$0] ?? .null }).isEmpty
    }
    let links = stored?.links ?? []
    return related.removals == nil && related.drafts.map(\.id) == stored?.targetIDs ?? []
      && zip(related.drafts, links).allSatisfy { draft, link in draft.link.fields(differingFrom: { link[$0] }).isEmpty }
  }

  // MARK: Included pages

  private mutating func compare(_ page: Draft.Page, in draft: Draft, withLinksOf id: Int?) throws {
    let relationship = page.relationship
    let target = relationship.target
    var listed: Set<Int> = []
    for entry in page.drafts where faults.count < Fault.limit {
      guard let id, let targetID = entry.id, try store.isLinked(id, to: targetID, across: relationship) else {
        let subject = entry.id.map { "The \(target.singular) \($0)" } ?? "This \(target.singular)"
        refuse("\(subject) is not linked, and an included page links nothing.", at: entry.pointer)
        continue
      }
      listed.insert(targetID)
      guard !entry.link.isEmpty, let link = try store.link(relationship, from: id, to: targetID) else { continue }
      for field in entry.link.fields(differingFrom: { link[$0] }) {
        refuse(
          "'\(field.name)' differs from what the link has, and an included page changes no link.",
          at: entry.pointer["link"][field.name])
      }
    }
    guard page.isComplete, let id, faults.count < Fault.limit else { return }
    let linked = try store.relatedIDs(across: relationship, of: id)
    guard let missing = linked.first(where: { !listed.contains($0) }) else { return }
    refuse(
      "The page lacks the \(target.singular) \(missing), which is linked, and an included page unlinks nothing.",
      at: draft.pointer[relationship.name]["data"])
  }

  private mutating func refuse(_ cause: String, at pointer: JSONPointer) {
    faults.append(Fault(at: pointer, "\(cause) \(Self.howToChangeLinks)"))
  }
}

extension Assignments {
  /// A `null` and an empty list are the same.
  fileprivate func fields(differingFrom stored: (Field) -> Value) -> [Field] {
    pairs.filter { field, value in value != stored(field) && (value.isSet || stored(field).isSet) }.map(\.0)
  }
}

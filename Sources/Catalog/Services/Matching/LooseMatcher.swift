import MarqueeModel

/// Matches a draft with a stored record that is spelt differently, such as `Rocky 2` with `Rocky II`. The draft must be
/// a certain duplicate of that record, and of no other.
///
/// It reads the names only of the records that have the draft's value in the deciding key, such as its year, and keeps
/// only their hashes.
package final class LooseMatcher {
  private typealias Entry = (id: Int, kind: LooseForm.Variant.Kind)
  /// A name that more records have is too common to judge by.
  private static let candidateLimit = 50

  private let store: any CatalogReader
  private let resource: Resource
  private let scorer: MatchScorer
  private let key: Field
  /// The highest id that may be matched. Records that were created later are left out.
  private var lastID = 0
  /// By the value of the deciding key: the last id that has been read, and the records by the hashes of their loose
  /// forms.
  private var groups: [Int: (lastID: Int, entries: [Int: [Entry]])] = [:]

  /// Returns `nil` for a resource in which no number makes a duplicate certain.
  package init?(_ resource: Resource, in store: any CatalogReader) {
    guard let scorer = MatchScorer(resource), let (key, confidence, _) = scorer.likeness.decidingKey,
      confidence == .certain
    else { return nil }
    self.store = store
    self.resource = resource
    self.scorer = scorer
    self.key = key
  }

  /// Allows matches with all the records that exist now.
  package func includeStoredRecords() throws { lastID = try store.value(of: .lastID(resource)) }

  package func match(_ draft: Draft) throws -> Record? {
    guard lastID > 0, let label = draft.label, let value = draft.given(key)?.integer else { return nil }
    if groups[value]?.lastID != lastID { try read(group: value) }
    var given = Candidate(id: 0, values: draft.values)
    given.values[key] = .integer(value)
    var matches: [Int: Record] = [:]
    for variant in scorer.likeness.form.variants(of: label) {
      let entries = groups[value]?.entries[variant.text.hashValue] ?? []
      guard entries.count <= Self.candidateLimit else { return nil }
      for entry in entries {
        guard let record = try store.record(resource, id: entry.id) else { continue }
        let stored = Candidate(id: record.id, values: Assignments(scorer.comparedFields.map { ($0, record[$0]) }))
        if scorer.pair(stored, given, kinds: (entry.kind, variant.kind))?.confidence == .certain {
          matches[record.id] = record
        }
      }
    }
    return matches.count == 1 ? matches.first?.value : nil
  }

  private func read(group value: Int) throws {
    var (after, entries) = groups.removeValue(forKey: value) ?? (0, [:])
    let isUnread = [Test.ordered(.greater, .integer(after)), .ordered(.atMost, .integer(lastID))].map {
      Condition.test(.id, $0)
    }
    let selection = Selection(resource, where: .all([.equals(key, .integer(value))] + isUnread))
    try store.visitAll(in: selection, sort: .byID, as: Shape(resource, fields: scorer.names)) { [scorer] row, layout in
      let id = try row.integer(at: layout.idColumn)
      for variant in try scorer.looseForms(in: row, as: layout) {
        entries[variant.text.hashValue, default: []].append((id, variant.kind))
      }
    }
    groups[value] = (lastID, entries)
  }
}

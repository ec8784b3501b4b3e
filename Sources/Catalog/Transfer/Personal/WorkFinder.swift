import MarqueeCrypto
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Finds the stored work that each row of a personal import describes, and changes nothing. A work that it cannot find
/// gets a negative id, under which it can be listed or created later.
final class WorkFinder {
  /// A work that the catalog lacks, or that the row does not tell from others.
  struct Missing {
    /// The first row that describes it.
    let row: RecordRow
    let table: Table
    /// Names the description in the option `choose`. It is the same whenever the file is sent.
    let key: String
    let reason: String
    let candidates: [Record]
    /// False if creating it would only add one more of several that fit.
    let canBeCreated: Bool
  }

  private let options: ImportOptions
  private let allowance: ImportAllowance
  private var target: ImportTarget { options.target }
  /// The first has the id -1.
  private(set) var missing: [Missing] = []
  /// By a hash of a row's description.
  private var found: [Int: Int] = [:]
  /// The ids and the year that rows have had, where their stored work has none.
  private var offered: [Int: Assignments] = [:]
  /// How the rows have described the stored series of their episodes.
  private(set) var storedSeries: [Int: Draft] = [:]
  /// The stored works that two different works in the files have both matched, each with the id under which it is listed.
  private(set) var contested: [Int: Int] = [:]

  init(options: ImportOptions, allowance: ImportAllowance) {
    self.options = options
    self.allowance = allowance
  }

  subscript(id: Int) -> Missing { missing[-id - 1] }

  /// Returns the id of each row's work.
  func find(_ rows: [RecordRow], of table: Table, series: inout SeriesInFile?, in store: any CatalogReader) throws
    -> [Int]
  {
    var settings = RowMatcher.Settings()
    settings.isExact = options.matchesExactly
    let matcher = try RowMatcher(target.resource, reading: store, settings: settings)
    return try rows.map { row in
      // The reader may still be comparing the row with the next, so it is left as it is.
      let placed = row.copy()
      series?.place(&placed.record, among: &placed.mentions, from: row)
      if let place = placed.mentions.firstIndex(where: { $0.relationship == target.seriesRelationship }),
        let key = target.seriesRelationship?.key
      {
        let named = RecordRow(of: target.resource, line: row.line, file: row.file)
        named.record = placed.mentions.remove(at: place).draft
        let seriesID = try id(of: named, in: table, with: matcher, store: store)
        placed.record.values[key] = .integer(seriesID)
        if seriesID > 0 { storedSeries[seriesID] = named.record }
      }
      let id = try id(of: placed, in: table, with: matcher, store: store)
      row.problems += exchange(&placed.problems, with: [])
      series?.note(row, storedAs: id)
      if id > 0, series?.isSeries(row) == true { storedSeries[id] = row.record }
      return id
    }
  }

  private func id(of row: RecordRow, in table: Table, with matcher: RowMatcher, store: any CatalogReader) throws -> Int
  {
    let people = row.mentions.filter { $0.relationship == target.creditRelationship }.map(\.draft)
    let sum = hash(of: row.record, with: people)
    if let id = found[sum] { return id }
    try allowance.hold(rows: 50)
    let key = try key(of: row.record, with: people)
    let id: Int
    do {
      if let chosen = options.choices[key] {
        id = try store.survivor(of: target.resource, id: chosen)?.id ?? store.existing(target.resource, id: chosen).id
      } else {
        try ExternalIDs(store: store, options: options).dropContradicted(from: &row.record, in: row)
        id = try self.id(of: row, in: table, key: key, after: try matcher.match(row.record, with: people))
      }
    } catch let error as CatalogError where error.isAboutRow {
      let reason = options.message(for: error)
      id = try add(Missing(row: row, table: table, key: key, reason: reason, candidates: [], canBeCreated: false))
    }
    found[sum] = id
    return id
  }

  private func id(of row: RecordRow, in table: Table, key: String, after match: RowMatcher.Match) throws -> Int {
    let (singular, plural) = (target.resource.singular, target.resource.name)
    if let record = match.choice.record {
      if try contradictsEarlierRow(row.record, about: record), contested[record.id] == nil {
        let reason =
          "The import has two such \(plural), and the catalog has one. Give that one its id, and add the other."
        contested[record.id] = try add(
          Missing(row: row, table: table, key: key, reason: reason, candidates: [record], canBeCreated: false))
      }
      return record.id
    }
    let candidates = match.choice.doubts.compactMap(\.stored.record)
    let reason =
      if match.choice.isTie {
        "Several \(plural) fit, and the row does not say which it is."
      } else if let doubt = match.choice.doubts.first {
        "A stored \(singular) may be this one, but that is not certain. "
          + doubt.verdict.sentences(about: target.resource).joined(separator: " ")
      } else {
        "The catalog has no such \(singular)."
      }
    return try add(
      Missing(
        row: row, table: table, key: key, reason: reason, candidates: Array(candidates.prefix(5)),
        canBeCreated: !match.choice.isTie))
  }

  /// Whether an earlier row has matched this record with another id or year. This import writes nothing to a stored
  /// work, so the matcher cannot notice that.
  private func contradictsEarlierRow(_ draft: Draft, about record: Record) throws -> Bool {
    let fields = target.resource.uniqueFields + [target.dating?.year].compactMap { $0 }
    if target.resource.uniqueFields.contains(where: { draft.values.given($0) == record[$0] }) { return false }
    for field in fields where !record[field].isSet {
      guard let value = draft.given(field) else { continue }
      if let earlier = offered[record.id]?[field] {
        if earlier != value { return true }
      } else {
        try allowance.hold(rows: 200)
        offered[record.id, default: Assignments()][field] = value
      }
    }
    return false
  }

  private func add(_ work: Missing) throws -> Int {
    try allowance.hold(rows: 400 + work.row.weight + 1500 * work.candidates.count)
    missing.append(work)
    return -missing.count
  }

  /// A missing series counts by its own key, because its negative id changes as other works are found.
  private func key(of draft: Draft, with people: [Draft]) throws -> String {
    let seriesID = target.seriesRelationship?.key.flatMap { draft.values[$0]?.integer } ?? 0
    let parts: JSONValue = [
      .object(UnmatchedRows.description(of: draft)), .string(people.first?.label ?? ""), JSONValue(draft.sourceID ?? 0),
      .string(missing.indices.contains(-1 - seriesID) ? self[seriesID].key : String(seriesID)),
    ]
    return String(try SHA256.digest(of: Array(parts.text.utf8)).prefix(ImportOptions.choiceKeyLength))
  }

  private func hash(of draft: Draft, with people: [Draft]) -> Int {
    var sum = people.first?.label?.hashValue ?? 0
    for (field, value) in draft.values.pairs where value.isSet {
      var hasher = Hasher()
      hasher.combine(field)
      hasher.combine(value)
      sum &+= hasher.finalize()
    }
    return sum &+ (draft.sourceID ?? 0)
  }
}

extension RecordRow {
  /// The same work, without the problems and the personal records of its row.
  fileprivate func copy() -> RecordRow {
    let copy = RecordRow(of: record.resource, line: line, file: file)
    copy.record = record
    copy.mentions = mentions
    copy.role = role
    return copy
  }
}

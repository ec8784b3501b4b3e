import MarqueeModel
import MarqueeServices

/// Chooses the films that are compared with the origins.
///
/// If there are few to choose from, they are all compared. Otherwise it takes those that share the most rare traits, and
/// the best-known films of the nearest years.
struct CandidateSearch {
  /// Up to so many films are all compared.
  static let fewFilms = 1500
  private static let filmsOfOneYear = 30
  /// The most years that are read before the origins' own, and the most after it.
  private static let mostYears = 25

  private let origins: [Origin]
  private let effort: Effort
  private let films: FilmTraits
  private let store: any CatalogReader
  private let filter: Condition
  /// The filter, and whatever else a film must satisfy.
  private let condition: Condition
  /// For each kind of trait, its field if any origin has such a trait.
  private let kindFields: [Field?]
  private let shape: Shape
  private let memory: WorkingMemory
  private var found: [Candidate] = []
  private var knownIDs: Set<Int>

  /// - Parameters:
  ///   - filter: The caller's own condition.
  ///   - requirements: Further conditions, which nearly all films meet.
  init(
    for origins: [Origin], passing filter: Condition, and requirements: [Condition], with effort: Effort,
    among films: FilmTraits, in store: any CatalogReader, countedIn memory: WorkingMemory
  ) {
    self.memory = memory
    self.origins = origins
    self.effort = effort
    self.films = films
    self.store = store
    self.filter = filter
    condition = .all(requirements + (filter == .always ? [] : [filter]))
    kindFields = films.kinds.map { kind in
      kind.field.flatMap { field in
        origins.contains { $0.film[field].isSet && $0.film[field] != .integer(0) } ? field : nil
      }
    }
    shape = Shape(
      films.resource, fields: films.standingFields + kindFields.compactMap { $0 })
    knownIDs = Set(origins.map(\.film.id))
  }

  consuming func candidates(sharing traits: [Trait]) throws -> [Candidate] {
    if try hasFewFilms() {
      try add(where: [], in: Window(limit: Self.fewFilms))
    } else {
      try addSharers(of: traits)
      try addContemporaries()
    }
    return found
  }

  private func hasFewFilms() throws -> Bool {
    var hasMore = false
    _ = try store.visitPage(
      of: Selection(films.resource, where: filter), in: Window(limit: 1, start: .offset(Self.fewFilms)),
      as: Shape(films.resource, fields: [])
    ) { _, _ in hasMore = true }
    return !hasMore
  }

  /// Reads them in batches, the most promising first, because the condition may rule many of them out.
  private mutating func addSharers(of traits: [Trait]) throws {
    var priorities = [Int: Double](minimumCapacity: traits.reduce(0) { $0 + $1.holderCount })
    for trait in traits {
      let gain = films.kinds[trait.kind].searchWeight * trait.importance * trait.rarity
      for holder in trait.holders { priorities[holder.id, default: 0] += gain }
    }
    for id in knownIDs { priorities[id] = nil }
    var ids = priorities.sorted { ($0.value, $0.key) > ($1.value, $1.key) }.map(\.key)[...]
    while found.count < effort.sharers, !ids.isEmpty {
      let batch = Array(ids.prefix(effort.sharers))
      try add(where: [.field(.id, isIn: batch)], in: Window(limit: effort.sharers))
      ids = ids.dropFirst(batch.count)
    }
  }

  /// Reads the origins' own years, and then goes both ways from the middle one.
  private mutating func addContemporaries() throws {
    let years = origins.compactMap { $0.film[films.year].integer }.sorted()
    guard !years.isEmpty else {
      try addBestKnown(effort.contemporaries, where: .not(.test(films.year, .isSet)))
      return
    }
    let ownYears = Set(years)
    let limit = min(Self.filmsOfOneYear, effort.contemporaries / ownYears.count)
    var remaining = effort.contemporaries
    for year in ownYears.sorted() { remaining -= try addBestKnown(limit, in: year) }
    for order in [Test.Order.less, .greater] {
      var year = years[years.count / 2]
      var count = 0
      for _ in 0..<Self.mostYears where count < remaining / 2 {
        guard let next = try nearestYear(order, than: year) else { break }
        year = next
        if !ownYears.contains(year) { count += try addBestKnown(limit, in: year) }
      }
    }
  }

  /// The nearest year that has a film which passes the caller's filter.
  private func nearestYear(_ order: Test.Order, than year: Int) throws -> Int? {
    var key = SortKey(films.year)
    var tieBreaker = SortKey(.id)
    key.isDescending = order == .less
    tieBreaker.isDescending = key.isDescending
    var nearest: Int?
    _ = try store.visitPage(
      of: Selection(films.resource, where: .and([.test(films.year, .ordered(order, .integer(year))), filter])),
      in: Window(sort: .keys([key, tieBreaker]), limit: 1), as: Shape(films.resource, fields: [films.year])
    ) { row, layout in nearest = layout.value(of: films.year, in: row).integer }
    return nearest
  }

  private mutating func addBestKnown(_ limit: Int, in year: Int) throws -> Int {
    try addBestKnown(limit, where: .equals(films.year, .integer(year)))
  }

  @discardableResult
  private mutating func addBestKnown(_ limit: Int, where test: Condition) throws -> Int {
    try add(where: [test], in: Window(sort: try Sort("-\(films.votes.name)", of: films.resource), limit: limit))
  }

  /// Returns how many films it has read, including those that it had already.
  @discardableResult
  private mutating func add(where tests: [Condition], in window: Window) throws -> Int {
    var count = 0
    var columns: (standing: [Int?], kinds: [Int?])?
    let selection = Selection(films.resource, where: .all(tests + [condition]))
    _ = try store.visitPage(of: selection, in: window, as: shape) { [films, kindFields, memory] row, layout in
      count += 1
      let id = try row.integer(at: layout.idColumn)
      guard knownIDs.insert(id).inserted else { return }
      let known = columns ?? (films.standingFields.map(layout.column), kindFields.map { $0.flatMap(layout.column) })
      columns = known
      func value(at column: Int?) -> Value { column.map(row.value(at:)) ?? .null }
      let stored = known.kinds.map(value)
      // `Likeness` holds the entries of a list twice more: as they are spelt, and folded.
      try memory.add(3 * stored.reduce(0) { $0 + $1.footprint })
      found.append(Candidate(id: id, standing: Standing(known.standing.map(value)), stored: stored))
    }
    return count
  }
}

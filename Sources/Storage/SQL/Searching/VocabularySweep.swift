import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// Removes the words that no name has any more from the table of `SearchWords`, a few in each transaction.
///
/// A sweep asks the search index about every word, from the newest down, and moves the newest words into the gaps. If
/// the table was full, it then reads the search documents for the words that found no room. Its progress is stored
/// among the counters, so any process can carry it on.
struct VocabularySweep {
  /// Rises whenever words are removed or renumbered, which tells each process to load them all again.
  static let generationQuery: SQL = "SELECT value FROM counters WHERE name = '\(raw: generation)'"

  private static let generation = "words: generation"
  /// The highest id that the sweep under way has yet to check, or 0 between sweeps.
  private static let cursor = "words: cursor"
  private static let lastTime = "words: swept at"
  /// How many words the last sweep left.
  private static let lastCount = "words: left"
  private static let interval = 24 * 3600
  /// A sweep is also due when the words have grown by a quarter, and by at least this many.
  private static let leastGrowth = 10_000
  private static let stepSize = 100
  private static let turn = Duration.milliseconds(25)

  private let connection: any Connection

  init(on connection: any Connection) { self.connection = connection }

  /// Works for one short turn, if a sweep is due or under way. Returns whether there is more to do.
  func proceed(in schema: Schema, now: Int) throws -> Bool {
    let end = Instant.now + Self.turn
    var cursor = try value(of: Self.cursor)
    if cursor == 0, try isDue(at: now) { cursor = try SearchWords.count(on: connection) }
    if cursor > 0 {
      repeat { cursor = try removeUnusedWords(upTo: cursor, in: schema) } while cursor > 0 && .now < end
      try set(Self.cursor, to: cursor)
      guard cursor == 0 else { return true }
      try set(Self.lastTime, to: now)
      try set(Self.lastCount, to: try SearchWords.count(on: connection))
    }
    for resource in schema.resources {
      while try refill(resource) { guard .now < end else { return true } }
    }
    return false
  }

  func removeAllWords() throws {
    guard try SearchWords.count(on: connection) > 0 else { return }
    try connection.run("DELETE FROM search_words")
    try set(Self.generation, to: try value(of: Self.generation) + 1)
    try set(Self.lastCount, to: 0)
  }

  func isRefilling(_ resource: Resource) throws -> Bool { try value(of: Self.refillCursor(of: resource)) > 0 }

  private func isDue(at now: Int) throws -> Bool {
    let left = try value(of: Self.lastCount)
    let growth = try SearchWords.count(on: connection) - left
    return try growth >= max(Self.leastGrowth, left / 4) || now - value(of: Self.lastTime) >= Self.interval
  }

  // MARK: Removing

  private typealias Word = (id: Int, table: String, text: String)

  /// Checks one step's words. Returns the highest id that is left to check.
  private func removeUnusedWords(upTo cursor: Int, in schema: Schema) throws -> Int {
    let words = try newestWords(Self.stepSize, upTo: cursor)
    var unused = Set(words.map(\.id))
    for (table, words) in Dictionary(grouping: words, by: \.table) {
      guard let resource = schema.resources.first(where: { $0.storage.table == table }) else { continue }
      try connection.run(forEach: words.map { .text(SearchDocument.token(for: $0.text)) }) {
        "SELECT 1 FROM \(resource.searchTable) s WHERE \(hasToken($0)) LIMIT 1"
      } visit: { place, _ in
        unused.remove(words[place].id)
      }
    }
    if !unused.isEmpty { try remove(unused.sorted(), in: schema) }
    return (words.last?.id ?? 1) - 1
  }

  /// A test that a search document has the token. A token never contains quotes, so it needs no escaping.
  private func hasToken(_ token: SQL) -> SQL {
    connection.dialect.engine == .sqlite
      ? "s.document MATCH '\"' || \(token) || '\"'" : "s.tokens @@ CAST(quote_literal(\(token)) AS tsquery)"
  }

  /// - Parameter ids: In ascending order.
  private func remove(_ ids: [Int], in schema: Schema) throws {
    if try SearchWords.count(on: connection) >= SearchWords.limit {
      for resource in schema.resources { try set(Self.refillCursor(of: resource), to: 1) }
    }
    try delete(ids)
    let moves = zip(ids, try newestWords(ids.count, upTo: .max)).filter { gap, word in gap < word.id }
    try delete(moves.map(\.1.id))
    let rows = moves.flatMap { gap, word -> [Value] in [.integer(gap), .text(word.table), .text(word.text)] }
    try connection.insert([NewRows(SearchWords.insertion, rows)])
    try set(Self.generation, to: try value(of: Self.generation) + 1)
  }

  private func delete(_ ids: [Int]) throws {
    try connection.run("DELETE FROM search_words WHERE \(connection.dialect.test("id", isIn: ids))")
  }

  private func newestWords(_ count: Int, upTo id: Int) throws -> [Word] {
    try connection.rows("SELECT id, resource, word FROM search_words WHERE id <= \(id) ORDER BY id DESC LIMIT \(count)")
    {
      try ($0.integer(at: 0), $0.text(at: 1), $0.text(at: 2))
    }
  }

  // MARK: Refilling

  /// The name of the counter that holds the next id to read while a resource's words are refilled. The counter is 0 if
  /// no refill is under way.
  private static func refillCursor(of resource: Resource) -> String { "words: refill \(resource.storage.table)" }

  /// Adds the words of one step's documents. Returns whether more documents may remain.
  private func refill(_ resource: Resource) throws -> Bool {
    let start = try value(of: Self.refillCursor(of: resource))
    guard start > 0 else { return false }
    let documents = try connection.rows(
      "SELECT rowid, document FROM \(resource.searchTable) WHERE rowid >= \(start) ORDER BY rowid LIMIT \(Self.stepSize)"
    ) { (id: try $0.integer(at: 0), text: try $0.text(at: 1)) }
    try SearchWords().add(from: documents.map(\.text), of: resource, on: connection)
    let hasMore = try documents.count == Self.stepSize && SearchWords.count(on: connection) < SearchWords.limit
    try set(Self.refillCursor(of: resource), to: hasMore ? documents[Self.stepSize - 1].id + 1 : 0)
    return hasMore
  }

  // MARK: Progress

  private func value(of name: String) throws -> Int {
    try connection.integer("SELECT value FROM counters WHERE name = \(name)")
  }

  private func set(_ name: String, to value: Int) throws {
    try connection.run(
      "INSERT INTO counters (name, value) VALUES (\(name), \(value)) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    )
  }
}

extension SQLWriter {
  func sweepVocabulary(now: Int) throws -> Bool { try VocabularySweep(on: connection).proceed(in: schema, now: now) }
  func forgetVocabulary() throws { try VocabularySweep(on: connection).removeAllWords() }
}

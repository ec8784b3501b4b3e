import MarqueeBudgets
import MarqueeModel
import Synchronization

/// The vocabularies of all resources. The first search with typos loads them, and each later one adds what is new.
final class VocabularyCache: Sendable {
  private struct Loaded {
    /// By the name of the resource's table.
    var vocabularies: [String: Vocabulary] = [:]
    /// The newest row that has been read.
    var last: (id: Int, word: String) = (0, "")
    /// The table's generation when the words were read. In another generation they have other ids.
    var generation = 0
    var readAt = Instant.now

    /// Whether a snapshot from before the last reading may still be in use.
    var isRecent: Bool { .now - readAt < .seconds(10) }

    mutating func catchUp(to generation: Int, on connection: any Connection) throws {
      if generation != self.generation { self = Loaded(generation: generation) }
      var rows = try Self.rows(from: last.id, on: connection)
      // A database server can go back, to a standby or to a restored dump.
      if last.id > 0, rows.first.map({ ($0.id, $0.word) == last }) != true {
        self = Loaded(generation: generation)
        rows = try Self.rows(from: 0, on: connection)
      }
      while let newest = rows.last, newest.id > last.id {
        for row in rows where row.id > last.id { vocabularies[row.resource, default: Vocabulary()].add(row.word) }
        last = (newest.id, newest.word)
        readAt = .now
        rows = try Self.rows(from: last.id, on: connection)
      }
    }

    private static func rows(from id: Int, on connection: any Connection) throws -> [(
      id: Int, resource: String, word: String
    )] {
      try connection.rows("SELECT id, resource, word FROM search_words WHERE id >= \(id) ORDER BY id LIMIT 5000") {
        try ($0.integer(at: 0), $0.text(at: 1), $0.text(at: 2))
      }
    }
  }

  private let loaded = Mutex(Loaded())

  /// - Parameter isCommitted: False on the writer, whose newest words may yet be undone and so are not kept.
  func vocabulary(of resource: Resource, on connection: any Connection, isCommitted: Bool) throws -> Vocabulary {
    let newest =
      try connection.rows("SELECT id, word FROM search_words ORDER BY id DESC LIMIT 1") {
        (id: try $0.integer(at: 0), word: try $0.text(at: 1))
      }.first ?? (0, "")
    let generation = try connection.integer(VocabularySweep.generationQuery)
    let vocabularies = try loaded.withLock { loaded in
      if generation == loaded.generation, newest == loaded.last { return loaded.vocabularies }
      // Another request may have read from a later snapshot, whose words serve as well.
      if (generation, newest.id) < (loaded.generation, loaded.last.id), loaded.isRecent { return loaded.vocabularies }
      guard isCommitted else {
        var copy = loaded
        try copy.catchUp(to: generation, on: connection)
        return copy.vocabularies
      }
      try loaded.catchUp(to: generation, on: connection)
      return loaded.vocabularies
    }
    return vocabularies[resource.storage.table] ?? Vocabulary()
  }
}

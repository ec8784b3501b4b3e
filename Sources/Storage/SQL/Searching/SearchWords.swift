import MarqueeModel

/// Adds the words of new search documents to the table from which each process loads its `Vocabulary`.
///
/// Words are numbered without gaps, in the order of their arrival, so a process need only read the new ones.
/// `VocabularySweep` removes those that are no longer used.
final class SearchWords {
  /// The most words that the table holds. Any others are still found when they are typed correctly, but typos in them
  /// are not corrected.
  static let limit = 1_000_000
  private static let rememberedLimit = 100_000
  static let insertion = Insertion(into: "search_words", columns: ["id", "resource", "word"])

  /// Words that are known to be stored. A rollback would make this wrong, so a `SearchWords` must not outlive its
  /// transaction.
  private var remembered: [Resource: Set<String>] = [:]

  /// Owned records add no words, because every caller's typos are corrected with the same ones.
  func add(from documents: [String], of resource: Resource, on connection: any Connection) throws {
    guard !resource.isOwned else { return }
    if remembered[resource]?.count ?? 0 > Self.rememberedLimit { remembered[resource] = nil }
    let words = documents.flatMap(SearchDocument.vocabulary).filter {
      remembered[resource, default: []].insert($0).inserted
    }
    let missing = try Self.unstored(words, of: resource, on: connection)
    guard !missing.isEmpty else { return }
    let count = try Self.count(on: connection)
    let rows = zip((count + 1)..., missing.prefix(max(0, Self.limit - count))).flatMap { id, word -> [Value] in
      [.integer(id), .text(resource.storage.table), .text(word)]
    }
    try connection.insert([NewRows(Self.insertion, rows)])
  }

  static func count(on connection: any Connection) throws -> Int {
    try connection.integer("SELECT max(id) FROM search_words")
  }

  /// Returns those of the words that the table lacks, which `check` reports as a fault.
  ///
  /// After a sweep has made room in a full table, it adds the words that did not fit before. Until it has finished,
  /// missing words are expected, so none is returned.
  static func missing(_ words: [String], of resource: Resource, on connection: any Connection) throws -> [String] {
    try resource.isOwned || VocabularySweep(on: connection).isRefilling(resource)
      ? [] : unstored(words, of: resource, on: connection)
  }

  private static func unstored(_ words: [String], of resource: Resource, on connection: any Connection) throws
    -> [String]
  {
    guard !words.isEmpty else { return [] }
    var isStored = words.map { _ in false }
    try connection.run(forEach: words.map(Value.text)) {
      "SELECT 1 FROM search_words WHERE resource = '\(resource.table)' AND word = \($0)"
    } visit: { place, _ in
      isStored[place] = true
    }
    return zip(words, isStored).filter { !$1 }.map(\.0)
  }
}

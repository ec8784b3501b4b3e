import MarqueeModel
import MarqueeServices

/// The best known records of a resource, each with the first letters of its names.
///
/// It holds every record down to some rank, so its first matches for a letter are the first of the whole resource.
struct BestKnownRecords {
  /// The better known record is the lesser.
  private struct Rank: Comparable {
    /// No record comes after it.
    static let last = Rank(popularity: .min, id: .max)

    let popularity: Int
    let id: Int

    static func < (left: Self, right: Self) -> Bool { (right.popularity, left.id) < (left.popularity, right.id) }
  }

  static let capacity = 2000
  /// The most starts of names that the records have together. Records with very many names make the list shorter.
  private static let startLimit = 20_000

  /// In order.
  private var records: [(rank: Rank, starts: [String])] = []
  /// Every record up to this rank is held.
  private var threshold = Rank.last
  private var countAtFirst = 0

  /// Reads the popularity of every record.
  init(of resource: Resource, on connection: any Connection) throws {
    let ranks = try Self.ranks(of: resource, "ORDER BY 2 DESC, 1 LIMIT \(Self.capacity + 1)", on: connection)
    try hold(ranks, knowing: [:], of: resource, on: connection)
    countAtFirst = records.count
  }

  /// Whether so many records have been deleted or have fallen below the threshold that a new list would serve better.
  var isDepleted: Bool { records.count < countAtFirst / 2 }

  /// Returns `nil` if fewer than `limit` of the held records match, because others may then be among the first.
  func matches(startingWith keys: [String], limit: Int) -> [NameMatch]? {
    var matches: [NameMatch] = []
    for (rank, starts) in records
    where starts.contains(where: { start in keys.contains { start.utf8.starts(with: $0.utf8) } }) {
      matches.append(NameMatch(id: rank.id, popularity: rank.popularity))
      if matches.count == limit { return matches }
    }
    return nil
  }

  /// Reads the popularity of the held records and of the changed ones again.
  mutating func update(after changes: PopularityChanges, of resource: Resource, on connection: any Connection) throws {
    let ids = changes.changed.union(changes.linked).union(records.map(\.rank.id)).sorted()
    let ranks = try Self.ranks(of: resource, "WHERE \(connection.dialect.test("a.id", isIn: ids))", on: connection)
    let unchanged = records.filter { !changes.changed.contains($0.rank.id) }.map { ($0.rank.id, $0.starts) }
    try hold(
      ranks.filter { $0 <= threshold }.sorted(), knowing: Dictionary(uniqueKeysWithValues: unchanged), of: resource,
      on: connection)
  }

  /// Holds as many of the records as there is room for, and raises the threshold if that is not all of them.
  /// - Parameter known: The starts that need not be read, by the record's id.
  private mutating func hold(
    _ ranks: [Rank], knowing known: [Int: [String]], of resource: Resource, on connection: any Connection
  ) throws {
    let wanted = ranks.prefix(Self.capacity)
    var starts = known
    let isUnknown = connection.dialect.test("rowid", isIn: wanted.map(\.id).filter { known[$0] == nil })
    try connection.stream("SELECT rowid, document FROM \(resource.searchTable) WHERE \(isUnknown)") { row in
      starts[try row.integer(at: 0)] = SearchDocument.shortStarts(in: try row.text(at: 1))
    }
    var room = Self.startLimit
    records = wanted.map { (rank: $0, starts: starts[$0.id] ?? []) }.prefix { record in
      room -= record.starts.count
      return room >= 0
    }
    if records.count < ranks.count, let last = records.last { threshold = last.rank }
  }

  private static func ranks(of resource: Resource, _ rest: SQL, on connection: any Connection) throws -> [Rank] {
    try connection.rows("SELECT a.id, \(resource.popularity) FROM \(resource.table) a \(rest)") {
      try Rank(popularity: $0.integer(at: 1), id: $0.integer(at: 0))
    }
  }
}

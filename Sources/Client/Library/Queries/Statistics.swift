/// The groups of `RecordSource.statistics(of:by:measuring:)`, in the order of their keys or of their sizes.
///
///     let genres = try await catalog.statistics(of: Film.query, by: .entries(of: \.genres))
///     for genre in genres.groups { print(genre.key ?? "", genre.count) }
public struct Statistics<Key: Sendable>: Sendable {
  /// One group. Its figures are `nil` if nothing was measured, or if none of its records has a value.
  public struct Group: Sendable {
    public let key: Key
    public let count: Int
    public let sum: Double?
    public let average: Double?
    public let minimum: Double?
    public let maximum: Double?
  }

  /// Up to 1,000 groups.
  public let groups: [Group]
  /// How many groups there are in all.
  public let groupCount: Int
}

extension Statistics: Codable where Key: Codable {}
extension Statistics: Equatable where Key: Equatable {}
extension Statistics.Group: Codable where Key: Codable {}
extension Statistics.Group: Equatable where Key: Equatable {}

/// The two keys of a group, which are read as `key.0` and `key.1`. Unlike a tuple, it can be encoded.
///
///     let statistics = try await catalog.statistics(
///       of: Film.query, by: .pair(.entries(of: \.genres), .value(of: \.status)))
///     let genres = statistics.groups.map { $0.key.0 }
@dynamicMemberLookup
public struct KeyPair<First: Sendable, Second: Sendable>: Sendable {
  let first: First
  let second: Second

  public subscript<Value>(dynamicMember place: KeyPath<(First, Second), Value>) -> Value {
    (first, second)[keyPath: place]
  }
}

extension KeyPair: Codable where First: Codable, Second: Codable {}
extension KeyPair: Equatable where First: Equatable, Second: Equatable {}
extension KeyPair: Hashable where First: Hashable, Second: Hashable {}

/// How to group records. The key is `nil` for the group of those that have no value.
///
///     try await catalog.statistics(of: Viewing.query, by: .months(of: \.watchedOn).sortedByKey)
public struct Grouping<Record: CatalogRecord, Key: Sendable>: Sendable {
  /// Each as in the API's `by`: a path, and perhaps a step after a colon.
  private let keys: [(path: String, step: String?)]
  private let read: @Sendable ([String: JSON]) throws -> Key
  private var isSortedByKey = false

  /// By the value of a field.
  public static func value<Value: Scalar>(of field: KeyPath<Record.Fields, Field<Record, Value>>) -> Self
  where Key == Value.Present? {
    Self(Record.fields[keyPath: field].apiName)
  }

  /// By each entry of a list.
  public static func entries(of list: KeyPath<Record.Fields, Field<Record, [String]>>) -> Self where Key == String? {
    Self(Record.fields[keyPath: list].apiName)
  }

  /// By a field of each related record, or of its link.
  public static func value<Target, Value: Scalar>(
    of field: KeyPath<Target.Fields, Field<Target.Root, Value>>,
    in relation: KeyPath<Record.Fields, ToMany<Record, Target>>
  ) -> Self where Key == Value.Present? {
    Self("\(Record.fields[keyPath: relation].apiName).\(Target.fields[keyPath: field].apiName)")
  }

  /// By ranges of a number, such as decades. The key is where a range starts.
  public static func steps<Value: Scalar>(
    of size: Value.Present, in field: KeyPath<Record.Fields, Field<Record, Value>>
  )
    -> Self where Key == Value.Present?, Value.Present: Numeric
  {
    Self(Record.fields[keyPath: field].apiName, step: "\(size)")
  }

  /// By the month of a day, as in `1995-11`.
  public static func months<Value: Scalar>(of field: KeyPath<Record.Fields, Field<Record, Value>>) -> Self
  where Key == String?, Value.Present == Day {
    Self(Record.fields[keyPath: field].apiName, step: "month")
  }

  /// One group of all the records, whose key is `nil`.
  public static func whole() -> Self where Key == Never? { Self(keys: []) { _ in nil } }

  /// By two keys at once.
  public static func pair<First, Second>(_ first: Grouping<Record, First>, _ second: Grouping<Record, Second>) -> Self
  where Key == KeyPair<First, Second> {
    Self(keys: first.keys + second.keys) { KeyPair(first: try first.read($0), second: try second.read($0)) }
  }

  /// Orders the groups by their keys. Otherwise the largest come first.
  public var sortedByKey: Self {
    var copy = self
    copy.isSortedByKey = true
    return copy
  }

  private init(keys: [(path: String, step: String?)], read: @escaping @Sendable ([String: JSON]) throws -> Key) {
    self.keys = keys
    self.read = read
  }

  private init<Value: Decodable & Sendable>(_ path: String, step: String? = nil) where Key == Value? {
    self.init(keys: [(path, step)]) { try ($0[path] ?? .null).decoded() }
  }

  fileprivate var parameters: Parameters {
    guard !keys.isEmpty else { return [:] }
    let steps = keys.map { path, step in step.map { "\(path):\($0)" } ?? path }
    return ["by": steps.joined(separator: ","), "sort": isSortedByKey ? keys.map(\.path).joined(separator: ",") : nil]
  }

  fileprivate func key(of row: StatisticsAnswer.Row) throws -> Key { try read(row.by ?? [:]) }
}

private struct StatisticsAnswer: Decodable {
  struct Row: Decodable {
    let by: [String: JSON]?
    let count: Int
    let sum: [String: Double?]?
    let avg: [String: Double?]?
    let min: [String: Double?]?
    let max: [String: Double?]?
  }

  let data: [Row]
  let groupCount: Int
}

extension RecordSource {
  /// Counts a query's matches in groups. The query's limit is the number of groups, and its order is not used.
  public func statistics<Record, Key>(of query: RecordQuery<Record>, by grouping: Grouping<Record, Key>) async throws
    -> Statistics<Key>
  {
    try await statistics(of: query, by: grouping, measured: nil)
  }

  /// Also works out the sum, the average, the minimum and the maximum of a number in each group.
  public func statistics<Record, Key, Value: Scalar>(
    of query: RecordQuery<Record>, by grouping: Grouping<Record, Key>,
    measuring field: KeyPath<Record.Fields, Field<Record, Value>>
  ) async throws -> Statistics<Key> where Value.Present: Numeric {
    try await statistics(of: query, by: grouping, measured: Record.fields[keyPath: field].apiName)
  }

  private func statistics<Record, Key>(
    of query: RecordQuery<Record>, by grouping: Grouping<Record, Key>, measured: String?
  )
    async throws -> Statistics<Key>
  {
    let figures: Parameters = ["sum": measured, "avg": measured, "min": measured, "max": measured]
    let parameters = try query.filters() + query.window + grouping.parameters + figures
    let answer: StatisticsAnswer = try await read(CatalogRequest("GET", "\(Record.path)/stats", parameters))
    func figure(_ values: [String: Double?]?) -> Double? { values?.values.first ?? nil }
    let groups = try answer.data.map {
      Statistics.Group(
        key: try grouping.key(of: $0), count: $0.count, sum: figure($0.sum), average: figure($0.avg),
        minimum: figure($0.min), maximum: figure($0.max))
    }
    return Statistics(groups: groups, groupCount: answer.groupCount)
  }
}

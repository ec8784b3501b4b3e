import MarqueeClient
import MarqueeText

/// One key by which statistics group records, such as `genres`, `cast.name` or `releaseYear:10`.
struct GroupKey {
  private enum Step {
    case integers(Int)
    case decimals(Double)
    case year
    /// The first characters of a date or a timestamp, which are its month or its day in UTC.
    case start(length: Int)
  }

  /// As it was given, without its step.
  let name: String
  let column: SQL
  /// Whether a record may have the same value several times, through several related records.
  let mayRepeat: Bool
  private let field: CopyField
  private let step: Step?

  init(_ text: String, of table: RecordTable, joins: inout Joins, in tables: CopyTables) throws {
    let parts = text.parts(separatedBy: ":")
    name = parts[0]
    let path = try FieldPath(name, from: table, in: tables)
    let field = try path.endField()
    self.field = field
    let toManyCount = path.steps.filter(\.relationship.toMany).count
    guard toManyCount <= 1 else { throw path.refusal("crosses more than one to-many relationship; the limit is one") }
    guard field.type != .longText else { throw path.refusal("is a long text, and has no groups; use another field") }
    mayRepeat = toManyCount > 0
    step = parts.count == 2 ? Self.step(parts[1], for: field.type) : nil
    guard parts.count == 1 || step != nil else { throw path.refusal("does not take this step; leave it out") }
    let column = path.column(of: field, in: joins.alias(for: path.steps))
    self.column = field.type == .textList ? joins.entries(of: column) : column
  }

  private static func step(_ text: String, for type: CopyField.ValueType) -> Step? {
    switch type {
    case .id, .integer: Int(digits: text.utf8).flatMap { $0 > 0 ? .integers($0) : nil }
    case .decimal: Double(text).flatMap { (1e-6...1e15).contains($0) ? .decimals($0) : nil }
    case .date, .timestamp: ["year": .year, "month": .start(length: 7), "day": .start(length: 10)][text]
    case .boolean, .code, .text, .longText, .textList: nil
    }
  }

  /// What all the values of one group have in common. The groups sort by it.
  func group(of value: StoredValue) -> StoredValue {
    switch (step, value) {
    case (nil, .text(let text)) where field.isFolded: return .text(text.folded)
    case (.integers(let size), .integer(let stored)):
      let number = field.type == .id ? StoredID.id(stored) : stored
      return .integer(number / size - (number % size < 0 ? 1 : 0))
    case (.decimals(let size), .decimal(let number)):
      if abs(number) >= size * 1e14 { return value }
      if abs(number) < size / 2 { return .decimal(number < 0 ? -size : 0) }
      // In binary, 0.3 / 0.1 is just below 3.
      return .decimal((number / size + abs(number / size) * 1e-15).rounded(.down) * size)
    case (.year, .text(let date)): return Int(date.prefix(4)).map(StoredValue.integer) ?? .null
    case (.start(let length), .text(let date)): return .text(String(date.prefix(length)))
    default: return value
    }
  }

  /// - Parameter spelling: One of the group's values as it is stored.
  func json(ofGroup group: StoredValue, spelling: StoredValue) throws -> JSON {
    switch (step, group) {
    case (.integers(let size), .integer(let number)):
      let (start, overflows) = number.multipliedReportingOverflow(by: size)
      return overflows ? .decimal(Double(number) * Double(size)) : .integer(start)
    case (.decimals, .decimal(let number)): return .decimal(number.withoutBinaryNoise)
    case (nil, .text) where field.isFolded: return spelling.text.map(JSON.string) ?? .null
    default: return try field.json(of: group)
    }
  }
}

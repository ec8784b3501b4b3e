/// A statement or a part of one. An interpolated value becomes a bound parameter, so it is never read as SQL.
///
///     let query: SQL = "SELECT body FROM outbox WHERE path = \(path) AND number > \(number)"
struct SQL: ExpressibleByStringInterpolation, Sendable {
  struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var sql = SQL(raw: "")

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { sql.text += literal }

    mutating func appendInterpolation(_ part: SQL) {
      sql.text += part.text
      sql.values += part.values
    }

    mutating func appendInterpolation(_ value: StoredValue) { appendInterpolation(SQL(raw: "?", values: [value])) }
    mutating func appendInterpolation(_ number: Int?) { appendInterpolation(number.map(StoredValue.integer) ?? .null) }
    mutating func appendInterpolation(_ text: String?) { appendInterpolation(text.map(StoredValue.text) ?? .null) }

    /// Only for the program's own words, never for a text that comes from outside.
    mutating func appendInterpolation(raw text: String) { sql.text += text }
  }

  private(set) var text: String
  private(set) var values: [StoredValue]

  /// - Parameter values: One for each `?` in the text.
  init(raw text: String, values: [StoredValue] = []) {
    self.text = text
    self.values = values
  }

  init(stringLiteral text: String) { self.init(raw: text) }
  init(stringInterpolation: StringInterpolation) { self = stringInterpolation.sql }

  /// Quotes the name of a table, a column or an index. SQLite ignores case in names and a catalog does not, so
  /// `releaseYear` becomes `"release_year"`, and an underscore is doubled.
  init(name: String) {
    var quoted = "\""
    for scalar in name.unicodeScalars {
      switch scalar {
      case "A"..."Z": quoted += "_" + String(scalar).lowercased()
      case "_", "\"": quoted += String(repeating: String(scalar), count: 2)
      default: quoted.unicodeScalars.append(scalar)
      }
    }
    self.init(raw: quoted + "\"")
  }
}

extension [SQL] {
  func joined(by separator: String) -> SQL {
    SQL(raw: map(\.text).joined(separator: separator), values: flatMap(\.values))
  }
}

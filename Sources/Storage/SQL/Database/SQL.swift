import MarqueeModel

/// A statement, or a part of one. An interpolated value becomes a bound parameter, so injection cannot be written.
///
///     let query: SQL = "SELECT id FROM \(raw: table) WHERE title = \(title)"
///     query.text  // "SELECT id FROM films WHERE title = ?"
package struct SQL: Hashable, Sendable {
  /// With `?` for each binding.
  package private(set) var text: String
  package var bindings: [Value]

  /// - Parameter text: Made of the program's own words, never of a client's.
  package init(raw text: String, bindings: [Value] = []) {
    self.text = text
    self.bindings = bindings
  }

  package static func += (left: inout SQL, right: SQL) { left.appendInterpolation(right) }
}

extension SQL: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  package typealias StringInterpolation = SQL

  package init(stringLiteral value: String) { self.init(raw: value) }
  package init(stringInterpolation: SQL) { self = stringInterpolation }

  package init(literalCapacity: Int, interpolationCount: Int) {
    self.init(raw: "")
    if literalCapacity > 8 { text.reserveCapacity(literalCapacity + 40 * interpolationCount) }
  }

  package mutating func appendLiteral(_ literal: String) { if !literal.isEmpty { text += literal } }
  package mutating func appendInterpolation(raw words: String) { text += words }

  package mutating func appendInterpolation(_ sql: SQL) {
    appendLiteral(sql.text)
    if bindings.isEmpty { bindings = sql.bindings } else if !sql.bindings.isEmpty { bindings += sql.bindings }
  }

  package mutating func appendInterpolation(_ value: Value) {
    text += "?"
    bindings.append(value)
  }

  package mutating func appendInterpolation(_ value: Int?) { appendInterpolation(value.map(Value.integer) ?? .null) }
  package mutating func appendInterpolation(_ value: String?) { appendInterpolation(value.map(Value.text) ?? .null) }

  package mutating func appendInterpolation(_ values: [Value]) {
    text += SQL.placeholders(values.count)
    bindings += values
  }
}

extension SQL {
  static func placeholders(_ count: Int) -> String {
    count == 1 ? "?" : repeatElement("?", count: count).joined(separator: ", ")
  }
}

extension [SQL] {
  package func joined(_ separator: String) -> SQL {
    guard var result = first else { return "" }
    for part in dropFirst() {
      result.appendLiteral(separator)
      result += part
    }
    return result
  }
}

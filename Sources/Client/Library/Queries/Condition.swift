/// What a record must be like. Comparisons of fields make conditions, and `&&`, `||` and `!` combine them.
///
///     let isShortComedy = Film.fields.runtimeMinutes < 90 && Film.fields.genres.contains("Comedy")
public struct Condition<Root>: Sendable {
  let test: Test

  init(_ test: Test) { self.test = test }

  public static func && (left: Self, right: Self) -> Self { Self(left.test.joined(by: "and", with: right.test)) }
  public static func || (left: Self, right: Self) -> Self { Self(left.test.joined(by: "or", with: right.test)) }
  public static prefix func ! (condition: Self) -> Self { Self(.not(condition.test)) }
}

/// A condition in the terms of the API's `filter` expressions.
indirect enum Test: Sendable {
  case compare(field: String, operator: String, value: any Encodable & Sendable)
  /// Compares the field with the word `me`.
  case compareWithCaller(field: String, operator: String)
  case isIn(field: String, values: [any Encodable & Sendable])
  case quantified(relationship: String, quantifier: String, Test?)
  case joined(keyword: String, [Test])
  case not(Test)

  static func isSet(_ name: String, _ isSet: Bool) -> Test {
    .compare(field: name, operator: isSet ? "!=" : "=", value: JSON.null)
  }

  /// A chain of one keyword stays flat, since the server limits how deep an expression nests.
  func joined(by keyword: String, with other: Test) -> Test {
    func parts(of test: Test) -> [Test] { if case .joined(keyword, let parts) = test { parts } else { [test] } }
    return .joined(keyword: keyword, parts(of: self) + parts(of: other))
  }

  /// Values are written as JSON, which escapes them. This throws for a number that is not finite.
  func expression() throws -> String {
    switch self {
    case .compare(let field, let symbol, let value): "\(field) \(symbol) \(try JSON.text(of: value))"
    case .compareWithCaller(let field, let symbol): "\(field) \(symbol) me"
    case .isIn(let field, let values) where values.isEmpty: "(\(field) = null and \(field) != null)"
    case .isIn(let field, let values):
      "\(field) in (\(try values.map { try JSON.text(of: $0) }.joined(separator: ",")))"
    case .quantified(let name, let quantifier, let inner): "\(name).\(quantifier)(\(try inner?.expression() ?? ""))"
    case .joined(let keyword, let parts): try parts.map { try $0.term() }.joined(separator: " \(keyword) ")
    case .not(let inner): "not \(try inner.term())"
    }
  }

  /// The fields and relationships that it looks at, as in `cast.name`.
  var paths: [String] {
    switch self {
    case .compare(let field, _, _), .compareWithCaller(let field, _), .isIn(let field, _): [field]
    case .quantified(let name, _, let inner): [name] + (inner?.paths ?? []).map { "\(name).\($0)" }
    case .joined(_, let parts): parts.flatMap(\.paths)
    case .not(let inner): inner.paths
    }
  }

  private func term() throws -> String { if case .joined = self { "(\(try expression()))" } else { try expression() } }
}

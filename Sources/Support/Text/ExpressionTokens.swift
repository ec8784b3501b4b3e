/// A parser's place in a filter expression: the next token, and how deeply it is nested.
package struct ExpressionTokens {
  private var lexer: ExpressionLexer
  private var depth = 0
  package private(set) var next: ExpressionToken

  package init(_ text: String) throws(InvalidValue) {
    lexer = ExpressionLexer(text)
    next = try lexer.next()
  }

  /// Returns the token that it has passed.
  @discardableResult
  package mutating func advance() throws(InvalidValue) -> ExpressionToken {
    let passed = next
    next = try lexer.next()
    return passed
  }

  package mutating func take(keyword: String) throws(InvalidValue) -> Bool {
    guard next.isKeyword(keyword) else { return false }
    try advance()
    return true
  }

  package mutating func take(symbol: String) throws(InvalidValue) -> Bool {
    guard next.isSymbol(symbol) else { return false }
    try advance()
    return true
  }

  package mutating func expect(_ symbol: String, orElse alternatives: String = "") throws(InvalidValue) {
    guard try take(symbol: symbol) else { throw next.unexpected("\(alternatives)'\(symbol)'") }
  }

  package func expectEnd() throws(InvalidValue) {
    guard next.kind == .end else { throw next.unexpected("'and', 'or' or the end") }
  }

  package mutating func descend(_ levels: Int) throws(InvalidValue) {
    depth += levels
    guard depth <= QueryLimits.filterDepth else {
      throw next.error("it nests deeper than the limit of \(QueryLimits.filterDepth)")
    }
  }

  package mutating func ascend(_ levels: Int) { depth -= levels }
}

/// Parses a `filter=` expression and checks it against the model.
///
///     either     = both { "or" both }
///     both       = term { "and" term }
///     term       = "not" term | "(" either ")" | path "." ("any" | "all" | "none") "(" [either] ")" | comparison
///     comparison = path (operator value | "in" "(" value { "," value } ")" | ("=" | "!=") "null")
struct ExpressionParser {
  /// What a part of the expression is about: a record, and perhaps the link through which it is reached.
  private typealias Subject = (resource: Resource, junction: Junction?)

  private static let symbols: [String: Operator] = ["=": .eq, "!=": .ne, "<": .lt, "<=": .lte, ">": .gt, ">=": .gte]
  private static let keywords: [Operator] = [.contains, .startsWith, .endsWith, .exact]

  private var lexer: ExpressionLexer
  private var token: ExpressionToken
  private var depth = 0
  private(set) var comparisonCount = 0
  private(set) var me: CallerWord

  init(_ text: String, me: CallerWord) throws(InvalidValue) {
    self.me = me
    lexer = ExpressionLexer(text)
    token = try lexer.next()
  }

  mutating func parse(for resource: Resource, through junction: Junction?) throws(InvalidValue) -> Condition {
    let condition = try either((resource, junction))
    guard token.kind == .end else { throw token.unexpected("'and', 'or' or the end") }
    return condition
  }

  private mutating func either(_ subject: Subject) throws(InvalidValue) -> Condition {
    var options = [try both(subject)]
    while try take(keyword: "or") { options.append(try both(subject)) }
    return options.count == 1 ? options[0] : .or(options)
  }

  private mutating func both(_ subject: Subject) throws(InvalidValue) -> Condition {
    var terms = [try term(subject)]
    while try take(keyword: "and") { terms.append(try term(subject)) }
    return .all(terms)
  }

  private mutating func term(_ subject: Subject) throws(InvalidValue) -> Condition {
    if try take(keyword: "not") {
      // `not (` is one level, not two.
      let levels = token.isSymbol("(") ? 0 : 1
      try descend(levels)
      defer { depth -= levels }
      return .not(try term(subject))
    }
    if token.isSymbol("(") { return try bracketed(subject, mayBeEmpty: false) }
    guard token.kind == .word else { throw token.unexpected("a field, 'not' or '('") }
    let name = try advance()
    let path = try Self.explaining(name) { () throws(InvalidValue) in
      try FieldPath(name.text, from: subject.resource, through: subject.junction)
    }

    var leading = path.relationships
    let condition: Condition
    if let field = path.field {
      guard path.rest.isEmpty else {
        throw name.error("'\(field.name)' is a field; compare it after a space, as in \(field.name) != null")
      }
      try refuseToMany(in: leading, at: name)
      condition = path.placing(try comparison(of: field, at: path, named: name))
    } else if let last = leading.popLast(), let related = try relatedTerm(last, suffix: path.rest) {
      try refuseToMany(in: leading, at: name)
      condition = related
    } else {
      throw name.error(path.missingField().sentence(about: name.text))
    }
    return leading.reversed().reduce(condition) { .some($1, $0) }
  }

  /// What follows a relationship's name: a quantifier, or a comparison with `null`.
  private mutating func relatedTerm(_ relationship: Relationship, suffix: ArraySlice<String>) throws(InvalidValue)
    -> Condition?
  {
    if suffix.isEmpty, token.isSymbol("=") || token.isSymbol("!=") {
      let isEqual = try advance().text == "="
      guard try take(keyword: "null") else { return nil }
      comparisonCount += 1
      return isEqual ? .not(.some(relationship, .always)) : .some(relationship, .always)
    }
    guard suffix.count == 1, let quantifier = suffix.first, ["any", "all", "none"].contains(quantifier) else {
      return nil
    }
    let inner = try bracketed((relationship.target, relationship.junction), mayBeEmpty: true)
    switch quantifier {
    case "any": return .some(relationship, inner)
    case "none": return .not(.some(relationship, inner))
    default: return .not(.some(relationship, .not(inner)))
    }
  }

  private func refuseToMany(in path: [Relationship], at name: ExpressionToken) throws(InvalidValue) {
    guard let index = path.firstIndex(where: \.isToMany) else { return }
    let segments = name.text.parts(separatedBy: ".")
    let before = segments[...index].joined(separator: ".")
    let after = segments[(index + 1)...].joined(separator: ".")
    throw name.error("'\(path[index].name)' is a to-many relationship; write \(before).any(\(after) …), .all or .none")
  }

  private mutating func bracketed(_ subject: Subject, mayBeEmpty: Bool) throws(InvalidValue) -> Condition {
    try descend(1)
    defer { depth -= 1 }
    try expect("(")
    let isEmpty = mayBeEmpty && token.isSymbol(")")
    if isEmpty { comparisonCount += 1 }
    let condition = isEmpty ? .always : try either(subject)
    try expect(")", orElse: "'and', 'or' or ")
    return condition
  }

  private mutating func comparison(of field: Field, at path: FieldPath, named name: ExpressionToken)
    throws(InvalidValue) -> Condition
  {
    comparisonCount += 1
    var comparison = Operator.eq
    var operands: [String] = []
    if try take(keyword: "in") {
      try expect("(")
      repeat { operands.append(try value(for: field)) } while try take(symbol: ",")
      try expect(")", orElse: "',' or ")
    } else {
      let found =
        token.kind == .symbol ? Self.symbols[token.text] : Self.keywords.first { token.isKeyword($0.rawValue) }
      guard let found else {
        throw token.unexpected("=, !=, <, <=, >, >=, in, contains, startsWith, endsWith or exact")
      }
      try advance()
      let isNullTest = found == .eq || found == .ne ? try take(keyword: "null") : false
      (comparison, operands) = isNullTest ? (.null, [String(found == .eq)]) : (found, [try value(for: field)])
    }
    operands = me.resolving(operands, at: path)
    return try Self.explaining(name) { () throws(InvalidValue) in
      try comparison.condition(on: field, operands: operands)
    }
  }

  private mutating func value(for field: Field) throws(InvalidValue) -> String {
    switch field.kind.jsonType {
    case .integer, .number: guard token.kind == .word else { throw token.unexpected("a number, without quotes") }
    case .boolean: guard token.kind == .word else { throw token.unexpected("true or false, without quotes") }
    case .string, .array: guard token.kind == .quoted else { throw token.unexpected("a text in quotes") }
    }
    return try advance().text
  }

  private static func explaining<T>(_ name: ExpressionToken, _ work: () throws(InvalidValue) -> T) throws(InvalidValue)
    -> T
  {
    do { return try work() } catch { throw name.error(error.sentence(about: name.text)) }
  }

  private mutating func descend(_ levels: Int) throws(InvalidValue) {
    depth += levels
    if depth > QueryLimits.filterDepth {
      throw token.error("it nests deeper than the limit of \(QueryLimits.filterDepth)")
    }
  }

  @discardableResult
  private mutating func advance() throws(InvalidValue) -> ExpressionToken {
    let current = token
    token = try lexer.next()
    return current
  }

  private mutating func take(keyword: String) throws(InvalidValue) -> Bool {
    guard token.isKeyword(keyword) else { return false }
    try advance()
    return true
  }

  private mutating func take(symbol: String) throws(InvalidValue) -> Bool {
    guard token.isSymbol(symbol) else { return false }
    try advance()
    return true
  }

  private mutating func expect(_ symbol: String, orElse alternatives: String = "") throws(InvalidValue) {
    guard try take(symbol: symbol) else { throw token.unexpected("\(alternatives)'\(symbol)'") }
  }
}

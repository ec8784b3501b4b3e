import MarqueeClient
import MarqueeText

/// Reads a `filter` expression, and checks it against what the copy holds.
///
///     either     = both { "or" both }
///     both       = term { "and" term }
///     term       = "not" term | "(" either ")" | path "." ("any" | "all" | "none") "(" [either] ")" | comparison
///     comparison = path (operator value | "in" "(" value { "," value } ")" | ("=" | "!=") "null")
struct FilterParser {
  /// What a part of the expression is about: a record, and perhaps the link through which it is reached.
  private typealias Subject = (table: RecordTable, links: LinkTable?)

  private let context: QueryContext
  private var lexer: ExpressionLexer
  private var token: ExpressionToken
  private var depth = 0

  static func parse(_ text: String, for table: RecordTable, through links: LinkTable?, in context: QueryContext) throws
    -> Filter
  {
    guard !text.isEmpty else { return .always }
    var lexer = ExpressionLexer(text)
    let first = try lexer.next()
    var parser = FilterParser(context: context, lexer: lexer, token: first)
    let filter = try parser.either((table, links))
    guard parser.token.kind == .end else { throw parser.token.unexpected("'and', 'or' or the end") }
    return filter
  }

  private init(context: QueryContext, lexer: ExpressionLexer, token: ExpressionToken) {
    self.context = context
    self.lexer = lexer
    self.token = token
  }

  private mutating func either(_ subject: Subject) throws -> Filter {
    var options = [try both(subject)]
    while try take(keyword: "or") { options.append(try both(subject)) }
    return options.count == 1 ? options[0] : .or(options)
  }

  private mutating func both(_ subject: Subject) throws -> Filter {
    var terms = [try term(subject)]
    while try take(keyword: "and") { terms.append(try term(subject)) }
    return terms.count == 1 ? terms[0] : .and(terms)
  }

  private mutating func term(_ subject: Subject) throws -> Filter {
    if try take(keyword: "not") {
      // `not (` is one level, not two.
      return .not(try nested(by: token.isSymbol("(") ? 0 : 1) { try $0.term(subject) })
    }
    if token.isSymbol("(") { return try bracketed(subject, mayBeEmpty: false) }
    guard token.kind == .word else { throw token.unexpected("a field, 'not' or '('") }
    let path = try FieldPath(try advance().text, from: subject.table, through: subject.links, in: context.tables)
    var leading = path.steps
    let filter: Filter
    if path.field == nil, let last = leading.popLast(), let related = try relatedTerm(last, suffix: path.rest) {
      filter = related
    } else {
      filter = try comparison(of: try path.endField(), at: path)
    }
    guard !leading.contains(where: \.relationship.toMany) else {
      throw path.refusal("crosses a to-many relationship; use .any(…), .all(…) or .none(…) on it")
    }
    return leading.reversed().reduce(filter) { .related($1, $0) }
  }

  /// What follows a relationship's name: a quantifier, or a comparison with `null`.
  private mutating func relatedTerm(_ step: Step, suffix: ArraySlice<String>) throws -> Filter? {
    if suffix.isEmpty, token.isSymbol("=") || token.isSymbol("!=") {
      let isEqual = try advance().text == "="
      guard try take(keyword: "null") else { return nil }
      try context.countComparison()
      return isEqual ? .not(.related(step, .always)) : .related(step, .always)
    }
    guard [["any"], ["all"], ["none"]].contains(suffix) else { return nil }
    let inner = try bracketed((step.target, step.links), mayBeEmpty: true)
    switch suffix.first {
    case "any": return .related(step, inner)
    case "none": return .not(.related(step, inner))
    default: return .not(.related(step, .not(inner)))
    }
  }

  private mutating func bracketed(_ subject: Subject, mayBeEmpty: Bool) throws -> Filter {
    try nested(by: 1) { parser in
      try parser.expect("(")
      let isEmpty = mayBeEmpty && parser.token.isSymbol(")")
      if isEmpty { try parser.context.countComparison() }
      let filter = isEmpty ? .always : try parser.either(subject)
      try parser.expect(")")
      return filter
    }
  }

  private mutating func comparison(of field: CopyField, at path: FieldPath) throws -> Filter {
    try context.countComparison()
    func filter(_ test: Comparison.Test) throws -> Filter { .comparison(try Comparison(test, of: field, at: path)) }
    let sign = try advance()
    if sign.isKeyword("in") {
      try expect("(")
      var operands = [try value(for: field, at: path)]
      while try take(symbol: ",") { operands.append(try value(for: field, at: path)) }
      try expect(")")
      return try filter(.oneOf(operands))
    }
    if sign.isSymbol("=") || sign.isSymbol("!=") {
      let isEqual = try take(keyword: "null") ? .not(filter(.isSet)) : filter(.oneOf([value(for: field, at: path)]))
      return sign.isSymbol("=") ? isEqual : .not(isEqual)
    }
    if let symbol = Comparison.orderSymbols.first(where: sign.isSymbol) {
      return try filter(.ordered(symbol: symbol, try value(for: field, at: path)))
    }
    guard let test = Comparison.TextTest.allCases.first(where: { sign.isKeyword($0.rawValue) }) else {
      throw sign.unexpected("=, !=, <, <=, >, >=, in, contains, startsWith, endsWith or exact")
    }
    return try filter(.text(test, try value(for: field, at: path)))
  }

  private mutating func value(for field: CopyField, at path: FieldPath) throws -> String {
    let isBare = [.id, .integer, .decimal, .boolean].contains(field.type)
    guard token.kind == (isBare ? .word : .quoted) else {
      throw token.unexpected(isBare ? "a value without quotes" : "a text in quotes")
    }
    let text = try advance().text
    try text.checkIsFoldable()
    if field.type == .id, let id = Int(text), id < 0 { return String(try context.currentID(id)) }
    let resource = path.table.resource
    let holdsUser = resource.name == CopySchema.users ? field.name == "id" : resource.owned && field.name == "userId"
    guard text == "me", holdsUser, !path.isOnLink else { return text }
    guard let userID = context.userID else {
      throw Problem(code: .unauthorized, status: 401, description: "This query is about your own records. Sign in.")
    }
    return String(userID)
  }

  private mutating func nested(by levels: Int, _ parse: (inout FilterParser) throws -> Filter) throws -> Filter {
    depth += levels
    defer { depth -= levels }
    guard depth <= QueryLimits.filterDepth else {
      throw token.error("it nests deeper than the limit of \(QueryLimits.filterDepth)")
    }
    return try parse(&self)
  }

  private mutating func advance() throws -> ExpressionToken {
    let current = token
    token = try lexer.next()
    return current
  }

  private mutating func take(keyword: String) throws -> Bool {
    guard token.isKeyword(keyword) else { return false }
    _ = try advance()
    return true
  }

  private mutating func take(symbol: String) throws -> Bool {
    guard token.isSymbol(symbol) else { return false }
    _ = try advance()
    return true
  }

  private mutating func expect(_ symbol: String) throws {
    guard try take(symbol: symbol) else { throw token.unexpected("'\(symbol)'") }
  }
}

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
  private var tokens: ExpressionTokens

  static func parse(_ text: String, for table: RecordTable, through links: LinkTable?, in context: QueryContext) throws
    -> Filter
  {
    guard !text.isEmpty else { return .always }
    var parser = FilterParser(context: context, tokens: try ExpressionTokens(text))
    let filter = try parser.either((table, links))
    try parser.tokens.expectEnd()
    return filter
  }

  private mutating func either(_ subject: Subject) throws -> Filter {
    var options = [try both(subject)]
    while try tokens.take(keyword: "or") { options.append(try both(subject)) }
    return options.count == 1 ? options[0] : .or(options)
  }

  private mutating func both(_ subject: Subject) throws -> Filter {
    var terms = [try term(subject)]
    while try tokens.take(keyword: "and") { terms.append(try term(subject)) }
    return terms.count == 1 ? terms[0] : .and(terms)
  }

  private mutating func term(_ subject: Subject) throws -> Filter {
    if try tokens.take(keyword: "not") {
      // `not (` is one level, not two.
      return .not(try nested(by: tokens.next.isSymbol("(") ? 0 : 1) { try $0.term(subject) })
    }
    if tokens.next.isSymbol("(") { return try bracketed(subject, mayBeEmpty: false) }
    guard tokens.next.kind == .word else { throw tokens.next.unexpected("a field, 'not' or '('") }
    let path = try FieldPath(try tokens.advance().text, from: subject.table, through: subject.links, in: context.tables)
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
    if suffix.isEmpty, tokens.next.isSymbol("=") || tokens.next.isSymbol("!=") {
      let isEqual = try tokens.advance().text == "="
      guard try tokens.take(keyword: "null") else { return nil }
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
      try parser.tokens.expect("(")
      let isEmpty = mayBeEmpty && parser.tokens.next.isSymbol(")")
      if isEmpty { try parser.context.countComparison() }
      let filter = isEmpty ? .always : try parser.either(subject)
      try parser.tokens.expect(")")
      return filter
    }
  }

  private mutating func comparison(of field: CopyField, at path: FieldPath) throws -> Filter {
    try context.countComparison()
    func filter(_ test: Comparison.Test) throws -> Filter { .comparison(try Comparison(test, of: field, at: path)) }
    let sign = try tokens.advance()
    if sign.isKeyword("in") {
      try tokens.expect("(")
      var operands = [try value(for: field, at: path)]
      while try tokens.take(symbol: ",") { operands.append(try value(for: field, at: path)) }
      try tokens.expect(")")
      return try filter(.oneOf(operands))
    }
    if sign.isSymbol("=") || sign.isSymbol("!=") {
      let isEqual =
        try tokens.take(keyword: "null") ? .not(filter(.isSet)) : filter(.oneOf([value(for: field, at: path)]))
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
    guard tokens.next.kind == (isBare ? .word : .quoted) else {
      throw tokens.next.unexpected(isBare ? "a value without quotes" : "a text in quotes")
    }
    let text = try tokens.advance().text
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
    try tokens.descend(levels)
    defer { tokens.ascend(levels) }
    return try parse(&self)
  }
}

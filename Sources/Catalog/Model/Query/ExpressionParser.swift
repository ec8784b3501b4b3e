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

  private var tokens: ExpressionTokens
  private(set) var comparisonCount = 0
  private(set) var me: CallerWord

  init(_ text: String, me: CallerWord) throws(InvalidValue) {
    self.me = me
    tokens = try ExpressionTokens(text)
  }

  mutating func parse(for resource: Resource, through junction: Junction?) throws(InvalidValue) -> Condition {
    let condition = try either((resource, junction))
    try tokens.expectEnd()
    return condition
  }

  private mutating func either(_ subject: Subject) throws(InvalidValue) -> Condition {
    var options = [try both(subject)]
    while try tokens.take(keyword: "or") { options.append(try both(subject)) }
    return options.count == 1 ? options[0] : .or(options)
  }

  private mutating func both(_ subject: Subject) throws(InvalidValue) -> Condition {
    var terms = [try term(subject)]
    while try tokens.take(keyword: "and") { terms.append(try term(subject)) }
    return .all(terms)
  }

  private mutating func term(_ subject: Subject) throws(InvalidValue) -> Condition {
    if try tokens.take(keyword: "not") {
      // `not (` is one level, not two.
      let levels = tokens.next.isSymbol("(") ? 0 : 1
      try tokens.descend(levels)
      defer { tokens.ascend(levels) }
      return .not(try term(subject))
    }
    if tokens.next.isSymbol("(") { return try bracketed(subject, mayBeEmpty: false) }
    guard tokens.next.kind == .word else { throw tokens.next.unexpected("a field, 'not' or '('") }
    let name = try tokens.advance()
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
    if suffix.isEmpty, tokens.next.isSymbol("=") || tokens.next.isSymbol("!=") {
      let isEqual = try tokens.advance().text == "="
      guard try tokens.take(keyword: "null") else { return nil }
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
    try tokens.descend(1)
    defer { tokens.ascend(1) }
    try tokens.expect("(")
    let isEmpty = mayBeEmpty && tokens.next.isSymbol(")")
    if isEmpty { comparisonCount += 1 }
    let condition = isEmpty ? .always : try either(subject)
    try tokens.expect(")", orElse: "'and', 'or' or ")
    return condition
  }

  private mutating func comparison(of field: Field, at path: FieldPath, named name: ExpressionToken)
    throws(InvalidValue) -> Condition
  {
    comparisonCount += 1
    var comparison = Operator.eq
    var operands: [String] = []
    if try tokens.take(keyword: "in") {
      try tokens.expect("(")
      repeat { operands.append(try value(for: field)) } while try tokens.take(symbol: ",")
      try tokens.expect(")", orElse: "',' or ")
    } else {
      let found =
        tokens.next.kind == .symbol
        ? Self.symbols[tokens.next.text] : Self.keywords.first { tokens.next.isKeyword($0.rawValue) }
      guard let found else {
        throw tokens.next.unexpected("=, !=, <, <=, >, >=, in, contains, startsWith, endsWith or exact")
      }
      try tokens.advance()
      let isNullTest = found == .eq || found == .ne ? try tokens.take(keyword: "null") : false
      (comparison, operands) = isNullTest ? (.null, [String(found == .eq)]) : (found, [try value(for: field)])
    }
    operands = me.resolving(operands, at: path)
    return try Self.explaining(name) { () throws(InvalidValue) in
      try comparison.condition(on: field, operands: operands)
    }
  }

  private mutating func value(for field: Field) throws(InvalidValue) -> String {
    switch field.kind.jsonType {
    case .integer, .number:
      guard tokens.next.kind == .word else { throw tokens.next.unexpected("a number, without quotes") }
    case .boolean:
      guard tokens.next.kind == .word else { throw tokens.next.unexpected("true or false, without quotes") }
    case .string, .array: guard tokens.next.kind == .quoted else { throw tokens.next.unexpected("a text in quotes") }
    }
    return try tokens.advance().text
  }

  private static func explaining<T>(_ name: ExpressionToken, _ work: () throws(InvalidValue) -> T) throws(InvalidValue)
    -> T
  {
    do { return try work() } catch { throw name.error(error.sentence(about: name.text)) }
  }
}

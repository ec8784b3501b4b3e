/// Builds one condition from `path.operator=value` parameters and `filter=` expressions.
///
///     var filters = FilterBuilder(films)
///     try filters.add(parameter: "releaseYear.gte", value: "2000")
///     try filters.add(parameter: "studio.name", value: "Pixar")
///     let selection = Selection(films, where: filters.condition)
package struct FilterBuilder {
  /// The tests on one related record. Parameters that share a path share a node, and so bind to the same record.
  private struct Node {
    var conditions: [Condition] = []
    var children: [(relationship: Relationship, node: Node)] = []

    mutating func add(_ condition: Condition, at path: ArraySlice<Relationship>) {
      guard let next = path.first else { return conditions.append(condition) }
      let index = children.firstIndex { $0.relationship == next } ?? children.count
      if index == children.count { children.append((next, Node())) }
      children[index].node.add(condition, at: path.dropFirst())
    }

    var condition: Condition { .all(conditions + children.map { .some($0.relationship, $0.node.condition) }) }
  }

  private let resource: Resource
  private let junction: Junction?
  private var root = Node()
  private var equalities: [(path: FieldPath, field: Field, values: [Value])] = []
  /// The comparisons of the whole request so far.
  package private(set) var comparisonCount: Int
  private var me: CallerWord

  /// - Parameters:
  ///   - junction: The links through which the records are reached, if they are.
  ///   - userID: The user that `me` stands for.
  ///   - comparisonCount: How many comparisons the request's other filters have.
  package init(
    _ resource: Resource, through junction: Junction? = nil, for userID: Int? = nil, after comparisonCount: Int = 0
  ) {
    self.comparisonCount = comparisonCount
    me = CallerWord(userID: userID)
    self.resource = resource
    self.junction = junction
  }

  package var isOverLimit: Bool { comparisonCount > QueryLimits.comparisons }

  /// Whether a filter has said `me` although there is no user. The request must then be refused.
  package var lacksUser: Bool { me.isMisused }

  package var condition: Condition {
    var root = root
    for (path, field, values) in equalities {
      root.add(path.placing(.test(field, .oneOf(values))), at: path.relationships[...])
    }
    return root.condition
  }

  /// - Parameter otherNames: The request's other parameters, which a mistyped name may have meant.
  package mutating func add(parameter name: String, value: String, otherNames: @autoclosure () -> [String] = [])
    throws(InvalidValue)
  {
    let path = try FieldPath(name, from: resource, through: junction)
    guard let field = path.field else {
      guard let last = path.relationships.last, path.rest == ["null"] else {
        throw path.missingField(otherNames: otherNames())
      }
      let exists = Condition.some(last, .always)
      return try add(try Bool(flag: value) ? .not(exists) : exists, at: path.relationships.dropLast())
    }
    let word = path.rest.isEmpty ? "eq" : path.rest.joined(separator: ".")
    guard let comparison = Operator(rawValue: word) else {
      throw InvalidValue(
        "has the unknown operator \(word.quoted). \(word.suggestion(from: field.operators.map(\.rawValue)))")
    }
    var operands = [value]
    if field.isWholeNumber, comparison == .eq || comparison == .ne { operands = value.parts(separatedBy: ",") }
    let condition = try comparison.condition(on: field, operands: me.resolving(operands, at: path))
    guard case .test(_, .oneOf(let values)) = condition else {
      return try add(path.placing(condition), at: path.relationships[...])
    }
    if let index = equalities.firstIndex(where: { $0.field == field && $0.path.relationships == path.relationships }) {
      equalities[index].values += values
    } else {
      try count(1)
      equalities.append((path, field, values))
    }
  }

  package mutating func add(expression: String) throws(InvalidValue) {
    var parser = try ExpressionParser(expression, me: me)
    root.conditions.append(try parser.parse(for: resource, through: junction))
    me = parser.me
    try count(parser.comparisonCount)
  }

  private mutating func add(_ condition: Condition, at path: ArraySlice<Relationship>) throws(InvalidValue) {
    try count(1)
    root.add(condition, at: path)
  }

  private mutating func count(_ comparisons: Int) throws(InvalidValue) {
    comparisonCount += comparisons
    guard isOverLimit else { return }
    throw InvalidValue("takes the request over the limit of \(QueryLimits.comparisons) comparisons; split it up")
  }
}

/// The comparisons that parameters and expressions share.
package enum Operator: String, CaseIterable, Sendable {
  case eq, ne, lt, lte, gt, gte, contains, startsWith, endsWith, exact, null

  /// - Parameter operands: One, or for `eq` and `ne` any number.
  func condition(on field: Field, operands: [String]) throws(InvalidValue) -> Condition {
    guard field.operators.contains(self) else {
      throw InvalidValue("does not take '\(rawValue)'; use \(field.operators.map(\.rawValue).joined(separator: ", "))")
    }
    for operand in operands { try operand.checkIsFoldable() }
    let operand = operands.first ?? ""
    switch self {
    case .eq: return .test(field, .oneOf(try operands.map(field.operand)))
    case .ne: return .not(.test(field, .oneOf(try operands.map(field.operand))))
    case .lt: return .test(field, .ordered(.less, try field.operand(operand)))
    case .lte: return .test(field, .ordered(.atMost, try field.operand(operand)))
    case .gt: return .test(field, .ordered(.greater, try field.operand(operand)))
    case .gte: return .test(field, .ordered(.atLeast, try field.operand(operand)))
    case .contains: return .test(field, .contains(operand))
    case .startsWith: return .test(field, .startsWith(operand))
    case .endsWith: return .test(field, .endsWith(operand))
    case .exact: return .test(field, .exact(operand))
    case .null: return try Bool(flag: operand) ? .not(.test(field, .isSet)) : .test(field, .isSet)
    }
  }
}

extension Field {
  package var operators: [Operator] { kind.operators }

  /// A value to compare with. It must have the field's type, but may lie outside its range.
  fileprivate func operand(_ text: String) throws(InvalidValue) -> Value {
    guard let value = kind.operand(text) else {
      throw InvalidValue("must be \(kind.operandExpectation), not \(text.quoted)")
    }
    return value
  }
}

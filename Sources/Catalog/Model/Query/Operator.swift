import MarqueeJSON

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
  package var operators: [Operator] {
    switch kind {
    case .longText: [.contains, .null]
    case .boolean: [.eq, .ne, .null]
    case .integer, .decimal, .timestamp: [.eq, .ne, .lt, .lte, .gt, .gte, .null]
    case .text, .url, .textList, .choice, .date, .externalID: Operator.allCases
    }
  }

  /// A value to compare with. It must have the field's type, but may lie outside its range.
  fileprivate func operand(_ text: String) throws(InvalidValue) -> Value {
    let value: Value?
    var expected: String?
    switch kind {
    case .integer:
      value = text.hasPrefix("+") ? nil : Int(text).map(Value.integer)
      expected = "a whole number"
    case .decimal:
      if case .number(let number) = try? JSONParser.parse(text) {
        value = number.double.map(Value.decimal)
      } else {
        value = nil
      }
      expected = "a number"
    case .boolean: value = Bool(text).map { .integer($0 ? 1 : 0) }
    case .timestamp: value = Timestamp.seconds(text).map(Value.integer)
    case .date:
      value = CivilDate(text).map { .text($0.text) }
      expected = "a date as YYYY-MM-DD"
    case .externalID(let prefix): value = Self.externalID(text.folded, prefix: prefix).map(Value.text)
    case .choice(let choices): value = choices.first { $0.folded == text.folded }.map(Value.text)
    case .text, .longText, .url, .textList: value = .text(text)
    }
    guard let value else { throw InvalidValue("must be \(expected ?? expectation), not \(text.quoted)") }
    return value
  }
}

extension Bool {
  /// Reads the words that people and spreadsheets write for it, whatever their case.
  package init?(word: String) {
    switch word.trimmed.lowercased() {
    case "true", "yes", "y", "1": self = true
    case "false", "no", "n", "0": self = false
    default: return nil
    }
  }

  package init(flag: String) throws(InvalidValue) {
    guard let value = Bool(flag) else { throw InvalidValue("must be true or false, not \(flag.quoted)") }
    self = value
  }
}

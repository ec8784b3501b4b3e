import MarqueeText

/// A test of one field. It is false for a field that is not set, and holds for a list if it does for any entry.
struct Comparison {
  enum Test {
    case isSet
    case oneOf([String])
    /// The symbol is one of `orderSymbols`.
    case ordered(symbol: String, String)
    case text(TextTest, String)
  }

  enum TextTest: String, CaseIterable {
    case contains, startsWith, endsWith, exact
  }

  static let orderSymbols = ["<", "<=", ">", ">="]

  private let path: FieldPath
  private let field: CopyField
  private let test: Test
  /// The operands of `oneOf` and `ordered`, in the form in which they are compared.
  private let values: [StoredValue]

  /// Throws if the field does not take the test or its operands.
  init(_ test: Test, of field: CopyField, at path: FieldPath) throws {
    self.path = path
    self.field = field
    self.test = test
    guard Self.takes(test, field.type) else { throw path.refusal("does not take this operator") }
    func operand(_ text: String) throws -> StoredValue {
      guard let value = field.operand(text) else { throw path.refusal("cannot have the value \(text.quoted)") }
      return value
    }
    switch test {
    case .isSet, .text: values = []
    case .ordered(_, let text): values = [try operand(text)]
    case .oneOf(let texts):
      values = try texts.map(operand).map { field.type == .id ? StoredID.value($0.integer ?? 0) : $0 }
    }
  }

  private static func takes(_ test: Test, _ type: CopyField.ValueType) -> Bool {
    switch (test, type) {
    case (.isSet, _), (.text(.contains, _), .longText): true
    case (_, .longText), (.ordered, .boolean): false
    case (.text, .id), (.text, .integer), (.text, .decimal), (.text, .boolean), (.text, .timestamp): false
    default: true
    }
  }

  /// For an unset field the SQL may give null, which must count as false.
  func sql(on alias: SQL) -> SQL {
    let column = path.column(of: field, in: alias)
    if case .isSet = test { return "\(column) IS NOT NULL" }
    guard field.type == .textList else { return sql(of: column, sortColumn: path.sortColumn(of: field, in: alias)) }
    return "EXISTS (SELECT 1 FROM json_each(\(column)) entry WHERE \(sql(of: "entry.value", sortColumn: nil)))"
  }

  private func sql(of column: SQL, sortColumn: SQL?) -> SQL {
    let folded: SQL = field.isFolded ? "folded(\(column))" : "lower(\(column))"
    // A sort column is already folded, but holds only the start of a long text.
    func start(comparedWith texts: [String]) -> SQL {
      texts.allSatisfy { $0.utf8.count < SortedText.keyLength } ? sortColumn ?? folded : folded
    }
    let compared = field.isFolded ? start(comparedWith: values.compactMap(\.text)) : column
    let operands = values.map { "\($0)" as SQL }.joined(by: ", ")
    switch test {
    case .isSet: return "\(column) IS NOT NULL"
    case .oneOf: return "\(compared) IN (\(operands))"
    case .ordered(let symbol, _): return "\(compared) \(raw: symbol) \(operands)"
    case .text(.exact, let text): return "\(column) = \(text)"
    case .text(.contains, let text): return "instr(\(folded), \(text.folded)) > 0"
    case .text(.startsWith, let text):
      let prefix = text.folded
      return "substr(\(start(comparedWith: [prefix])), 1, \(prefix.unicodeScalars.count)) = \(prefix)"
    case .text(.endsWith, let text):
      let suffix = text.folded
      return "substr(\(folded), \(-suffix.unicodeScalars.count), \(suffix.unicodeScalars.count)) = \(suffix)"
    }
  }
}

extension CopyField {
  /// A filter's text as a value to compare with, or `nil` if it has another type than the field.
  fileprivate func operand(_ text: String) -> StoredValue? {
    switch type {
    case .id, .integer: return Int(text).map(StoredValue.integer)
    case .decimal: return Double(text).flatMap { $0.isFinite ? .decimal($0) : nil }
    case .boolean: return Bool(text).map { .integer($0 ? 1 : 0) }
    case .date: return CivilDate(text).map { .text($0.text) }
    case .timestamp: return Self.isTimestamp(text) ? .text(text) : nil
    case .code, .text, .longText, .textList:
      guard let spelling = storedSpelling(of: text) else { return nil }
      return .text(isFolded ? spelling.folded : spelling)
    }
  }

  private func storedSpelling(of text: String) -> String? {
    let folded = text.folded
    if !choices.isEmpty { return choices.first { $0.folded == folded } }
    guard let idPrefix else { return text }
    return ExternalID.storedForm(of: folded, prefix: idPrefix)
  }

  /// Whether the text has the form in which the client writes a time: `2026-01-02T03:04:05Z`.
  private static func isTimestamp(_ text: String) -> Bool {
    let shape = text.utf8.map { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) ? UInt8(ascii: "0") : $0 }
    return shape.elementsEqual("0000-00-00T00:00:00Z".utf8) && CivilDate(String(text.prefix(10))) != nil
  }
}

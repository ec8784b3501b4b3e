import MarqueeJSON

/// Everything that depends on what a field holds: how a value is checked, stored, compared, converted, imported and
/// described.
///
/// To add a kind, write a type that conforms, and list it in `FieldKinds.declarable`. `BooleanKind` is a short example.
///
///     let score = IntegerKind(0...10)
///     score.value(from: 7)   // .integer(7)
///     score.value(from: 11)  // nil, so the request is told that it "must be a whole number from 0 to 10"
package protocol FieldKind: Sendable {
  // MARK: Declaring

  /// The value of `kind` in a schema document.
  var name: String { get }
  /// The members that a declaration of this kind may have besides the usual ones, such as `minimum`.
  var optionNames: [String] { get }
  /// The values of those members. An option that has its default is left out.
  var options: JSONObject { get }
  /// Returns this kind with the options of a declaration, and tells `refuse` about each one that is wrong.
  func with(options: JSONObject, at pointer: JSONPointer, refuse: (JSONPointer, String) -> Void) -> Self

  // MARK: Checking and storing

  var storage: ValueStorage { get }
  /// What the field takes, worded to follow "must be".
  var expectation: String { get }
  /// The value to store for a request's JSON, which is never `null`. Returns `nil` if it is not what `expectation`
  /// says.
  func value(from json: JSONValue) throws(InvalidValue) -> Value?
  /// A stored value as answers show it. The value is never `null`.
  func json(of value: Value) -> JSONValue
  var jsonForm: JSONForm { get }

  // MARK: Querying

  var operators: [Operator] { get }
  /// A filter's text as a value to compare with. It may lie outside the field's range.
  func operand(_ text: String) -> Value?
  /// What `operand` takes, worded to follow "must be".
  var operandExpectation: String { get }
  /// Reads the step by which statistics group values, such as the `10` of `releaseYear:10`.
  func step(_ text: String, of fieldName: String) throws(InvalidValue) -> Grouping.Step
  /// Set for the kinds whose values can be summed.
  var numberRange: NumberRange? { get }
  /// Whether statistics can find the earliest and the latest of its values.
  var isDateOrTime: Bool { get }

  // MARK: Converting and importing

  /// Makes a function that turns a single value of any other kind into JSON for this one. The function returns a value
  /// unchanged if converting would lose something, and the field then refuses it.
  func converter() -> (JSONValue) -> JSONValue
  /// The JSON for a cell of an imported file. Text that is not understood stays text, and the field then refuses it.
  func json(fromCell text: String, habits: ColumnHabits) -> JSONValue
  /// Whether the kind accepts any text that is within its length limit.
  var takesAnyText: Bool { get }
  /// The letters by which a value can be recognized on sight, such as `tt` in `tt0114709`.
  var idPrefix: String? { get }

  // MARK: Describing

  var jsonType: JSONType { get }
  /// The JSON Schema keywords that narrow `jsonType`, such as `format`.
  var jsonSchemaKeywords: JSONObject { get }
  var example: JSONValue { get }
  /// The type that a generated Swift client uses. A kind with `choices` gets a type of its own instead.
  var swiftType: String { get }
  /// All the values, if there is a fixed list of them.
  var choices: [String]? { get }
}

/// The defaults, which a kind may override.
extension FieldKind {
  package var optionNames: [String] { [] }
  package var options: JSONObject { [:] }
  package func with(options: JSONObject, at pointer: JSONPointer, refuse: (JSONPointer, String) -> Void) -> Self {
    self
  }

  package var operators: [Operator] {
    switch storage {
    case .integer, .decimal: [.eq, .ne, .lt, .lte, .gt, .gte, .null]
    case .code, .text, .list: Operator.allCases
    case .longText: [.contains, .null]
    }
  }

  package var operandExpectation: String { expectation }

  package func step(_ text: String, of fieldName: String) throws(InvalidValue) -> Grouping.Step {
    throw InvalidValue("has a step, which only numbers and dates take; leave it out")
  }

  package var numberRange: NumberRange? { nil }
  package var isDateOrTime: Bool { false }
  package var takesAnyText: Bool { false }
  package var idPrefix: String? { nil }
  package var jsonSchemaKeywords: JSONObject { [:] }
  package var choices: [String]? { nil }
}

package enum FieldKinds {
  /// The kinds that a catalog may give its own fields, each without options.
  package static let declarable: [any FieldKind] = [
    TextKind(), TextKind.long, TextListKind(), IntegerKind(), DecimalKind(), BooleanKind(), DateKind(),
    TimestampKind(), URLKind(), ChoiceKind([]),
  ]

  package static func declarable(named name: String) -> (any FieldKind)? { declarable.first { $0.name == name } }
}

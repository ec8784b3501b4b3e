import MarqueeJSON
import MarqueeModel

/// The kinds of query parameter. A parameter that has no default is `nil` when the request leaves it out.
extension Parameter {
  /// A parameter that `read` turns into a value. `schema` tells clients what `read` accepts.
  static func value<Wrapped>(
    _ name: String, _ summary: String, schema: JSONValue = .anyText,
    read: @escaping @Sendable (String) throws(InvalidValue) -> Wrapped
  ) -> Self where Value == Wrapped? {
    Self(InputDescription(name, summary, schema)) { $0.query.value(name, read) }
  }

  static func text(_ name: String, _ summary: String, schema: JSONValue = .anyText) -> Self where Value == String? {
    Self(InputDescription(name, summary, schema)) { $0.query.text(name) }
  }

  /// The values of a parameter that may be given several times.
  static func repeated(_ name: String, _ summary: String, schema: JSONValue = .array(of: .anyText)) -> Self
  where Value == [String] {
    Self(InputDescription(name, summary, schema)) { $0.query.values(name) }
  }

  /// The entries of a comma-separated list, which may be given in several parts.
  static func list(_ name: String, _ summary: String) -> Self where Value == [String] {
    Self(InputDescription(name, summary, .anyText)) { $0.query.values(name).flatMap(\.listEntries) }
  }

  static func flag(_ name: String, _ summary: String) -> Self where Value == Bool {
    Self(InputDescription(name, summary, .flag)) { $0.query.value(name, Bool.init(flag:)) ?? false }
  }

  static func integer(_ name: String, _ summary: String, in range: ClosedRange<Int>) -> Self where Value == Int? {
    .value(name, summary, schema: .integer(from: range.lowerBound, to: range.upperBound)) { text throws(InvalidValue) in
      try Int(text, in: range)
    }
  }

  static func integer(_ name: String, _ summary: String, in range: ClosedRange<Int>, default standard: Int) -> Self
  where Value == Int {
    Parameter<Int?>.integer(name, "\(summary) It is \(standard) unless given.", in: range).map { $0 ?? standard }
  }

  static func choice<Choice: Sendable>(_ name: String, _ summary: String, from choices: KeyValuePairs<String, Choice>)
    -> Self where Value == Choice?
  {
    let choices = Array(choices)
    return .value(name, summary, schema: .choice(choices.map(\.key))) { text throws(InvalidValue) in
      guard let choice = choices.first(where: { $0.key == text }) else {
        throw InvalidValue("must be one of \(choices.map(\.key).joined(separator: ", ")), not \(text.quoted)")
      }
      return choice.value
    }
  }

  static func choice(
    _ name: String, _ summary: String, from choices: KeyValuePairs<String, Value>, default standard: Value
  )
    -> Self where Value: Sendable & Equatable
  {
    let note = choices.first { $0.value == standard }.map { " It is `\($0.key)` unless given." } ?? ""
    return Parameter<Value?>.choice(name, summary + note, from: choices).map { $0 ?? standard }
  }
}

extension Parameter<Bool> {
  static let pretty = flag("pretty", "Indents the JSON.")
}

import MarqueeJSON

/// One of a fixed list of texts. A request must spell it exactly; filters and imports need not.
package struct ChoiceKind: StringKind {
  package static let limit = 1000

  private let list: [String]
  package let storage: ValueStorage

  /// Choices that may be any texts, such as `Blu-ray` and `4K+`.
  package init(_ choices: [String]) {
    list = choices
    storage = .text
  }

  /// Choices that are ASCII words, such as `inProduction`. A file may write them with spaces and punctuation.
  package init(keywords: [String]) {
    list = keywords
    storage = .code
  }

  package var name: String { "choice" }
  package var choices: [String]? { list }
  package var jsonSchemaKeywords: JSONObject { ["enum": JSONValue(list)] }
  package var example: JSONValue { JSONValue(list.first) }

  package var expectation: String {
    "one of \(list.prefix(20).joined(separator: ", "))\(list.count > 20 ? " and others" : "")"
  }

  package var optionNames: [String] { ["choices"] }
  package var options: JSONObject { ["choices": JSONValue(list)] }

  package func with(options: JSONObject, at pointer: JSONPointer, refuse: (JSONPointer, String) -> Void) -> Self {
    guard let elements = options["choices"]?.array, (1...Self.limit).contains(elements.count) else {
      refuse(pointer["choices"], "A choice needs 'choices', an array of 1 to \(Self.limit) strings.")
      return self
    }
    var choices: [String] = []
    var seen: Set<String> = []
    for (index, element) in elements.enumerated() {
      do throws(InvalidValue) {
        guard let choice = try element.string.map(storage.checked), !choice.isEmpty else {
          throw InvalidValue("must be a string that is not empty, not \(element.excerpt)")
        }
        guard seen.insert(choice.folded).inserted else {
          throw InvalidValue("must not repeat another, whatever their case and accents")
        }
        choices.append(choice)
      } catch {
        refuse(pointer["choices"][index], "A choice \(error.reason).")
      }
    }
    return ChoiceKind(choices)
  }

  package func value(from json: JSONValue) -> Value? {
    json.string.flatMap { text in list.first { $0 == text } }.map(Value.text)
  }

  package func operand(_ text: String) -> Value? {
    let folded = text.folded
    return list.first { $0.folded == folded }.map(Value.text)
  }

  package func converter() -> (JSONValue) -> JSONValue {
    let byFoldedForm = Dictionary(list.map { ($0.folded, $0) }) { first, _ in first }
    return { .string(byFoldedForm[$0.asText.folded] ?? $0.asText) }
  }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue {
    guard !list.contains(text), (try? storage.checked(text)) != nil else { return .string(text) }
    guard storage == .code else { return .string(operand(text)?.text ?? text) }
    let word = text.folded.filter { $0.isLetter || $0.isNumber }
    return .string(operand(habits.spellings[word] ?? word)?.text ?? text)
  }
}

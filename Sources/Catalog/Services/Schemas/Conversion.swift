import MarqueeJSON
import MarqueeModel

/// Turns the stored values of a field into those of its successor. A value that would lose anything is refused.
package struct Conversion {
  /// `nil` for a new field, which has no values yet.
  package let source: Field?
  package let target: Field
  private let changesValues: Bool
  /// A mapping that has been applied before is only for the values that the field would not take otherwise.
  private let isMappingRepeated: Bool
  private let filling: Value?
  private let exactMapping: [String: JSONValue]
  private let foldedMapping: [String: JSONValue]
  private let choices: [String: String]

  init(from earlier: OwnField?, as source: Field?, to declared: OwnField, as target: Field) {
    (self.source, self.target) = (source, target)
    changesValues = declared.isConverted(from: earlier)
    isMappingRepeated = declared.values == earlier?.values
    filling = declared.fillsUnset(after: earlier) ? target.defaultValue : nil
    let mapping = changesValues ? declared.values?.members ?? [] : []
    exactMapping = Dictionary(mapping.map { ($0.key, $0.value) }) { first, _ in first }
    foldedMapping = Dictionary(
      mapping.filter { (try? $0.key.checkIsFoldable()) != nil }.map { ($0.key.trimmed.folded, $0.value) }
    ) { first, _ in first }
    choices = Dictionary(declared.choices.map { ($0.folded, $0) }) { first, _ in first }
  }

  private init(to target: Field) {
    (source, self.target, changesValues, isMappingRepeated, filling) = (nil, target, true, false, nil)
    (exactMapping, foldedMapping) = ([:], [:])
    let known = if case .choice(let choices) = target.kind { choices } else { [String]() }
    choices = Dictionary(known.map { ($0.folded, $0) }) { first, _ in first }
  }

  /// A value from when the field had another kind. Returns `nil` if it cannot be converted.
  static func value(_ json: JSONValue, for target: Field) -> Value? {
    try? target.value(from: Conversion(to: target).converted(json, from: target, maps: false))
  }

  package func convert(_ stored: Value) throws(InvalidValue) -> Value {
    guard stored.isSet, let source else { return filling ?? target.unset }
    let json = source.json(of: stored)
    let unmapped =
      isMappingRepeated && changesValues ? try? target.value(from: converted(json, from: source, maps: false)) : nil
    let value: Value
    if let unmapped {
      value = unmapped
    } else {
      value = try target.value(from: changesValues ? converted(json, from: source, maps: true) : json)
    }
    return value.isSet ? value : target.isRequired ? target.defaultValue ?? value : value
  }

  private func converted(_ json: JSONValue, from source: Field, maps: Bool) -> JSONValue {
    let elements = json.array ?? [json]
    let mapped = elements.map { element -> JSONValue? in
      guard maps else { return nil }
      let text = element.string ?? element.text
      return exactMapping[text] ?? (foldedMapping.isEmpty ? nil : foldedMapping[text.folded])
    }
    let values = zip(elements, mapped).flatMap { $1?.array ?? [$1 ?? $0] }.filter { $0 != .null }
    if target.isList {
      var seen: Set<String> = []
      return JSONValue(values.map { $0.string ?? $0.text }.filter { seen.insert($0.folded).inserted })
    }
    guard values.count == 1 else {
      let holdsText = target.kind == .text || target.kind == .longText
      return values.isEmpty
        ? .null : holdsText ? .string(values.map { $0.string ?? $0.text }.joined(separator: ", ")) : .array(values)
    }
    return single(values[0], wasTimestamp: source.kind == .timestamp)
  }

  /// What cannot be converted is returned as it is, for the field to refuse.
  private func single(_ json: JSONValue, wasTimestamp: Bool) -> JSONValue {
    let text = json.string ?? json.text
    switch target.kind {
    case .integer, .decimal:
      if case .bool(let isTrue) = json { return isTrue ? 1 : 0 }
      // JSON has no leading zeros, so a code such as 007 is refused.
      guard case .number(let number)? = try? JSONParser.parse(text) else { return json }
      guard case .decimal = target.kind, let value = number.double else { return .number(number) }
      return JSONNumber(value).significantDigits == number.significantDigits ? .number(number) : .string(text)
    case .boolean: return Bool(word: text).map(JSONValue.bool) ?? json
    case .choice: return .string(choices[text.folded] ?? text)
    case .date where wasTimestamp && text.hasSuffix("T00:00:00Z"): return .string(String(text.prefix(10)))
    default: return .string(text)
    }
  }
}

extension JSONNumber {
  /// The digits without the zeros around them, which two spellings of one number share.
  fileprivate var significantDigits: String {
    let digits = literal.prefix { $0 != "e" && $0 != "E" }.filter(\.isNumber).drop { $0 == "0" }
    return String(digits.reversed().drop { $0 == "0" }.reversed())
  }
}

extension OwnField {
  func isConverted(from earlier: OwnField?) -> Bool {
    earlier.map { $0.lineage.storageNumber != lineage.storageNumber } ?? false
  }

  /// The records that exist get the default when the field is added, and when it becomes required.
  func fillsUnset(after earlier: OwnField?) -> Bool {
    guard defaultValue != nil else { return false }
    return earlier.map { options.contains(.required) && !$0.options.contains(.required) } ?? true
  }

  func isRewritten(from earlier: OwnField?) -> Bool { isConverted(from: earlier) || fillsUnset(after: earlier) }

  /// Whether stored values have to be read, to convert them or to see whether it takes them.
  func needsSurvey(after earlier: OwnField?) -> Bool {
    guard let earlier else { return defaultValue != nil || options.contains(.required) }
    let gained = options.subtracting(earlier.options)
    return isRewritten(from: earlier) || !gained.isDisjoint(with: [.required, .unique]) || minimum != earlier.minimum
      || maximum != earlier.maximum || !Set(choices).isSuperset(of: earlier.choices)
  }
}

import MarqueeJSON
import MarqueeModel

/// Converts a field's stored values when a schema change alters the field. A value is refused if converting it would
/// lose information.
///
/// If a text becomes a choice with `"values": {"Blu-Ray": "bluray"}`, then `Blu-Ray` becomes `bluray`, `DVD` becomes
/// the choice `dvd`, and a text that is neither mapped nor a choice stops the change.
package struct Conversion {
  /// `nil` for a new field, which has no values yet.
  package let source: Field?
  package let target: Field
  /// Whether values go through the mapping and the kind's converter. Otherwise they are only checked.
  private let changesValues: Bool
  /// Whether the same mapping has been applied before. It is then used only for the values that the field would
  /// otherwise refuse.
  private let isMappingRepeated: Bool
  /// What a record without a value gets.
  private let filling: Value?
  private let exactMapping: [String: JSONValue]
  private let foldedMapping: [String: JSONValue]
  private let convertSingle: (JSONValue) -> JSONValue

  init(from source: Field?, to target: Field) {
    let earlier = source?.declaration
    let declared = target.declaration
    self.source = source
    self.target = target
    changesValues = declared.isConverted(from: earlier)
    isMappingRepeated = declared.values == earlier?.values
    filling = declared.fillsUnset(after: earlier) ? target.defaultValue : nil
    let mapping = changesValues ? declared.values?.members ?? [] : []
    exactMapping = Dictionary(mapping.map { ($0.key, $0.value) }) { first, _ in first }
    foldedMapping = Dictionary(
      mapping.filter { (try? $0.key.checkIsFoldable()) != nil }.map { ($0.key.trimmed.folded, $0.value) }
    ) { first, _ in first }
    convertSingle = changesValues ? target.kind.converter() : { $0 }
  }

  package func convert(_ stored: Value) throws(InvalidValue) -> Value {
    guard stored.isSet, let source else { return filling ?? target.unset }
    return try convert(json: source.json(of: stored))
  }

  /// Converts a value that is given as JSON, in the form that the source field has in requests.
  func convert(json: JSONValue) throws(InvalidValue) -> Value {
    let unmapped = isMappingRepeated && changesValues ? try? target.value(from: converted(json, maps: false)) : nil
    let value: Value
    if let unmapped {
      value = unmapped
    } else {
      value = try target.value(from: changesValues ? converted(json, maps: true) : json)
    }
    return value.isSet ? value : target.isRequired ? target.defaultValue ?? value : value
  }

  private func converted(_ json: JSONValue, maps: Bool) -> JSONValue {
    let values = (json.array ?? [json]).flatMap { element -> [JSONValue] in
      guard maps, let mapped = mapped(element.asText) else { return [element] }
      return mapped.array ?? [mapped]
    }
    return target.json(converting: values.filter { $0 != .null }, with: convertSingle)
  }

  private func mapped(_ text: String) -> JSONValue? {
    exactMapping[text] ?? (foldedMapping.isEmpty ? nil : foldedMapping[text.folded])
  }
}

extension Field {
  /// Converts values of another kind to JSON for this field. Several values become a list if the field is a list, and
  /// are joined with commas if it is a text.
  func json(converting values: [JSONValue], with convertSingle: (JSONValue) -> JSONValue) -> JSONValue {
    if isList {
      var seen: Set<String> = []
      return .array(values.map(convertSingle).filter { seen.insert($0.asText.folded).inserted })
    }
    guard values.count > 1 else { return values.first.map(convertSingle) ?? .null }
    return kind.takesAnyText ? .string(values.map(\.asText).joined(separator: ", ")) : .array(values)
  }
}

extension FieldDeclaration {
  func isConverted(from earlier: FieldDeclaration?) -> Bool {
    earlier.map { $0.lineage.storageNumber != lineage.storageNumber } ?? false
  }

  /// Whether the stored records without a value get the default. They do when the field is added, and when it becomes
  /// required.
  func fillsUnset(after earlier: FieldDeclaration?) -> Bool {
    guard defaultValue != nil else { return false }
    return earlier.map { traits.contains(.required) && !$0.traits.contains(.required) } ?? true
  }

  func isRewritten(from earlier: FieldDeclaration?) -> Bool { isConverted(from: earlier) || fillsUnset(after: earlier) }

  /// Whether the stored values have to be read, to convert them or to see whether the field still takes them.
  func needsSurvey(after earlier: FieldDeclaration?) -> Bool {
    guard let earlier else { return defaultValue != nil || traits.contains(.required) }
    let gained = traits.subtracting(earlier.traits)
    let mayTakeLess =
      kind.choices.map { !Set($0).isSuperset(of: earlier.kind.choices ?? []) } ?? (kind.options != earlier.kind.options)
    return isRewritten(from: earlier) || !gained.isDisjoint(with: [.required, .unique]) || mayTakeLess
  }
}

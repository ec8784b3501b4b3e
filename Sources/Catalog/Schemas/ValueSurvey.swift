import CatalogModel
import JSON

/// The records that stand in the way of a schema change for one reason.
struct Offenders {
  /// The first few, each perhaps with its value.
  private(set) var first: [(id: Int, value: String?)] = []
  private(set) var count = 0
  private var lastID: Int?

  init() {}

  init(ids: [Int], of total: Int) { (first, count) = (ids.map { ($0, nil) }, total) }

  mutating func add(_ id: Int, value: String? = nil) {
    // The links of one record come together, and count as that record.
    guard id != lastID else { return }
    (count, lastID) = (count + 1, id)
    if first.count < [Record].listedInError { first.append((id, value)) }
  }
}

/// Tries a conversion on every stored value of a field, and notes the records whose values the field would not take.
struct ValueSurvey {
  private let conversion: Conversion
  private var (invalid, missing, repeated) = (Offenders(), Offenders(), Offenders())
  /// For a unique field, the first record with each value. It is `nil` once it has been counted as repeated.
  private var holders: [String: Int?] = [:]
  /// How many values would be converted or filled in.
  private(set) var writtenCount = 0

  init(_ conversion: Conversion) { self.conversion = conversion }

  /// Returns the converted value.
  /// - Parameter id: The record that has the value, or the link that has it.
  @discardableResult
  mutating func add(_ stored: Value, of id: Int) -> Value {
    let target = conversion.target
    guard let value = try? conversion.convert(stored) else {
      invalid.add(
        id, value: conversion.source.map { $0.json(of: stored) }.map { $0.string?.quoted ?? String($0.text.prefix(60)) }
      )
      return target.unset
    }
    let isMoved = conversion.source?.column != target.column
    if isMoved ? stored.isSet || value.isSet : value != stored { writtenCount += 1 }
    if target.isRequired, !value.isSet { missing.add(id) }
    guard target.isUnique, value.isSet else { return value }
    let json = target.json(of: value)
    let key = value.text?.folded ?? json.text
    guard let holder = holders[key] else {
      holders[key] = id
      return value
    }
    if let holder { repeated.add(holder, value: json.excerpt) }
    repeated.add(id, value: json.excerpt)
    holders.updateValue(nil, forKey: key)
    return value
  }

  /// Each obstacle with the start of its sentence, which the records follow, and its remedy.
  var obstacles: [(offenders: Offenders, cause: String, remedy: String)] {
    let field = conversion.target
    return [
      (
        invalid, "'\(field.name)' must be \(field.expectation), which it is not for",
        "Correct those values, or map them with 'values'."
      ),
      (
        missing, "'\(field.name)' is required, but has no value for",
        "Give the field a 'default', or leave it optional until they have one."
      ),
      (repeated, "'\(field.name)' is unique, but its values repeat among", "Change or clear those values first."),
    ].filter { $0.0.count > 0 }
  }
}

import MarqueeJSON
import MarqueeModel

/// The records that stand in the way of a schema change for one reason.
struct Offenders {
  /// The first few, each perhaps with its value.
  private(set) var first: [(id: Int, value: String?)] = []
  private(set) var count = 0
  private var lastID: Int?

  init() {}

  init(ids: [Int], of total: Int) {
    first = ids.map { ($0, nil) }
    count = total
  }

  mutating func add(_ id: Int, value: String? = nil) {
    // A record's links are visited one after another, and the record is counted only once.
    guard id != lastID else { return }
    count += 1
    lastID = id
    if first.count < [Record].listedInError { first.append((id, value)) }
  }
}

/// Tries a conversion on every stored value of a field, and notes the records whose values the field would not take.
struct ValueSurvey {
  /// A 16-byte hash of a value. The chance that two different values have the same hash is negligible.
  private typealias Fingerprint = UInt128

  let conversion: Conversion
  private let findsRepeats: Bool
  private var invalid = Offenders()
  private var missing = Offenders()
  private var repeated = Offenders()
  /// For a unique field, one for each value that has been added.
  private var fingerprints: [Fingerprint] = []
  private var repeatedFingerprints: Set<Fingerprint> = []
  /// How many values would be converted or filled in.
  private(set) var writtenCount = 0

  init(_ conversion: Conversion, findsRepeats: Bool = true) {
    self.conversion = conversion
    self.findsRepeats = findsRepeats
  }

  /// - Parameter id: The record that has the value. For a link's value, it is the record on the declaring side.
  mutating func add(_ stored: Value, of id: Int) {
    let target = conversion.target
    guard let value = try? conversion.convert(stored) else {
      let json = conversion.source?.json(of: stored)
      return invalid.add(id, value: json.map { $0.string?.quoted ?? String($0.text.prefix(60)) })
    }
    let isMoved = conversion.source?.column != target.column
    if isMoved ? stored.isSet || value.isSet : value != stored { writtenCount += 1 }
    if target.isRequired, !value.isSet { missing.add(id) }
    if findsRepeats, target.isUnique, value.isSet { fingerprints.append(fingerprint(of: value)) }
  }

  /// Returns whether a unique field's values repeat. If they do, pass each to `noteIfRepeated` to learn who has them.
  mutating func findRepeatedValues() -> Bool {
    var sorted = exchange(&fingerprints, with: [])
    sorted.sort()
    repeatedFingerprints = Set(zip(sorted, sorted.dropFirst()).lazy.filter { $0 == $1 }.map(\.0))
    return !repeatedFingerprints.isEmpty
  }

  mutating func noteIfRepeated(_ stored: Value, of id: Int) {
    guard let value = try? conversion.convert(stored), value.isSet,
      repeatedFingerprints.contains(fingerprint(of: value))
    else { return }
    repeated.add(id, value: conversion.target.json(of: value).excerpt)
  }

  private func fingerprint(of value: Value) -> Fingerprint {
    let key = value.text?.folded ?? conversion.target.json(of: value).text
    return (0..<2).reduce(0) { fingerprint, half in
      var hasher = Hasher()
      hasher.combine(half)
      hasher.combine(key)
      return fingerprint << 64 | Fingerprint(UInt(bitPattern: hasher.finalize()))
    }
  }

  /// Each reason why the field cannot be changed: the records, the words that come before their names, and the remedy.
  var obstacles: [(offenders: Offenders, cause: String, remedy: String)] {
    let field = conversion.target
    return [
      (
        invalid, "'\(field.name)' must be \(field.kind.expectation), which it is not for",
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

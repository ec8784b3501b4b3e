import MarqueeModel

/// A record that shares a loose form with another, reduced to what is compared.
struct Candidate {
  let id: Int
  var values: Assignments
}

/// Two records that may be the same thing.
package struct DuplicatePair: Sendable {
  package let olderID: Int
  package let newerID: Int
  package var confidence: Confidence
  package var reasons: [String]
  /// The highest confidence that the pair can still reach, given how its names agree and which of its values differ.
  var ceiling = Confidence.certain

  mutating func raise(because reason: String) {
    confidence = min(ceiling, Confidence(rawValue: confidence.rawValue + 1) ?? .certain)
    reasons.append(reason)
  }

  mutating func limit(to most: Confidence, because reason: String) {
    ceiling = min(ceiling, most)
    confidence = min(confidence, most)
    reasons.append(reason)
  }
}

/// Judges records of one resource by its `Likeness`.
struct MatchScorer {
  let likeness: Likeness
  let label: Field
  /// The label, and the other texts and lists that name a record.
  let names: [Field]
  /// Records that differ in one of these are different things.
  private let keys: [Field]
  /// The other fields, if the resource has no deciding key. A difference in any of them limits the confidence to
  /// `likely`.
  private let details: [Field]

  /// Returns `nil` for a resource without a label.
  init?(_ resource: Resource) {
    guard let label = resource.labelField else { return nil }
    let rule = resource.matchRule
    let keys = resource.writableFields.filter { $0 != label && ($0.isUnique || rule.keys.contains($0)) }
    likeness = rule.likeness
    self.label = label
    self.keys = keys
    names = resource.fields.filter { $0.traits.contains(.searchedFirst) }
    details =
      rule.likeness.decidingKey != nil
      ? [] : resource.writableFields.filter { $0.isSortable && $0 != label && !keys.contains($0) }
  }

  var comparedFields: [Field] { [label] + keys + details + likeness.witnesses + likeness.measures }

  /// The different loose forms of the names in a row that has the fields of `names`.
  func looseForms(in row: any Row, as layout: Layout) throws -> [LooseForm.Variant] {
    var forms: [LooseForm.Variant] = []
    for (field, column) in layout.fields where names.contains(field) {
      let value = try row.value(of: field, at: column)
      for variant in (value.text.map { [$0] } ?? value.list).flatMap(likeness.form.variants)
      where !forms.contains(where: { $0.text == variant.text }) {
        forms.append(variant)
      }
    }
    return forms
  }

  /// Scores two records as a pair. Returns `nil` if they differ in a key, and so cannot be duplicates.
  /// - Parameter kinds: For each record, the kind of the loose form that it shares with the other.
  func pair(_ first: Candidate, _ second: Candidate, kinds: (LooseForm.Variant.Kind, LooseForm.Variant.Kind))
    -> DuplicatePair?
  {
    guard keys.allSatisfy({ agree(first, second, in: $0) }) else { return nil }
    let isSame = first.values[label].map { second.values[label]?.isAlike($0) == true } == true
    var pair = DuplicatePair(
      olderID: min(first.id, second.id), newerID: max(first.id, second.id), confidence: likeness.byName,
      reasons: [isSame ? "The \(label.name) is the same." : "A \(label.name) is the same in loose form."])
    if let (field, confidence, _) = likeness.decidingKey {
      if let one = first.values.given(field), let other = second.values.given(field) {
        pair.confidence = one.isAlike(other) ? confidence : Confidence(rawValue: confidence.rawValue - 1) ?? .possible
        pair.reasons.append(one.isAlike(other) ? "The \(field.name) is the same." : "The \(field.name) is one apart.")
      } else {
        pair.reasons.append("The \(field.name) is not known for both.")
      }
    }
    if kinds.0 == .withoutCommonWords || kinds.1 == .withoutCommonWords {
      pair.limit(to: .likely, because: "They agree only without words that are often left out.")
    } else if kinds.0 == kinds.1, kinds.0 != .whole {
      // This is weak evidence. It also holds for `Dune (Part 1)` and `Dune (Part 2)`, and for any two titles that end
      // in `(TV)`.
      pair.limit(to: .possible, because: "They agree only in part, inside or outside their brackets.")
    }
    weighOtherFields(of: first, second, for: &pair)
    return pair
  }

  /// Whether every two records of the group are compatible. A chain of pairs does not prove that: films of 1994 and
  /// 1996 each pair with one of 1995, but not with each other.
  func agree(_ group: [Candidate]) -> Bool {
    (keys + likeness.witnesses).allSatisfy { field in
      let byValue = Dictionary(
        group.compactMap { each in each.values.given(field).map { (Namesakes.mark(of: $0), each) } }
      ) { first, _ in first }
      let distinct = Array(byValue.values)
      return distinct.count <= 20
        && distinct.allSatisfy { first in distinct.allSatisfy { agree(first, $0, in: field) } }
    }
  }

  private func weighOtherFields(of first: Candidate, _ second: Candidate, for pair: inout DuplicatePair) {
    for field in likeness.witnesses {
      guard let one = first.values[field]?.text, let other = second.values[field]?.text else { continue }
      if !agree(first, second, in: field) {
        pair.limit(to: .possible, because: "The \(field.name) differs.")
        continue
      }
      let words = Self.words(in: one)
      let otherWords = Self.words(in: other)
      if words == otherWords {
        pair.raise(because: "The \(field.name) is the same.")
      } else if !words.isSubset(of: otherWords), !otherWords.isSubset(of: words) {
        pair.limit(to: .likely, because: "The \(field.name) differs in part.")
      }
    }
    for field in likeness.measures {
      guard let one = first.values[field]?.integer, let other = second.values[field]?.integer, min(one, other) > 0,
        abs(one - other) > min(one, other) / 2
      else { continue }
      pair.limit(to: .likely, because: "The \(field.name) differs by much.")
    }
    for field in details where !agree(first, second, in: field) {
      pair.limit(to: .likely, because: "The \(field.name) differs.")
    }
  }

  /// Whether the two values are compatible. A missing value never counts as a difference.
  private func agree(_ first: Candidate, _ second: Candidate, in field: Field) -> Bool {
    guard let one = first.values.given(field), let other = second.values.given(field), !one.isAlike(other) else {
      return true
    }
    if let key = likeness.decidingKey, key.field == field, let one = one.integer, let other = other.integer {
      return abs(one - other) <= key.tolerance
    }
    return likeness.witnesses.contains(field)
      && !Self.words(in: one.text ?? "").isDisjoint(with: Self.words(in: other.text ?? ""))
  }

  /// The words of a text, without `and`. Words of one or two bytes, such as initials, are left out unless there are no
  /// others.
  private static func words(in text: String) -> Set<String> {
    let tokens = Tokenizer.tokens(in: text.folded).filter { $0 != "and" }
    let long = tokens.filter { $0.utf8.count > 2 }
    return Set(long.isEmpty ? tokens : long)
  }
}

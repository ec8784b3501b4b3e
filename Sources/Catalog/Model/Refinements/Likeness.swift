/// How sure it is that two records are the same thing.
package enum Confidence: Int, CaseIterable, Comparable, Sendable {
  case possible, likely, certain

  package var name: String { "\(self)" }
  package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

/// How duplicates are recognized among the records whose names have the same loose form. Two records that differ in a
/// key of the match rule are never duplicates.
package struct Likeness: Sendable {
  package var form = LooseForm()
  /// The confidence of a pair that has only its names in common.
  package var byName = Confidence.certain
  /// A field such as the year, and the confidence of a pair that agrees in it. Two numbers that differ by no more than
  /// `tolerance` give one level of confidence less.
  package var decidingKey: (field: Field, confidence: Confidence, tolerance: Int)?
  /// Text fields, such as the director, that raise the confidence if they have the same words. They limit it to
  /// `likely` if each has a word that the other lacks, and to `possible` if they share no word.
  package var witnesses: [Field] = []
  /// Number fields, such as the runtime, that limit the confidence to `likely` if one value is over 1.5 times the
  /// other.
  package var measures: [Field] = []
  /// The relationship in which a shared record raises the confidence.
  package var sharedRelationship: String?

  package init(
    form: LooseForm = LooseForm(), byName: Confidence = .certain,
    decidingKey: (field: Field, confidence: Confidence, tolerance: Int)? = nil, witnesses: [Field] = [],
    measures: [Field] = [], sharing: String? = nil
  ) {
    self.form = form
    self.byName = byName
    self.decidingKey = decidingKey
    self.witnesses = witnesses
    self.measures = measures
    sharedRelationship = sharing
  }
}

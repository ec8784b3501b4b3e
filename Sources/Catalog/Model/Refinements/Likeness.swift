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
  /// The confidence that the names give by themselves.
  package var byName = Confidence.certain
  /// The key whose agreement gives more confidence, and by how much two numbers in it may differ at one step less.
  package var decidingKey: (field: Field, confidence: Confidence, tolerance: Int)?
  /// Texts that raise the confidence if they agree, and lower it if each has a word that the other lacks.
  package var witnesses: [Field] = []
  /// Numbers that lower the confidence if one is half as large again as the other.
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

/// How a record that is described without an id is recognized among the stored records that have its label.
///
///     // {"title": "Dune", "releaseYear": 2021} matches the Dune of 2021 or one without a year, never that of 1984.
///     MatchRule(keys: try film(["releaseYear"]))
package struct MatchRule: Sendable {
  /// Fields in which a stored record must have the given value or none. Those that have the value are preferred.
  package var keys: [Field]
  /// More fields that are compared as the keys are, unless the write is meant to overwrite them.
  package var comparedValues: [Field] = []
  /// Fields that choose among several matches. Two rows of one import that differ in one of them are two records.
  package var tieBreakers: [Field]
  /// The relationship that leads to the parent, for records whose label identifies them only within one parent, as a
  /// character's name does within a film. A record outside that parent matches only if the draft gives every key that
  /// is not unique, and they all agree.
  package let parentName: String?

  /// The list of a record's other names, which are tried when no record matches by its label.
  package var otherNames: Field?

  package var likeness: Likeness

  package init(
    keys: [Field] = [], tieBreakers: [Field] = [], within parentName: String? = nil, otherNames: Field? = nil,
    likeness: Likeness = Likeness()
  ) {
    self.otherNames = otherNames
    self.likeness = likeness
    self.keys = keys
    self.tieBreakers = tieBreakers
    self.parentName = parentName
  }
}

/// How sure it is that two descriptions are of the same thing.
package enum Confidence: Int, CaseIterable, Comparable, Sendable {
  case possible, likely, certain

  package var name: String { "\(self)" }
  package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

/// What counts as evidence that two descriptions are of the same record. `Resolver` weighs it.
///
///     // Two people of one name are likely the same, certainly so with one birth year, and never with two.
///     var rule = MatchRule(keys: try person(["imdbId", "birthYear"]))
///     rule.byName = .likely
package struct MatchRule: Sendable {
  /// The fields that say where in a series a record stands.
  package struct Place: Sendable {
    package let series: Field
    package let season: Field
    package let number: Field
    /// With its number, this names a record that has no label of its own, as in `Episode 3`.
    private let noun: String
    /// The values of the rule's `kind` for a series and for one of its episodes.
    package let kinds: (series: String, episode: String)

    package init(series: Field, season: Field, number: Field, noun: String, kinds: (series: String, episode: String)) {
      self.kinds = kinds
      self.series = series
      self.season = season
      self.number = number
      self.noun = noun
    }

    package var fields: [Field] { [series, season, number] }

    package func standInLabel(for number: Value?) -> Value? { number?.integer.map { .text("\(noun) \($0)") } }
  }

  // MARK: Names

  package var form = LooseForm()
  /// The list of a record's other names.
  package var otherNames: Field?
  /// The relationship that leads to the parent, for records whose label identifies them only within one parent, as a
  /// character's name does within a film. A record outside that parent matches only if the draft gives every key that
  /// is not unique, and they all agree.
  package var parentName: String?

  // MARK: Evidence for

  /// The confidence of two stored records that have only their names in common. A key in which they agree raises it
  /// by one level, and so does a shared record. It is not used if there is a `year`.
  package var byName = Confidence.certain
  /// A name is certain only together with this year. Sources disagree about it, so it may be one off.
  package var year: Field?
  package var place: Place?
  /// A text that names who made the record, such as `director`.
  package var maker: Field?
  /// The many-to-many relationship in which a shared record is evidence, such as `cast`.
  package var sharedRelationship: String?
  /// A long text that may name those shared records, such as `overview`.
  package var story: Field?

  // MARK: Evidence against

  /// Two records that differ in one of these are different things. Of the unique ones, the earlier is trusted more.
  package var keys: [Field]
  /// One of the keys, and the values that a record without it most probably has. An untyped title is seldom a series.
  package var kind: (field: Field, usual: Set<String>)?
  /// Fields that choose among several matches. A file whose rows differ in one of them keeps those rows apart.
  package var tieBreakers: [Field] = []
  /// Numbers, such as the runtime, that raise a doubt if one is over 1.5 times the other.
  package var measures: [Field] = []
  /// Fields in which any difference raises a doubt.
  package var details: [Field] = []

  package init(keys: [Field] = []) { self.keys = keys }

  /// The keys and the year. Together with its label, they are what is remembered of a merged record.
  package var identifyingFields: [Field] { keys + [year].compactMap { $0 } }
}

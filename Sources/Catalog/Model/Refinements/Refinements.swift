/// The settings that only a built-in resource can have: how its records are matched, indexed and sorted, and which date
/// fills its year.
///
///     Refinements(matchRule: MatchRule(keys: try film(["imdbId", "titleType"])))
package struct Refinements: Sendable {
  /// A year, and the date that fills it when it is empty.
  package typealias Dating = (year: Field, date: Field)

  var matchRule: MatchRule
  let compoundIndexes: [[Field]]
  let shelfOrder: ShelfOrder?
  let nameKeys: NameKeys?
  let dating: Dating?

  package init(
    matchRule: MatchRule = MatchRule(), compoundIndexes: [[Field]] = [], shelfOrder: ShelfOrder? = nil,
    nameKeys: NameKeys? = nil, dating: Dating? = nil
  ) {
    self.matchRule = matchRule
    self.compoundIndexes = compoundIndexes
    self.shelfOrder = shelfOrder
    self.nameKeys = nameKeys
    self.dating = dating
  }
}

/// Looks up the fields that refinements and import rules name. It is called like a function, as in `try film("title")`.
package struct FieldFinder {
  let fields: [String: Field]

  package func callAsFunction(_ name: String) throws(SchemaError) -> Field {
    guard let field = fields[name] else { throw SchemaError("a refinement names '\(name)', which is not declared") }
    return field
  }

  package func callAsFunction(_ names: [String]) throws(SchemaError) -> [Field] { try names.map(callAsFunction) }
}

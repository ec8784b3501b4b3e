import MarqueeModel

/// One way in which films can be alike, such as their cast. A *trait* is one thing of that kind, such as Tom Hanks.
struct TraitKind: Sendable {
  enum Source: Sendable {
    /// The records across a many-to-many relationship. In one that is billed, the first names count for more.
    case links(Relationship, isBilled: Bool)
    /// The value of an indexed field, or the entries of a list.
    case field(Field)
    /// The words of the title that could be the name of a franchise.
    case titleWords(Field)
  }

  let source: Source
  /// What it adds to the likeness of two films that have all their traits of this kind in common.
  let weight: Double
  /// A trait that more films have is not used to find films.
  var holderLimit = 300
  /// A film with fewer traits of this kind counts as having this many, so that one keyword is no perfect match.
  var leastCount = 1
  /// Whether the kind has few values, each with many films. Such a kind is compared in the rows of the candidates, so it
  /// counts even where it is too common to find films by.
  var isBroad = false
  /// The words after "Also" that name some shared traits. A kind without them is too weak to be a reason.
  var wording: (@Sendable (_ names: [String]) -> String)?

  /// The column from which a film's number of traits can be told.
  var field: Field? {
    switch source {
    case .links(let relationship, _): relationship.counter
    case .field(let field), .titleWords(let field): field
    }
  }

  /// The weight by which candidates are chosen. It is low for the words of a title, which often turn out not to count.
  var searchWeight: Double { isTitle ? weight / 4 : weight }

  var isTitle: Bool { if case .titleWords = source { true } else { false } }

  /// How much of a film's traits of this kind one of them is. The squares of a film's shares add up to at most 1.
  /// - Parameter count: How many traits of this kind the film has.
  func share(at position: Int, of count: Int) -> Double {
    let count = max(count, leastCount)
    guard case .links(_, isBilled: true) = source else { return 1 / Double(count).squareRoot() }
    let total = (1...min(count, TraitSearch.linksOfOneFilm)).reduce(0) { $0 + 1 / Double($1) }
    return 1 / (Double(position) * total).squareRoot()
  }
}

/// How widely a search looks, and what it favours. Its limits, and not the size of the catalog, decide how long it takes.
struct Effort {
  static let forOneFilm = Effort(
    holders: 2000, values: 30, sharers: 150, contemporaries: 300, votesExponent: 0.08, rareFactor: 1)
  static let forFavourites = Effort(
    holders: 3000, values: 30, sharers: 300, contemporaries: 500, votesExponent: 0.2, rareFactor: 2.5)

  /// For each kind of trait, the most films that are found through it.
  let holders: Int
  /// For each field, the most values that are looked up.
  let values: Int
  /// How many of the films that share the most traits are compared.
  let sharers: Int
  /// About how many of the best-known films of the nearest years are compared.
  let contemporaries: Int
  /// A score grows with this power of a film's votes.
  let votesExponent: Double
  /// Multiplies the weights of rare traits. Among many origins, a genre adds to the likeness with most of them and an
  /// actor with only a few, so the genres would otherwise decide alone.
  let rareFactor: Double
}

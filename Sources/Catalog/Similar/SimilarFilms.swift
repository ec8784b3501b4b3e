import MarqueeModel
import MarqueeServices

/// Finds films that are like one film, or like a user's favourites. It reads only the catalog and the caller's own
/// records, and keeps nothing between requests.
///
///     let matches = try SimilarFilms(among: films, in: store).like(theIncredibles, passing: .always, limit: 10)
///     matches.first?.reasons  // ["Also directed by Brad Bird.", "Also made by Pixar."]
///
/// `TraitSearch` finds the films that share a rare trait, and `CandidateSearch` chooses those to compare. `Likeness`
/// compares them, `Ranking` orders them, and `Reasons` explains the best.
package struct SimilarFilms {
  package struct Match {
    package let id: Int
    /// Between 0 and 1.
    package let score: Double
    package let reasons: [String]
  }

  package static let defaultLimit = 10
  package static let limit = 100

  private let films: FilmTraits
  private let store: any CatalogReader

  package init(among films: FilmTraits, in store: any CatalogReader) {
    self.films = films
    self.store = store
  }

  /// Episodes are offered only for an episode. Otherwise one series would fill the list.
  package func like(_ film: Record, passing filter: Condition, limit: Int) throws -> [Match] {
    let requirements = films.isEpisode(film) ? [] : [films.isNoEpisode]
    return try matches(for: [Origin(film)], passing: filter, and: requirements, with: .forOneFilm, limit: limit)
  }

  /// Films that the viewer has neither seen nor rated. There are none until the viewer has liked a film.
  package func recommended(passing filter: Condition, limit: Int) throws -> [Match] {
    guard let history = FilmHistory(of: store.viewer, with: films.resource) else { return [] }
    return try matches(
      for: try history.favourites(in: store), passing: filter, and: [films.isNoEpisode, history.isNew],
      with: .forFavourites, limit: limit)
  }

  private func matches(
    for origins: [Origin], passing filter: Condition, and requirements: [Condition], with effort: Effort, limit: Int
  ) throws -> [Match] {
    guard !origins.isEmpty else { return [] }
    let traits = try TraitSearch(from: origins, with: effort, among: films, in: store).traits()
    let cause =
      "The lists of these films need more memory than one request may hold. Add a filter that fewer films pass."
    let memory = WorkingMemory(in: store.answerMemory, tooLarge: CatalogError(.tooManyRecords, cause))
    defer { withExtendedLifetime(memory) {} }
    let candidates = try CandidateSearch(
      for: origins, passing: filter, and: requirements, with: effort, among: films, in: store, countedIn: memory
    ).candidates(sharing: traits)
    let likeness = try Likeness(
      of: candidates, to: origins, sharing: traits, kinds: films.kinds, rareFactor: effort.rareFactor)
    let best = Ranking(of: candidates, for: origins, with: effort, among: films).entries(by: likeness).prefix(limit)
    var reasons = Reasons(among: films, in: store)
    return try best.map { entry in
      let candidate = candidates[entry.candidate]
      let shared = likeness.sharedTraits(ofCandidate: entry.candidate, origin: entry.origin)
      let sentences = try reasons.sentences(for: candidate, like: origins[entry.origin], sharing: shared)
      return Match(id: candidate.id, score: entry.score, reasons: sentences)
    }
  }
}

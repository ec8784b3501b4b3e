import MarqueeModel
import MarqueeServices

/// What one user has rated and seen. Every condition here names that user, so nobody else's records count.
struct FilmHistory {
  /// The lowest score of a film that was rated well.
  private static let goodScore = 7.0
  /// Recommendations start from so many favourites, the latest ones, because tastes change.
  private static let mostFavourites = 20
  /// How many of the diary's latest scores are read. Many may be low, or be of films that are rated as well.
  private static let mostViewings = 500

  /// The user's ratings or viewings.
  private struct Entries {
    /// `film.ratings` or `film.viewings`.
    let relationship: Relationship
    let film: Field
    let score: Field
    let day: Field

    init?(_ name: String, of films: Resource, day: String) {
      guard let relationship = films.relationship(named: name), let film = relationship.targetKey,
        let score = relationship.target.field(named: "score"), let day = relationship.target.field(named: day)
      else { return nil }
      self.relationship = relationship
      self.film = film
      self.score = score
      self.day = day
    }

  }

  private struct Verdict {
    let filmID: Int
    let day: String
    let score: Double?
    let isLiked: Bool

    var isFavourable: Bool { isLiked || score ?? 0 >= FilmHistory.goodScore }
  }

  private let films: Resource
  private let ratings: Entries
  private let viewings: Entries
  private let liked: Field
  private let isOwn: Condition

  /// Returns `nil` for a viewer from whom ratings and viewings are hidden.
  init?(of viewer: Viewer, with films: Resource) {
    guard let ratings = Entries("ratings", of: films, day: "ratedOn"),
      let viewings = Entries("viewings", of: films, day: "watchedOn"),
      let liked = ratings.relationship.target.field(named: "liked")
    else { return nil }
    self.films = films
    self.ratings = ratings
    self.viewings = viewings
    self.liked = liked
    isOwn = viewer.ownRecords
  }

  /// Holds for a film that the user has neither rated nor seen.
  var isNew: Condition { .and([ratings, viewings].map { .not(.some($0.relationship, isOwn)) }) }

  /// The films that the user has liked or rated well most recently. A film's latest score in the diary counts
  /// too, unless the film's rating has a score.
  func favourites(in store: any CatalogReader) throws -> [Origin] {
    let isGood = Condition.test(ratings.score, .ordered(.atLeast, .decimal(Self.goodScore)))
    let rated = try latest(
      Self.mostFavourites, of: ratings, where: .or([isGood, .equals(liked, .integer(1))]), in: store)
    let seen = try latest(Self.mostViewings, of: viewings, where: .test(viewings.score, .isSet), in: store)
    let seenAndGood = Self.latestOfEachFilm(seen).filter(\.isFavourable)
    let scored = try filmsWithScoredRating(among: seenAndGood.map(\.filmID), in: store)
    let chosen = Self.latestOfEachFilm(rated + seenAndGood.filter { !scored.contains($0.filmID) })
      .prefix(Self.mostFavourites)
    let records = try store.records(films, ids: chosen.map(\.filmID))
    return chosen.compactMap { verdict in records.first { $0.id == verdict.filmID }.map { origin($0, for: verdict) } }
  }

  private static func latestOfEachFilm(_ verdicts: [Verdict]) -> [Verdict] {
    var known: Set<Int> = []
    return verdicts.sorted { $0.day > $1.day }.filter { known.insert($0.filmID).inserted }
  }

  private func filmsWithScoredRating(among ids: [Int], in store: any CatalogReader) throws -> Set<Int> {
    let resource = ratings.relationship.target
    let condition = Condition.and([isOwn, .field(ratings.film, isIn: ids), .test(ratings.score, .isSet)])
    var scored: Set<Int> = []
    try store.visitAll(
      in: Selection(resource, where: condition), sort: .byID, as: Shape(resource, fields: [ratings.film])
    ) {
      row, layout in
      if let id = layout.value(of: ratings.film, in: row).integer { scored.insert(id) }
    }
    return scored
  }

  /// The latest entries that have a day, and the latest that have none. Those count from the day on which they were
  /// stored.
  private func latest(_ limit: Int, of entries: Entries, where test: Condition, in store: any CatalogReader) throws
    -> [Verdict]
  {
    let resource = entries.relationship.target
    let shape = Shape(resource, fields: [entries.film, entries.day, entries.score, liked, .createdAt])
    let hasDay = Condition.test(entries.day, .isSet)
    var verdicts: [Verdict] = []
    for (condition, key) in [(hasDay, entries.day), (.not(hasDay), .id)] {
      let selection = Selection(resource, where: .and([isOwn, condition, test]))
      let window = Window(sort: try Sort("-\(key.name)", of: resource), limit: limit)
      _ = try store.visitPage(of: selection, in: window, as: shape) { row, layout in
        func value(of field: Field) -> Value { layout.value(of: field, in: row) }
        guard let filmID = value(of: entries.film).integer else { return }
        let day = value(of: entries.day).text ?? String(Timestamp.text(value(of: .createdAt).integer ?? 0).prefix(10))
        let score: Double? = if case .decimal(let number) = value(of: entries.score) { number } else { nil }
        verdicts.append(Verdict(filmID: filmID, day: day, score: score, isLiked: value(of: liked) == .integer(1)))
      }
    }
    return verdicts
  }

  /// A film that scored 7 counts half as much as one that scored 10 or is liked.
  private func origin(_ film: Record, for verdict: Verdict) -> Origin {
    let title = film.label ?? ""
    guard let score = verdict.score, !verdict.isLiked else {
      return Origin(film, reason: "You liked \(title)".asSentence)
    }
    let shown = Int(exactly: score).map(String.init) ?? String(score)
    return Origin(film, weight: (score - 4) / 6, reason: "You gave \(shown) out of 10 to \(title)".asSentence)
  }
}

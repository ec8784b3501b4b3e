import MarqueeModel
import MarqueeServices

/// What one user has rated and seen. Every condition here names that user, so nobody else's records count.
struct FilmHistory {
  /// The lowest score of a film that was rated well.
  private static let goodScore = 7.0
  /// Recommendations start from so many favourites, the latest ones, because tastes change.
  private static let mostFavourites = 20

  /// The user's ratings or viewings.
  private struct Entries {
    /// It leads from a film to them.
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

    var isGood: Condition { .test(score, .ordered(.atLeast, .decimal(FilmHistory.goodScore))) }
  }

  private struct Favourite {
    let filmID: Int
    let day: String
    let score: Double?
    let isLiked: Bool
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

  /// The films that the user has liked or rated well most recently. A score in the diary counts too, unless the film's
  /// rating has a score.
  func favourites(in store: any CatalogReader) throws -> [Seed] {
    let hasScore = Condition.some(ratings.relationship, .and([isOwn, .test(ratings.score, .isSet)]))
    let rated = try latest(ratings, where: .or([ratings.isGood, .equals(liked, .integer(1))]), in: store)
    let seen = try latest(viewings, where: viewings.isGood, in: store)
    let scored = Set(
      try store.ids(of: Selection(films, where: .and([.field(.id, isIn: seen.map(\.filmID)), hasScore]))))
    var known: Set<Int> = []
    let chosen = (rated + seen.filter { !scored.contains($0.filmID) }).sorted { $0.day > $1.day }
      .filter { known.insert($0.filmID).inserted }.prefix(Self.mostFavourites)
    let records = try store.records(films, ids: chosen.map(\.filmID))
    return chosen.compactMap { favourite in records.first { $0.id == favourite.filmID }.map { seed($0, as: favourite) }
    }
  }

  /// An entry without a day counts from the day on which it was stored.
  private func latest(_ entries: Entries, where test: Condition, in store: any CatalogReader) throws -> [Favourite] {
    let resource = entries.relationship.target
    let hasDay = Condition.test(entries.day, .isSet)
    var favourites: [Favourite] = []
    for (condition, key) in [(hasDay, entries.day), (.not(hasDay), .id)] {
      let window = Window(sort: try Sort("-\(key.name)", of: resource), limit: Self.mostFavourites)
      _ = try store.visitPage(
        of: Selection(resource, where: .and([isOwn, condition, test])), in: window, as: Shape(resource)
      ) {
        let entry = try $1.record(from: $0)
        guard let filmID = entry[entries.film].integer else { return }
        let day = entry[entries.day].text ?? String(Timestamp.text(entry[.createdAt].integer ?? 0).prefix(10))
        let score: Double? = if case .decimal(let number) = entry[entries.score] { number } else { nil }
        let isLiked = resource.fields.contains(liked) && entry[liked] == .integer(1)
        favourites.append(Favourite(filmID: filmID, day: day, score: score, isLiked: isLiked))
      }
    }
    return favourites
  }

  /// A film that scored 7 counts half as much as one that scored 10 or is liked.
  private func seed(_ film: Record, as favourite: Favourite) -> Seed {
    let title = film.label ?? ""
    guard let score = favourite.score, !favourite.isLiked else {
      return Seed(film, reason: "You liked \(title)".asSentence)
    }
    let shown = Int(exactly: score).map(String.init) ?? String(score)
    return Seed(film, weight: (score - 4) / 6, reason: "You gave \(title) \(shown) out of 10.")
  }
}

import Foundation
import MarqueeModel

/// Turns likeness into scores. A film gains if it is from the same time as an origin, and is about as well known and as well
/// rated. It also gains a little just for being well known and well rated.
struct Ranking {
  struct Entry {
    let candidate: Int
    /// The origin that adds most to its score.
    let origin: Int
    let score: Double
  }

  /// The likeness of any two films before their traits are added. The higher it is, the more the years, votes and
  /// ratings decide the order.
  private static let baseLikeness = 0.5
  /// A rating counts as if this many more people had given the usual one, so that one vote makes no masterpiece.
  private static let priorVotes = 10.0

  private let origins: [Origin]
  private let candidates: [Candidate]
  private let effort: Effort
  private let films: FilmTraits
  private let thisYear = (1970 + Double(Timestamp.now) / (365.25 * 24 * 3600)).rounded(.down)
  /// What a film without votes or without a rating is taken to have. One without votes is probably little known.
  private let usualLogVotes: Double
  private let usualRating: Double

  init(of candidates: [Candidate], for origins: [Origin], with effort: Effort, among films: FilmTraits) {
    self.origins = origins
    self.candidates = candidates
    self.effort = effort
    self.films = films
    let allLogVotes = candidates.compactMap(\.standing.logVotes).sorted()
    let ratings = candidates.compactMap(\.standing.rating).sorted()
    usualLogVotes = allLogVotes.isEmpty ? 0 : allLogVotes[allLogVotes.count / 4]
    usualRating = ratings.isEmpty ? 0 : ratings[ratings.count / 2]
  }

  /// The candidates that have a reason, the best first. Ties go by id.
  func entries(by likeness: Likeness) -> [Entry] {
    let standings = origins.map { origin in withCautiousRating(Standing(films.standingFields.map { origin.film[$0] })) }
    let weights = origins.map(\.weight)
    let totalWeight = weights.reduce(0, +)
    return candidates.indices.compactMap { candidate -> Entry? in
      let own = withCautiousRating(candidates[candidate].standing)
      var sum = 0.0
      var best: (origin: Int, amount: Double)?
      for origin in origins.indices {
        let pair = likeness[candidate: candidate, origin: origin]
        let factor = weights[origin] * closeness(of: own, to: standings[origin])
        sum += factor * (Self.baseLikeness + pair.amount)
        if pair.hasReason, factor * pair.amount > best?.amount ?? 0 { best = (origin, factor * pair.amount) }
      }
      let amount = sum / totalWeight * merit(of: own)
      return best.map { Entry(candidate: candidate, origin: $0.origin, score: amount / (amount + 2)) }
    }
    .sorted { ($1.score, candidates[$0.candidate].id) < ($0.score, candidates[$1.candidate].id) }
  }

  /// Draws a rating towards the usual one, the further the fewer votes it rests on.
  private func withCautiousRating(_ standing: Standing) -> Standing {
    guard let rating = standing.rating, let logVotes = standing.logVotes else { return standing }
    var adjusted = standing
    let votes = exp(logVotes)
    adjusted.rating = (rating * votes + usualRating * Self.priorVotes) / (votes + Self.priorVotes)
    return adjusted
  }

  /// Without votes, the length of a film's cast is a weak sign of how well known it is.
  private func merit(of film: Standing) -> Double {
    let fame = film.logVotes.map { $0 - usualLogVotes } ?? log(Double(min(film.castCount, 12) + 3) / 8)
    return exp(effort.votesExponent * fame + 0.15 * ((film.rating ?? usualRating) - usualRating))
  }

  /// It is 1 for films with the same year, votes, rating and type, and less the more they differ.
  private func closeness(of film: Standing, to origin: Standing) -> Double {
    let votesGap = origin.logVotes.map { abs((film.logVotes ?? usualLogVotes) - $0) } ?? 0
    let ratingGap = origin.rating.map { abs((film.rating ?? usualRating) - $0) } ?? 0
    let ofType = film.otherType == origin.otherType ? 1 : 0.5
    return closeness(ofYear: film.year, to: origin.year) * exp(-0.06 * votesGap - 0.3 * ratingGap) * ofType
  }

  /// Years count for less the longer ago they are. Closeness halves over a third of the two films' age: ten years for
  /// films that are thirty years old.
  private func closeness(ofYear year: Int?, to other: Int?) -> Double {
    guard let year, let other else { return 0.5 }
    let halving = max(3, (thisYear - Double(year + other) / 2) / 3)
    return 1 / (1 + Double(abs(year - other)) / halving)
  }
}

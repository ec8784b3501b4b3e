import Foundation
import MarqueeModel

/// Turns likeness into scores. A film gains if it is from the same time as a seed, and is about as well known and as well
/// rated. It also gains a little just for being well known and well rated.
struct Ranking {
  struct Entry {
    let candidate: Int
    /// The seed that it owes the most to.
    let seed: Int
    let score: Double
  }

  /// What two films have in common before any trait is counted. It lets their years and their standing tell.
  private static let baseLikeness = 0.5
  /// A rating counts as if this many more people had given the usual one, so that one vote makes no masterpiece.
  private static let doubtingVotes = 10.0

  private let seeds: [Seed]
  private let candidates: [Candidate]
  private let effort: Effort
  private let films: FilmTraits
  private let thisYear = (1970 + Double(Timestamp.now) / (365.25 * 24 * 3600)).rounded(.down)
  /// What a film without votes or without a rating is taken to have. One without votes is probably little known.
  private let usualFame: Double
  private let usualRating: Double

  init(of candidates: [Candidate], for seeds: [Seed], with effort: Effort, among films: FilmTraits) {
    self.seeds = seeds
    self.candidates = candidates
    self.effort = effort
    self.films = films
    let fames = candidates.compactMap(\.standing.fame).sorted()
    let ratings = candidates.compactMap(\.standing.rating).sorted()
    usualFame = fames.isEmpty ? 0 : fames[fames.count / 4]
    usualRating = ratings.isEmpty ? 0 : ratings[ratings.count / 2]
  }

  /// The candidates that have a reason, the best first. Ties go by id.
  func entries(by likeness: Likeness) -> [Entry] {
    let standings = seeds.map { seed in settled(Standing(films.standingFields.map { seed.film[$0] })) }
    let weights = seeds.map(\.weight)
    let totalWeight = weights.reduce(0, +)
    return candidates.indices.compactMap { candidate -> Entry? in
      let own = settled(candidates[candidate].standing)
      var sum = 0.0
      var best: (seed: Int, amount: Double)?
      for seed in seeds.indices {
        let pair = likeness[candidate: candidate, seed: seed]
        let factor = weights[seed] * closeness(of: own, to: standings[seed])
        sum += factor * (Self.baseLikeness + pair.amount)
        if pair.hasReason, factor * pair.amount > best?.amount ?? 0 { best = (seed, factor * pair.amount) }
      }
      let amount = sum / totalWeight * merit(of: own)
      return best.map { Entry(candidate: candidate, seed: $0.seed, score: amount / (amount + 2)) }
    }
    .sorted { ($1.score, candidates[$0.candidate].id) < ($0.score, candidates[$1.candidate].id) }
  }

  /// Draws a rating towards the usual one, the further the fewer votes it rests on.
  private func settled(_ standing: Standing) -> Standing {
    guard let rating = standing.rating, let fame = standing.fame else { return standing }
    var settled = standing
    let votes = exp(fame)
    settled.rating = (rating * votes + usualRating * Self.doubtingVotes) / (votes + Self.doubtingVotes)
    return settled
  }

  private func merit(of film: Standing) -> Double {
    exp(effort.fame * ((film.fame ?? usualFame) - usualFame) + 0.15 * ((film.rating ?? usualRating) - usualRating))
  }

  /// It is 1 for films that stand alike, and less for others.
  private func closeness(of film: Standing, to seed: Standing) -> Double {
    let fameGap = seed.fame.map { abs((film.fame ?? usualFame) - $0) } ?? 0
    let ratingGap = seed.rating.map { abs((film.rating ?? usualRating) - $0) } ?? 0
    let ofType = film.otherType == seed.otherType ? 1 : 0.5
    return closeness(ofYear: film.year, to: seed.year) * exp(-0.06 * fameGap - 0.3 * ratingGap) * ofType
  }

  /// Years count for less the longer ago they are. Closeness halves over a third of the two films' age: ten years for
  /// films that are thirty years old.
  private func closeness(ofYear year: Int?, to other: Int?) -> Double {
    guard let year, let other else { return 0.5 }
    let halving = max(3, (thisYear - Double(year + other) / 2) / 3)
    return 1 / (1 + Double(abs(year - other)) / halving)
  }
}

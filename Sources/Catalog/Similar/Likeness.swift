import Foundation
import MarqueeModel

/// How much each candidate has in common with each seed.
///
/// For each kind of trait that is a cosine: the sum, over the traits that both films have, of the two films' shares of
/// the trait times its rarity. The kinds are added up by their weights.
struct Likeness {
  struct Pair {
    var amount = 0.0
    /// Whether the films share a trait that can be given as a reason.
    var hasReason = false
  }

  /// A rare trait that a candidate and a seed both have.
  private struct Shared {
    let trait: Int
    let candidate: Int
    let seed: Int
  }

  private let seeds: [Seed]
  private let candidates: [Candidate]
  private let traits: [Trait]
  private var pairs: [Pair]
  private var shared: [Shared] = []

  init(of candidates: [Candidate], to seeds: [Seed], sharing traits: [Trait], kinds: [TraitKind]) throws {
    self.seeds = seeds
    self.candidates = candidates
    self.traits = traits
    pairs = Array(repeating: Pair(), count: candidates.count * seeds.count)
    addRareTraits(of: kinds)
    for (place, kind) in kinds.enumerated() where kind.isBroad { try add(broad: kind, at: place) }
  }

  subscript(candidate candidate: Int, seed seed: Int) -> Pair { pairs[candidate * seeds.count + seed] }

  /// The rare traits that a candidate shares with a seed, the most telling of each kind first.
  func sharedTraits(ofCandidate candidate: Int, seed: Int) -> [Trait] {
    shared.filter { $0.candidate == candidate && $0.seed == seed }.map { traits[$0.trait] }
  }

  private mutating func add(_ amount: Double, isReason: Bool, candidate: Int, seed: Int) {
    let place = candidate * seeds.count + seed
    pairs[place].amount += amount
    if isReason { pairs[place].hasReason = true }
  }

  private mutating func addRareTraits(of kinds: [TraitKind]) {
    let places = Dictionary(uniqueKeysWithValues: candidates.enumerated().map { ($1.id, $0) })
    for (number, trait) in traits.enumerated() where !kinds[trait.kind].isBroad {
      let kind = kinds[trait.kind]
      for holder in trait.holders {
        guard let place = places[holder.id] else { continue }
        let (count, sharers) = sharing(of: trait, kind, by: place)
        let amount = kind.weight * trait.rarity * kind.share(at: holder.position, of: count)
        for seed in sharers {
          add(amount * seed.share, isReason: true, candidate: place, seed: seed.place)
          shared.append(Shared(trait: number, candidate: place, seed: seed.place))
        }
      }
    }
  }

  /// How many traits of the kind a candidate has, and the seeds with which it shares this one.
  ///
  /// One word in two titles is mostly chance, as in "Spirited Away" and "Cast Away". So it counts only if the titles
  /// start alike, or if the films share a rare trait of an earlier kind.
  private func sharing(of trait: Trait, _ kind: TraitKind, by candidate: Int) -> (count: Int, seeds: [SeedShare]) {
    guard case .titleWords = kind.source else {
      return (candidates[candidate].traitCount(ofKindAt: trait.kind, kind), trait.seeds)
    }
    let words = candidates[candidate].stored[trait.kind].text?.tellingWords ?? []
    // The index also finds a word in a film's other titles.
    guard let word = trait.value.text, words.contains(word) else { return (words.count, []) }
    let sharers = trait.seeds.filter { seed in
      self[candidate: candidate, seed: seed.place].hasReason
        || seeds[seed.place].titleWords.prefix(2) == words.prefix(2)
    }
    return (words.count, sharers)
  }

  /// A value's rarity is judged among the candidates, because counting a common value's films would take longer in a
  /// larger catalog.
  private mutating func add(broad kind: TraitKind, at place: Int) throws {
    guard let field = kind.field else { return }
    var entries = EntryNumbers()
    let lists = try entries.lists(of: field, in: candidates.map { $0.stored[place] })
    let seedLists = seeds.map { $0.film[field].texts.map { entries.number(of: $0) } }
    var counts = [Int](repeating: 0, count: entries.count)
    for entry in lists.joined() { counts[entry] += 1 }
    let rarities = counts.map { [total = Double(candidates.count)] in log(1 + total / Double(max(1, $0))) }
    func forEachShare(in list: [Int], _ visit: (_ entry: Int, _ share: Double) -> Void) {
      let sum = list.reduce(0) { $0 + rarities[$1] }
      for entry in list { visit(entry, (rarities[entry] / sum).squareRoot()) }
    }
    var sharers = [[SeedShare]](repeating: [], count: entries.count)
    for (seed, list) in seedLists.enumerated() { forEachShare(in: list) { sharers[$0].append((seed, $1)) } }
    let isReason = kind.wording != nil
    for (candidate, list) in lists.enumerated() {
      forEachShare(in: list) { entry, share in
        for seed in sharers[entry] {
          add(kind.weight * share * seed.share, isReason: isReason, candidate: candidate, seed: seed.place)
        }
      }
    }
  }
}

import Foundation
import MarqueeJSON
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

  /// Many candidates have the same genres, so each different list is read and compared once. A value's rarity is judged
  /// among the candidates, because counting a common value's films would take longer in a larger catalog.
  private mutating func add(broad kind: TraitKind, at place: Int) throws {
    guard let field = kind.field else { return }
    var groups: [String: [Int]] = [:]
    for (number, candidate) in candidates.enumerated() {
      if let text = candidate.stored[place].text { groups[text, default: []].append(number) }
    }
    let lists = try groups.map { text, members in
      let entries = field.isList ? try JSONParser.parse(text).array?.compactMap(\.string) ?? [] : [text]
      return (entries: entries.map(\.folded), members: members)
    }
    var counts: [String: Int] = [:]
    for list in lists {
      for entry in list.entries { counts[entry, default: 0] += list.members.count }
    }
    let total = Double(candidates.count)
    func shares(of entries: [String]) -> [(entry: String, share: Double)] {
      let rarities = entries.map { log(1 + total / Double(counts[$0] ?? 1)) }
      let sum = rarities.reduce(0, +)
      return zip(entries, rarities).map { ($0, ($1 / sum).squareRoot()) }
    }
    var seedShares: [String: [SeedShare]] = [:]
    for (number, seed) in seeds.enumerated() {
      for (entry, share) in shares(of: seed.film[field].texts.map(\.folded)) {
        seedShares[entry, default: []].append((number, share))
      }
    }
    for list in lists {
      for (entry, share) in shares(of: list.entries) {
        for seed in seedShares[entry] ?? [] {
          for member in list.members {
            add(kind.weight * share * seed.share, isReason: kind.wording != nil, candidate: member, seed: seed.place)
          }
        }
      }
    }
  }
}

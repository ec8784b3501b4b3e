import Foundation
import MarqueeModel

/// How much each candidate has in common with each origin.
///
/// For each kind of trait that is a cosine: the sum, over the traits that both films have, of the two films' shares of
/// the trait times its rarity. The kinds are added up by their weights.
struct Likeness {
  struct Pair {
    var amount = 0.0
    /// Whether the films share a trait that can be given as a reason.
    var hasReason = false
    /// Whether one of those is a rare trait other than a word of the title.
    fileprivate var sharesRareTrait = false
  }

  /// A rare trait that a candidate and an origin both have.
  private struct Shared {
    let trait: Int
    let candidate: Int
    let origin: Int
  }

  private let origins: [Origin]
  private let candidates: [Candidate]
  private let traits: [Trait]
  private var pairs: [Pair]
  private var shared: [Shared] = []

  init(
    of candidates: [Candidate], to origins: [Origin], sharing traits: [Trait], kinds: [TraitKind], rareFactor: Double
  ) throws {
    self.origins = origins
    self.candidates = candidates
    self.traits = traits
    pairs = Array(repeating: Pair(), count: candidates.count * origins.count)
    addRareTraits(of: kinds, times: rareFactor)
    for (place, kind) in kinds.enumerated() where kind.isBroad { try add(broad: kind, at: place) }
  }

  subscript(candidate candidate: Int, origin origin: Int) -> Pair { pairs[candidate * origins.count + origin] }

  /// The rare traits that a candidate shares with an origin, the most telling of each kind first.
  func sharedTraits(ofCandidate candidate: Int, origin: Int) -> [Trait] {
    shared.filter { $0.candidate == candidate && $0.origin == origin }.map { traits[$0.trait] }
  }

  private mutating func add(_ amount: Double, of kind: TraitKind, candidate: Int, origin: Int) {
    let place = candidate * origins.count + origin
    pairs[place].amount += amount
    if kind.wording != nil { pairs[place].hasReason = true }
    if !kind.isBroad, !kind.isTitle { pairs[place].sharesRareTrait = true }
  }

  private mutating func addRareTraits(of kinds: [TraitKind], times factor: Double) {
    let places = Dictionary(uniqueKeysWithValues: candidates.enumerated().map { ($1.id, $0) })
    for (number, trait) in traits.enumerated() where !kinds[trait.kind].isBroad {
      let kind = kinds[trait.kind]
      for holder in trait.holders {
        guard let place = places[holder.id] else { continue }
        let (count, sharers) = sharing(of: trait, kind, by: place)
        let amount = factor * kind.weight * trait.rarity * kind.share(at: holder.position, of: count)
        for origin in sharers {
          add(amount * origin.share, of: kind, candidate: place, origin: origin.place)
          shared.append(Shared(trait: number, candidate: place, origin: origin.place))
        }
      }
    }
  }

  /// How many traits of the kind a candidate has, and the origins with which it shares this one.
  ///
  /// A word of the title counts in full if the films share another rare trait, and otherwise by the kinship of their
  /// titles.
  private func sharing(of trait: Trait, _ kind: TraitKind, by candidate: Int) -> (count: Int, origins: [OriginShare]) {
    guard kind.isTitle else {
      return (candidates[candidate].traitCount(ofKindAt: trait.kind, kind), trait.origins)
    }
    let title = TitleWords(candidates[candidate].stored[trait.kind].text ?? "")
    // The index also finds a word in a film's other titles.
    guard let word = trait.value.text, title.words.contains(word) else { return (title.words.count, []) }
    let sharers = trait.origins.map { place, share -> OriginShare in
      let isConfirmed = self[candidate: candidate, origin: place].sharesRareTrait
      return (place, isConfirmed ? share : share * title.kinship(with: origins[place].title))
    }
    return (title.words.count, sharers.filter { $0.share > 0 })
  }

  /// A value's rarity is judged among the candidates, because counting a common value's films would take longer in a
  /// larger catalog.
  private mutating func add(broad kind: TraitKind, at place: Int) throws {
    guard let field = kind.field else { return }
    var entries = EntryNumbers()
    let lists = try entries.lists(of: field, in: candidates.map { $0.stored[place] })
    let originLists = origins.map { $0.film[field].texts.map { entries.number(of: $0) } }
    var counts = [Int](repeating: 0, count: entries.count)
    for entry in lists.joined() { counts[entry] += 1 }
    let rarities = counts.map { [total = Double(candidates.count)] in log(1 + total / Double(max(1, $0))) }
    func forEachShare(in list: [Int], _ visit: (_ entry: Int, _ share: Double) -> Void) {
      let sum = list.reduce(0) { $0 + rarities[$1] }
      for entry in list { visit(entry, (rarities[entry] / sum).squareRoot()) }
    }
    var sharers = [[OriginShare]](repeating: [], count: entries.count)
    for (origin, list) in originLists.enumerated() { forEachShare(in: list) { sharers[$0].append((origin, $1)) } }

    for (candidate, list) in lists.enumerated() {
      forEachShare(in: list) { entry, share in
        for origin in sharers[entry] {
          add(kind.weight * share * origin.share, of: kind, candidate: candidate, origin: origin.place)
        }
      }
    }
  }
}

import Foundation
import MarqueeModel
import MarqueeServices

/// A seed that has a trait, and how much of the seed's traits of that kind it is.
typealias SeedShare = (place: Int, share: Double)

/// Something that a seed has, with the other films that have it.
struct Trait {
  /// Its place among the kinds of `FilmTraits`.
  let kind: Int
  /// The id of a related record, or a text as a seed spells it.
  let value: Value
  var seeds: [SeedShare] = []
  /// The sum of the seeds' shares, each times the weight of its seed.
  var importance = 0.0
  var holderCount = 0
  var holders: [Holder] = []
  /// From nearly 0 for a trait that every film has, to nearly 1 for one that two films have.
  var rarity = 0.0
}

/// Finds the seeds' rare traits, and the films that have them.
struct TraitSearch {
  /// Of a longer cast or crew, only so many are used.
  static let linksOfOneFilm = 50

  private let seeds: [Seed]
  private let effort: Effort
  private let films: FilmTraits
  private let store: any CatalogReader
  /// The highest id stands in for the number of films, which would have to be counted.
  private let catalogSize: Double

  init(from seeds: [Seed], with effort: Effort, among films: FilmTraits, in store: any CatalogReader) throws {
    self.seeds = seeds
    self.effort = effort
    self.films = films
    self.store = store
    catalogSize = Double(try store.value(of: .lastID(films.resource)))
  }

  func traits() throws -> [Trait] {
    try films.kinds.enumerated().filter { $1.holderLimit > 0 }.flatMap { place, kind in
      switch kind.source {
      case .links(let relationship, _): try traits(ofKindAt: place, across: relationship)
      case .field(let field):
        try traits(ofKindAt: place, with: seeds.map { $0.film[field].entries }) { values, limit in
          try store.holders(of: values, in: field, of: films.resource, limit: limit)
        }
      case .titleWords:
        try traits(ofKindAt: place, with: seeds.map { $0.titleWords.map(Value.text) }) {
          words, limit in
          try words.compactMap(\.text).map { try store.holders(ofWordInName: $0, of: films.resource, limit: limit) }
        }
      }
    }
  }

  /// The stored counts tell how rare each related record is, so the most telling ones are chosen before any of their
  /// links is read.
  private func traits(ofKindAt place: Int, across relationship: Relationship) throws -> [Trait] {
    let kind = films.kinds[place]
    let counts = seeds.map { seed in kind.field.flatMap { seed.film[$0].integer } ?? 0 }
    let linked = seeds.indices.filter { counts[$0] > 0 }
    let links = try store.firstLinks(
      across: relationship, of: linked.map { seeds[$0].film.id }, limit: Self.linksOfOneFilm)
    var collected = Collected(kind: place)
    for (seed, targets) in zip(linked, links) {
      for target in targets where target.holderCount > 1 && target.holderCount <= kind.holderLimit {
        let share = kind.share(at: target.position, of: counts[seed])
        collected.add(.integer(target.id), share: share, of: seeds[seed], at: seed, holderCount: target.holderCount)
      }
    }
    var room = effort.holders
    let chosen = collected.traits.map(withRarity).sorted { $0.importance * $0.rarity > $1.importance * $1.rarity }
      .filter { trait in
        guard trait.holderCount <= room else { return false }
        room -= trait.holderCount
        return true
      }
    let holders = try store.holders(linkedAcross: relationship, to: chosen.compactMap(\.value.integer))
    return zip(chosen, holders).map(with)
  }

  /// A value's rarity is known only once its films have been read, up to the kind's limit.
  /// - Parameter values: Those of each seed.
  private func traits(
    ofKindAt place: Int, with values: [[Value]], finding holders: ([Value], _ limit: Int) throws -> [[Holder]]
  ) throws -> [Trait] {
    let kind = films.kinds[place]
    var collected = Collected(kind: place)
    for (seed, own) in values.enumerated() {
      for value in own { collected.add(value, share: kind.share(at: 1, of: own.count), of: seeds[seed], at: seed) }
    }
    let chosen = collected.traits.sorted { $0.importance > $1.importance }.prefix(effort.values)
    guard !chosen.isEmpty else { return [] }
    return zip(chosen, try holders(chosen.map(\.value), kind.holderLimit + 1)).map(with)
      .filter { $0.holderCount > 1 && $0.holderCount <= kind.holderLimit }.map(withRarity)
  }

  private func with(_ trait: Trait, holders: [Holder]) -> Trait {
    var trait = trait
    trait.holders = holders
    trait.holderCount = holders.count
    return trait
  }

  private func withRarity(_ trait: Trait) -> Trait {
    var trait = trait
    trait.rarity = log(1 + catalogSize / Double(trait.holderCount)) / log(1 + catalogSize)
    return trait
  }
}

/// The different traits of one kind that the seeds have, in the order in which they are met.
private struct Collected {
  let kind: Int
  private(set) var traits: [Trait] = []
  private var places: [Value: Int] = [:]

  init(kind: Int) { self.kind = kind }

  mutating func add(_ value: Value, share: Double, of seed: Seed, at seedPlace: Int, holderCount: Int = 0) {
    let key = value.text.map { .text($0.folded) } ?? value
    let place = places[key] ?? traits.count
    if place == traits.count {
      places[key] = place
      traits.append(Trait(kind: kind, value: value, holderCount: holderCount))
    }
    traits[place].seeds.append((seedPlace, share))
    traits[place].importance += share * seed.weight
  }
}

extension Value {
  /// The entries of a list, or else the value itself if it is set.
  fileprivate var entries: [Value] {
    if case .list(let texts) = self { texts.map(Value.text) } else { isSet ? [self] : [] }
  }
}

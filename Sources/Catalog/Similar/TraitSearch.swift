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

  fileprivate func held(by holders: [Holder]) -> Trait {
    var trait = self
    trait.holders = holders
    return trait
  }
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
        try traits(ofKindAt: place, with: seeds.map { $0.film[field].entries }) { .inField(field, $0) }
      case .titleWords:
        try traits(ofKindAt: place, with: seeds.map { $0.titleWords.map(Value.text) }) { .wordInName($0.text ?? "") }
      }
    }
  }

  /// The stored counts tell how rare each related record is.
  private func traits(ofKindAt place: Int, across relationship: Relationship) throws -> [Trait] {
    let kind = films.kinds[place]
    let counts = seeds.map { seed in kind.field.flatMap { seed.film[$0].integer } ?? 0 }
    let linked = seeds.indices.filter { counts[$0] > 0 }
    let links = try store.firstLinks(
      across: relationship, of: linked.map { seeds[$0].film.id }, limit: Self.linksOfOneFilm)
    var collected = Collected(kind: place)
    for (seed, targets) in zip(linked, links) {
      for target in targets {
        let share = kind.share(at: target.position, of: counts[seed])
        collected.add(.integer(target.id), share: share, of: seeds[seed], at: seed, holderCount: target.holderCount)
      }
    }
    let chosen = mostTelling(of: collected.traits, kind)
    let holders = try store.holders(linkedAcross: relationship, to: chosen.compactMap(\.value.integer))
    return zip(chosen, holders).map { $0.held(by: $1) }
  }

  /// The films of each value are counted, up to the kind's limit.
  /// - Parameter values: Those of each seed.
  private func traits(ofKindAt place: Int, with values: [[Value]], as held: (Value) -> HeldValue) throws -> [Trait] {
    let kind = films.kinds[place]
    var collected = Collected(kind: place)
    for (seed, own) in values.enumerated() {
      for value in own { collected.add(value, share: kind.share(at: 1, of: own.count), of: seeds[seed], at: seed) }
    }
    let counted = try collected.traits.sorted { $0.importance > $1.importance }.prefix(effort.values).map { trait in
      var trait = trait
      trait.holderCount = try store.holderCount(of: held(trait.value), in: films.resource, upTo: kind.holderLimit + 1)
      return trait
    }
    return try mostTelling(of: counted, kind).map {
      $0.held(by: try store.holders(of: held($0.value), in: films.resource))
    }
  }

  /// The traits that matter most to the seeds and are rarest, as many as there is room for their holders.
  private func mostTelling(of traits: [Trait], _ kind: TraitKind) -> [Trait] {
    let rated = traits.filter { (2...kind.holderLimit).contains($0.holderCount) }.map { trait in
      var trait = trait
      trait.rarity = log(1 + catalogSize / Double(trait.holderCount)) / log(1 + catalogSize)
      return trait
    }
    var room = effort.holders
    return rated.sorted { $0.importance * $0.rarity > $1.importance * $1.rarity }.filter { trait in
      guard trait.holderCount <= room else { return false }
      room -= trait.holderCount
      return true
    }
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

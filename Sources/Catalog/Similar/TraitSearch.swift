import Foundation
import MarqueeModel
import MarqueeServices

/// An origin that has a trait, and how much of the origin's traits of that kind it is.
typealias OriginShare = (place: Int, share: Double)

/// Something that an origin has, with the other films that have it.
struct Trait {
  /// Its place among the kinds of `FilmTraits`.
  let kind: Int
  /// The id of a related record, or a text as an origin spells it.
  let value: Value
  var origins: [OriginShare] = []
  /// The sum of the origins' shares, each times the weight of its origin.
  var importance = 0.0
  var holderCount = 0
  var holders: [Holder] = []
  /// From nearly 0 for a trait that every film has, to nearly 1 for one that two films have.
  var rarity = 0.0

  fileprivate func with(holders: [Holder]) -> Trait {
    var trait = self
    trait.holders = holders
    return trait
  }
}

/// Finds the origins' rare traits, and the films that have them.
struct TraitSearch {
  /// Of a longer cast or crew, only so many are used.
  static let linksOfOneFilm = 50
  private static let sampledGenres = 3
  /// How many films of a common genre are taken on each side of an origin.
  private static let sampleSize = 100

  private let origins: [Origin]
  private let effort: Effort
  private let films: FilmTraits
  private let store: any CatalogReader
  /// The highest id stands in for the number of films, which would have to be counted.
  private let catalogSize: Double

  init(from origins: [Origin], with effort: Effort, among films: FilmTraits, in store: any CatalogReader) throws {
    self.origins = origins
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
        try traits(ofKindAt: place, with: origins.map { $0.film[field].entries }) { .inField(field, $0) }
      case .titleWords:
        try traits(ofKindAt: place, with: origins.map { $0.title.words.map(Value.text) }) { .wordInName($0.text ?? "") }
      }
    }
  }

  /// The stored counts tell how rare each related record is.
  private func traits(ofKindAt place: Int, across relationship: Relationship) throws -> [Trait] {
    let kind = films.kinds[place]
    let counts = origins.map { origin in kind.field.flatMap { origin.film[$0].integer } ?? 0 }
    let linked = origins.indices.filter { counts[$0] > 0 }
    let links = try store.firstLinks(
      across: relationship, of: linked.map { origins[$0].film.id }, limit: Self.linksOfOneFilm)
    var collected = Collected(kind: place)
    for (origin, targets) in zip(linked, links) {
      for target in targets {
        let share = kind.share(at: target.position, of: counts[origin])
        collected.add(
          .integer(target.id), share: share, of: origins[origin], at: origin, holderCount: target.holderCount)
      }
    }
    let chosen = mostTelling(of: collected.traits, kind)
    let holders = try store.holders(linkedAcross: relationship, to: chosen.compactMap(\.value.integer))
    return zip(chosen, holders).map { $0.with(holders: $1) }
  }

  /// The films of each value are counted, up to the kind's limit.
  /// - Parameter values: For each origin, its values of this kind.
  private func traits(ofKindAt place: Int, with values: [[Value]], as held: (Value) -> HeldValue) throws -> [Trait] {
    let kind = films.kinds[place]
    var collected = Collected(kind: place)
    for (origin, own) in values.enumerated() {
      for value in own {
        collected.add(value, share: kind.share(at: 1, of: own.count), of: origins[origin], at: origin)
      }
    }
    let counted = try collected.traits.sorted { $0.importance > $1.importance }.prefix(effort.values).map { trait in
      var trait = trait
      trait.holderCount = try store.holderCount(of: held(trait.value), in: films.resource, upTo: kind.holderLimit + 1)
      return trait
    }
    let rare = try mostTelling(of: counted, kind).map { trait in
      trait.with(holders: try store.holders(of: held(trait.value), in: films.resource))
    }
    guard kind.isBroad else { return rare }
    let common = counted.filter { trait in trait.holderCount > 1 && !rare.contains { $0.value == trait.value } }
    return try rare + common.prefix(Self.sampledGenres).map { try sample(of: $0, as: held($0.value)) }
  }

  /// A common genre has too many films to read, and yet may be all that a film shares with others. So it brings the
  /// films that were stored next to an origin, which in an imported list are often of the same years.
  private func sample(of trait: Trait, as value: HeldValue) throws -> Trait {
    let middle = origins[trait.origins[0].place].film.id
    let holders = try store.holders(of: value, in: films.resource, around: middle, count: Self.sampleSize)
    return withRarity(trait).with(holders: holders)
  }

  /// The traits that matter most to the origins and are rarest. Together they have at most `effort.holders` films.
  private func mostTelling(of traits: [Trait], _ kind: TraitKind) -> [Trait] {
    let rated = traits.filter { (2...kind.holderLimit).contains($0.holderCount) }.map(withRarity)
    var unusedHolders = effort.holders
    return rated.sorted { $0.importance * $0.rarity > $1.importance * $1.rarity }.filter { trait in
      guard trait.holderCount <= unusedHolders else { return false }
      unusedHolders -= trait.holderCount
      return true
    }
  }

  private func withRarity(_ trait: Trait) -> Trait {
    var trait = trait
    trait.rarity = log(1 + catalogSize / Double(trait.holderCount)) / log(1 + catalogSize)
    return trait
  }
}

/// The different traits of one kind that the origins have, in the order in which they are met.
private struct Collected {
  let kind: Int
  private(set) var traits: [Trait] = []
  private var places: [Value: Int] = [:]

  init(kind: Int) { self.kind = kind }

  mutating func add(_ value: Value, share: Double, of origin: Origin, at originPlace: Int, holderCount: Int = 0) {
    let key = value.text.map { .text($0.folded) } ?? value
    let place = places[key] ?? traits.count
    if place == traits.count {
      places[key] = place
      traits.append(Trait(kind: kind, value: value, holderCount: holderCount))
    }
    traits[place].origins.append((originPlace, share))
    traits[place].importance += share * origin.weight
  }
}

extension Value {
  /// The entries of a list, or else the value itself if it is set.
  fileprivate var entries: [Value] {
    if case .list(let texts) = self { texts.map(Value.text) } else { isSet ? [self] : [] }
  }
}

import MarqueeJSON
import MarqueeModel

/// Finds the records whose names are closest to a typed text, in several resources at once.
///
/// It asks the index in rounds, from the closest kind of match to the loosest, and stops when it has enough records.
package struct SearchBox {
  package struct Hit: Hashable {
    /// The place of its selection among those that were searched.
    package let selection: Int
    package let id: Int
  }

  package static let defaultLimit = 10
  package static let limit = 100
  /// How many candidates are checked for typos, one by one. If more records match, this many of the best known are
  /// checked, and as many again whose length is nearest to that of the typed text.
  private static let comparedLimit = 150
  /// How many of the best known names that start with the text are put in order by their likelihood. It does not depend
  /// on the request's limit, so a shorter answer is the start of a longer one.
  private static let weighedLimit = limit

  private struct Standing {
    let closeness: Closeness
    let popularity: Int
    /// Decides between records of one resource that are equally close and equally well known.
    let tieBreak: Int
  }

  private let limit: Int
  private let store: any CatalogReader
  private var found: [Hit: Standing] = [:]

  /// The best come first.
  package static func hits(for typed: TypedText, in selections: [Selection], limit: Int, from store: any CatalogReader)
    throws -> [Hit]
  {
    var box = SearchBox(limit: limit, store: store)
    try box.search(Reading.all(of: typed, in: selections))
    let ranked = box.found.sorted { left, right in
      (left.value.closeness, right.value.popularity, left.key.selection, left.value.tieBreak)
        < (right.value.closeness, left.value.popularity, right.key.selection, right.value.tieBreak)
    }
    return ranked.prefix(limit).map(\.key)
  }

  private mutating func search(_ readings: [Reading]) throws {
    var isSpeltRightly = false
    for round in readings.flatMap(\.rounds).sorted(by: { $0.closeness < $1.closeness }) where found.count < limit {
      let countBefore = found.count
      switch round.target {
      case .names(let pattern): try addNames(like: pattern, in: round)
      case .uniqueValue: try addUniqueValues(in: round)
      }
      // If three or more typed words are the start of a name, they are unlikely to have a typo.
      if found.count > countBefore, round.closeness.kind < .words, round.reading.typed.wordCount >= 3 {
        isSpeltRightly = true
      }
    }
    if found.count < limit, !isSpeltRightly { try addCorrections(of: readings, with: .typos) }
    if found.isEmpty { try addCorrections(of: readings, with: .typosAndSpaces) }
  }

  /// Adds the records that match the pattern. They are all equally close, so the database can pick the best known.
  private mutating func addNames(like pattern: NamePattern, in round: Reading.Round) throws {
    let typed = round.reading.typed
    let isStart = [.firstWords, .startOfName].contains(round.closeness.kind) && !round.closeness.isForgiven
    let isLongStart = isStart && !typed.keyStarts.allSatisfy(NamePattern.isShortStart)
    for (place, selection) in round.reading.selections {
      let isWeighed = isLongStart && selection.resource.popularityField != nil
      var matches = try store.matches(
        in: selection, like: pattern, first: .bestKnown(withNames: isWeighed),
        limit: isWeighed ? Self.weighedLimit : limit)
      matches.removeAll { found[Hit(selection: place, id: $0.id)] != nil }
      let ordered = isWeighed ? Self.reorderingThoseWithoutVotes(in: matches, for: typed) : matches
      // A record that has moved takes over the popularity of its new place, and so that place among other resources.
      for (rank, match) in ordered.enumerated() {
        found[Hit(selection: place, id: match.id)] = Standing(
          closeness: round.closeness, popularity: matches[rank].popularity, tieBreak: rank)
      }
    }
  }

  /// The records without votes change places among themselves, so that the likeliest comes first.
  private static func reorderingThoseWithoutVotes(in matches: [NameMatch], for typed: TypedText) -> [NameMatch] {
    let places = matches.indices.filter { !matches[$0].hasVotes }
    guard places.count > 1 else { return matches }
    let weighed = places.map {
      (match: matches[$0], likelihood: typed.likelihood(ofNames: matches[$0].names, links: matches[$0].popularity))
    }
    var reordered = matches
    for (place, each) in zip(places, weighed.sorted { $0.likelihood > $1.likelihood }) { reordered[place] = each.match }
    return reordered
  }

  private mutating func addUniqueValues(in round: Reading.Round) throws {
    let text = round.reading.typed.text
    let spellings = [Int(digits: text.utf8).map { JSONValue($0) }, .string(text), .string(text.folded)]
    for (place, selection) in round.reading.selections {
      for field in selection.resource.uniqueFields where field != selection.resource.labelField {
        guard let value = spellings.lazy.compactMap({ try? $0.map(field.value) }).first else { continue }
        let holders = Selection(selection.resource, where: .and([.equals(field, value), selection.condition]))
        for id in try store.ids(of: holders) where found[Hit(selection: place, id: id)] == nil {
          found[Hit(selection: place, id: id)] = Standing(closeness: round.closeness, popularity: 0, tieBreak: id)
        }
      }
    }
  }

  private mutating func addCorrections(of readings: [Reading], with tolerance: TypedText.Tolerance) throws {
    for reading in readings where reading.typed.wordCount > 0 {
      for (place, selection) in reading.selections {
        let vocabulary = try store.vocabulary(of: selection.resource)
        guard let spellings = reading.typed.spellings(in: vocabulary, with: tolerance) else { continue }
        for match in try candidates(in: selection, for: reading.typed, spelt: spellings) {
          let hit = Hit(selection: place, id: match.id)
          guard found[hit] == nil, let closeness = Closeness(of: match.names, to: reading, spelt: spellings) else {
            continue
          }
          found[hit] = Standing(closeness: closeness, popularity: match.popularity, tieBreak: match.id)
        }
      }
    }
  }

  private func candidates(in selection: Selection, for typed: TypedText, spelt spellings: [[Spelling]]) throws
    -> [NameMatch]
  {
    let pattern = NamePattern.words(typed.telling(among: spellings))
    func first(_ order: NameMatch.Order) throws -> [NameMatch] {
      try store.matches(in: selection, like: pattern, first: order, limit: Self.comparedLimit)
    }
    let bestKnown = try first(.bestKnown(withNames: true))
    return bestKnown.count < Self.comparedLimit
      ? bestKnown : bestKnown + (try first(.nearest(toLength: typed.text.count)))
  }
}

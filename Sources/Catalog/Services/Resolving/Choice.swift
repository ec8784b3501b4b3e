import MarqueeModel

/// Which of some stored records a description stands for, going by the `Resolver`'s verdict on each.
///
///     // "Dune" of 2021 is `.same` with one of the two stored Dunes. Without a year, it is `.rivals`.
///     Choice(for: given, among: [dune1984, dune2021])
package enum Choice {
  package typealias Judged = (stored: Description, verdict: Verdict)

  /// It is different from them all.
  case none
  case same(Judged)
  /// Several are certain.
  case tie([Judged])
  /// One would be certain if it were not for the others. The surest comes first, here and in `doubt`.
  case rivals([Judged])
  case doubt([Judged])

  /// - Parameter columns: The fields that the description's file has. A record that agrees in them all, also in being
  ///   unset, is preferred.
  package init(for given: Description, among candidates: [Description], comparing columns: [Field] = []) {
    var open: [Judged] = []
    for stored in candidates {
      let verdict = Resolver(given, stored).verdict
      guard verdict.confidence != nil else { continue }
      // A record may come twice, once under an earlier description.
      if let place = open.firstIndex(where: { $0.stored.id == stored.id }) {
        if verdict.isSurer(than: open[place].verdict) { open[place] = (stored, verdict) }
      } else {
        open.append((stored, verdict))
      }
    }
    if open.count > 1 {
      self.init(for: given, amongSeveral: open, columns: columns)
    } else {
      self = open.first.map { $0.verdict.confidence == .certain ? .same($0) : .doubt(open) } ?? .none
    }
    // A stored record without a year may as well be any of its namesakes.
    guard let undated = undatedMatch(for: given) else { return }
    let hasNamesakes = candidates.contains {
      $0.id != undated.stored.id && Resolver(undated.stored, $0).verdict.confidence == .certain
    }
    if hasNamesakes { self = .doubt([(undated.stored, undated.verdict.amongRivals)]) }
  }

  /// The record that is certain, if nothing but its name speaks for giving it the description's year.
  package func undatedMatch(for given: Description) -> Judged? {
    guard case .same(let one) = self, one.verdict.needsSoleCandidate, !one.verdict.isSupported, one.stored.year == nil,
      given.year != nil
    else { return nil }
    return one
  }

  private init(for given: Description, amongSeveral open: [Judged], columns: [Field]) {
    if let known = open.first(where: { $0.verdict.reasons == [.knownRow] }) {
      self = .same(known)
      return
    }
    let firm = open.filter(\.verdict.isFirm)
    // A record of the same year may lose against one of the year before that has the same people.
    let supported = open.filter {
      $0.verdict.confidence == .certain && $0.verdict.isSupported && $0.stored[given.resource.matchRule.year] != nil
    }
    let isContested = !supported.isEmpty && !supported.contains(where: \.verdict.isFirm)
    if !firm.isEmpty, !isContested {
      let best = Self.preferred(firm, for: given, columns: columns, bySupport: true)
      self = best.count == 1 ? .same(best[0]) : .tie(best)
      return
    }
    let ofItsKind = open.filter { !$0.verdict.reasons.contains(.otherKind) }
    let best = firm.isEmpty ? Self.preferred(ofItsKind, for: given, columns: columns, bySupport: false) : ofItsKind
    if best.count == 1, best[0].verdict.confidence == .certain {
      self = .same(best[0])
      return
    }
    let doubts = open.map { ($0.stored, $0.verdict.amongRivals) }.sorted { $0.1.isSurer(than: $1.1) }
    self = best.contains { $0.verdict.confidence == .certain } ? .rivals(doubts) : .doubt(doubts)
  }

  /// Applies each preference in turn, unless it would leave nothing.
  private static func preferred(_ all: [Judged], for given: Description, columns: [Field], bySupport: Bool) -> [Judged]
  {
    let rule = given.resource.matchRule
    var best = all
    @discardableResult func prefer(_ isBetter: (Judged) -> Bool) -> Bool {
      let better = best.count > 1 ? best.filter(isBetter) : best
      if !better.isEmpty { best = better }
      return !better.isEmpty
    }
    func agrees(_ judged: Judged, in field: Field) -> Bool {
      guard let one = given[field], let other = judged.stored[field] else {
        return given[field] == judged.stored[field]
      }
      return field.takesAsSame(one, other)
    }
    let values =
      [rule.year].compactMap { $0 } + rule.keys
      + (given.resource.isMatchedByAllValues && !given.overwrites ? rule.details : [])
    for field in values where given[field] != nil { prefer { agrees($0, in: field) } }
    if !columns.isEmpty { prefer { judged in columns.allSatisfy { agrees(judged, in: $0) } } }
    let tieBreakers = rule.tieBreakers.filter { given[$0] != nil }
    if !prefer({ judged in tieBreakers.allSatisfy { agrees(judged, in: $0) } }) {
      prefer { judged in tieBreakers.contains { agrees(judged, in: $0) } }
    }
    if bySupport { prefer(\.verdict.isSupported) }
    if let label = given.resource.labelField { prefer { agrees($0, in: label) } }
    return best
  }

  /// The records that come into question, the surest first.
  package var judged: [Judged] {
    switch self {
    case .none: []
    case .same(let one): [one]
    case .tie(let several), .rivals(let several), .doubt(let several): several
    }
  }

  /// Why each record that comes into question was not chosen.
  package var doubts: [Judged] {
    guard case .tie(let several) = self else { return record == nil ? judged : [] }
    return several.map { stored, verdict in
      var verdict = verdict
      verdict.limit(to: .likely, because: .rivals)
      return (stored, verdict)
    }
  }

  /// Whether no further candidate could change it, other than to a tie.
  var isFirm: Bool {
    switch self {
    case .same(let one): one.verdict.isFirm
    case .tie: true
    case .none, .rivals, .doubt: false
    }
  }
}

extension Verdict {
  fileprivate func isSurer(than other: Verdict) -> Bool {
    (confidence?.rawValue ?? -1, isFirm ? 1 : 0) > (other.confidence?.rawValue ?? -1, other.isFirm ? 1 : 0)
  }
}

import MarqueeModel

/// Says whether two descriptions are of the same record. Graphs, imports and the search for duplicates all ask it.
///
///     // "The Far Pines" of 2013 and "Far Pines, The" of 2012, both with Ann Alpha.
///     Resolver(first, second).verdict.confidence  // .certain
///
/// It looks at nothing but the two descriptions and their resource's `MatchRule`. Finding the records that are worth
/// comparing is the job of `CandidateFinder` and `NameIndex`. The manual states the rules in `docs/matching.md`.
package struct Resolver {
  private let first: Description
  private let second: Description
  private var resource: Resource { first.resource }
  private var rule: MatchRule { _read { yield first.resource.matchRule } }

  package init(_ first: Description, _ second: Description) {
    self.first = first
    self.second = second
  }

  /// The verdict if no other record comes into question.
  package var verdict: Verdict {
    if let field = sharedUniqueField { return Verdict(.certain, because: .same(field)) }
    if first.fingerprint != nil, first.fingerprint == second.fingerprint {
      return Verdict(.certain, because: .knownRow)
    }
    if let field = differingField { return Verdict(nil, because: .differs(field)) }
    if hasSamePlace { return verdictOnSamePlace }

    // A person, a studio or a character needs no more than that.
    if rule.year == nil, isGivenByExactName, let label = resource.labelField {
      return Verdict(.certain, because: .same(label))
    }
    let names = NameAgreement(first, second)
    var verdict = verdict(onNames: names)
    guard verdict.confidence != nil else { return verdict }
    if let year = rule.year {
      weigh(year, names: names, for: &verdict)
    } else {
      weighAgreements(for: &verdict)
    }
    weighDoubts(names: names, for: &verdict)
    return verdict
  }

  // MARK: What decides at once

  /// The first unique field that both have, if they agree in it. So an `imdbId` overrules a `tmdbId`.
  private var sharedUniqueField: Field? {
    for field in resource.uniqueFields {
      guard let isSame = agree(in: field) else { continue }
      if isSame { return field }
      if field != resource.labelField { return nil }
    }
    return nil
  }

  /// A field in which the two differ so that they cannot be one record.
  var differingField: Field? {
    if let key = rule.keys.first(where: { agree(in: $0) == false }) { return key }
    if let kind = rule.kind?.field, let expected = first.expectedKind ?? second.expectedKind,
      [first[kind], second[kind]].contains(where: { $0 != nil && $0 != .text(expected) }), agree(in: kind) == nil
    {
      return kind
    }
    return !hasSamePlace && (yearsApart ?? 0) > 1 ? rule.year : nil
  }

  /// Two series of one title may have been taken for one, and a list without seasons starts again at 1. So two titles
  /// in one place are in doubt if anything else speaks for two episodes.
  private var verdictOnSamePlace: Verdict {
    var verdict = Verdict(.certain, because: .samePlace)
    let hasTitles = [first, second].allSatisfy {
      $0[resource.labelField] != rule.place?.standInLabel(for: $0[rule.place?.number])
    }
    let isKeptApart = !first.separatingFiles.isDisjoint(with: second.separatingFiles)
    if hasTitles, first[rule.place?.season] == nil || (yearsApart ?? 0) > 1 || isKeptApart,
      NameAgreement(first, second) > .near
    {
      verdict.limit(to: .likely, because: .otherName)
    }
    return verdict
  }

  var hasSamePlace: Bool {
    guard let place = rule.place else { return false }
    return agree(in: place.series) == true && agree(in: place.number) == true
      && first[place.season] == second[place.season]
  }

  // MARK: Evidence for

  private func verdict(onNames names: NameAgreement) -> Verdict {
    let start = rule.year != nil ? .certain : rule.byName
    switch names {
    case .exact: return Verdict(start, because: resource.labelField.map(Verdict.Reason.same) ?? .looseName)
    case .near: return Verdict(yearsApart == 0 ? start : nil, because: .nearName)
    case .otherNumbers: return Verdict(nil, because: .otherNumbers)
    case .none: return Verdict(nil, because: .otherName)
    case .loose, .looseInPart, .withoutCommonWords, .beforeBrackets: return Verdict(start, because: .looseName)
    }
  }

  /// Whether a request or a row calls a built-in record by exactly its name. It then means that record, although two
  /// stored records with so little in common would be in doubt.
  private var isGivenByExactName: Bool {
    guard !resource.isMatchedByAllValues, first.isStored != second.isStored else { return false }
    let (given, stored) = first.isStored ? (second, first) : (first, second)
    return given.label.map(stored.isNamed) == true
  }

  private func weighAgreements(for verdict: inout Verdict) {
    guard rule.byName < .certain else { return }
    for key in rule.keys where agree(in: key) == true { verdict.raise(because: .same(key)) }
    if verdict.confidence != .certain, sharesRelated { verdict.raise(because: .shares(rule.sharedRelationship ?? "")) }
  }

  private func weigh(_ year: Field, names: NameAgreement, for verdict: inout Verdict) {
    let hasSameMaker = makers == .same
    let isShared = sharesRelated
    verdict.isSupported = hasSameMaker || isShared
    verdict.note(yearsApart.map { $0 == 0 ? .same(year) : .oneApart(year) } ?? .missing(year))
    guard yearsApart != 0 || names == .near else { return }

    verdict.needsSoleCandidate = true
    if hasSameMaker, let maker = rule.maker { verdict.note(.same(maker)) }
    if isShared { verdict.note(.shares(rule.sharedRelationship ?? "")) }
    guard yearsApart == nil else { return verdict.lower(to: verdict.isSupported ? .certain : .likely) }
    guard !hasSameMaker else { return }
    // A series often has its film's title and cast, and lists often give it an id but no year.
    if hasIDWithoutYear(first, beside: second) || hasIDWithoutYear(second, beside: first) {
      verdict.lower(to: .possible)
      verdict.note(.idWithoutYear)
    } else if sharesNone(atLeast: 1) || (names == .looseInPart && !isShared) {
      verdict.lower(to: .possible)
    }
  }

  /// A request may name a stored record without knowing its id, if that record has no year to give.
  private func hasIDWithoutYear(_ one: Description, beside other: Description) -> Bool {
    guard one.year == nil, !one.isStored || other.isStored || other.year != nil else { return false }
    return resource.uniqueFields.contains { !$0.isOwn && one[$0] != nil }
  }

  // MARK: Evidence against

  private func weighDoubts(names: NameAgreement, for verdict: inout Verdict) {
    if names == .withoutCommonWords { verdict.limit(to: .likely, because: .withoutCommonWords) }
    if names == .beforeBrackets { verdict.limit(to: .possible, because: .partOfName) }
    if !first.separatingFiles.isDisjoint(with: second.separatingFiles) {
      verdict.limit(to: .possible, because: .keptApart)
    }
    // Two sources spell a film in two ways, and disagree about its year. One list seldom does.
    if first.isFromThisFile, second.isFromThisFile, !isGivenByExactName && names != .exact || yearsApart == 1 {
      verdict.limit(to: .likely, because: .writtenApart)
    }
    if isOtherKind(first, than: second) || isOtherKind(second, than: first) {
      verdict.limit(to: .possible, because: .otherKind)
    }
    if rule.year != nil, sharesNone(atLeast: 2), !story(of: second, namesAnyoneOf: first),
      !story(of: first, namesAnyoneOf: second)
    {
      verdict.limit(to: .possible, because: .sharesNone(rule.sharedRelationship ?? ""))
    } else if rule.year != nil, yearsApart == nil, sharesNone(atLeast: 1) {
      verdict.note(.sharesNone(rule.sharedRelationship ?? ""))
    }
    // Where the request leaves no doubt which record it means, a value that differs is a conflict or a correction.
    let overwrites = first.overwrites || second.overwrites
    if resource.isMatchedByAllValues ? overwrites : (yearsApart == 0 || overwrites) && isGivenByExactName {
      return
    }
    weighDetails(for: &verdict)
  }

  private func weighDetails(for verdict: inout Verdict) {
    if let maker = rule.maker, !sharesRelated {
      if makers == .different { verdict.limit(to: .possible, because: .differs(maker)) }
      if makers == .differentInPart { verdict.limit(to: .likely, because: .differsInPart(maker)) }
    }
    for field in rule.measures {
      guard let one = first[field]?.integer, let other = second[field]?.integer, min(one, other) > 0,
        abs(one - other) > min(one, other) / 2
      else { continue }
      verdict.limit(to: .likely, because: .differsByMuch(field))
    }
    for field in rule.details where agree(in: field) == false { verdict.limit(to: .likely, because: .differs(field)) }
  }

  /// Whether one is a series or an episode, for example, while the other may well be a film.
  private func isOtherKind(_ one: Description, than other: Description) -> Bool {
    guard let (field, usual) = rule.kind, other[rule.place?.series] == nil else { return false }
    if one[rule.place?.series] != nil { return other[field]?.text != rule.place?.kinds.episode }
    guard other[field] == nil, let kind = one[field]?.text, !usual.contains(kind) else { return false }
    // An object in a request may name a series by its title alone.
    let isBareName =
      other.year == nil && (one.year == nil || other.overwrites || (!other.isStored && !other.isFromThisFile))
    return sharesNone(atLeast: 1) || (yearsApart != 0 && !isBareName)
  }

  /// Lists often pick different actors of one film.
  private func story(of other: Description, namesAnyoneOf one: Description) -> Bool {
    guard let text = other[rule.story]?.text else { return false }
    let words = " \(Tokenizer.tokens(in: text.folded).joined(separator: " ")) "
    return one.related.contains { words.contains(" \(Tokenizer.tokens(in: $0.folded).joined(separator: " ")) ") }
  }

  // MARK: Comparing values

  /// `nil` unless both have a value.
  private func agree(in field: Field) -> Bool? {
    guard let one = first[field], let other = second[field] else { return nil }
    return field.takesAsSame(one, other)
  }

  private var yearsApart: Int? {
    guard let one = first.year, let other = second.year else { return nil }
    return abs(one - other)
  }

  var sharesRelated: Bool {
    !first.related.isEmpty && !second.related.isEmpty && !first.relatedKeys.isDisjoint(with: second.relatedKeys)
  }

  private func sharesNone(atLeast count: Int) -> Bool {
    min(first.related.count, second.related.count) >= count && !sharesRelated
  }

  private enum MakerAgreement { case unknown, same, differentInPart, different }

  /// One text may name a co-director whom the other leaves out.
  private var makers: MakerAgreement {
    guard let one = first[rule.maker]?.text.map(Self.words), let other = second[rule.maker]?.text.map(Self.words) else {
      return .unknown
    }
    if one == other { return .same }
    if one.isSubset(of: other) || other.isSubset(of: one) { return min(one.count, other.count) > 1 ? .same : .unknown }
    return one.isDisjoint(with: other) ? .different : .differentInPart
  }

  /// The words of a text, without `and`. Words of one or two bytes, such as initials, are left out if at least two
  /// others remain.
  private static func words(in text: String) -> Set<String> {
    let tokens = Tokenizer.tokens(in: text.folded).filter { $0 != "and" }
    let long = tokens.filter { $0.utf8.count > 2 }
    return Set(long.count < 2 ? tokens : long)
  }
}

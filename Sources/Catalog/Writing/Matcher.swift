import JSON

/// Finds the stored record that a draft without an id describes.
package struct Matcher {
  /// The characters of the film that a draft is for: those it has, and those about to be linked to it.
  package struct Siblings {
    let filmID: Int
    var pendingIDs: Set<Int> = []

    package init(filmID: Int) { self.filmID = filmID }
  }

  /// With fewer namesakes than this, it is quickest to fetch them all and choose among them here.
  private static let fewNamesakes = 12
  private static let candidateLimit = 1000

  let store: any CatalogReader

  package init(store: any CatalogReader) { self.store = store }

  func holderOfUniqueValue(in draft: Draft) throws -> Record? {
    guard let field = draft.resource.uniqueField, let value = draft.values.given(field) else { return nil }
    return try store.records(draft.resource, with: field, equalTo: value, limit: 1).first
  }

  package func match(_ draft: Draft, among siblings: Siblings?) throws -> Record? {
    if draft.resource == .films { return try film(matching: draft) }
    guard let name = draft.values.given(draft.resource.labelField) else { return nil }
    let label = draft.resource.labelField
    let namesakes = try store.records(draft.resource, with: label, equalTo: name, limit: Self.fewNamesakes)
    guard draft.resource == .characters else { return try only(namesakes, matching: draft) }
    return try only(
      try characters(matching: draft, named: .equals(label, name), namesakes: namesakes, among: siblings),
      matching: draft)
  }

  /// - Parameter isEligible: Lets an import rule out films that other rows of its file describe differently.
  package func film(matching draft: Draft, where isEligible: (Record) -> Bool = { _ in true }) throws -> Record? {
    if let known = try holderOfUniqueValue(in: draft) { return known }
    guard let title = draft.values.given(Film.title) else { return nil }
    var conditions = [Condition.equals(Film.title, title)]
    if draft.values.given(Film.imdbID) != nil { conditions.append(.not(.test(Film.imdbID, .isSet))) }
    let year = draft.given(Film.releaseYear)
    if let year { conditions.append(.or([.equals(Film.releaseYear, year), .not(.test(Film.releaseYear, .isSet))])) }

    var candidates = try store.first(Self.candidateLimit, of: Selection(.films, where: .all(conditions))).filter(
      isEligible)
    func prefer(_ isPreferred: (Record) -> Bool) {
      if candidates.count > 1, candidates.contains(where: isPreferred) { candidates = candidates.filter(isPreferred) }
    }
    if year != nil { prefer { $0[Film.releaseYear].isSet } }
    let likenesses = [Film.director, Film.overview].compactMap { field in
      draft.values.given(field).map { value in { (film: Record) in film[field].isAlike(value) } }
    }
    prefer { film in likenesses.contains { $0(film) } }
    prefer { film in likenesses.allSatisfy { $0(film) } }
    return try only(candidates, matching: draft)
  }

  private func characters(matching draft: Draft, named: Condition, namesakes: [Record], among siblings: Siblings?)
    throws -> [Record]
  {
    let voice = draft.values.given(FilmCharacter.voiceActor)
    let hasAllNamesakes = namesakes.count < Self.fewNamesakes
    if let siblings {
      var inFilm: [Record]
      if hasAllNamesakes {
        inFilm = try namesakes.filter {
          try siblings.pendingIDs.contains($0.id)
            || store.link(.characters, filmID: siblings.filmID, otherID: $0.id) != nil
        }
      } else {
        inFilm = try store.first(Self.candidateLimit, of: Selection(Film.characters, of: siblings.filmID, where: named))
        let pending = siblings.pendingIDs.subtracting(inFilm.map(\.id))
        if !pending.isEmpty {
          inFilm += try store.first(
            Self.candidateLimit, of: Selection(.characters, where: .and([.field(.id, isIn: Array(pending)), named])))
        }
      }
      if let voice {
        let alike = inFilm.filter { $0[FilmCharacter.voiceActor].isAlike(voice) }
        inFilm = alike.isEmpty ? inFilm.filter { !$0[FilmCharacter.voiceActor].isSet } : alike
      }
      if !inFilm.isEmpty { return inFilm }
    }
    guard let voice else { return [] }
    if hasAllNamesakes { return namesakes.filter { $0[FilmCharacter.voiceActor].isAlike(voice) } }
    return try store.first(
      Self.fewNamesakes, of: Selection(.characters, where: .and([named, .equals(FilmCharacter.voiceActor, voice)])))
  }

  private func only(_ matches: [Record], matching draft: Draft) throws -> Record? {
    guard matches.count > 1 else { return matches.first }
    let detail =
      "Several \(draft.resource.name) match: \(matches.listed(of: matches.count)). Give the id of the one you mean."
    throw CatalogError(.ambiguousMatch, faults: [Fault(at: draft.pointer, detail)], facts: .records(matches))
  }
}

extension [Record] {
  /// The most records that a message names.
  static let namedInMessage = 5

  /// Names the first few of `total` records.
  func listed(of total: Int) -> String {
    let named = prefix(Self.namedInMessage)
    return named.map(\.label).joined(separator: ", ") + (total > named.count ? " and \(total - named.count) more" : "")
  }
}

extension JSONObject {
  /// The records that an error is about.
  static func records(_ records: [Record], total: Int? = nil) -> JSONObject {
    let entries: [JSONValue] = records.prefix(20).map { record in
      let label = record.resource.labelField
      return .object(
        JSONObject([
          ("resource", .string(record.resource.name)), ("id", JSONValue(record.id)),
          (label.name, JSONValue(record[label].text)),
        ]))
    }
    return ["records": .array(entries), "recordCount": JSONValue(total ?? records.count)]
  }
}

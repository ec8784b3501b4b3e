import Catalog
import CatalogModel

/// Stores the rows of one file through the same services as single requests.
struct RowImporter {
  private let work: UnitOfWork
  private let matcher: Matcher
  private let merge: Merge
  /// Hashes of the cast links whose roles this file has given, to which its later rows add.
  private var givenRoles: Set<Int> = []
  /// The rows of one film tend to come together.
  private var last: (film: Draft, id: Int)?

  init(_ work: UnitOfWork, overwrites: Bool) {
    self.work = work
    matcher = work.matcher
    matcher.forgetClaims()
    merge = .importing(overwrites: overwrites)
  }

  /// Stores a row, or returns why it is skipped. Everything is matched first, so that a skipped row leaves nothing.
  mutating func store(_ row: FilmRow) throws -> String? {
    let knownID = last.flatMap { $0.film.describesSame(as: row.film) ? $0.id : nil }
    let film: Record?
    let (characters, actors): ([Record?], [Record?])
    do {
      try work.records.checkReferences(in: (knownID == nil ? [row.film] : []) + row.characters + row.cast)
      film = knownID == nil ? try matcher.match(row.film, honorsClaims: true) : nil
      guard knownID != nil || film != nil || row.film.values[Film.title] != nil else { return "The row has no title." }
      let parent = (knownID ?? film?.id).flatMap { Matcher.Parent(Film.characters, id: $0) }
      characters = try row.characters.map { try matcher.match($0, in: parent) }
      actors = try row.cast.map { try matcher.match($0) }
    } catch let error as CatalogError where error.kind == .ambiguousMatch || error.kind == .invalidBody {
      return error.detail.replacing(
        "Give the id of the one you mean.", with: "Tell them apart by year, director or imdbId.")
    }

    let id = try knownID ?? work.records.store(row.film, as: film, merge: merge).id
    last = (row.film, id)
    if knownID == nil { try matcher.claim(id, for: row.film) }
    try link(row.characters, matches: characters, through: Film.characters, to: id, role: nil)
    try link(row.cast, matches: actors, through: Film.cast, to: id, role: row.role)
    try work.settleCountsIfMany()
    return nil
  }

  private mutating func link(
    _ drafts: [Draft], matches: [Record?], through relationship: Relationship, to filmID: Int, role: String?
  ) throws {
    var names: Set<String> = []
    for (draft, var match) in zip(drafts, matches) {
      // The row may name someone twice, and has stored them since they were matched.
      if drafts.count > 1, let name = draft.values[draft.resource.labelField]?.text, !names.insert(name.folded).inserted
      {
        match = try matcher.match(draft, in: Matcher.Parent(relationship, id: filmID))
      }
      let id = try draft.id ?? work.records.store(draft, as: match, merge: merge).id
      var (attributes, merge) = (draft.link, merge)
      if let role, attributes[Performer.role] == nil {
        (attributes[Performer.role], merge) = try adding(role, toActor: id, inFilm: filmID)
      }
      try work.links.put(id, through: relationship, to: filmID, attributes: attributes, merge: merge)
    }
  }

  /// An actor's several roles in one file are joined. A role from before the import is a stored value like any other.
  private mutating func adding(_ role: String, toActor actorID: Int, inFilm filmID: Int) throws -> (
    role: Value?, merge: Merge
  ) {
    let key = [filmID, actorID].hashValue
    guard let stored = try work.store.link(.cast, filmID: filmID, otherID: actorID)?.attributes[1].text else {
      givenRoles.insert(key)
      return (.text(role), merge)
    }
    let isKnown = " / \(stored.folded) / ".contains(" / \(role.folded) / ")
    if !isKnown, givenRoles.contains(key), let joined = try? Performer.role.value(from: .string("\(stored) / \(role)"))
    {
      return (joined, .importing(overwrites: true))
    }
    if isKnown || merge.overwrites { givenRoles.insert(key) }
    return (isKnown ? nil : .text(role), merge)
  }
}

extension Draft {
  fileprivate func describesSame(as other: Draft) -> Bool {
    id == other.id && values == other.values
      && related.elementsEqual(other.related) {
        $0.relationship == $1.relationship && $0.drafts.elementsEqual($1.drafts) { $0.describesSame(as: $1) }
      }
  }
}

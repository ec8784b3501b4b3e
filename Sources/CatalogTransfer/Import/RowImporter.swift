import Catalog

/// Stores the rows of one file through the same services as single requests.
struct RowImporter {
  /// Hashes of the director and the overview that this file's rows give a film; 0 for none.
  private struct Claim {
    var director: Int32 = 0
    var overview: Int32 = 0

    init(_ film: Draft) {
      func hash(_ field: Field) -> Int32 {
        film.values[field]?.text.map { Int32(truncatingIfNeeded: $0.folded.hashValue) | 1 } ?? 0
      }
      (director, overview) = (hash(Film.director), hash(Film.overview))
    }

    var isEmpty: Bool { director == 0 && overview == 0 }

    func agrees(with other: Claim) -> Bool {
      (director == 0 || other.director == 0 || director == other.director)
        && (overview == 0 || other.overview == 0 || overview == other.overview)
    }

    mutating func add(_ other: Claim) {
      if director == 0 { director = other.director }
      if overview == 0 { overview = other.overview }
    }
  }

  private let work: UnitOfWork
  private let matcher: Matcher
  private let merge: Merge
  private var claims: [Int: Claim] = [:]
  /// Hashes of the cast links whose roles this file has given, to which its later rows add.
  private var givenRoles: Set<Int> = []
  /// The rows of one film tend to come together.
  private var last: (film: Draft, id: Int)?

  init(_ work: UnitOfWork, overwrites: Bool) {
    self.work = work
    matcher = Matcher(store: work.store)
    merge = .importing(overwrites: overwrites)
  }

  /// Stores a row, or returns why it is skipped. Everything is matched first, so that a skipped row leaves nothing.
  mutating func store(_ row: FilmRow) throws -> String? {
    let knownID = last.flatMap { $0.film.describesSame(as: row.film) ? $0.id : nil }
    let claim = knownID == nil ? Claim(row.film) : nil
    let film: Record?
    let (characters, actors): ([Record?], [Record?])
    do {
      try work.records.checkReferences(in: (knownID == nil ? [row.film] : []) + row.characters + row.cast)
      film = try claim.flatMap { claim in
        try matcher.film(matching: row.film) { claims[$0.id]?.agrees(with: claim) ?? true }
      }
      guard knownID != nil || film != nil || row.film.values[Film.title] != nil else { return "The row has no title." }
      let siblings = (knownID ?? film?.id).map { Matcher.Siblings(filmID: $0) }
      characters = try row.characters.map { try matcher.match($0, among: siblings) }
      actors = try row.cast.map { try matcher.match($0, among: nil) }
    } catch let error as CatalogError where error.kind == .ambiguousMatch || error.kind == .invalidBody {
      return error.detail.replacing(
        "Give the id of the one you mean.", with: "Tell them apart by year, director or imdbId.")
    }

    let id = try knownID ?? work.records.store(row.film, as: film, merge: merge).id
    last = (row.film, id)
    if let claim, !claim.isEmpty { claims[id, default: claim].add(claim) }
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
        match = try matcher.match(
          draft, among: relationship == Film.characters ? Matcher.Siblings(filmID: filmID) : nil)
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

import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Says in sentences what a candidate has in common with an origin, as in "Also directed by Brad Bird."
struct Reasons {
  private static let mostReasons = 3
  private static let mostNames = 3

  private let films: FilmTraits
  private let store: any CatalogReader
  private var labels: [Resource: [Int: String]] = [:]

  init(among films: FilmTraits, in store: any CatalogReader) {
    self.films = films
    self.store = store
  }

  /// - Parameter traits: The rare traits that both films have, the most telling first.
  mutating func sentences(for candidate: Candidate, like origin: Origin, sharing traits: [Trait]) throws -> [String] {
    var sentences: [String] = []
    var directors: [String] = []
    for (place, kind) in films.kinds.enumerated() where sentences.count < Self.mostReasons {
      guard let wording = kind.wording else { continue }
      var names =
        kind.isBroad
        ? try sharedEntries(of: candidate, and: origin, ofKindAt: place)
        : try traits.filter { $0.kind == place }.prefix(Self.mostNames).map { try name(of: $0.value, kind) }
      if kind.isTitle { names = names.map(origin.title.spelling) }
      // A director is usually in the crew as well, which need not be said twice.
      if kind.field == films.director {
        directors = names.flatMap { $0.parts(separatedBy: ",").map(\.trimmed.folded) }
      }
      if kind.field == films.crewCount { names.removeAll { directors.contains($0.folded) } }
      if !names.isEmpty { sentences.append("Also \(wording(Array(names.prefix(Self.mostNames))))".asSentence) }
    }
    return (origin.reason.map { [$0] } ?? []) + sentences
  }

  private func sharedEntries(of candidate: Candidate, and origin: Origin, ofKindAt place: Int) throws -> [String] {
    guard let field = films.kinds[place].field, let list = candidate.stored[place].text else { return [] }
    let entries = Set(try JSONParser.parse(list).array?.compactMap { $0.string?.folded } ?? [])
    return origin.film[field].texts.filter { entries.contains($0.folded) }
  }

  private mutating func name(of value: Value, _ kind: TraitKind) throws -> String {
    guard let id = value.integer, let target = target(of: kind) else { return value.text ?? "" }
    if let label = labels[target]?[id] { return label }
    let label = try store.existing(target, id: id).label ?? String(id)
    labels[target, default: [:]][id] = label
    return label
  }

  /// The resource whose ids the kind's traits are.
  private func target(of kind: TraitKind) -> Resource? {
    if case .links(let relationship, _) = kind.source { return relationship.target }
    return films.resource.relationships.first { $0.key != nil && $0.key == kind.field }?.target
  }
}

extension String {
  /// With a full stop, unless it ends in a name such as "Warner Bros." or "Airplane!".
  var asSentence: String { last.map(".!?".contains) == true ? self : self + "." }
}

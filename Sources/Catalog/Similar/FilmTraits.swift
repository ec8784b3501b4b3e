import MarqueeModel

/// The parts of a schema's films by which they are compared, with the weight of each.
///
/// Only built-in parts are used. Every caller sees those, so a score or a reason gives nothing away. The benchmark's part
/// `similar` measures what a change to the weights does.
package struct FilmTraits: Sendable {
  package let resource: Resource

  let year: Field
  let votes: Field
  let rating: Field
  let titleType: Field
  let series: Field
  let director: Field
  let castCount: Field
  let crewCount: Field
  /// In the order in which reasons are given. The words of the title come after the other rare kinds, on which they
  /// depend.
  let kinds: [TraitKind]

  private struct MissingPart: Error {}

  /// Returns `nil` for a schema that is not about films.
  package init?(in schema: Schema) {
    guard let resource = schema.resource(named: "films"), !resource.isOwn else { return nil }
    try? self.init(of: resource)
  }

  private init(of resource: Resource) throws(MissingPart) {
    func field(_ name: String) throws(MissingPart) -> Field {
      guard let field = resource.field(named: name) else { throw MissingPart() }
      return field
    }
    func links(_ name: String, isBilled: Bool = false) throws(MissingPart) -> TraitKind.Source {
      guard let relationship = resource.relationship(named: name) else { throw MissingPart() }
      return .links(relationship, isBilled: isBilled)
    }
    self.resource = resource

    year = try field("releaseYear")
    votes = try field("voteCount")
    rating = try field("rating")
    titleType = try field("titleType")
    series = try field("seriesId")
    director = try field("director")
    castCount = try field("castCount")
    crewCount = try field("crewCount")
    kinds = try [
      TraitKind(source: .field(series), weight: 2, holderLimit: 1500) { "an episode of \($0.inWords)" },
      TraitKind(source: links("collections"), weight: 2) { "in \($0.inWords(after: "collection"))" },
      TraitKind(source: links("characters", isBilled: true), weight: 3, leastCount: 2) {
        "with \($0.inWords(after: "character"))"
      },
      TraitKind(source: .field(director), weight: 0.8) { "directed by \($0.inWords)" },
      TraitKind(source: links("cast", isBilled: true), weight: 2.5, holderLimit: 1000, leastCount: 2) {
        "with \($0.inWords) in the cast"
      },
      TraitKind(source: links("crew"), weight: 1.5, leastCount: 4) { "with \($0.inWords) in the crew" },
      TraitKind(source: .field(field("keywords")), weight: 2, leastCount: 4) { "with \($0.inWords(after: "keyword"))" },
      TraitKind(source: .field(field("studioId")), weight: 0.4) { "made by \($0.inWords)" },
      TraitKind(source: links("coStudios"), weight: 0.3, leastCount: 2) { "co-produced by \($0.inWords)" },
      TraitKind(source: .field(field("genres")), weight: 1, holderLimit: 1500, isBroad: true) {
        "in \($0.inWords(after: "genre"))"
      },
      TraitKind(source: .titleWords(field("title")), weight: 3, leastCount: 2) {
        "with \($0.map(\.quoted).inWords) in its title"
      },
      TraitKind(source: .field(field("languages")), weight: 0.25, holderLimit: 0, isBroad: true),
      TraitKind(source: .field(field("countries")), weight: 0.15, holderLimit: 0, isBroad: true),
      TraitKind(source: .field(field("contentRating")), weight: 0.15, holderLimit: 0, isBroad: true),
    ]
  }

  var standingFields: [Field] { [year, votes, rating, titleType, castCount] }

  /// Holds for every film but the episodes. Neither test can use an index, which leaves the database to use the one on
  /// the year.
  var isNoEpisode: Condition {
    .and([.not(.equals(titleType, .text("episode"))), .not(.test(series, .ordered(.greater, .integer(0))))])
  }

  func isEpisode(_ film: Record) -> Bool { film[titleType] == .text("episode") || film[series].isSet }
}

extension [String] {
  /// As in "Woody, Buzz and Jessie".
  fileprivate var inWords: String {
    guard count > 1, let last else { return joined() }
    return "\(dropLast().joined(separator: ", ")) and \(last)"
  }

  /// As in "the genre Comedy" and "the genres Comedy and Drama".
  fileprivate func inWords(after noun: String) -> String { "the \(noun)\(count == 1 ? "" : "s") \(inWords)" }
}

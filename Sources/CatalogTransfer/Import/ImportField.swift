import Catalog
import CatalogModel

/// What a column can fill.
enum ImportField: Hashable, Sendable {
  case film(Field)
  /// A field of the film's artwork.
  case artwork(Field)
  case character, voiceActor
  case related(Relationship)

  static let title = ImportField.film(Film.title)

  static let all: [ImportField] =
    Resource.films.writableFields.map(ImportField.film) + Resource.artwork.writableFields.map(ImportField.artwork)
    + [.character, .voiceActor] + Resource.films.relationships.map(ImportField.related)

  /// The other headers that mean each field, the best first.
  private static let aliases = [
    "title": ["primary title", "movie title", "film", "movie", "name"],
    "releaseYear": ["year", "start year"],
    "releaseDate": ["released"],
    "imdbId": ["imdb", "const", "tconst"],
    "runtimeMinutes": ["runtime", "runtime (mins)", "running time", "running time min", "length", "duration"],
    "rating": ["imdb rating", "average rating"],
    "contentRating": ["mpaa rating", "film rating", "rated"],
    "studio": ["company", "production company", "distributor"],
    "director": ["directors"],
    "genres": ["genre", "major genre"],
    "overview": ["plot", "synopsis", "summary", "extract"],
    "posterUrl": ["poster", "thumbnail"],
    "character": ["character name"],
    "cast": ["actors", "actor", "actress", "star"],
  ]

  private static let meanings = Dictionary(
    all.flatMap { field in
      ([field.name] + (aliases[field.name] ?? [])).enumerated().map { ($1.headerKey, Meaning(field: field, rank: $0)) }
    }
  ) { first, _ in first }

  /// What a header means. Of two columns for one field, the lower rank wins.
  struct Meaning {
    let field: ImportField
    let rank: Int
  }

  static func meaning(ofKey key: String) -> Meaning? {
    key.hasPrefix("actor") && Int(digits: key.utf8.dropFirst(5)) != nil ? meanings["actor"] : meanings[key]
  }

  init(named name: String) throws(InvalidValue) {
    guard let field = Self.all.first(where: { $0.name.headerKey == name.headerKey }) else {
      throw InvalidValue(
        "names \(name.quoted), which is no field that an import fills. \(name.suggestion(from: Self.all.map(\.name)))")
    }
    self = field
  }

  var name: String {
    switch self {
    case .film(let field), .artwork(let field): field.name
    case .character: "character"
    case .voiceActor: "voiceActor"
    case .related(let relationship): relationship.name
    }
  }

  /// Whether only JSON can say it.
  var isGraphOnly: Bool {
    self == .related(Film.artwork) || self == .related(Film.characters) || self == .film(Film.studioID)
  }
}

extension Resource {
  package static let films: Resource = Resource(
    "films", singular: "film", "A film.",
    fields: [
      Film.title,
      Field("originalTitle", .text, "The title in its own language.", example: "Toy Story", traits: .searchedFirst),
      Film.releaseYear,
      Film.releaseDate,
      Film.imdbID,
      Field("runtimeMinutes", .integer(0...1_000_000), "Its length in minutes.", example: 81),
      Field("rating", .decimal(0...10), "A score out of ten.", example: 8.3),
      Field("contentRating", .text, "The audience it is rated for.", example: "G"),
      Field(
        "status", .choice(["announced", "inProduction", "released", "cancelled"]), "How far it has come.",
        example: "released"),
      Film.director,
      Film.overview,
      Field("genres", .textList, "Its genres in order, without repeats.", example: ["Animation", "Comedy"]),
      Film.studioID,
      Film.characterCount,
      Film.castCount,
    ],
    matchRule: MatchRule(keys: [Film.imdbID, Film.releaseYear], tieBreakers: [Film.director, Film.overview]),
    relationships: { [Film.studio, Film.characters, Film.cast, Film.artwork] })

  package static let artwork: Resource = Resource(
    owned: "artwork", "A film's pictures. They belong to it, and go when it goes.",
    fields: [
      Field("posterUrl", .url, "The address of its poster.", example: "https://example.com/poster.jpg"),
      Field("backdropUrl", .url, "The address of a wide still.", example: "https://example.com/backdrop.jpg"),
    ])
}

package enum Film {
  package static let title = Field(
    "title", .text, "The film's title.", example: "Toy Story", traits: [.required, .searchedFirst])
  package static let releaseYear = Field(
    "releaseYear", .year, "The year of release.", example: 1995, filledFrom: releaseDate)
  package static let releaseDate = Field(
    "releaseDate", .date, "The day of release. It fills an empty releaseYear.", example: "1995-11-22")
  package static let imdbID = Field("imdbId", .imdbID, "Its IMDb identifier.", example: "tt0114709", traits: .unique)
  package static let director = Field("director", .text, "Who directed it.", example: "John Lasseter")
  package static let overview = Field(
    "overview", .longText, "What it is about.", example: "A cowboy doll meets his replacement.", traits: .searched)
  package static let studioID = Field("studioId", .id, "The id of its studio.", example: 1)
  static let characterCount = Field.count("characterCount", "How many characters it has.")
  static let castCount = Field.count("castCount", "How many actors are in its cast.")

  package static let studio: Relationship = Relationship(
    "studio", from: .films, to: .studios, inverse: "films", storage: .keyOnSource(studioID))
  package static let characters: Relationship = Relationship(
    "characters", from: .films, to: .characters, inverse: "films", storage: .junction(.characters),
    counter: characterCount, deleteRules: [.nullify, .deny, .cascade, .noAction])
  package static let cast: Relationship = Relationship(
    "cast", from: .films, to: .actors, inverse: "films", storage: .junction(.cast), counter: castCount)
  package static let artwork: Relationship = Relationship(
    "artwork", from: .films, to: .artwork, inverse: nil, storage: .owned, deleteRules: [.cascade])
}

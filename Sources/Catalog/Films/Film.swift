import MarqueeModel

enum Film {
  static let title = Field(
    "title", .text, "The film's title.", example: "Toy Story", traits: [.required, .searchedFirst, .indexed])
  static let releaseYear = Field(
    "releaseYear", .year, "The year of release.", example: 1995, traits: .indexed, filledFrom: releaseDate)
  static let releaseDate = Field(
    "releaseDate", .date, "The day of release. It fills an empty releaseYear.", example: "1995-11-22", traits: .indexed)
  static let imdbID = Field(
    "imdbId", .externalID(prefix: "tt"), "Its IMDb identifier.", example: "tt0114709", traits: .unique)
  static let runtime = Field("runtimeMinutes", .integer(0...1_000_000), "Its length in minutes.", example: 81)
  static let rating = Field("rating", .decimal(0...10), "A score out of ten.", example: 8.3, traits: .indexed)
  static let contentRating = Field("contentRating", .text, "The audience it is rated for.", example: "G")
  static let director = Field("director", .text, "Who directed it.", example: "John Lasseter", traits: .indexed)
  static let overview = Field(
    "overview", .longText, "What it is about.", example: "A cowboy doll meets his replacement.", traits: .searched)
  static let studioID = Field("studioId", .id, "The id of its studio.", example: 1, traits: [.key, .indexed])

  static let titleType = Field(
    "titleType", .choice(["film", "short", "series", "episode", "game", "other"]), "What kind of work it is.",
    example: "film", addedIn: 2)
  static let alternativeTitles = Field(
    "alternativeTitles", .textList, "Other titles, which matching and `q` also try.", example: ["Histoire de jouets"],
    traits: .searchedFirst, addedIn: 2)
  static let tmdbID = Field("tmdbId", .id, "Its TMDB identifier.", example: 862, traits: .unique, addedIn: 2)

  static let resource = ResourceDeclaration(
    "films", singular: "film", "A film.", storage: StorageNames(table: "films", prefix: "film"),
    fields: [
      title,
      Field("originalTitle", .text, "The title in its own language.", example: "Toy Story", traits: .searchedFirst),
      releaseYear,
      releaseDate,
      imdbID,
      runtime,
      rating,
      contentRating,
      Field(
        "status", .choice(["announced", "inProduction", "released", "cancelled"]), "How far it has come.",
        example: "released"),
      director,
      overview,
      Field("genres", .textList, "Its genres in order, without repeats.", example: ["Animation", "Comedy"]),
      titleType,
      Field("tagline", .text, "The line on its poster.", example: "The adventure takes off!", addedIn: 2),
      alternativeTitles,
      Field("countries", .textList, "Where it was produced.", example: ["USA"], addedIn: 2),
      Field("languages", .textList, "The languages that are spoken in it.", example: ["English"], addedIn: 2),
      Field("keywords", .textList, "Its subjects and motifs.", example: ["toys", "friendship"], addedIn: 2),
      Field("budget", .integer(0...Int.max), "What it cost to make.", example: 30_000_000, addedIn: 2),
      Field("gross", .integer(0...Int.max), "What it took at the box office.", example: 373_554_033, addedIn: 2),
      Field(
        "voteCount", .integer(0...Int.max), "How many votes its rating rests on.", example: 1000, traits: .popularity,
        addedIn: 2),
      tmdbID,
    ],
    label: title,
    matchRule: MatchRule(
      keys: [imdbID, tmdbID, releaseYear, titleType], tieBreakers: [director, overview, releaseDate],
      otherNames: alternativeTitles,
      likeness: Likeness(
        byName: .possible, decidingKey: (releaseYear, .certain, tolerance: 1), witnesses: [director],
        measures: [runtime], sharing: "cast")),
    compoundIndexes: [[studioID, releaseYear]],
    shelfOrder: ShelfOrder("sortTitle", of: title, passingOver: ["the", "a", "an"], addedIn: 2))

  static let artwork = ResourceDeclaration(
    "artwork", singular: "artwork", "A film's pictures. They belong to it, and go when it goes.",
    storage: StorageNames(table: "artwork", prefix: "artwork"),
    fields: [
      Field("posterUrl", .url, "The address of its poster.", example: "https://example.com/poster.jpg"),
      Field("backdropUrl", .url, "The address of a wide still.", example: "https://example.com/backdrop.jpg"),
    ],
    label: nil)
}

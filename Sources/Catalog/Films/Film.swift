import MarqueeModel

enum Film {
  static let resource = ResourceDeclaration(
    "films", singular: "film", "A film.", fields: fields, relationships: relationships)

  private static let fields: [FieldDeclaration] = [
    .init(
      "title", TextKind(), "The film's title.", example: "Toy Story", traits: [.required, .searchedFirst, .indexed]),
    .init("originalTitle", TextKind(), "The title in its own language.", example: "Toy Story", traits: .searchedFirst),
    .init("releaseYear", IntegerKind.year, "The year of release.", example: 1995, traits: .indexed),
    .init(
      "releaseDate", DateKind(years: IntegerKind.year.range), "The day of release. It fills an empty releaseYear.",
      example: "1995-11-22", traits: .indexed),
    .init("imdbId", ExternalIDKind(prefix: "tt"), "Its IMDb identifier.", example: "tt0114709", traits: .unique),
    .init("runtimeMinutes", IntegerKind(0...1_000_000, unit: .minutes), "Its length in minutes.", example: 81),
    .init("rating", DecimalKind(0...10), "A score out of ten.", example: 8.3, traits: .indexed),
    .init("contentRating", TextKind(), "The audience it is rated for.", example: "G"),
    .init(
      "status", ChoiceKind(keywords: ["announced", "inProduction", "released", "cancelled"]), "How far it has come.",
      example: "released"),
    .init("director", TextKind(), "Who directed it.", example: "John Lasseter", traits: .indexed),
    .init(
      "overview", TextKind.long, "What it is about.", example: "A cowboy doll meets his replacement.",
      traits: .searched),
    .init("genres", TextListKind(), "Its genres in order, without repeats.", example: ["Animation", "Comedy"]),
    .init(
      "titleType", ChoiceKind(keywords: ["film", "short", "series", "episode", "game", "other"]),
      "What kind of work it is."),
    .init("tagline", TextKind(), "The line on its poster.", example: "The adventure takes off!"),
    .init(
      "alternativeTitles", TextListKind(), "Other titles, which matching and `q` also try.",
      example: ["Histoire de jouets"], traits: .searchedFirst),
    .init("countries", TextListKind(), "Where it was produced.", example: ["USA"]),
    .init("languages", TextListKind(), "The languages that are spoken in it.", example: ["English"]),
    .init("keywords", TextListKind(), "Its subjects and motifs.", example: ["toys", "friendship"]),
    .init("budget", IntegerKind.count, "What it cost to make.", example: 30_000_000),
    .init("gross", IntegerKind.count, "What it took at the box office.", example: 373_554_033),
    .init("voteCount", IntegerKind.count, "How many votes its rating rests on.", example: 1000, traits: .popularity),
    .init("tmdbId", IntegerKind.id, "Its TMDB identifier.", example: 862, traits: .unique),
    .init("tmdbSeriesId", IntegerKind.id, "A series' TMDB identifier. Only a film has a tmdbId.", traits: .unique),
    .init("letterboxdId", ShortLinkKind(host: "boxd.it"), "Its Letterboxd identifier.", traits: .unique),
    .init("seasonNumber", IntegerKind(0...10_000), "An episode's season. Specials are in season 0."),
    .init("episodeNumber", IntegerKind(0...1_000_000), "An episode's place in its season."),
  ]

  static func refinements(of film: FieldFinder) throws -> Refinements {
    try Refinements(
      matchRule: matchRule(of: film),
      compoundIndexes: [
        film(["studioId", "releaseYear"]), film(["seriesId", "seasonNumber", "episodeNumber"]),
        film(["releaseYear", "voteCount"]),
      ],
      shelfOrder: ShelfOrder("sortTitle", of: film("title"), passingOver: ["the", "a", "an"]),
      nameKeys: NameKeys(of: film(["title", "originalTitle", "alternativeTitles"])),
      dating: (year: film("releaseYear"), date: film("releaseDate")))
  }

  private static func matchRule(of film: FieldFinder) throws -> MatchRule {
    let place = try MatchRule.Place(
      series: film("seriesId"), season: film("seasonNumber"), number: film("episodeNumber"), noun: "Episode",
      kinds: ("series", "episode"))
    var rule = MatchRule(
      keys: try film(["imdbId", "tmdbId", "tmdbSeriesId", "letterboxdId", "titleType"]) + place.fields)
    rule.otherNames = try film("alternativeTitles")
    rule.year = try film("releaseYear")
    rule.place = place
    rule.maker = try film("director")
    rule.sharedRelationship = "cast"
    rule.story = try film("overview")
    rule.kind = (try film("titleType"), usual: ["film", "short"])
    rule.tieBreakers = try film(["director", "overview", "releaseDate"])
    rule.measures = [try film("runtimeMinutes")]
    return rule
  }

  static let artwork = ResourceDeclaration(
    "artwork", singular: "artwork", "A film's pictures. They belong to it, and go when it goes.",
    fields: [
      .init("posterUrl", URLKind(), "The address of its poster.", example: "https://example.com/poster.jpg"),
      .init("backdropUrl", URLKind(), "The address of a wide still.", example: "https://example.com/backdrop.jpg"),
    ])
}

/// Queries on the stored catalog.
extension Script {
  /// Asks for ids only, which keeps the recording small.
  private static func matches(_ resource: String, _ queries: [String]) -> [Step] {
    queries.map { .get("/v1/\(resource)?\($0)&fields=id") }
  }

  static let filters: [Step] =
    matches(
      "films",
      [
        "id=1,4,5", "id.gt=8", "title=paper moons&title=CLOCKMAKER", "title.ne=paper moons", "title.lt=m",
        "title.contains=%25", "title.contains=_", "title.startsWith=the", "title.endsWith=MOONS",
        "title.exact=Clockmaker", "title.exact=clockmaker", "originalTitle=café", "releaseYear.lte=1994",
        "releaseYear.gte=2003", "releaseYear.ne=2003", "releaseYear.null=true", "releaseDate.gt=1999-12-31",
        "imdbId=tt9900001", "runtimeMinutes=0", "rating.gt=6.1", "rating=7.25", "contentRating=pg", "status=released",
        "director.contains=quere", "overview.contains=kites", "overview.null=false", "genres=drama", "genres.ne=drama",
        "genres.null=true", "studioId=1", "studioId.null=true", "castCount.gte=2", "characterCount=0", "version.gt=1",
        "createdAt.gt=2000-01-01", "updatedAt.lt=2000-01-01T00:00:00Z", "studio.country=france",
        "artwork.posterUrl.null=false", "characters.name=odile&characters.voiceActor=ines varga",
        "characters.name=bruno&characters.voiceActor=ines varga", "cast.films.studio.foundedYear=1974",
      ])
    + matches("studios", ["name.startsWith=okami", "foundedYear.lt=1950", "filmCount=0", "films.genres=アニメ"])
    + matches("characters", ["description.contains=KITES", "voiceActor.null=true", "films.studio.country=日本"])
    + matches("people", ["birthYear.gte=1980", "filmCount=2", "films.title=salt orchard"])

  static let expressions: [Step] = matches(
    "films",
    [
      "releaseYear < 1970 or rating >= 10", "not (status = 'released' or status = null)", "id in (1, 2, 9) and id != 2",
      #"title contains "\"quoted\"""#, #"title startsWith '\u9727'"#, "title endsWith 'returns' or title exact 'x'",
      "rating > 0 and rating <= 7.25", "studio.name = 'lanterne doree'", "cast.any(birthYear = 1961)", "cast.any()",
      "cast.all(birthYear != null)", "characters.any(name = 'Odile') and characters.none(name = 'Bruno')",
    ].map { "filter=\($0)" })

  /// The order within a tier of relevance may change, so each search has one match in a tier or gives a sort.
  static let searches: [Step] = matches(
    "films",
    [
      "q=clockmaker", "q=clock*&sort=-id", "q=%22flies kites%22", "q=%22kites flies%22", "q=ETE volants", "q=霧の",
      "q=moons&releaseYear=1988", "q=zzz",
    ])

  static let pages: [Step] =
    matches(
      "films",
      [
        "sort=-title", "sort=releaseYear", "sort=-releaseYear,title", "sort=-rating", "sort=releaseDate", "sort=status",
        "sort=director,-id", "sort=-studio.name", "sort=-castCount", "sort=-updatedAt&id=1,5", "limit=2&offset=3",
        "limit=4&page=2&total=true", "offset=100&total=true", "sort=-releaseYear&limit=4",
      ]) + [.get("{answer:next}"), .get("{answer:next}")]
    + [
      "/v1/studios/1", "/v1/films/1", "/v1/characters/1", "/v1/people/1", "/v1/films/1/?fields=title,genres",
      "/v1/people/1?pretty=true", "/v1/studios/1/films", "/v1/films/1/studio", "/v1/films/1/artwork",
      "/v1/films/1/characters", "/v1/films/1/cast", "/v1/characters/1/films?fields=title",
      "/v1/people/2/films?sort=-releaseYear&fields=title&total=true", "/v1/films/1/cast?birthYear.null=false&q=ines",
      "/v1/relationships/film.characters",
    ].map { Step.get($0) } + [
      .send("HEAD /v1/films/1"), .send("HEAD /v1/films"), .send("OPTIONS /v1/films/1"), .send("OPTIONS *"),
      .get("/v1/films?id=1,2,4,5", headers: ["Accept-Encoding": "gzip"]),
      .get("/v1/people/1", headers: ["X-Request-Id": "from-the-client"]),
    ]

  static let includes: [Step] = [
    .get("/v1/films/1?include=studio,artwork,characters,cast"), .get("/v1/films/5?include=studio,artwork,cast"),
    .get("/v1/studios?id=1,2&include=films&sort.films=-releaseYear&limit.films=1&fields.films=title"),
    .get("/v1/people/1?include=films.characters.films&fields.films=title&fields.films.characters.films=title"),
    .get("/v1/films/1?fields=title&include=cast&limit.cast=1&fields.cast=name"), .get("{answer:cast_next}"),
  ]

  static let counts: [Step] = [
    "/v1/studios/count", "/v1/films/count", "/v1/characters/count?films.id=1", "/v1/people/count?q=ines",
    "/v1/films/count?by=genres", "/v1/films/count?by=releaseYear&limit=2", "/v1/films/count?by=studio.name&id.lt=6",
    "/v1/films/count?by=status",
  ].map { .get($0) }

  static let listFiles: [Step] =
    [
      "/v1/studios?format=csv", "/v1/films?format=csv", "/v1/characters?format=csv", "/v1/people?format=csv",
      "/v1/films/1/cast?format=csv", "/v1/studios/1/films?format=csv", "/v1/characters/1/films?format=csv",
      "/v1/films?format=csv&fields=title,genres,studioId&sort=-id&id.lt=6", "/v1/films?format=csv&id=3",
      "/v1/films?format=jsonl&id.lt=5&include=studio,cast", "/v1/films/1/characters?format=jsonl",
      "/v1/people?format=jsonl&id=3",
    ].map { Step.get($0) } + [
      .get("/v1/people?id=1", headers: ["Accept": "text/csv"]),
      .get("/v1/people?id=1", headers: ["Accept": "application/x-ndjson"]),
    ]
}

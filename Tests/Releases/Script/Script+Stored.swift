/// The catalog that a release stores as its fixtures, and the steps that show that all of it is still there.
extension Script {
  /// Over 512 bytes, beyond which a folded text is stored in a second column.
  static let longText = String(repeating: "Очень длинное имя ", count: 16)
  /// The `seq` of the feed entry that the last write below makes. The recorder checks it.
  static let lastStoredChange = 98
  /// The id of that write's changeset.
  static let lastStoredChangeset = 53

  /// The writes that make the catalog. The recorder lets a second pass after each group.
  static let catalogHistory: [[Step]] = [
    firstWrites, laterWrites, writesWithKeys, [.serveCatalog] + ownWrites, curatingWrites + [.stop],
  ]

  private static let firstWrites: [Step] = [
    .serveCatalog,
    .send("POST /v1/studios", #"{"name":"Lanterne Dorée","country":"France","foundedYear":1921}"#),
    .send("POST /v1/studios", #"{"name":"Ōkami 動画","country":"日本","foundedYear":1974}"#),
    .send("POST /v1/studios", #"{"name":"Gone Tomorrow"}"#),
    .send("POST /v1/studios", #"{"name":"\#(longText)один","country":"\#(longText)"}"#),
    .send(
      "POST /v1/films",
      """
      {"title":"L’Été des cerfs-volants","originalTitle":"Straße der Drachen","releaseYear":1994,\
      "releaseDate":"1995-02-28","imdbId":"tt9900001","runtimeMinutes":97,"rating":7.25,"contentRating":"PG",\
      "status":"released","director":"Maëlle Quéré","overview":"A clockmaker flies kites 🪁.\\nNobody asks why.",\
      "genres":["Drama","Comédie"],"studioId":1,\
      "artwork":{"posterUrl":"https://example.com/été.jpg","backdropUrl":"http://example.com/wide.jpg"},\
      "characters":[{"name":"Odile","voiceActor":"Inès Varga","description":"She keeps the kites."},{"name":"Bruno"}],\
      "cast":[{"name":"Inès Varga","birthYear":1961,"link":{"role":"Odile","billing":5}},\
      {"name":"Tomas Øberg","link":{"billing":2}}]}
      """),
    .send(
      "POST /v1/films",
      """
      {"title":"The Clockmaker Returns","releaseYear":2003,"rating":10,"status":"inProduction","genres":["Drama"],\
      "director":"Maëlle Quéré","studioId":1,"characters":[1],"cast":[{"id":1,"link":{"role":"Odile / Narrator"}}]}
      """),
    .send("POST /v1/films", #"{"title":"Lost Reel","characters":[{"name":"Ghost"}],"cast":[{"name":"Nobody"}]}"#),
    .send(
      "POST /v1/films",
      """
      {"title":"霧の灯台","releaseDate":"2003-07-19","rating":0,"status":"announced","genres":["アニメ","Drama"],\
      "studioId":2,"artwork":{"posterUrl":"https://example.com/kiri.jpg"},\
      "characters":[{"name":"ミナ","voiceActor":"佐藤 凪"}],"cast":[{"name":"佐藤 凪","birthYear":1988},2]}
      """),
    .send("POST /v1/films", #"{"title":"Clockmaker","originalTitle":"Cafe\u0301","status":"cancelled"}"#),
    .send(
      "POST /v1/films",
      """
      {"title":"\(longText)два","originalTitle":"\(longText)","contentRating":"\(longText)","director":"\(longText)",\
      "overview":"\(longText)конец","genres":["\(longText)жанр"],"studioId":4,\
      "artwork":{"backdropUrl":"https://example.com/{padding:520}.jpg"},\
      "characters":[{"name":"\(longText)роль","voiceActor":"\(longText)","description":"\(longText)"}],\
      "cast":[{"name":"\(longText)актёр","link":{"role":"\(longText)"}}]}
      """),
    .send("POST /v1/films", #"{"title":"=Sum, \"quoted\" 100%","runtimeMinutes":0,"studioId":3}"#),
    .send("POST /v1/films", #"{"title":"Paper Moons","releaseYear":1961,"rating":6.1}"#),
    .send("POST /v1/films", #"{"title":"Paper Moons","releaseYear":1988,"rating":6.1}"#),
  ]

  /// These add the feed's other actions, leave gaps in the ids, and use up the highest id of each resource.
  private static let laterWrites: [Step] = [
    .send("POST /v1/import", "title,year,genres,cast\nSalt Orchard,2015,Western|Drama,Wren Adeyemi\n"),
    .send("PATCH /v1/films/2", #"{"runtimeMinutes":121,"artwork":{"posterUrl":"https://example.com/2.jpg"}}"#),
    .send("PUT /v1/films/1/cast/2", #"{"role":"Bruno"}"#),
    .send("PUT /v1/films/2/cast/2"), .send("DELETE /v1/films/2/cast/2"),
    .send("DELETE /v1/films/3?rule=cascade"), .send("DELETE /v1/people/3"), .send("DELETE /v1/studios/3?rule=nullify"),
    .send("POST /v1/people", #"{"name":"Pia Lund"}"#, headers: ["Idempotency-Key": "without-api-key"]),
    .stop,
  ]

  private static let writesWithKeys: [Step] =
    [.serve(options: "--db {catalog} --keys marquee.keys"), writeWithAPIKey]
    + [
      ("POST /v1/films", #"{"title":"Last","studio":{"name":"Last"},"characters":[{"name":"Last"}]}"#),
      ("POST /v1/people", #"{"name":"Last"}"#), ("DELETE /v1/people/8", nil),
      ("DELETE /v1/films/11?rule=cascade", nil), ("DELETE /v1/studios/6", nil),
      ("PATCH /v1/relationships/film.characters", #"{"deleteRule":"cascade","maximum":4}"#),
      ("PATCH /v1/relationships/character.films", #"{"minimum":1}"#),
      ("PATCH /v1/relationships/person.films", #"{"deleteRule":"deny"}"#),
    ].map { (line: String, body: String?) in Step.send(line, body, headers: authorization("admin")) } + [.stop]

  private static let writeWithAPIKey = Step.send(
    "POST /v1/studios?include=films", #"{"name":"Quiet Harbour","country":"Ísland"}"#,
    headers: authorization("writer").merging(["Idempotency-Key": "with-api-key"]) { $1 })

  /// Lists whose cursors hold each kind of value.
  static let pagedLists = [
    "/v1/films?limit=3&fields=title", "/v1/films?sort=-rating,title&limit=2&fields=title",
    "/v1/films?sort=studio.name,-createdAt&limit=6&fields=title", "/v1/films?q=clockmaker&limit=1&fields=title",
    "/v1/films/1/cast?limit=1",
  ]

  /// Reads every record, link and rule, and uses the folded texts and the search index that are stored beside them.
  static let storedRecords: [Step] =
    [
      "/v1/studios", "/v1/films?include=artwork", "/v1/characters", "/v1/people",
      "/v1/films?fields=title&include=studio,characters,cast&fields.studio=id&fields.characters=id&fields.cast=id",
      "/v1/films?sort=title&fields=id", "/v1/films?title=l'ete des cerfs-volants&fields=id",
      "/v1/films?title=\(longText)ДВА&fields=id", "/v1/films?title=\(longText)три&fields=id",
      "/v1/films?overview.contains=КОНЕЦ&fields=id", "/v1/films?genres=comedie&fields=id",
      "/v1/films?q=strasse&fields=id", "/v1/films?q=灯&fields=id", "/v1/studios?q=doree&fields=id",
      "/v1/characters?q=varga&fields=id", "/v1/people?q=oberg&fields=id",
    ].map { Step.get($0) } + storedOwnParts + storedMerges + [
      .get("/v1/relationships", as: .relationships), .send("DELETE /v1/people/1"),
      .send("POST /v1/characters", #"{"name":"In no film"}"#), .send("DELETE /v1/films/1?dryRun=true"),
      .send("POST /v1/studios?onConflict=error", #"{"name":"LANTERNE DOREE"}"#),
    ]

  static let nextIDs: [Step] = [
    .send(
      "POST /v1/films?include=studio,characters,cast",
      #"{"title":"Next","studio":{"name":"Next"},"characters":[{"name":"Next"}],"cast":[{"name":"Next"}]}"#)
  ]

  static let storedFeed: [Step] = [
    .get("/v1/export", as: .export), .get("/v1/changes?limit=1000"), .get("/v1/changes?limit=2"),
    .get("{answer:next}"), .get("/v1/changes?resource=films&id=2"), .get("/v1/changes?after=\(lastStoredChange)"),
    .events(target: "/v1/changes?after=\(lastStoredChange - 3)", count: 3),
    .events(target: "/v1/changes?after=0", count: 1, headers: ["Last-Event-ID": "\(lastStoredChange - 1)"]),
  ]

  static let storedAnswers: [Step] = [
    .send("POST /v1/people", #"{"name":"Pia Lund"}"#, headers: ["Idempotency-Key": "without-api-key"]),
    .send("POST /v1/people", #"{"name":"Another"}"#, headers: ["Idempotency-Key": "without-api-key"]),
    .stop, .serve(options: "--db {catalog} --keys marquee.keys"), writeWithAPIKey,
    .get("/v1/changes?after=\(lastStoredChange)"), .stop, .run("check --db {catalog}"),
  ]

  static let restoring: [Step] = [.run("restore backup.db --db restored.db"), .serve(options: "--db restored.db")]

  static let afterRestoring: [Step] =
    [.get("/v1/changes"), .get("/v1/changes?after=1")] + nextIDs + [
      .send("POST /v1/people", #"{"name":"Pia Lund"}"#, headers: ["Idempotency-Key": "without-api-key"]),
      .stop, .run("check --db restored.db"),
    ]

  static let loadingExport: [Step] = [
    .run("import --db {secondCatalog} --json export.jsonl", as: .json), .run("check --db {secondCatalog}"),
    .run("export --db {secondCatalog}", as: .export), .run("import --db {secondCatalog} export.jsonl"),
    .serve(options: "--db {secondCatalog}"),
  ]
}

/// People, collections, merges and history: what the fixtures store of them, and the requests that undo it.
extension Script {
  /// These end with changesets that later work has left alone, so that each can still be undone.
  static let curatingWrites: [Step] =
    [
      .send(
        "PATCH /v1/films/1",
        """
        {"titleType":"film","tagline":"Up it goes.","alternativeTitles":["Kite Summer"],"countries":["France"],\
        "languages":["Français"],"keywords":["kites"],"budget":1200000,"gross":9007199254740993,"voteCount":41,\
        "tmdbId":990001,"crew":[{"id":2,"link":{"jobs":["Director","Writer"]}}],"coStudios":[2]}
        """),
      .send("PATCH /v1/people/2", #"{"imdbId":"nm9900002","aliases":["Tom Berg"],"biography":"Born at sea."}"#),
      .send("POST /v1/collections", #"{"name":"Clocks","description":"All that ticks.","films":[2,1]}"#),
      .send("POST /v1/collections", #"{"name":"Moons","films":[8,9]}"#),
      .send("POST /v1/collections", #"{"name":"Short-lived","films":[5,4]}"#),
      .send("POST /v1/films", #"{"title":"Clockmaker Returns, The","releaseYear":2003,"tagline":"Again.","cast":[4]}"#),
      .send("POST /v1/films/2/merge", #"{"from":[12]}"#), .send("POST /v1/evenings/1/merge", #"{"from":[2]}"#),
      .send("POST /v1/rooms/duplicates/dismiss", #"{"ids":[1,4]}"#),
      .send("POST /v1/import", "title,year,shelf\nSalt Orchard,2015,B2\nWhite Ladder,1972,B3\n"),
      .send("DELETE /v1/collections/3"), .send("DELETE /v1/copies/3"),
      .send("PATCH /v1/studios/2", #"{"aliases":["Okami Films"]}"#),
    ] + undoLatest(of: "studios", id: 2)

  private static func undoLatest(of resource: String, id: Int, _ query: String = "") -> [Step] {
    [
      .get("/v1/changesets?resource=\(resource)&id=\(id)&limit=1"),
      .send("POST /v1/changesets/{answer:data_0_id}/undo\(query)"),
    ]
  }

  static let storedMerges: [Step] = [
    .get("/v1/people"), .get("/v1/collections?include=films&fields.films=id"),
    .get("/v1/films/1?fields=id&include=crew,coStudios&fields.crew=id&fields.coStudios=id"),
    .get("/v1/films/12"), .get("/v1/evenings/2/films"), .send("PATCH /v1/films/12", "{}"),
    .get("/v1/rooms/duplicates?confidence=possible"),
    .send("POST /v1/import?dryRun=true", "title,year\n\"Clockmaker Returns, The\",2003\n"),
  ]

  static let storedHistory: [Step] =
    [
      .get("/v1/changesets?limit=1000"), .get("/v1/changesets?limit=2"), .get("{answer:next}"),
      .get("/v1/changesets/5"), .get("/v1/changesets/5/changes"),
      .get("/v1/changesets?resource=films&id=13"), .get("/v1/changesets/{answer:data_0_id}/changes"),
      .send("POST /v1/changesets/5/undo"),
    ]
    // A redo, two deletes, an import, two merges, and a change to a field that has been renamed since.
    + [("studios", 2), ("copies", 3), ("collections", 3), ("films", 13), ("evenings", 2), ("films", 12), ("films", 4)]
    .flatMap { undoLatest(of: $0, id: $1) }

  static let historyCommands: [Step] = [
    .run("history --db {catalog} --limit 3"), .run("history --db {catalog} --resource films --id 13 --json", as: .json),
    .run("undo --db {catalog} 5"), .run("undo --db {catalog} 9999"),
    .run("undo --db {catalog} --dry-run 5 --skip-conflicts"),
    .run("undo --db {catalog} --json \(lastStoredChangeset)", as: .json),
    .run("reset-feed --db {catalog}", as: .anything), .run("history --db {catalog}"),
  ]

  /// The routes for duplicates and statistics, which every resource has.
  static let cleaning: [Step] =
    [allowCharactersWithoutFilms]
    + [("studios", 5), ("films", 5), ("characters", 2), ("people", 6), ("collections", 2)].flatMap {
      name, other -> [Step] in
      [
        .get("/v1/\(name)/stats?by=version&max=id"), .get("/v1/\(name)/duplicates?confidence=possible&fields=id"),
        .send("POST /v1/\(name)/duplicates/merge?dryRun=true"),
        .send("POST /v1/\(name)/duplicates/dismiss?dryRun=true", #"{"ids":[1,\#(other)]}"#),
        .send("POST /v1/\(name)/1/merge?dryRun=true", #"{"from":[\#(other)]}"#),
      ]
    } + [
      .send("POST /v1/films", #"{"title":"Salt Orchard (4K)","releaseYear":2015,"rating":5}"#),
      .get("/v1/films/duplicates?fields=title&total=true"), .send("POST /v1/films/duplicates/merge"),
      .get("/v1/films/stats?by=releaseYear:10,genres&avg=rating&sort=releaseYear,genres"),
      .get("/v1/films/stats?by=cast.name&sum=runtimeMinutes&sort=cast.name&format=csv"),
      .get("/v1/search?q=clokmaker ret&fields.films=title"), .get("/v1/search?q=tom berg&in=people&fields=name"),
    ]

  static let peopleAndCollections: [Step] =
    [("people", 9), ("collections", 4)].flatMap { name, id -> [Step] in
      [
        .send("POST /v1/\(name)", #"{"name":"New"}"#), .get("/v1/\(name)/\(id)"), .get("/v1/\(name)/count"),
        .send("PUT /v1/\(name)/\(id)", #"{"name":"Newer"}"#), .send("PATCH /v1/\(name)/\(id)", #"{"name":"Newest"}"#),
        .send("PATCH /v1/\(name)?id=\(id)", #"{"name":"Last"}"#), .send("DELETE /v1/\(name)?id=\(id)&dryRun=true"),
        .send("DELETE /v1/\(name)/\(id)"),
      ]
    }
    + [
      "studios/1/coProductions", "films/1/coStudios", "films/1/crew", "films/8/collections", "people/6/films",
      "people/6/crewFilms", "collections/2/films",
    ].flatMap { list -> [Step] in
      [
        .send("POST /v1/\(list)?fields=id", "1"), .send("DELETE /v1/\(list)/1"), .send("PUT /v1/\(list)/1"),
        .get("/v1/\(list)?fields=id"), .send("PUT /v1/\(list)?fields=id", "[1]"),
      ]
    }
}

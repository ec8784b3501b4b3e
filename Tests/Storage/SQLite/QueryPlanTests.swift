import MarqueeFilms
import MarqueeJSON
import MarqueeSQL
import MarqueeSQLite
import Synchronization
import Testing

@Suite struct QueryPlanTests {
  /// SQLite's plan for every statement that a request runs.
  private func plan(for request: (TestCatalog) -> Answer) throws -> String { try plan(after: { _ in }, of: request) }

  private func plan(after prepare: (TestCatalog) -> Void, of request: (TestCatalog) -> Answer) throws -> String {
    let database = WatchedDatabase(
      try SQLiteDatabase(path: SQLiteDatabase.inMemory, isWritable: true, migrations: FilmCatalog.migrations))
    let catalog = try TestCatalog.sample(on: database)
    catalog.patch("/v1/films/1", ["crew": [["name": "John Lasseter"]], "collections": [["name": "Toys"]]])
    prepare(catalog)
    let statements = Mutex<[SQL]>([])
    database.watch { sql, _ in statements.withLock { $0.append(sql) } }
    try #require(request(catalog).status < 300)
    database.watch { _, _ in }
    let connection = try database.connect(as: .writer)
    return try statements.withLock { $0 }.filter { $0.text.contains(" WHERE ") || $0.text.contains(" ORDER BY ") }
      .flatMap { try connection.rows("EXPLAIN QUERY PLAN \($0)") { try $0.text(at: 3) } }.joined(separator: "\n")
  }

  @Test(arguments: [
    ("films/1", "a USING INTEGER PRIMARY KEY (rowid=?)"), ("films?title=up", "films_by_title (title_key=?)"),
    ("films?imdbId=tt1", "films_by_imdb_id (imdb_id=?)"),
    ("films?releaseYear.lte=2000&sort=-releaseYear", "films_by_year (release_year<?)"),
    ("films?title.startsWith=toy&sort=title", "films_by_title (title_key>? AND title_key<?)"),
    ("films?studio.name=pixar", "films_by_studio (studio_id=?)"),
    ("studios/1/films?sort=-releaseYear", "films_by_studio_and_year (studio_id=?)"),
    ("films/1?include=characters", "l USING PRIMARY KEY (film_id=?)"),
    ("characters/1/films", "film_characters_by_character (character_id=?)"),
    ("films?characters.name=woody", "film_characters_by_character (character_id=?)"),
    ("films?genres=comedy", "film_genres_by_value (value_key=?)"),
    ("people/1/crewFilms?link.jobs=director", "film_crew_unique_person_id_film_id (person_id=?)"),
    ("collections/1/films", "l USING PRIMARY KEY (collection_id=?)"),
    ("films?tmdbId=862", "films_unique_tmdb_id (tmdb_id=?)"),
    ("changes?after=1&id=1", "changes_by_record (record_id=? AND rowid>?)"),
    ("viewings?userId=me&sort=-watchedOn&include=film", "viewings_by_user_id_watched_on (user_id=?)"),
    ("ratings?userId=me&sort=-score", "ratings_by_user_id_score (user_id=?)"),
    ("ratings?userId=me", "ratings_by_user_id (user_id=?)"),
    ("films/count?id=1&filter=viewings.none(userId=me)", "viewings_by_user_id_film_id (user_id=? AND film_id=?)"),
    ("ratings/count?filmId=1", "ratings_by_film_id_private_to (film_id=? AND private_to=?)"),
    ("films/1?include=viewings&filter.viewings=userId=me", "viewings_by_user_id_film_id (user_id=? AND film_id=?)"),
  ])
  func `a common read seeks an index, and sorts nothing`(target: String, seek: String) throws {
    let plan = try plan { $0.get("/v1/\(target)") }
    #expect(plan.contains(seek) && !plan.contains(/SCAN [aeklt]\b/) && !plan.contains("TEMP B-TREE"), "\(plan)")
  }

  @Test func `a push and a pull scan neither the catalog nor the feed`() throws {
    let query = "resources=viewings,lists&referenced=films&client=\(TestCatalog.deviceID)"
    let plan = try plan { catalog in
      var puller = Puller(catalog, query)
      puller.pull()
      catalog.push(syncWrite("POST", "/v1/lists", ["name": "A"], localID: -1), syncWrite("PUT", "/v1/lists/-1/films/2"))
      return puller.pull()
    }
    #expect(plan.contains("sync_results USING PRIMARY KEY (user_id=? AND client=? AND write_id=?)"), "\(plan)")
    #expect(plan.contains("(user_id=? AND client=? AND local_id=?)"), "\(plan)")
    #expect(!plan.contains(/SCAN (a|users|changes|sync_\w+)\b/), "\(plan)")
  }

  @Test func `an include's filter is planned once, however many parents there are`() throws {
    func probes(parents: Int) throws -> Int {
      let target = "/v1/films?limit=\(parents)&include=characters&filter.characters=films.any(studio.name='Pixar')"
      return try plan { $0.get(target) }.ranges(of: "studios_by_name").count
    }
    #expect(try [1, 3].map(probes) == [1, 1])
  }

  @Test func `each run of a cursor page is a seek`() throws {
    let plan = try plan { $0.get($0.get("/v1/films?sort=-releaseYear&limit=5")["next"].string ?? "") }
    #expect(
      ["(release_year=? AND rowid<?)", "(release_year<?)", "(release_year=?)"].allSatisfy(plan.contains)
        && !plan.contains("TEMP B-TREE"), "\(plan)")
  }

  @Test func `a cursor page in the order of a shelf is a seek`() throws {
    let plan = try plan { $0.get($0.get("/v1/films?sort=sortTitle&limit=5")["next"].string ?? "") }
    #expect(plan.contains("films_by_sort_title_key (sort_title_key=? AND rowid>?)"), "\(plan)")
    #expect(plan.contains("films_by_sort_title_key (sort_title_key>?)"), "\(plan)")
    #expect(!plan.contains("TEMP B-TREE"), "\(plan)")
  }

  @Test(arguments: ["films/1/similar", "me/recommendations"])
  func `similar films are found through indexes`(target: String) throws {
    let plan = try plan { catalog in
      catalog.upload("title,year,genres\n" + (1...1500).map { "F\($0),\(1990 + $0 % 9),Drama" }.joined(separator: "\n"))
      catalog.patch("/v1/films/1", ["genres": ["Drama"], "director": "John Lasseter"])
      catalog.post("/v1/ratings", ["filmId": 1, "score": 9])
    } of: {
      $0.get("/v1/\(target)")
    }
    #expect(plan.contains("films_by_release_year_vote_count (release_year=?)"), "\(plan)")
    // The one scan stops after 1,500 films, and tells whether there are more.
    #expect(plan.matches(of: /SCAN [aeklt]\b/).count == 1, "\(plan)")
  }

  @Test func `a person's films by job scan no table`() throws {
    let plan = try plan { $0.get("/v1/films?crew.name=john+lasseter&crew.link.jobs=director") }
    #expect(plan.contains("actors_by_name (name_key=?)"), "\(plan)")
    #expect(!plan.contains(/SCAN [aeklt]\b/), "\(plan)")
  }

  @Test func `a large import leaves the search index in one piece, and a small one does not rewrite it`() throws {
    let database = try SQLiteDatabase(
      path: SQLiteDatabase.inMemory, isWritable: true, migrations: FilmCatalog.migrations)
    let catalog = try TestCatalog.sample(on: database)
    let segmentCounts = try [1...1200, 1201...1210].map { numbers in
      catalog.upload("title\n" + numbers.map { "Film \($0)\n" }.joined())
      return try database.connect(as: .reader).integer("SELECT count(DISTINCT segid) FROM film_search_idx")
    }
    #expect(segmentCounts == [1, 2])
  }

  @Test func `matching and cascading scan no table`() throws {
    let plan = try plan {
      $0.upload("title,year,studio,character,actor\nToy Story,1995,Pixar,Rex,Wallace Shawn\n")
      return $0.delete("/v1/studios/1?rule=cascade")
    }
    #expect(!plan.contains(/SCAN (?!json_each|\w+_search)/), "\(plan)")
  }
}

import MarqueeArchives
import MarqueeFilms
import MarqueeJSON
import MarqueeSQL
import Testing

@Suite struct SeriesTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func titles(ofSeries id: Int) -> [JSONValue] {
    catalog.walk("/v1/films/\(id)/episodes?limit=2").map { $0.at("title") }
  }

  private func episode(_ season: Int, _ number: Int) -> JSONValue {
    ["seasonNumber": JSONValue(season), "episodeNumber": JSONValue(number)]
  }

  @Test(arguments: ["series", "episode"], [JSONValue.null, "short"])
  func `a series or an episode never overwrites the film that has its TMDB number`(kind: String, storedKind: JSONValue)
  {
    catalog.post("/v1/films", ["title": "Riddick", "tmdbId": 87421, "titleType": storedKind])
    let harbour: JSONValue = ["title": "Harbour", "titleType": .string(kind), "tmdbId": 87421]
    #expect(catalog.post("/v1/films", harbour).places == ["/tmdbId"])
    #expect(catalog.post("/v1/studios", ["name": "Laika", "films": [harbour]]).places == ["/films/0/tmdbId"])
    #expect(catalog.values("title") == ["Riddick"])
    #expect(catalog.put("/v1/films/1", harbour).status == 200)
  }

  @Test func `episodes come by season and number, and are named after their number`() {
    catalog.post(
      "/v1/films",
      ["title": "Harbour", "episodes": [episode(2, 1), episode(1, 10), ["title": "Extra"], episode(1, 2)]])
    #expect(titles(ofSeries: 1) == ["Episode 2", "Episode 10", "Episode 1", "Extra"])
    #expect(catalog.get("/v1/films/1?include=episodes")["episodes"].ids == [5, 3, 2, 4])
  }

  @Test func `an episode is found by its place, and takes a real title only once`() {
    catalog.post("/v1/films", ["title": "Harbour", "episodes": [episode(1, 1)]])
    for title in ["Pilot", "Arrival"] {
      catalog.post("/v1/films/1/episodes", episode(1, 1).setting(["title"], to: .string(title)))
    }
    #expect(titles(ofSeries: 1) == ["Pilot"])
  }

  @Test func `a series is not deleted without its episodes`() {
    catalog.post("/v1/films", ["title": "Harbour", "episodes": [episode(1, 1)]])
    #expect(catalog.delete("/v1/films/1").code == "deleteDenied")
    #expect(catalog.delete("/v1/films/1?rule=cascade")["deleted.films"] == 2)
  }

  @Test func `rows with their series' title become its episodes, in any order`() {
    let file =
      "title,media_type,season_number,episode_number\nHarbour,episode,1,2\nHarbour,season,1,\nHarbour,tv,,\nHarbour,episode,1,1\n"
    let report = catalog.upload(file, "strict=true")
    #expect([report["created.films"], report["skipped"]] == [3, 1])
    #expect(titles(ofSeries: 1) == ["Episode 1", "Episode 2"])
    #expect(catalog.upload(file)["changeset"] == .null)
    #expect(catalog.undo(report.changeset).status == 200)
  }

  @Test func `a column names the series, and not the film of that title`() {
    catalog.upload("title,year\nHarbour,1950\n")
    catalog.upload("Show,Season,Episode,Title\nHarbour,1,1,Pilot\nOrchard,1,1,Pilot\nHarbour,1,2,\n")
    #expect(catalog.values("titleType") == [.null, "series", "episode", "series", "episode", "episode"])
    #expect(catalog.values("episodeCount") == [0, 2, 0, 1, 0, 0])
  }

  @Test(arguments: ["", "match=exact"])
  func `the pilots of series that come in files of their own stay apart`(options: String) {
    for series in ["Lost", "Fringe", "Lost"] {
      catalog.upload("series,season,episode,title\n\(series),1,1,Pilot\n", options)
    }
    catalog.upload("series,season,episode\nLost,1,1\nLost,1,2\n", options)
    #expect(catalog.values("seriesId") == [.null, 1, .null, 3, 1])
  }

  @Test func `two titles in one place are two episodes if the season is not known`() {
    let file = "series,episode,title\nHarbour,1,Pilot\nHarbour,1,Return\n"
    #expect(catalog.upload(file)["doubtful"] == 1)
    #expect(catalog.upload(file)["changeset"] == .null)
  }

  @Test func `a graph makes no film an episode or a series`() {
    catalog.post("/v1/films", ["title": "Heat", "releaseYear": 1995, "titleType": "film"])
    catalog.post("/v1/films", ["title": "Show", "episodes": [episode(1, 1).setting(["title"], to: "Heat")]])
    catalog.post("/v1/films", ["title": "Pilot", "series": ["title": "Heat", "releaseYear": 1995]])
    #expect(catalog.get("/v1/films/1")["version"] == 1)
    #expect(catalog.get("/v1/films/1")["episodeCount"] == 0)
  }

  @Test func `an episode without a title follows its number`() {
    catalog.post("/v1/films", episode(1, 2))
    #expect(catalog.patch("/v1/films/1", ["episodeNumber": 5])["title"] == "Episode 5")
  }

  @Test func `a series gets no film's TMDB id from a row without a type`() {
    catalog.upload("title,year,type\nHarbour,2001,series\n")
    catalog.upload("title,year,tmdbId\nHarbour,2001,55\n")
    #expect(catalog.values("tmdbId") + catalog.values("tmdbSeriesId") == [.null, 55])
  }

  @Test func `a franchise, a time of year and a count of episodes are no place in a series`() {
    #expect(catalog.upload("title,series,episodes\nMill,Mills,12\n")["ignoredColumns"] == ["series", "episodes"])
    #expect(catalog.upload("title,season\nWell,2019\n")["ignoredColumns"] == ["season"])
    #expect(catalog.count("films") == 2)
  }

  @Test func `each episode of Kodi goes to the series in whose folder it is`() {
    let files = [2001, 2005].flatMap { year in
      [
        (
          "\(year)/Season 1/01.nfo",
          "<episodedetails><title>Pilot</title><showtitle>Office</showtitle><season>1</season><episode>1</episode></episodedetails>"
        ),
        (
          "\(year)/tvshow.nfo",
          "<tvshow><title>Office</title><year>\(year)</year><season>-1</season><episode>9</episode></tvshow>"
        ),
      ]
    }
    catalog.upload(bytes: Zip.archive(files.map { ($0, Array($1.utf8)) }))
    #expect(catalog.values("seriesId") == [.null, .null, 1, 2])
    #expect(catalog.values("episodeNumber") == [.null, .null, 1, 1])
  }

  @Test func `a film, a series and an episode may have one TMDB number`() {
    catalog.upload("title,type,tmdbId\nMill,movie,7\nHarbour,tv,7\nPilot,episode,7\n", "strict=true")
    #expect(catalog.values("tmdbId") == [7, .null, .null])
    #expect(catalog.values("tmdbSeriesId") == [.null, 7, .null])
  }

  @Test func `a film that turns out to be a series gives up the id of a film`() {
    catalog.upload("title,year,tmdbId\nWire,2002,55\n")
    catalog.upload("title,year,type,tmdbId\nWire,2002,series,55\nMill,1990,movie,55\n", "strict=true")
    #expect(catalog.values("tmdbId") + catalog.values("tmdbSeriesId") == [.null, 55, 55, .null])
  }

  @Test func `episodes that carry the ids of their series stay apart`() {
    let report = catalog.upload(
      "show,season,episode,title,tmdbSeriesId,imdb\nLost,1,1,Pilot,46,tt1\nLost,1,2,Tabula,46,tt1\n")
    #expect(catalog.values("tmdbSeriesId") == [46, .null, .null])
    #expect(report["warnings.0.value"] == "tt0000001")
  }

  @Test func `a row is told how to name one of two series`() {
    catalog.upload("title,year,type\nOffice,2001,series\nOffice,2005,series\n")
    let report = catalog.upload("show,season,episode\nOffice,1,1\nOffice (2005),1,2\n")
    #expect(report["warnings.0.detail"].string?.contains("year after its title") == true)
    #expect(catalog.values("episodeCount") == [0, 1, 0])
  }

  @Test func `two episodes in one place are offered as duplicates`() {
    catalog.post("/v1/films", ["title": "Harbour"])
    for title in ["Pilot", "Arrival"] {
      catalog.post("/v1/films", episode(1, 1).setting(["title"], to: .string(title)).setting(["seriesId"], to: 1))
    }
    #expect(catalog.get("/v1/films/duplicates")["data.0.reasons"] == ["They have the same place in one series."])
  }

  @Test func `an own field that gave up the name series keeps its column`() {
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["seriesCustom": ["kind": "text"]]]]])
    catalog.upload("title,series,episodeNumber\nMill,Mills,4\n")
    #expect(catalog.values("seriesCustom") == ["Mills"])
  }

  @Test func `a Letterboxd id is read from its link, and its case matters`() {
    catalog.upload("title,letterboxdId\nMill,https://boxd.it/2a9q\nWell,2A9Q\n")
    #expect(catalog.values("letterboxdId") == ["2a9q", "2A9Q"])
    #expect(catalog.get("/v1/films?letterboxdId=2A9Q").ids == [2])
  }

  @Test func `the upgrade moves a series' TMDB id, and clears and lists an episode's`() throws {
    let folder = TemporaryFolder()
    let inserts = zip(1..., ["film", "series", "episode"]).map { id, type in
      """
      INSERT INTO films (id, title, title_key, title_type, tmdb_id, character_count, cast_count, version, created_at, updated_at)
      VALUES (\(id), 'Mill \(id)', 'mill \(id)', '\(type)', \(id + 10), 0, 0, 1, 0, 0);
      UPDATE counters SET value = \(id) WHERE name = 'films';
      """
    }
    let new = try folder.databaseOfSecondVersion(after: inserts.joined())
    var listed: [String] = []
    _ = try new.migrate { if case .cleared(let sentence) = $0 { listed.append(sentence) } }
    let upgraded = try TestCatalog(on: new)
    #expect(upgraded.values("tmdbId") == [11, .null, .null])
    #expect(upgraded.values("tmdbSeriesId") == [.null, 12, .null])
    #expect(listed == ["The tmdbId 13 of the episode 3 'Mill 3' was cleared, because that field is for films."])
    #expect(upgraded.get("/v1/changes")["data.0.action"] == "imported")
    #expect(upgraded.upload("title\nMill I\n")["joined"] == 1)
  }

  @Test func `an older export gets the same treatment`() throws {
    for (id, type) in zip(11..., ["film", "series", "episode"]) {
      catalog.post("/v1/films", ["title": "Mill", "titleType": .string(type), "tmdbId": JSONValue(id)])
    }
    let copy = try TestCatalog()
    let report = copy.upload(
      catalog.get("/v1/export").text.replacing("\"version\":3,\"schema\"", with: "\"version\":2,\"schema\""))
    #expect(copy.values("tmdbId") == [11, .null, .null])
    #expect(copy.values("tmdbSeriesId") == [.null, 12, .null])
    #expect(report["notices.0.detail"].string?.hasPrefix("The tmdbId 13 of the episode 3") == true)
  }
}

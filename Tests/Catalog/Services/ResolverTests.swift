import MarqueeFilms
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

/// The resolver alone, without a database. Each row is tried in both orders.
@Suite struct ResolverTests {
  typealias Row = (first: JSONValue, second: JSONValue, verdict: String)

  /// The title is `Mill` unless it is given. The member `cast` has names, and `lists` the files that kept it apart.
  private func describe(_ json: JSONValue, as resource: Resource, id: Int?) throws -> Description {
    var values = Assignments([(try #require(resource.labelField), .text("Mill"))])
    for field in resource.writableFields {
      if let given = json[field.name] { values[field] = try field.value(from: given) }
    }
    let description = Description(of: resource, id: id, values: values)
    description.related = json["cast"]?.array?.compactMap(\.string) ?? []
    description.separatingFiles = Set(json["lists"]?.array?.compactMap(\.integer) ?? [])
    description.fingerprint = json["row"]?.integer
    return description
  }

  private func check(_ row: Row, of name: String = "films", firstIsStored: Bool = true, hasRivals: Bool = false) throws
  {
    let resource = try #require(try FilmCatalog.schema.resource(named: name))
    let first = try describe(row.first, as: resource, id: firstIsStored ? 1 : nil)
    let second = try describe(row.second, as: resource, id: 2)
    for verdict in [Resolver(first, second).verdict, Resolver(second, first).verdict] {
      #expect((hasRivals ? verdict.amongRivals : verdict).confidence?.name ?? "different" == row.verdict)
    }
  }

  @Test(
    arguments: [
      (["imdbId": "tt1", "releaseYear": 1950], ["imdbId": "tt1", "title": "Well", "releaseYear": 1990], "certain"),
      (["imdbId": "tt1", "tmdbId": 1], ["imdbId": "tt1", "tmdbId": 2], "certain"),
      (["imdbId": "tt1", "tmdbId": 1], ["imdbId": "tt2", "tmdbId": 1], "different"),
      (["letterboxdId": "2a9q"], ["letterboxdId": "2A9Q"], "different"),
      (["row": 7, "cast": ["A", "B"]], ["row": 7, "cast": ["C", "D"]], "certain"),
      (["titleType": "film"], ["titleType": "series"], "different"),
      (["releaseYear": 1990], ["releaseYear": 1992], "different"),
      (["seriesId": 1], ["seriesId": 2], "different"),
      (["seriesId": 1, "episodeNumber": 1], ["seriesId": 1, "episodeNumber": 2], "different"),
      (["seriesId": 1, "episodeNumber": 1], ["seriesId": 1, "episodeNumber": 1, "title": "Episode 1"], "certain"),
      (["seriesId": 1, "episodeNumber": 1], ["seriesId": 1, "episodeNumber": 1, "title": "Pilot"], "likely"),
      (
        ["seriesId": 1, "episodeNumber": 1], ["seriesId": 1, "episodeNumber": 1, "seasonNumber": 2, "title": "Pilot"],
        "different"
      ),
    ] as [Row])
  func `ids, types and places decide first`(row: Row) throws { try check(row) }

  @Test(arguments: [
    ("The Mill", "Mill, The", "certain"), ("Mill II", "Mill 2", "certain"), ("20,000 Mills", "20000 Mills", "certain"),
    ("8½", "8 1/2", "certain"), ("Mill (Blu-ray)", "Mill [4K UHD]", "certain"),
    ("Mill (Director's Cut)", "Mill", "certain"),
    ("Mill (25th Anniversary Edition)", "Mill", "certain"), ("Mill (Moulin, Le)", "Le Moulin", "certain"),
    ("Mill (1999)", "Mill", "certain"), ("Spider-Man", "Spiderman", "certain"),
    ("Mill (Yellow)", "Mill (Blue)", "possible"),
    ("Mill: Vol. 1", "Mill: Volume 1", "likely"), ("12 Mills", "Twelve Mills", "likely"),
    ("Neighbor", "Neighbour", "likely"),
    ("Mill: Part 1", "Mill: Part 2", "different"), ("Mill (Part 1)", "Mill (Part 2)", "different"),
    ("Mill (Part One)", "Mill", "different"), ("Mill 1-2", "Mill 12", "different"), ("+1", "-1", "different"),
    ("A+", "A-", "different"), ("Mill (4K)", "Well (4K)", "different"), ("Mill (TV)", "Well (TV)", "different"),
    ("Mill (1999)", "1999", "different"), ("Mill", "Mills", "different"),
  ])
  func `titles of one year`(first: String, second: String, verdict: String) throws {
    try check(
      (["title": .string(first), "releaseYear": 1999], ["title": .string(second), "releaseYear": 1999], verdict))
  }

  @Test(
    arguments: [
      (["cast": ["Ann", "Bob"]], ["cast": ["Cy", "Di"]], "possible"),
      (["cast": ["Ann", "Bob"]], ["cast": ["Cy"]], "certain"),
      (["cast": ["Ann Alpha", "Bob"]], ["cast": ["Cy", "Alpha Ann"]], "certain"),
      (["cast": ["Ann", "Bob"]], ["cast": ["Cy", "Di"], "overview": "It stars Bob, too."], "certain"),
      (["cast": ["Ann", "Bob"]], ["cast": ["Cy", "Di"], "overview": "It stars Bobby."], "possible"),
      (["lists": [3], "cast": ["Ann"]], ["lists": [3], "cast": ["Ann"]], "possible"),
      (["lists": [3]], ["lists": [4]], "certain"),
      (["director": "Ann Alpha"], ["director": "Bob Beta"], "possible"),
      (["director": "Ann Alpha"], ["director": "Bob Alpha"], "likely"),
      (["director": "Ann Alpha"], ["director": "Bob Beta, Ann Alpha"], "certain"),
      (["director": "Ann Alpha", "cast": ["Cy"]], ["director": "Bob Beta", "cast": ["Cy"]], "certain"),
      (["runtimeMinutes": 8], ["runtimeMinutes": 90], "likely"),
      (["titleType": "series"], [:], "certain"),
      (["titleType": "series", "cast": ["Ann"]], ["cast": ["Bob"]], "possible"),
      (["seriesId": 1], [:], "possible"),
      (["title": "12 Mills", "cast": ["Ann"]], ["title": "Twelve Mills", "cast": ["Ann"]], "certain"),
    ] as [Row])
  func `other evidence about two films of one year`(row: Row) throws {
    try check(
      (row.first.setting(["releaseYear"], to: 1999), row.second.setting(["releaseYear"], to: 1999), row.verdict))
  }

  @Test(
    arguments: [
      ([:], [:], "likely"), (["cast": ["Ann"]], ["cast": ["Ann", "Bob"]], "certain"),
      (["director": "Alpha, Ann"], ["director": "Ann Alpha"], "certain"),
      (["title": "12 Mills", "cast": ["Ann"]], ["title": "Twelve Mills", "cast": ["Ann"]], "different"),
      (["titleType": "series", "cast": ["Ann"]], ["cast": ["Ann"]], "possible"),
    ] as [Row])
  func `years one apart`(row: Row) throws {
    try check(
      (row.first.setting(["releaseYear"], to: 1999), row.second.setting(["releaseYear"], to: 2000), row.verdict))
  }

  @Test(
    arguments: [
      ([:], [:], "certain"), ([:], ["imdbId": "tt1", "cast": ["Ann"]], "certain"),
      (["cast": ["Ann"]], ["cast": ["Ann"]], "certain"),
      (["cast": ["Ann"]], ["cast": ["Bob"]], "possible"), (["imdbId": "tt1"], [:], "possible"),
      (["imdbId": "tt1", "cast": ["Ann"]], ["cast": ["Ann"]], "possible"),
      (["imdbId": "tt1", "director": "Cy Gamma"], ["director": "Cy Gamma"], "certain"),
      (["director": "Cy Gamma"], ["director": "Di Delta"], "possible"), (["titleType": "series"], [:], "possible"),
      (["title": "The Mill"], [:], "possible"),
      (["title": "The Mill", "cast": ["Ann"]], ["cast": ["Ann"]], "certain"),
      (["title": "Mill (2021)"], [:], "different"),
    ] as [Row], [true, false])
  func `the first has no year`(row: Row, isStored: Bool) throws {
    try check((row.first, row.second.setting(["releaseYear"], to: 1999), row.verdict), firstIsStored: isStored)
  }

  @Test(
    arguments: [
      (["releaseYear": 1999], ["releaseYear": 1999], "certain"), ([:], ["releaseYear": 1999], "possible"),
      (["releaseYear": 1998, "cast": ["Ann"]], ["releaseYear": 1999, "cast": ["Ann"]], "likely"),
    ] as [Row])
  func `only a title with its year stays certain among rivals`(row: Row) throws { try check(row, hasRivals: true) }

  @Test func `a request with the exact title and year means that film, whoever it says directed it`() throws {
    let stored: JSONValue = ["releaseYear": 1999, "director": "Ann Alpha"]
    let given = stored.setting(["director"], to: "Bob Beta")
    try check((given, stored, "certain"), firstIsStored: false)
    try check((given.setting(["title"], to: "The Mill"), stored, "possible"), firstIsStored: false)
  }

  @Test(
    arguments: [
      ([:], [:], "likely"), (["birthYear": 1950], ["birthYear": 1950], "certain"),
      (["birthYear": 1950], ["birthYear": 1951], "different"),
      (["name": "Alpha, Ann"], ["name": "Ann Alpha"], "likely"),
    ] as [Row])
  func `two stored people`(row: Row) throws { try check(row, of: "people") }

  @Test func `a person who is only named is the stored one of that name`() throws {
    try check(([:], ["birthYear": 1950], "certain"), of: "people", firstIsStored: false)
  }

  @Test func `the reasons are sentences`() throws {
    let first = try describe(["releaseYear": 1999, "cast": ["Ann"]], as: .films, id: 1)
    let second = try describe(["title": "The Mill", "releaseYear": 2000, "cast": ["Ann"]], as: .films, id: 2)
    #expect(
      try Resolver(first, second).verdict.sentences(about: .films) == [
        "A title is the same in loose form.", "The releaseYear is one apart.", "They share some of their cast.",
      ])
  }

  @Test func `the stored name keys keep their values`() {
    #expect(
      NameKeys.keys(ofNames: ["Twelve Neighbours, The: Vol. II (Die Nachbarn) [DVD]"]) == [
        9_187_562_281_736_646_366, 7_466_433_717_731_297_318, 2_646_424_338_721_115_643,
      ])
  }
}

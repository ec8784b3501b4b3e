import MarqueeModel
import MarqueeServices

/// The refresh of one stored film, series or episode. Making it finds the title at TMDB and fetches it.
///
///     let refresh = try Refresh(of: 7, in: films, from: client, reading: store)
///     let report = try store.writeAndWait(as: context) { try refresh.store(in: $0) }
package struct Refresh: Sendable {
  /// The most titles whose details are fetched in order to identify a film.
  private static let candidateLimit = 5

  private let films: FilmFields
  /// The record that was identified, as it was then. For an episode, that is its series.
  private let record: Record
  /// The episodes of that series to refresh, or none if the record itself is.
  private let episodes: [Record]
  private let title: FetchedTitle

  /// Throws `unidentified` unless one of TMDB's titles is certain.
  /// - Parameter otherEpisodeIDs: More episodes of the same series, if the record is an episode.
  package init(
    of id: Int, with otherEpisodeIDs: [Int] = [], in films: FilmFields, from client: TMDBClient,
    reading store: any CatalogStore
  ) throws {
    self.films = films
    let (episodes, record, identification) = try store.read(as: .server, within: .unlimited, expecting: films.schema) {
      reader in
      let asked = try reader.existing(films.resource, id: id)
      let record = try asked[films.place.series].integer.flatMap { try reader.record(films.resource, id: $0) } ?? asked
      let episodes = asked.id == record.id ? [] : try reader.records(films.resource, ids: [id] + otherEpisodeIDs)
      return (episodes, record, try Identification(of: record, in: reader))
    }
    self.record = record
    self.episodes = episodes
    client.resetByteLimit()
    let found =
      try Self.fetchByID(record, of: films, from: client)
      ?? Self.search(for: record, identification, of: films, from: client)
    let seasons = episodes.isEmpty ? nil : Set(episodes.compactMap { $0[films.place.season].integer })
    title = try found.withEpisodes(from: client, onlySeasons: seasons)
  }

  /// - Parameter work: Its intent must be `refresh`.
  package func store(in work: UnitOfWork) throws -> RefreshReport {
    let current = try work.store.existing(films.resource, id: record.id)
    guard
      [films.tmdbID, films.tmdbSeriesID, films.imdbID].allSatisfy({
        current[$0] == record[$0] || current[$0] == title.work.values[$0]
      })
    else {
      throw CatalogError(
        .busy, "The film \(current.mention) was given another id while TMDB was asked. Refresh it again.")
    }
    if let other = try films.storedFilm(withIDOf: title.work, from: work.store), other.id != current.id {
      throw CatalogError(
        .duplicate,
        "At TMDB, the film \(current.mention) is the same as \(other.mention). Merge the two, or correct the id of one."
      )
    }
    let refresher = Refresher(in: work)
    let wanted = episodes.isEmpty ? nil : Set(episodes.map(\.id))
    let found = Set(try title.store(as: current, onlyEpisodes: wanted, with: refresher, in: work.store).episodeIDs)
    let missing = episodes.filter { !found.contains($0.id) }.map {
      SkippedFilm(
        id: $0.id, title: $0.label,
        error: Self.unidentified($0, "Its series has no episode with that season and number there."))
    }
    if episodes.count == 1, let only = missing.first { throw only.error }
    try work.settle()
    return RefreshReport(kept: refresher.kept, warnings: title.warnings, changeset: work.changesetID, skipped: missing)
  }

  // MARK: Finding it

  /// TMDB answers 404 for a title that it has merged into another, so the IMDb id is tried next.
  private static func fetchByID(_ record: Record, of films: FilmFields, from client: TMDBClient) throws -> FetchedTitle?
  {
    let known =
      record[films.tmdbID].integer.map(TMDBReference.film)
      ?? record[films.tmdbSeriesID].integer.map(TMDBReference.series)
    if let found = try known.flatMap({ try FetchedTitle($0, of: films, from: client) }) { return found }
    let kind: TMDBClient.Kind = record[films.titleType] == .text("series") ? .series : .film
    let reference = try record[films.imdbID].text.flatMap { try client.find(imdbID: $0, preferring: kind) }
    if case .episode = reference {
      throw unidentified(record, "It is an episode there. Give it its series, season and number.")
    }
    if let found = try reference.flatMap({ try FetchedTitle($0, of: films, from: client) }) { return found }
    guard known == nil else { throw unidentified(record, "TMDB has nothing with its id. Correct the id, or clear it.") }
    return nil
  }

  private static func search(
    for record: Record, _ identification: Identification, of films: FilmFields, from client: TMDBClient
  ) throws -> FetchedTitle {
    let kinds: [TMDBClient.Kind]
    switch record[films.titleType].text {
    case nil: kinds = TMDBClient.Kind.allCases
    case "series": kinds = [.series]
    case "episode":
      throw unidentified(record, "It is an episode without a series. Give it its series, season and number.")
    case "game": throw unidentified(record, "TMDB has no games.")
    default: kinds = [.film]
    }
    let search = try TitleSearch(
      among: kinds, for: record.label ?? "", year: record[films.year].integer, page: 1, of: films, from: client)
    let namesakes = search.works.filter(identification.mayBe)
    let works = namesakes.isEmpty ? Array(search.works.filter(identification.isCompatible).prefix(2)) : namesakes
    let remedy = "Find it with GET /v1/lookup, and give it that tmdbId or tmdbSeriesId."
    guard works.count <= candidateLimit else {
      throw unidentified(record, "Too many titles there have its name. \(remedy)")
    }
    let titles = try works.compactMap { work in
      let reference =
        work.values[films.tmdbID]?.integer.map(TMDBReference.film)
        ?? work.values[films.tmdbSeriesID]?.integer.map(TMDBReference.series)
      return try reference.flatMap { try FetchedTitle($0, of: films, from: client) }
    }
    guard let index = identification.choose(among: titles.map(\.work), isWholeList: !search.hasMore) else {
      throw unidentified(
        record, "\(namesakes.isEmpty ? "No title there fits." : "No title there is certain.") \(remedy)")
    }
    return titles[index]
  }

  private static func unidentified(_ record: Record, _ reason: String) -> CatalogError {
    CatalogError(.unidentified, "The film \(record.mention) was not found at TMDB. \(reason)")
  }
}

import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// One page of TMDB's films and series for some words, with the likeliest first.
package struct TitleSearch: Sendable {
  private let films: FilmFields
  let works: [Draft]
  package let hasMore: Bool

  package init(for words: String, year: Int?, page: Int, of films: FilmFields, from client: TMDBClient) throws {
    try self.init(among: TMDBClient.Kind.allCases, for: words, year: year, page: page, of: films, from: client)
  }

  /// TMDB's search of both kinds takes no year, so each kind is searched by itself.
  init(
    among kinds: [TMDBClient.Kind], for words: String, year: Int?, page: Int, of films: FilmFields,
    from client: TMDBClient
  ) throws {
    let pages = try kinds.map { try client.search($0, for: words, year: year, page: page) }
    let votes = films.resource.popularityField
    let ranked = try pages.flatMap { page in
      try films.read(page.results).works.enumerated().map { rank, work in
        let isExact = work.label?.folded == words.folded
        let isOfYear = year == nil || work.given(films.year)?.integer == year
        return (work: work, order: (isOfYear ? 0 : 1, isExact ? -1 : rank, -(votes.flatMap(work.given)?.integer ?? 0)))
      }
    }
    self.films = films
    works = ranked.filter { $0.work.label != nil }.sorted { $0.order < $1.order }.map(\.work)
    hasMore = pages.contains(where: \.hasMore)
  }

  /// The results as JSON. A result has a `filmId` if it certainly matches a stored film.
  package func candidates(in store: any CatalogReader) throws -> [JSONValue] {
    let matcher = Matcher(store: store)
    return try works.map { work in
      func value(_ name: String, in draft: Draft? = work) -> JSONValue {
        draft.flatMap { draft in
          draft.resource.field(named: name).flatMap { field in draft.given(field).map(field.json) }
        } ?? .null
      }
      var stored = try films.storedFilm(withIDOf: work, from: store)
      do {
        stored = try stored ?? matcher.match(work)
      } catch let error as CatalogError where error.kind == .ambiguousMatch {
        stored = nil
      }
      return [
        "title": value("title"), "originalTitle": value("originalTitle"), "releaseYear": value("releaseYear"),
        "titleType": value("titleType") == .null ? "film" : value("titleType"), "overview": value("overview"),
        "posterUrl": value("posterUrl", in: work.related.first(where: \.relationship.target.isPart)?.drafts.first),
        "tmdbId": value("tmdbId"), "tmdbSeriesId": value("tmdbSeriesId"), "filmId": JSONValue(stored?.id),
      ]
    }
  }
}

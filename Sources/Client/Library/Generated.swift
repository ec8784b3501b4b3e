// Written by `marquee generate swift`. Do not edit it; generate it again when the schema changes.
// swift-format-ignore-file

import Foundation

/// A company that makes films.
public struct Studio: CatalogRecord {
  public static let resource = "studios"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The studio's name, unique whatever its case and accents.
  public let name: String
  /// Where the studio is based.
  public let country: String?
  /// The year it was founded.
  public let foundedYear: Int?
  /// Other names, which matching and `q` also try.
  public let aliases: [String]
  /// How many films the studio has.
  public let filmCount: Int
  /// How many films the studio has helped to make.
  public let coProductionCount: Int
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  public let films: Page<Film>?
  /// It is `nil` unless the query includes it.
  public let coProductions: Page<Linked<Film, Film.CoStudiosLink>>?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.name = try members.required("name")
    self.country = try members.optional("country")
    self.foundedYear = try members.optional("foundedYear")
    self.aliases = try members.required("aliases")
    self.filmCount = try members.required("filmCount")
    self.coProductionCount = try members.required("coProductionCount")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.films = try members.optional("films")
    self.coProductions = try members.optional("coProductions")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.name, as: "name")
    try members.write(self.country, as: "country")
    try members.write(self.foundedYear, as: "foundedYear")
    try members.write(self.aliases, as: "aliases")
    try members.write(self.filmCount, as: "filmCount")
    try members.write(self.coProductionCount, as: "coProductionCount")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.films, as: "films")
    try members.write(self.coProductions, as: "coProductions")
  }

  public struct Fields {
    public let id = Field<Studio, Int>("id")
    public var name = Field<Studio, String>("name")
    public var country = Field<Studio, String?>("country")
    public var foundedYear = Field<Studio, Int?>("foundedYear")
    public var aliases = Field<Studio, [String]>("aliases")
    public let filmCount = Field<Studio, Int>("filmCount", counting: "films")
    public let coProductionCount = Field<Studio, Int>("coProductionCount", counting: "films")
    public let version = Field<Studio, Int>("version")
    public let createdAt = Field<Studio, Date>("createdAt")
    public let updatedAt = Field<Studio, Date>("updatedAt")
    public var films = ToMany<Studio, Film>("films")
    public var coProductions = ToMany<Studio, Linked<Film, Film.CoStudiosLink>>("coProductions")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.name, all.country, all.foundedYear,
      all.aliases, all.filmCount, all.coProductionCount, all.version,
      all.createdAt, all.updatedAt, all.films, all.coProductions,
    ]
  }()
}

/// A film.
public struct Film: FilmRecord {
  public static let resource = "films"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The film's title.
  public let title: String
  /// The title in its own language.
  public let originalTitle: String?
  /// The year of release.
  public let releaseYear: Int?
  /// The day of release. It fills an empty releaseYear.
  public let releaseDate: Day?
  /// Its IMDb identifier.
  public let imdbId: String?
  /// Its length in minutes.
  public let runtimeMinutes: Int?
  /// A score out of ten.
  public let rating: Double?
  /// The audience it is rated for.
  public let contentRating: String?
  /// How far it has come.
  public let status: Status?
  /// Who directed it.
  public let director: String?
  /// What it is about.
  public let overview: String?
  /// Its genres in order, without repeats.
  public let genres: [String]
  /// What kind of work it is.
  public let titleType: TitleType?
  /// The line on its poster.
  public let tagline: String?
  /// Other titles, which matching and `q` also try.
  public let alternativeTitles: [String]
  /// Where it was produced.
  public let countries: [String]
  /// The languages that are spoken in it.
  public let languages: [String]
  /// Its subjects and motifs.
  public let keywords: [String]
  /// What it cost to make.
  public let budget: Int?
  /// What it took at the box office.
  public let gross: Int?
  /// How many votes its rating rests on.
  public let voteCount: Int?
  /// Its TMDB identifier.
  public let tmdbId: Int?
  /// A series' TMDB identifier. Only a film has a tmdbId.
  public let tmdbSeriesId: Int?
  /// Its Letterboxd identifier.
  public let letterboxdId: String?
  /// An episode's season. Specials are in season 0.
  public let seasonNumber: Int?
  /// An episode's place in its season.
  public let episodeNumber: Int?
  /// The id of its studio.
  public let studioId: Int?
  /// The id of the series that it is an episode of.
  public let seriesId: Int?
  /// How many characters it has.
  public let characterCount: Int
  /// How many actors are in its cast.
  public let castCount: Int
  /// How many people are in its crew.
  public let crewCount: Int
  /// How many other studios made it.
  public let coStudioCount: Int
  /// How many episodes it has, if it is a series.
  public let episodeCount: Int
  /// How many collections it is in.
  public let collectionCount: Int
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  @Included public private(set) var studio: Studio?
  /// It is `nil` unless the query includes it.
  public let characters: Page<Linked<CatalogCharacter, Film.CharactersLink>>?
  /// It is `nil` unless the query includes it.
  public let cast: Page<Linked<Person, Film.CastLink>>?
  /// It is `nil` unless the query includes it.
  @Included public private(set) var artwork: Artwork?
  /// It is `nil` unless the query includes it.
  public let crew: Page<Linked<Person, Film.CrewLink>>?
  /// It is `nil` unless the query includes it.
  public let coStudios: Page<Linked<Studio, Film.CoStudiosLink>>?
  /// It is `nil` unless the query includes it.
  @Included public private(set) var series: Film?
  /// It is `nil` unless the query includes it.
  public let episodes: Page<Film>?
  /// It is `nil` unless the query includes it.
  public let collections: Page<Linked<CatalogCollection, CatalogCollection.FilmsLink>>?
  /// It is `nil` unless the query includes it.
  public let ratings: Page<Rating>?
  /// It is `nil` unless the query includes it.
  public let viewings: Page<Viewing>?
  /// It is `nil` unless the query includes it.
  public let watchlist: Page<WatchlistEntry>?
  /// It is `nil` unless the query includes it.
  public let lists: Page<Linked<CatalogList, CatalogList.FilmsLink>>?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.title = try members.required("title")
    self.originalTitle = try members.optional("originalTitle")
    self.releaseYear = try members.optional("releaseYear")
    self.releaseDate = try members.optional("releaseDate")
    self.imdbId = try members.optional("imdbId")
    self.runtimeMinutes = try members.optional("runtimeMinutes")
    self.rating = try members.optional("rating")
    self.contentRating = try members.optional("contentRating")
    self.status = try members.optional("status")
    self.director = try members.optional("director")
    self.overview = try members.optional("overview")
    self.genres = try members.required("genres")
    self.titleType = try members.optional("titleType")
    self.tagline = try members.optional("tagline")
    self.alternativeTitles = try members.required("alternativeTitles")
    self.countries = try members.required("countries")
    self.languages = try members.required("languages")
    self.keywords = try members.required("keywords")
    self.budget = try members.optional("budget")
    self.gross = try members.optional("gross")
    self.voteCount = try members.optional("voteCount")
    self.tmdbId = try members.optional("tmdbId")
    self.tmdbSeriesId = try members.optional("tmdbSeriesId")
    self.letterboxdId = try members.optional("letterboxdId")
    self.seasonNumber = try members.optional("seasonNumber")
    self.episodeNumber = try members.optional("episodeNumber")
    self.studioId = try members.optional("studioId")
    self.seriesId = try members.optional("seriesId")
    self.characterCount = try members.required("characterCount")
    self.castCount = try members.required("castCount")
    self.crewCount = try members.required("crewCount")
    self.coStudioCount = try members.required("coStudioCount")
    self.episodeCount = try members.required("episodeCount")
    self.collectionCount = try members.required("collectionCount")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.studio = try members.optional("studio")
    self.characters = try members.optional("characters")
    self.cast = try members.optional("cast")
    self.artwork = try members.optional("artwork")
    self.crew = try members.optional("crew")
    self.coStudios = try members.optional("coStudios")
    self.series = try members.optional("series")
    self.episodes = try members.optional("episodes")
    self.collections = try members.optional("collections")
    self.ratings = try members.optional("ratings")
    self.viewings = try members.optional("viewings")
    self.watchlist = try members.optional("watchlist")
    self.lists = try members.optional("lists")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.title, as: "title")
    try members.write(self.originalTitle, as: "originalTitle")
    try members.write(self.releaseYear, as: "releaseYear")
    try members.write(self.releaseDate, as: "releaseDate")
    try members.write(self.imdbId, as: "imdbId")
    try members.write(self.runtimeMinutes, as: "runtimeMinutes")
    try members.write(self.rating, as: "rating")
    try members.write(self.contentRating, as: "contentRating")
    try members.write(self.status, as: "status")
    try members.write(self.director, as: "director")
    try members.write(self.overview, as: "overview")
    try members.write(self.genres, as: "genres")
    try members.write(self.titleType, as: "titleType")
    try members.write(self.tagline, as: "tagline")
    try members.write(self.alternativeTitles, as: "alternativeTitles")
    try members.write(self.countries, as: "countries")
    try members.write(self.languages, as: "languages")
    try members.write(self.keywords, as: "keywords")
    try members.write(self.budget, as: "budget")
    try members.write(self.gross, as: "gross")
    try members.write(self.voteCount, as: "voteCount")
    try members.write(self.tmdbId, as: "tmdbId")
    try members.write(self.tmdbSeriesId, as: "tmdbSeriesId")
    try members.write(self.letterboxdId, as: "letterboxdId")
    try members.write(self.seasonNumber, as: "seasonNumber")
    try members.write(self.episodeNumber, as: "episodeNumber")
    try members.write(self.studioId, as: "studioId")
    try members.write(self.seriesId, as: "seriesId")
    try members.write(self.characterCount, as: "characterCount")
    try members.write(self.castCount, as: "castCount")
    try members.write(self.crewCount, as: "crewCount")
    try members.write(self.coStudioCount, as: "coStudioCount")
    try members.write(self.episodeCount, as: "episodeCount")
    try members.write(self.collectionCount, as: "collectionCount")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.studio, as: "studio")
    try members.write(self.characters, as: "characters")
    try members.write(self.cast, as: "cast")
    try members.write(self.artwork, as: "artwork")
    try members.write(self.crew, as: "crew")
    try members.write(self.coStudios, as: "coStudios")
    try members.write(self.series, as: "series")
    try members.write(self.episodes, as: "episodes")
    try members.write(self.collections, as: "collections")
    try members.write(self.ratings, as: "ratings")
    try members.write(self.viewings, as: "viewings")
    try members.write(self.watchlist, as: "watchlist")
    try members.write(self.lists, as: "lists")
  }

  public struct Fields {
    public let id = Field<Film, Int>("id")
    public var title = Field<Film, String>("title")
    public var originalTitle = Field<Film, String?>("originalTitle")
    public var releaseYear = Field<Film, Int?>("releaseYear")
    public var releaseDate = Field<Film, Day?>("releaseDate")
    public var imdbId = Field<Film, String?>("imdbId")
    public var runtimeMinutes = Field<Film, Int?>("runtimeMinutes")
    public var rating = Field<Film, Double?>("rating")
    public var contentRating = Field<Film, String?>("contentRating")
    public var status = Field<Film, Status?>("status")
    public var director = Field<Film, String?>("director")
    public var overview = LongText<Film, String?>("overview")
    public var genres = Field<Film, [String]>("genres")
    public var titleType = Field<Film, TitleType?>("titleType")
    public var tagline = Field<Film, String?>("tagline")
    public var alternativeTitles = Field<Film, [String]>("alternativeTitles")
    public var countries = Field<Film, [String]>("countries")
    public var languages = Field<Film, [String]>("languages")
    public var keywords = Field<Film, [String]>("keywords")
    public var budget = Field<Film, Int?>("budget")
    public var gross = Field<Film, Int?>("gross")
    public var voteCount = Field<Film, Int?>("voteCount")
    public var tmdbId = Field<Film, Int?>("tmdbId")
    public var tmdbSeriesId = Field<Film, Int?>("tmdbSeriesId")
    public var letterboxdId = Field<Film, String?>("letterboxdId")
    public var seasonNumber = Field<Film, Int?>("seasonNumber")
    public var episodeNumber = Field<Film, Int?>("episodeNumber")
    public var studioId = Field<Film, Int?>("studioId")
    public var seriesId = Field<Film, Int?>("seriesId")
    public let characterCount = Field<Film, Int>("characterCount")
    public let castCount = Field<Film, Int>("castCount")
    public let crewCount = Field<Film, Int>("crewCount")
    public let coStudioCount = Field<Film, Int>("coStudioCount")
    public let episodeCount = Field<Film, Int>("episodeCount")
    public let collectionCount = Field<Film, Int>("collectionCount", counting: "collections")
    public let version = Field<Film, Int>("version")
    public let createdAt = Field<Film, Date>("createdAt")
    public let updatedAt = Field<Film, Date>("updatedAt")
    public var studio = ToOne<Film, Studio>("studio")
    public var characters = ToMany<Film, Linked<CatalogCharacter, Film.CharactersLink>>("characters")
    public var cast = ToMany<Film, Linked<Person, Film.CastLink>>("cast")
    public var artwork = ToOne<Film, Artwork>("artwork")
    public var crew = ToMany<Film, Linked<Person, Film.CrewLink>>("crew")
    public var coStudios = ToMany<Film, Linked<Studio, Film.CoStudiosLink>>("coStudios")
    public var series = ToOne<Film, Film>("series")
    public var episodes = ToMany<Film, Film>("episodes")
    public var collections = ToMany<Film, Linked<CatalogCollection, CatalogCollection.FilmsLink>>("collections")
    public let ratings = ToMany<Film, Rating>("ratings")
    public let viewings = ToMany<Film, Viewing>("viewings")
    public let watchlist = ToMany<Film, WatchlistEntry>("watchlist")
    public let lists = ToMany<Film, Linked<CatalogList, CatalogList.FilmsLink>>("lists")
    public let sortTitle = ShelfOrder<Film>("sortTitle")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.title, all.originalTitle, all.releaseYear,
      all.releaseDate, all.imdbId, all.runtimeMinutes, all.rating,
      all.contentRating, all.status, all.director, all.overview,
      all.genres, all.titleType, all.tagline, all.alternativeTitles,
      all.countries, all.languages, all.keywords, all.budget,
      all.gross, all.voteCount, all.tmdbId, all.tmdbSeriesId,
      all.letterboxdId, all.seasonNumber, all.episodeNumber, all.studioId,
      all.seriesId, all.characterCount, all.castCount, all.crewCount,
      all.coStudioCount, all.episodeCount, all.collectionCount, all.version,
      all.createdAt, all.updatedAt, all.studio, all.characters,
      all.cast, all.artwork, all.crew, all.coStudios,
      all.series, all.episodes, all.collections, all.ratings,
      all.viewings, all.watchlist, all.lists,
    ]
  }()

  /// The values of `status`.
  public struct Status: Choice, CaseIterable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let announced = Self(rawValue: "announced")
    public static let inProduction = Self(rawValue: "inProduction")
    public static let released = Self(rawValue: "released")
    public static let cancelled = Self(rawValue: "cancelled")
    public static let allCases: [Self] = [.announced, .inProduction, .released, .cancelled]
  }

  /// The values of `titleType`.
  public struct TitleType: Choice, CaseIterable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let film = Self(rawValue: "film")
    public static let short = Self(rawValue: "short")
    public static let series = Self(rawValue: "series")
    public static let episode = Self(rawValue: "episode")
    public static let game = Self(rawValue: "game")
    public static let other = Self(rawValue: "other")
    public static let allCases: [Self] = [.film, .short, .series, .episode, .game, .other]
  }

  /// The fields of a link of `characters`.
  public struct CharactersLink: CatalogValue {
    public static var fields: Fields { Fields() }

    /// The place in the film's credits, from 1.
    public let billing: Int

    public init(from decoder: any Decoder) throws {
      let members = try Members(of: decoder)
      self.billing = try members.required("billing")
    }

    public func encode(to encoder: any Encoder) throws {
      var members = MemberWriter(for: encoder)
      try members.write(self.billing, as: "billing")
    }

    public struct Fields {
      public var billing = Field<Film.CharactersLink, Int>("billing")
    }

    public static let allMembers: [any CatalogMember]? = {
      let all = Fields()
      return [
        all.billing,
      ]
    }()
  }

  /// The fields of a link of `cast`.
  public struct CastLink: CatalogValue {
    public static var fields: Fields { Fields() }

    /// The place in the film's credits, from 1.
    public let billing: Int
    /// The part played in this film.
    public let role: String?

    public init(from decoder: any Decoder) throws {
      let members = try Members(of: decoder)
      self.billing = try members.required("billing")
      self.role = try members.optional("role")
    }

    public func encode(to encoder: any Encoder) throws {
      var members = MemberWriter(for: encoder)
      try members.write(self.billing, as: "billing")
      try members.write(self.role, as: "role")
    }

    public struct Fields {
      public var billing = Field<Film.CastLink, Int>("billing")
      public var role = Field<Film.CastLink, String?>("role")
    }

    public static let allMembers: [any CatalogMember]? = {
      let all = Fields()
      return [
        all.billing, all.role,
      ]
    }()
  }

  /// The fields of a link of `crew`.
  public struct CrewLink: CatalogValue {
    public static var fields: Fields { Fields() }

    /// The place in the film's credits, from 1.
    public let billing: Int
    /// What the person did on this film.
    public let jobs: [String]

    public init(from decoder: any Decoder) throws {
      let members = try Members(of: decoder)
      self.billing = try members.required("billing")
      self.jobs = try members.required("jobs")
    }

    public func encode(to encoder: any Encoder) throws {
      var members = MemberWriter(for: encoder)
      try members.write(self.billing, as: "billing")
      try members.write(self.jobs, as: "jobs")
    }

    public struct Fields {
      public var billing = Field<Film.CrewLink, Int>("billing")
      public var jobs = Field<Film.CrewLink, [String]>("jobs")
    }

    public static let allMembers: [any CatalogMember]? = {
      let all = Fields()
      return [
        all.billing, all.jobs,
      ]
    }()
  }

  /// The fields of a link of `coStudios`.
  public struct CoStudiosLink: CatalogValue {
    public static var fields: Fields { Fields() }

    public init(from decoder: any Decoder) throws {}

    public func encode(to encoder: any Encoder) throws {
      _ = MemberWriter(for: encoder)
    }

    public struct Fields {}

    public static let allMembers: [any CatalogMember]? = []
  }
}

/// A character, who may appear in several films.
public struct CatalogCharacter: CatalogRecord {
  public static let resource = "characters"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The character's name.
  public let name: String
  /// Who voices or plays the character.
  public let voiceActor: String?
  /// Who the character is.
  public let description: String?
  /// Other names, which matching and `q` also try.
  public let aliases: [String]
  /// How many films the character is in.
  public let filmCount: Int
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  public let films: Page<Linked<Film, Film.CharactersLink>>?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.name = try members.required("name")
    self.voiceActor = try members.optional("voiceActor")
    self.description = try members.optional("description")
    self.aliases = try members.required("aliases")
    self.filmCount = try members.required("filmCount")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.films = try members.optional("films")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.name, as: "name")
    try members.write(self.voiceActor, as: "voiceActor")
    try members.write(self.description, as: "description")
    try members.write(self.aliases, as: "aliases")
    try members.write(self.filmCount, as: "filmCount")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.films, as: "films")
  }

  public struct Fields {
    public let id = Field<CatalogCharacter, Int>("id")
    public var name = Field<CatalogCharacter, String>("name")
    public var voiceActor = Field<CatalogCharacter, String?>("voiceActor")
    public var description = LongText<CatalogCharacter, String?>("description")
    public var aliases = Field<CatalogCharacter, [String]>("aliases")
    public let filmCount = Field<CatalogCharacter, Int>("filmCount", counting: "films")
    public let version = Field<CatalogCharacter, Int>("version")
    public let createdAt = Field<CatalogCharacter, Date>("createdAt")
    public let updatedAt = Field<CatalogCharacter, Date>("updatedAt")
    public var films = ToMany<CatalogCharacter, Linked<Film, Film.CharactersLink>>("films")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.name, all.voiceActor, all.description,
      all.aliases, all.filmCount, all.version, all.createdAt,
      all.updatedAt, all.films,
    ]
  }()
}

/// Someone who acts in films or works on them.
public struct Person: CatalogRecord {
  public static let resource = "people"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The person's name.
  public let name: String
  /// The year of the person's birth.
  public let birthYear: Int?
  /// The person's IMDb identifier.
  public let imdbId: String?
  /// The person's TMDB identifier.
  public let tmdbId: Int?
  /// Other names, which matching and `q` also try.
  public let aliases: [String]
  /// The person's life and work.
  public let biography: String?
  /// The address of a portrait.
  public let photoUrl: String?
  /// How many films the person acts in.
  public let filmCount: Int
  /// How many crews the person is in.
  public let crewFilmCount: Int
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  public let films: Page<Linked<Film, Film.CastLink>>?
  /// It is `nil` unless the query includes it.
  public let crewFilms: Page<Linked<Film, Film.CrewLink>>?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.name = try members.required("name")
    self.birthYear = try members.optional("birthYear")
    self.imdbId = try members.optional("imdbId")
    self.tmdbId = try members.optional("tmdbId")
    self.aliases = try members.required("aliases")
    self.biography = try members.optional("biography")
    self.photoUrl = try members.optional("photoUrl")
    self.filmCount = try members.required("filmCount")
    self.crewFilmCount = try members.required("crewFilmCount")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.films = try members.optional("films")
    self.crewFilms = try members.optional("crewFilms")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.name, as: "name")
    try members.write(self.birthYear, as: "birthYear")
    try members.write(self.imdbId, as: "imdbId")
    try members.write(self.tmdbId, as: "tmdbId")
    try members.write(self.aliases, as: "aliases")
    try members.write(self.biography, as: "biography")
    try members.write(self.photoUrl, as: "photoUrl")
    try members.write(self.filmCount, as: "filmCount")
    try members.write(self.crewFilmCount, as: "crewFilmCount")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.films, as: "films")
    try members.write(self.crewFilms, as: "crewFilms")
  }

  public struct Fields {
    public let id = Field<Person, Int>("id")
    public var name = Field<Person, String>("name")
    public var birthYear = Field<Person, Int?>("birthYear")
    public var imdbId = Field<Person, String?>("imdbId")
    public var tmdbId = Field<Person, Int?>("tmdbId")
    public var aliases = Field<Person, [String]>("aliases")
    public var biography = LongText<Person, String?>("biography")
    public var photoUrl = Field<Person, String?>("photoUrl")
    public let filmCount = Field<Person, Int>("filmCount", counting: "films")
    public let crewFilmCount = Field<Person, Int>("crewFilmCount", counting: "films")
    public let version = Field<Person, Int>("version")
    public let createdAt = Field<Person, Date>("createdAt")
    public let updatedAt = Field<Person, Date>("updatedAt")
    public var films = ToMany<Person, Linked<Film, Film.CastLink>>("films")
    public var crewFilms = ToMany<Person, Linked<Film, Film.CrewLink>>("crewFilms")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.name, all.birthYear, all.imdbId,
      all.tmdbId, all.aliases, all.biography, all.photoUrl,
      all.filmCount, all.crewFilmCount, all.version, all.createdAt,
      all.updatedAt, all.films, all.crewFilms,
    ]
  }()
}

/// Films in an order, such as a franchise or a programme.
public struct CatalogCollection: CatalogRecord {
  public static let resource = "collections"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The collection's name, unique whatever its case and accents.
  public let name: String
  /// What its films have in common.
  public let description: String?
  /// How many films it has.
  public let filmCount: Int
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  public let films: Page<Linked<Film, CatalogCollection.FilmsLink>>?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.name = try members.required("name")
    self.description = try members.optional("description")
    self.filmCount = try members.required("filmCount")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.films = try members.optional("films")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.name, as: "name")
    try members.write(self.description, as: "description")
    try members.write(self.filmCount, as: "filmCount")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.films, as: "films")
  }

  public struct Fields {
    public let id = Field<CatalogCollection, Int>("id")
    public var name = Field<CatalogCollection, String>("name")
    public var description = LongText<CatalogCollection, String?>("description")
    public let filmCount = Field<CatalogCollection, Int>("filmCount")
    public let version = Field<CatalogCollection, Int>("version")
    public let createdAt = Field<CatalogCollection, Date>("createdAt")
    public let updatedAt = Field<CatalogCollection, Date>("updatedAt")
    public var films = ToMany<CatalogCollection, Linked<Film, CatalogCollection.FilmsLink>>("films")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.name, all.description, all.filmCount,
      all.version, all.createdAt, all.updatedAt, all.films,
    ]
  }()

  /// The fields of a link of `films`.
  public struct FilmsLink: CatalogValue {
    public static var fields: Fields { Fields() }

    /// The place in the collection, from 1.
    public let position: Int

    public init(from decoder: any Decoder) throws {
      let members = try Members(of: decoder)
      self.position = try members.required("position")
    }

    public func encode(to encoder: any Encoder) throws {
      var members = MemberWriter(for: encoder)
      try members.write(self.position, as: "position")
    }

    public struct Fields {
      public var position = Field<CatalogCollection.FilmsLink, Int>("position")
    }

    public static let allMembers: [any CatalogMember]? = {
      let all = Fields()
      return [
        all.position,
      ]
    }()
  }
}

/// A film's pictures. They belong to it, and go when it goes.
public struct Artwork: CatalogValue {
  public static var fields: Fields { Fields() }

  /// The address of its poster.
  public let posterUrl: String?
  /// The address of a wide still.
  public let backdropUrl: String?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.posterUrl = try members.optional("posterUrl")
    self.backdropUrl = try members.optional("backdropUrl")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.posterUrl, as: "posterUrl")
    try members.write(self.backdropUrl, as: "backdropUrl")
  }

  public struct Fields {
    public var posterUrl = Field<Artwork, String?>("posterUrl")
    public var backdropUrl = Field<Artwork, String?>("backdropUrl")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.posterUrl, all.backdropUrl,
    ]
  }()
}

/// What a user thinks of a film.
public struct Rating: CatalogRecord {
  public static let resource = "ratings"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// A score out of ten.
  public let score: Double?
  /// Whether it is one of the user's favourites.
  public let liked: Bool?
  /// What the user wrote about it.
  public let review: String?
  /// The day of the rating.
  public let ratedOn: Day?
  /// The id of its film.
  public let filmId: Int
  /// The id of the user it belongs to.
  public let userId: Int
  /// Whether other users may see it.
  public let shared: Bool
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  @Included public private(set) var film: Film?
  /// It is `nil` unless the query includes it.
  @Included public private(set) var user: User?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.score = try members.optional("score")
    self.liked = try members.optional("liked")
    self.review = try members.optional("review")
    self.ratedOn = try members.optional("ratedOn")
    self.filmId = try members.required("filmId")
    self.userId = try members.required("userId")
    self.shared = try members.required("shared")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.film = try members.optional("film")
    self.user = try members.optional("user")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.score, as: "score")
    try members.write(self.liked, as: "liked")
    try members.write(self.review, as: "review")
    try members.write(self.ratedOn, as: "ratedOn")
    try members.write(self.filmId, as: "filmId")
    try members.write(self.userId, as: "userId")
    try members.write(self.shared, as: "shared")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.film, as: "film")
    try members.write(self.user, as: "user")
  }

  public struct Fields {
    public let id = Field<Rating, Int>("id")
    public var score = Field<Rating, Double?>("score")
    public var liked = Field<Rating, Bool?>("liked")
    public var review = LongText<Rating, String?>("review")
    public var ratedOn = Field<Rating, Day?>("ratedOn")
    public var filmId = Field<Rating, Int>("filmId")
    public let userId = Field<Rating, Int>("userId")
    public var shared = Field<Rating, Bool>("shared")
    public let version = Field<Rating, Int>("version")
    public let createdAt = Field<Rating, Date>("createdAt")
    public let updatedAt = Field<Rating, Date>("updatedAt")
    public var film = ToOne<Rating, Film>("film")
    public let user = ToOne<Rating, User>("user")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.score, all.liked, all.review,
      all.ratedOn, all.filmId, all.userId, all.shared,
      all.version, all.createdAt, all.updatedAt, all.film,
      all.user,
    ]
  }()
}

/// An entry in a user's diary.
public struct Viewing: CatalogRecord {
  public static let resource = "viewings"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The day. Without it, the film was seen at some time.
  public let watchedOn: Day?
  /// Whether the user had seen the film before.
  public let rewatch: Bool?
  /// A score out of ten.
  public let score: Double?
  /// The user's own words for it.
  public let tags: [String]
  /// What the user wrote that day.
  public let note: String?
  /// The id of its film.
  public let filmId: Int
  /// The id of the user it belongs to.
  public let userId: Int
  /// Whether other users may see it.
  public let shared: Bool
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  @Included public private(set) var film: Film?
  /// It is `nil` unless the query includes it.
  @Included public private(set) var user: User?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.watchedOn = try members.optional("watchedOn")
    self.rewatch = try members.optional("rewatch")
    self.score = try members.optional("score")
    self.tags = try members.required("tags")
    self.note = try members.optional("note")
    self.filmId = try members.required("filmId")
    self.userId = try members.required("userId")
    self.shared = try members.required("shared")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.film = try members.optional("film")
    self.user = try members.optional("user")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.watchedOn, as: "watchedOn")
    try members.write(self.rewatch, as: "rewatch")
    try members.write(self.score, as: "score")
    try members.write(self.tags, as: "tags")
    try members.write(self.note, as: "note")
    try members.write(self.filmId, as: "filmId")
    try members.write(self.userId, as: "userId")
    try members.write(self.shared, as: "shared")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.film, as: "film")
    try members.write(self.user, as: "user")
  }

  public struct Fields {
    public let id = Field<Viewing, Int>("id")
    public var watchedOn = Field<Viewing, Day?>("watchedOn")
    public var rewatch = Field<Viewing, Bool?>("rewatch")
    public var score = Field<Viewing, Double?>("score")
    public var tags = Field<Viewing, [String]>("tags")
    public var note = LongText<Viewing, String?>("note")
    public var filmId = Field<Viewing, Int>("filmId")
    public let userId = Field<Viewing, Int>("userId")
    public var shared = Field<Viewing, Bool>("shared")
    public let version = Field<Viewing, Int>("version")
    public let createdAt = Field<Viewing, Date>("createdAt")
    public let updatedAt = Field<Viewing, Date>("updatedAt")
    public var film = ToOne<Viewing, Film>("film")
    public let user = ToOne<Viewing, User>("user")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.watchedOn, all.rewatch, all.score,
      all.tags, all.note, all.filmId, all.userId,
      all.shared, all.version, all.createdAt, all.updatedAt,
      all.film, all.user,
    ]
  }()
}

/// A film that a user means to see.
public struct WatchlistEntry: CatalogRecord {
  public static let resource = "watchlist"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The day on which it was added.
  public let addedOn: Day?
  /// Why it is there.
  public let note: String?
  /// The id of its film.
  public let filmId: Int
  /// The id of the user it belongs to.
  public let userId: Int
  /// Whether other users may see it.
  public let shared: Bool
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  @Included public private(set) var film: Film?
  /// It is `nil` unless the query includes it.
  @Included public private(set) var user: User?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.addedOn = try members.optional("addedOn")
    self.note = try members.optional("note")
    self.filmId = try members.required("filmId")
    self.userId = try members.required("userId")
    self.shared = try members.required("shared")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.film = try members.optional("film")
    self.user = try members.optional("user")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.addedOn, as: "addedOn")
    try members.write(self.note, as: "note")
    try members.write(self.filmId, as: "filmId")
    try members.write(self.userId, as: "userId")
    try members.write(self.shared, as: "shared")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.film, as: "film")
    try members.write(self.user, as: "user")
  }

  public struct Fields {
    public let id = Field<WatchlistEntry, Int>("id")
    public var addedOn = Field<WatchlistEntry, Day?>("addedOn")
    public var note = LongText<WatchlistEntry, String?>("note")
    public var filmId = Field<WatchlistEntry, Int>("filmId")
    public let userId = Field<WatchlistEntry, Int>("userId")
    public var shared = Field<WatchlistEntry, Bool>("shared")
    public let version = Field<WatchlistEntry, Int>("version")
    public let createdAt = Field<WatchlistEntry, Date>("createdAt")
    public let updatedAt = Field<WatchlistEntry, Date>("updatedAt")
    public var film = ToOne<WatchlistEntry, Film>("film")
    public let user = ToOne<WatchlistEntry, User>("user")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.addedOn, all.note, all.filmId,
      all.userId, all.shared, all.version, all.createdAt,
      all.updatedAt, all.film, all.user,
    ]
  }()
}

/// Films that a user has put in an order.
public struct CatalogList: CatalogRecord {
  public static let resource = "lists"
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The list's name.
  public let name: String
  /// What its films have in common.
  public let description: String?
  /// How many films it has.
  public let filmCount: Int
  /// The id of the user it belongs to.
  public let userId: Int
  /// Whether other users may see it.
  public let shared: Bool
  /// Rises by one with each change to the record.
  public let version: Int
  /// When the record was created.
  public let createdAt: Date
  /// When the record last changed.
  public let updatedAt: Date
  /// It is `nil` unless the query includes it.
  public let films: Page<Linked<Film, CatalogList.FilmsLink>>?
  /// It is `nil` unless the query includes it.
  @Included public private(set) var user: User?

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.name = try members.required("name")
    self.description = try members.optional("description")
    self.filmCount = try members.required("filmCount")
    self.userId = try members.required("userId")
    self.shared = try members.required("shared")
    self.version = try members.required("version")
    self.createdAt = try members.required("createdAt")
    self.updatedAt = try members.required("updatedAt")
    self.films = try members.optional("films")
    self.user = try members.optional("user")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.name, as: "name")
    try members.write(self.description, as: "description")
    try members.write(self.filmCount, as: "filmCount")
    try members.write(self.userId, as: "userId")
    try members.write(self.shared, as: "shared")
    try members.write(self.version, as: "version")
    try members.write(self.createdAt, as: "createdAt")
    try members.write(self.updatedAt, as: "updatedAt")
    try members.write(self.films, as: "films")
    try members.write(self.user, as: "user")
  }

  public struct Fields {
    public let id = Field<CatalogList, Int>("id")
    public var name = Field<CatalogList, String>("name")
    public var description = LongText<CatalogList, String?>("description")
    public let filmCount = Field<CatalogList, Int>("filmCount")
    public let userId = Field<CatalogList, Int>("userId")
    public var shared = Field<CatalogList, Bool>("shared")
    public let version = Field<CatalogList, Int>("version")
    public let createdAt = Field<CatalogList, Date>("createdAt")
    public let updatedAt = Field<CatalogList, Date>("updatedAt")
    public var films = ToMany<CatalogList, Linked<Film, CatalogList.FilmsLink>>("films")
    public let user = ToOne<CatalogList, User>("user")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.name, all.description, all.filmCount,
      all.userId, all.shared, all.version, all.createdAt,
      all.updatedAt, all.films, all.user,
    ]
  }()

  /// The fields of a link of `films`.
  public struct FilmsLink: CatalogValue {
    public static var fields: Fields { Fields() }

    /// The place in the list, from 1.
    public let position: Int
    /// Why the film is in the list.
    public let note: String?

    public init(from decoder: any Decoder) throws {
      let members = try Members(of: decoder)
      self.position = try members.required("position")
      self.note = try members.optional("note")
    }

    public func encode(to encoder: any Encoder) throws {
      var members = MemberWriter(for: encoder)
      try members.write(self.position, as: "position")
      try members.write(self.note, as: "note")
    }

    public struct Fields {
      public var position = Field<CatalogList.FilmsLink, Int>("position")
      public var note = LongText<CatalogList.FilmsLink, String?>("note")
    }

    public static let allMembers: [any CatalogMember]? = {
      let all = Fields()
      return [
        all.position, all.note,
      ]
    }()
  }
}

/// Whom a record belongs to.
public struct User: CatalogValue {
  public static var fields: Fields { Fields() }

  /// Identifies the record. Never reused.
  public let id: Int
  /// The user's name.
  public let name: String

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    self.id = try members.required("id")
    self.name = try members.required("name")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    try members.write(self.id, as: "id")
    try members.write(self.name, as: "name")
  }

  public struct Fields {
    public let id = Field<User, Int>("id")
    public var name = Field<User, String>("name")
  }

  public static let allMembers: [any CatalogMember]? = {
    let all = Fields()
    return [
      all.id, all.name,
    ]
  }()
}

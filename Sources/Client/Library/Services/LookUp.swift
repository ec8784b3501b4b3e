/// Names a film or a series outside the catalog.
///
///     try await catalog.save(Film.add(fromTMDB: .imdbId("tt1411250")))
public enum ExternalTitleID: Codable, Hashable, Sendable {
  case tmdbId(Int)
  case tmdbSeriesId(Int)
  case imdbId(String)

  fileprivate var body: JSONBody {
    switch self {
    case .tmdbId(let id): JSONBody(["tmdbId": id])
    case .tmdbSeriesId(let id): JSONBody(["tmdbSeriesId": id])
    case .imdbId(let id): JSONBody(["imdbId": id])
    }
  }
}

/// A film or a series that TMDB has.
///
///     if let candidate = try await catalog.lookUp("riddick", year: 2013).first, candidate.filmId == nil {
///       try await catalog.save(Film.add(fromTMDB: candidate.id))
///     }
public struct LookUpCandidate: Codable, Hashable, Identifiable, Sendable {
  public let id: ExternalTitleID
  public let title: String
  public let originalTitle: String?
  public let releaseYear: Int?
  public let overview: String?
  public let posterUrl: String?
  /// The catalog's film, if it certainly has this one.
  public let filmId: Int?

  public var isSeries: Bool { if case .tmdbSeriesId = id { true } else { false } }

  public init(from decoder: any Decoder) throws {
    let members = try Members(of: decoder)
    id = try members.optional("tmdbSeriesId").map(ExternalTitleID.tmdbSeriesId) ?? .tmdbId(members.required("tmdbId"))
    title = try members.required("title")
    originalTitle = try members.optional("originalTitle")
    releaseYear = try members.optional("releaseYear")
    overview = try members.optional("overview")
    posterUrl = try members.optional("posterUrl")
    filmId = try members.optional("filmId")
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    if case .tmdbId(let id) = id { try members.write(id, as: "tmdbId") }
    if case .tmdbSeriesId(let id) = id { try members.write(id, as: "tmdbSeriesId") }
    try members.write(title, as: "title")
    try members.write(originalTitle, as: "originalTitle")
    try members.write(releaseYear, as: "releaseYear")
    try members.write(overview, as: "overview")
    try members.write(posterUrl, as: "posterUrl")
    try members.write(filmId, as: "filmId")
  }
}

/// A film after it was fetched from TMDB again.
///
///     let report = try await catalog.save(Film.refresh(id: 1)).value
///     print(report.record.title, report.kept.map(\.field))
public struct RefreshReport<Record: FilmRecord>: Codable, Hashable, Sendable {
  /// A value that differs from TMDB's, and that has stayed because somebody edited it.
  public struct KeptValue: Codable, Hashable, Sendable {
    public let resource: String
    public let id: Int
    public let field: String
    /// For a link, the related record's id.
    public let linkedId: Int?
    private let stored: JSON?
    private let given: JSON?

    /// The catalog's value. This throws if it has another type.
    public func stored<Value: Decodable>(as type: Value.Type) throws -> Value? { try stored?.decoded() as Value? }

    /// TMDB's value. This throws if it has another type.
    public func given<Value: Decodable>(as type: Value.Type) throws -> Value? { try given?.decoded() as Value? }
  }

  public let record: Record
  /// The first 100.
  public let kept: [KeptValue]
}

/// These need a server that has a token for TMDB, and otherwise fail with `notImplemented`.
extension FilmRecord {
  /// Adds a film, or a series with its episodes, and answers with its credits, studios, collection and artwork. If the
  /// catalog has the film already, it answers with that one.
  public static func add(fromTMDB id: ExternalTitleID) -> Write<Self> { Write(.unhurried("/v1/lookup", body: id.body)) }

  /// Brings a film up to date from TMDB, and keeps what people have edited. It is for staff.
  public static func refresh(id: Int) -> Write<RefreshReport<Self>> {
    let request = CatalogRequest.unhurried("\(path(of: id))/refresh")
    return Write(request)
  }
}

extension Client {
  /// Searches TMDB for films and series, with exact titles first.
  ///
  /// - Parameter page: The page of TMDB's results, from 1.
  public func lookUp(_ title: String, year: Int? = nil, page: Int = 1) async throws -> [LookUpCandidate] {
    let parameters: Parameters = ["q": title, "year": year.map(String.init), "page": String(page)]
    return (try await read(CatalogRequest("GET", "/v1/lookup", parameters)) as Listed).data
  }
}

import MarqueeBudgets
import MarqueeHTTP
import MarqueeServices
import MarqueeTMDB

extension Call {
  /// Runs `work` on a thread that may wait for TMDB.
  /// - Parameter patience: How long each request to TMDB may wait while TMDB answers 429.
  func reply(patience: Duration = .seconds(3), askingTMDB work: @escaping @Sendable (TMDBClient) throws -> Reply) throws
    -> Reply
  {
    guard let service = api.options.tmdb else { throw TMDBService.lacksToken }
    let start = Instant.now
    return reply(in: api.lookUps, of: "look-ups") {
      // While TMDB is silent, each request in line would take the whole timeout.
      guard .now < start + .seconds(30) else {
        throw CatalogError(.busy, "Other look-ups have kept this one waiting. Try again shortly.")
      }
      let client = TMDBClient(of: service, patience: patience, memory: request.allowance.answerMemory) {
        request.allowance.cancellation.isCancelled || api.isStopping.load(ordering: .relaxed)
      }
      return try work(client)
    }
  }
}

extension Answer {
  static let ofTMDB = [
    Answer(.notImplemented, "The server has no token for TMDB.", .problem, sharedAs: "NoTMDBToken"),
    Answer(.badGateway, "TMDB has refused the token, or its answer is unusable.", .problem, sharedAs: "TMDBFailed"),
    Answer(
      .gatewayTimeout, "TMDB cannot be reached, or has not answered in time.", .problem, sharedAs: "TMDBUnreachable"),
  ]
}

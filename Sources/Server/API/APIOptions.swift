import Foundation
import MarqueeHTTP
import MarqueeTMDB
import MarqueeTransfer

package struct APIOptions: Sendable {
  package var access = AccessPolicy()
  /// Whether anyone may create an account with the role `member`.
  package var allowsSignUp = false
  /// Whether the server itself speaks HTTPS, which the address in an invitation then says.
  package var usesTLS = false
  package var crossOrigin: CrossOriginPolicy?
  package var rateLimiter: RateLimiter?
  package var accessLog: AccessLog?
  package var readTimeout = Duration.seconds(10)
  /// How long any write but an import may hold the writer.
  package var writeTimeout = Duration.seconds(60)
  /// The most bytes in an import, once it is decompressed.
  package var importLimit = ImportOptions.defaultSizeLimit
  /// The most bytes of the files that a user imports for themselves.
  var personalImportLimit: Int { min(importLimit, PersonalImport.sizeLimit) }
  /// The most downloads at one time. Each holds a thread, a connection and a snapshot.
  package var downloadLimit = 32
  package var answerCache = AnswerCacheLimits()
  /// Where uploads wait.
  package var temporaryFolder = NSTemporaryDirectory()
  /// How often a quiet event stream gets a comment.
  package var heartbeat = Duration.seconds(15)
  /// Without it, look-ups and refreshes are a 501.
  package var tmdb: TMDBService?
  /// Makes a backup, and returns it as an open file. Only some engines can.
  package var backUp: (@Sendable () throws -> FileHandle)?
  /// The files of the web page, by name. The page itself is `index.html`.
  package var pageFile: @Sendable (String) -> Response? = { _ in nil }
  package var logError: @Sendable (String) -> Void = { _ in }

  package init() {}
}

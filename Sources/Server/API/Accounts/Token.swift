import MarqueeCrypto
import MarqueeModel

/// A session's or an invitation's secret. It is shown once, and only its digest is stored.
package struct Token: Sendable {
  /// Tells a session's token from a key, so that an unknown key costs no query.
  static let sessionPrefix = "mqs_"

  package let text: String
  package let digest: String

  static func forSession() throws -> Token { try Token(prefix: sessionPrefix) }

  package static func forInvitation() throws -> Token { try Token(prefix: "mqi_") }

  init(_ text: String) throws {
    self.text = text
    digest = try SHA256.digest(of: Array(text.utf8))
  }

  init(prefix: String) throws { try self.init(prefix + Base64URL.encode(try Secrets.randomBytes(32))) }

  /// The path of the page that accepts an invitation. A browser sends no fragment, so the token stays out of logs.
  package var invitationPath: String { "/#invitation=\(text)" }
}

import Foundation
import MarqueeAPI
import MarqueeHTTP
import MarqueeHTTPServer
import MarqueeModel
import MarqueeServices

/// The options of `serve`, checked before the catalog is touched.
struct ServeSettings {
  static let options = [
    Option("host", "ADDRESS", "IPv4 or IPv6 (default 127.0.0.1)"),
    Option("port", "N", "0 picks a free one (default 8080)"),
    Option("example", nil, "Load the example catalog, if this one has never held a record"),
    Option("keys", "FILE", "The keys that 'marquee key' has made"),
    Option("public", nil, "Let anyone read without a key"),
    Option("private", nil, "Ask every request for a key, even if MARQUEE_PUBLIC is set (the default)"),
    Option("signup", nil, "Let anyone create an account with the role member"),
    Option("trust-local", nil, "Let programs on this machine do anything without a key; never behind a proxy"),
    Option("tls-cert", "FILE", "A PEM certificate chain; serves HTTPS"),
    Option("tls-key", "FILE", "Its PEM key"),
    Option("cors-origin", "ORIGIN", "A site whose pages may call the API, or *", isRepeatable: true),
    Option("rate-limit", "N", "Requests a second for each key or user, or each address without one"),
    Option("trusted-proxy", "CIDR", "Trust X-Forwarded-For from these addresses", isRepeatable: true),
    Option("read-timeout", "TIME", "The longest that a read may take (default 10s)"),
    Option("write-timeout", "TIME", "The longest that a write other than an import may take (default 60s)"),
    Option.importLimit, Option.tmdbAddress,
    Option("backups", "DIR|off", "Where a SQLite catalog's daily backups go (default FILE.backups)"),
    Option("keep-backups", "N", "How many daily backups to keep (default 7)"),
    Option("access-log", "on|off", "Log each request to standard error (default on)"),
  ]

  let host: String
  let port: Int
  let loadsExample: Bool
  let logsAccess: Bool
  /// `nil` if there are no daily backups. Without a folder they go beside the catalog.
  let backups: (folder: String?, keptCount: Int)?
  private(set) var tls: TLSIdentity?
  private(set) var api = APIOptions()
  /// The text of an admin key that lasts until the server exits. It is made only for a person at a terminal.
  private(set) var startUpKey: String?
  /// Whether there is an admin key, or an admin who can sign in.
  private(set) var hasAdmin = false
  private let keysPath: String?

  init(_ arguments: Arguments) throws {
    host = (arguments.text("host") ?? "127.0.0.1").filter { $0 != "[" && $0 != "]" }
    port = try arguments.integer("port", in: 0...65535) ?? 8080
    loadsExample = try arguments.flag("example")
    logsAccess = try arguments.flag("access-log", default: true)
    backups = try Self.backups(arguments)
    keysPath = arguments.text("keys")
    api.readTimeout = try arguments.duration("read-timeout") ?? api.readTimeout
    api.allowsSignUp = try arguments.flag("signup")
    api.writeTimeout = try arguments.duration("write-timeout") ?? api.writeTimeout
    api.importLimit = try arguments.size("max-import") ?? api.importLimit
    api.tmdb = try arguments.tmdbService()
    api.rateLimiter = try arguments.integer("rate-limit", in: 1...1_000_000_000).map(RateLimiter.init)
    let origins = try arguments.values(
      "cors-origin", expecting: "* or an origin such as https://example.com", Self.origin)
    api.crossOrigin = origins.isEmpty ? nil : CrossOriginPolicy(origins: origins)
    let proxies = try arguments.values(
      "trusted-proxy", expecting: "an address or a range such as 10.0.0.0/8", IPNetwork.init)
    let trustsLocal = try arguments.flag("trust-local")
    guard !trustsLocal || host == "localhost" || IPAddress(host)?.isLoopback == true else {
      throw UsageError(
        "--trust-local (or MARQUEE_TRUST_LOCAL) needs a loopback address as --host, not \(host.quoted); "
          + "to serve other machines, give --trust-local=false and use a key")
    }
    api.access = AccessPolicy(
      keys: try readKeys(), isPublic: try Self.isPublic(arguments), trustsLocal: trustsLocal, trustedProxies: proxies)

    switch (arguments.text("tls-cert"), arguments.text("tls-key")) {
    case (nil, nil): break
    case (let certificate?, let key?): tls = try TLSIdentity(certificatePath: certificate, keyPath: key)
    default: throw UsageError("give --tls-cert and --tls-key together")
    }
    api.usesTLS = tls != nil
  }

  /// Makes the start-up key if a person at a terminal would otherwise have no way in.
  mutating func provideWayIn(to store: any CatalogStore) throws {
    hasAdmin =
      try api.access.hasAdminKey || store.read(as: .server, within: .unlimited) { try $0.hasAdminWithPassword() }
    guard !api.access.trustsLocal, !hasAdmin, Console.printsToTerminal else { return }
    startUpKey = try APIKey.makeSecret()
    api.access.replaceKeys(with: try readKeys())
  }

  /// Whatever cannot be read stays as it was.
  func reload() {
    func attempt(_ name: String, _ work: () throws -> Void) {
      do {
        try work()
        Console.log("read the \(name) again")
      } catch {
        Console.log("kept the old \(name): \(error)")
      }
    }
    if keysPath != nil { attempt("keys") { api.access.replaceKeys(with: try readKeys()) } }
    if let tls { attempt("certificate", tls.reload) }
  }

  private func readKeys() throws -> [APIKey] {
    var keys = try keysPath.map { try KeysFile(path: $0).read() } ?? []
    if let secret = ProcessInfo.processInfo.environment["MARQUEE_API_KEY"]?.trimmed, !secret.isEmpty {
      keys.append(try .ofOwner(named: "MARQUEE_API_KEY", secret: secret))
    }
    if let startUpKey { keys.append(try .ofOwner(named: "start-up key", secret: startUpKey)) }
    return keys
  }

  private static func backups(_ arguments: Arguments) throws -> (folder: String?, keptCount: Int)? {
    let folder = arguments.text("backups")
    let keptCount = try arguments.integer("keep-backups", in: 1...10_000)
    if folder != nil, let isOn = try? arguments.flag("backups") {
      guard isOn else { return nil }
      throw UsageError("--backups (or MARQUEE_BACKUPS) must be a folder or off; leave it out for the usual folder")
    }
    if arguments.namesFile { return (folder, keptCount ?? 7) }
    guard folder == nil, keptCount == nil else {
      throw UsageError(
        "--backups and --keep-backups (or MARQUEE_BACKUPS and MARQUEE_KEEP_BACKUPS) are for a SQLite file; "
          + "leave them out, and for PostgreSQL use pg_dump")
    }
    return nil
  }

  private static func isPublic(_ arguments: Arguments) throws -> Bool {
    let isPublic = try arguments.flag("public")
    guard try arguments.flag("private") else { return isPublic }
    guard isPublic, !arguments.isFromVariable("public") else { return false }
    guard arguments.isFromVariable("private") else { throw UsageError("--public contradicts --private; give only one") }
    return true
  }

  private static func origin(_ text: String) -> String? {
    let origin = text.hasSuffix("/") ? String(text.dropLast()) : text
    return origin == "*" || (origin.contains("://") && origin.count { $0 == "/" } == 2 && !origin.contains("*"))
      ? origin : nil
  }
}

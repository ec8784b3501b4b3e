import Catalog
import CatalogAPI
import CatalogModel
import Foundation
import HTTP
import HTTPServer

/// The options of `serve`, checked before the catalog is touched.
struct ServeSettings {
  static let options = [
    Option("host", "ADDRESS", "IPv4 or IPv6 (default 127.0.0.1)"),
    Option("port", "N", "0 picks a free one (default 8080)"),
    Option("example", nil, "Load the example catalog, if this one has never held a record"),
    Option("keys", "FILE", "The keys that 'marquee key' has made"),
    Option("private", nil, "Ask for a key to read, too"),
    Option("tls-cert", "FILE", "A PEM certificate chain; serves HTTPS"),
    Option("tls-key", "FILE", "Its PEM key"),
    Option("cors-origin", "ORIGIN", "A site whose pages may call the API, or *", isRepeatable: true),
    Option("rate-limit", "N", "Requests a second for each key, or each address without one"),
    Option("trusted-proxy", "CIDR", "Trust X-Forwarded-For from these addresses", isRepeatable: true),
    Option("read-timeout", "TIME", "The longest that a read may take (default 10s)"),
    Option("write-timeout", "TIME", "The longest that a write other than an import may take (default 60s)"),
    Option.importLimit,
    Option("access-log", "on|off", "Log each request to standard error (default on)"),
  ]

  let host: String
  let port: Int
  let loadsExample: Bool
  let logsAccess: Bool
  private(set) var tls: TLSIdentity?
  private(set) var api = APIOptions()
  private let keysPath: String?

  init(_ arguments: Arguments) throws {
    host = (arguments.text("host") ?? "127.0.0.1").filter { $0 != "[" && $0 != "]" }
    port = try arguments.integer("port", in: 0...65535) ?? 8080
    loadsExample = try arguments.flag("example")
    logsAccess = try arguments.flag("access-log", default: true)
    keysPath = arguments.text("keys")
    api.readTimeout = try arguments.duration("read-timeout") ?? api.readTimeout
    api.writeTimeout = try arguments.duration("write-timeout") ?? api.writeTimeout
    api.importLimit = try arguments.size("max-import") ?? api.importLimit
    api.rateLimiter = try arguments.integer("rate-limit", in: 1...1_000_000_000).map(RateLimiter.init)
    let origins = try arguments.values(
      "cors-origin", expecting: "* or an origin such as https://example.com", Self.origin)
    api.crossOrigin = origins.isEmpty ? nil : CrossOriginPolicy(origins: origins)
    let proxies = try arguments.values(
      "trusted-proxy", expecting: "an address or a range such as 10.0.0.0/8", IPNetwork.init)
    let isPrivate = try arguments.flag("private")
    let keys = try readKeys()
    guard !isPrivate || keys?.isEmpty == false else {
      throw UsageError("--private needs a key; set MARQUEE_API_KEY, or give --keys FILE")
    }
    api.access = AccessPolicy(keys: keys, isPrivate: isPrivate, trustedProxies: proxies)
    switch (arguments.text("tls-cert"), arguments.text("tls-key")) {
    case (nil, nil): break
    case (let certificate?, let key?): tls = try TLSIdentity(certificatePath: certificate, keyPath: key)
    default: throw UsageError("give --tls-cert and --tls-key together")
    }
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
    if keysPath != nil { attempt("keys") { api.access.replaceKeys(with: try readKeys() ?? []) } }
    if let tls { attempt("certificate", tls.reload) }
  }

  private func readKeys() throws -> [APIKey]? {
    let listed = try keysPath.map { try KeysFile(path: $0).read() }
    guard let secret = ProcessInfo.processInfo.environment["MARQUEE_API_KEY"]?.trimmed, !secret.isEmpty else {
      return listed
    }
    return (listed ?? []) + [try APIKey(name: "MARQUEE_API_KEY", role: .admin, secret: secret)]
  }

  private static func origin(_ text: String) -> String? {
    let origin = text.hasSuffix("/") ? String(text.dropLast()) : text
    return origin == "*" || (origin.contains("://") && origin.count { $0 == "/" } == 2 && !origin.contains("*"))
      ? origin : nil
  }
}

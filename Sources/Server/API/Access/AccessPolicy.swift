import MarqueeCrypto
import MarqueeHTTP
import MarqueeModel
import Synchronization

/// Decides who a request is from, as far as that needs no database. By default a request without a key may do nothing.
package final class AccessPolicy: Sendable {
  private static let forwardingHeaders = [
    "forwarded", "via", "x-real-ip", "x-client-ip", "true-client-ip", "cf-connecting-ip",
  ]

  package let trustsLocal: Bool
  private let isPublic: Bool
  private let trustedProxies: [IPNetwork]
  private let keys: Mutex<[APIKey]>

  /// - Parameters:
  ///   - isPublic: Whether a request without a key may read.
  ///   - trustsLocal: Whether a request without a key is an admin's if it seems to come from this machine.
  package init(
    keys: [APIKey] = [], isPublic: Bool = false, trustsLocal: Bool = false, trustedProxies: [IPNetwork] = []
  ) {
    self.isPublic = isPublic
    self.trustsLocal = trustsLocal
    self.trustedProxies = trustedProxies
    self.keys = Mutex(keys)
  }

  package var hasAdminKey: Bool { keys.withLock { $0.contains { $0.role == .admin } } }

  /// A key that is gone, or has a lower role now, loses the streams and downloads that it has open.
  package func replaceKeys(with newKeys: [APIKey]) {
    keys.withLock { keys in
      var newKeys = newKeys
      for old in keys {
        let successors = newKeys.indices.filter { newKeys[$0].digest == old.digest && newKeys[$0].role >= old.role }
        if successors.isEmpty { old.revocation.cancel() }
        for index in successors { newKeys[index].revocation = old.revocation }
      }
      keys = newKeys
    }
  }

  func identify(_ head: RequestHead, from peer: Peer) -> Caller {
    guard let field = head.headers["Authorization"] else {
      return trustsLocal && Self.isLocal(head, from: peer) ? .local : .keyless(mayRead: isPublic)
    }
    let words = field.split(separator: " ", maxSplits: 1)
    guard words.count == 2, words[0].lowercased() == "bearer",
      let digest = try? SHA256.digest(of: Array(words[1].trimmed.utf8))
    else {
      return .unknownKey
    }
    // Every key is compared, so that the time taken tells nothing.
    return keys.withLock { $0 }.filter { Secrets.areEqual($0.digest, digest) }.max { $0.role < $1.role }.map(Caller.key)
      ?? (words[1].trimmed.hasPrefix(Token.sessionPrefix) ? .unknownToken(digest: digest) : .unknownKey)
  }

  /// The client's address: the nearest one in `X-Forwarded-For` that is not a trusted proxy's.
  func address(of head: RequestHead, from peer: Peer) -> String {
    guard !trustedProxies.isEmpty else { return peer.address }
    var address = peer.address
    var claims = head.headers.tokens("X-Forwarded-For")
    while let known = IPAddress(address), trustedProxies.contains(where: { $0.contains(known) }),
      let claim = claims.popLast().map(IPAddress.withoutPort),
      IPAddress(claim) != nil
    {
      address = claim
    }
    return address
  }

  func subscriber(of head: RequestHead, from peer: Peer) -> String {
    IPAddress(address(of: head, from: peer))?.subscriber ?? ""
  }

  /// Most proxies show by HTTP/1.0 or a forwarding header, and another site's page by its `Host` or its `Origin`.
  /// A proxy that sends none of these cannot be told from a local program, which is why trust has to be asked for.
  private static func isLocal(_ head: RequestHead, from peer: Peer) -> Bool {
    guard peer.reachedLoopback, head.version == .http11, !isForwarded(head.headers), let host = head.headers["Host"]
    else { return false }
    let name = IPAddress.withoutPort(host)
    guard name == "127.0.0.1" || name.lowercased() == "localhost" || IPAddress(name)?.isLoopback == true else {
      return false
    }
    guard let origin = head.headers["Origin"]?.lowercased() else { return true }
    return origin == "http://\(host.lowercased())" || origin == "https://\(host.lowercased())"
  }

  private static func isForwarded(_ headers: Headers) -> Bool {
    let prefix = "x-forwarded-"
    return forwardingHeaders.contains { headers[$0] != nil }
      || headers.fields.contains { $0.name.utf8.count >= prefix.utf8.count && $0.name.lowercased().hasPrefix(prefix) }
  }
}

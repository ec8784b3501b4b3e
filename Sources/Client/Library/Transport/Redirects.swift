import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Follows redirects, such as the one from a merged record to its survivor. The key goes only to the server's own
/// scheme, host and port.
final class Redirects: NSObject, URLSessionTaskDelegate {
  private let base: String
  private let original: URLRequest

  /// - Parameter base: The server's address, without `/v1` or a last slash.
  init(of original: URLRequest, base: String) {
    self.base = base
    self.original = original
  }

  func urlSession(
    _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
    newRequest proposed: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
  ) {
    var request = proposed
    if isAtServer(response.url), let location = response.value(forHTTPHeaderField: "Location") {
      // The server does not know the path under which a proxy serves it.
      if location.hasPrefix("/v1/"), !hasBasePath(location) { request.url = URL(string: base + location) }
    }
    let authorization = isAtServer(request.url) ? original.value(forHTTPHeaderField: "Authorization") : nil
    request.setValue(authorization, forHTTPHeaderField: "Authorization")
    completionHandler(request)
  }

  private func hasBasePath(_ location: String) -> Bool {
    let path = URLComponents(string: base)?.percentEncodedPath ?? ""
    return !path.isEmpty && location.hasPrefix(path + "/v1/")
  }

  private func isAtServer(_ url: URL?) -> Bool {
    func origin(of url: URL?) -> String {
      let scheme = url?.scheme?.lowercased() ?? ""
      return "\(scheme)://\(url?.host?.lowercased() ?? ""):\(url?.port ?? (scheme == "https" ? 443 : 80))"
    }
    return origin(of: url) == origin(of: original.url)
  }
}

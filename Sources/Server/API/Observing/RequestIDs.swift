import MarqueeHTTP
import Synchronization

/// Gives each request an id, which its answer and its line in the log share.
final class RequestIDs: Sendable {
  static let header = "X-Request-Id"

  private let next = Atomic(UInt64.random(in: 0 ... .max))

  /// A client's or a proxy's own id is kept, if it is short and plain.
  func id(for head: RequestHead?) -> String {
    if let given = head?.headers[Self.header], (1...128).contains(given.utf8.count),
      given.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F })
    {
      return given
    }
    return next.wrappingAdd(1, ordering: .relaxed).newValue.shortHex
  }
}

#if PostgreSQL
  import CMarqueeLibPQ
  import MarqueeBudgets
  import MarqueeServices
  import Foundation

  /// Asks the server to stop a connection's current command.
  ///
  /// libpq sends the request over a new connection and blocks meanwhile, so it gets a thread of its own.
  struct CancelRequest {
    let cause: CatalogError
    private let deadline = DispatchTime.now() + .seconds(3)
    private let sending = DispatchGroup()

    init(on connection: OpaquePointer, because cause: CatalogError) {
      self.cause = cause
      // Unsafe only to the compiler: libpq makes this object so that another thread can use it.
      nonisolated(unsafe) let request = PQgetCancel(connection)
      sending.runOnThread {
        var message = [CChar](repeating: 0, count: 256)
        PQcancel(request, &message, Int32(message.count))
        PQfreeCancel(request)
      }
    }

    /// Whether the server has had ample time to react.
    var isOverdue: Bool { .now() > deadline }

    func waitUntilDelivered() -> Bool { sending.wait(timeout: deadline) == .success }
  }
#endif

#if PostgreSQL
  import Synchronization

  /// Remembers that something does not work, and logs that once instead of for every request.
  final class Outage: Sendable {
    private let startMessage: String
    private let endMessage: String
    private let log: @Sendable (String) -> Void
    private let reason = Mutex<String?>(nil)

    init(start: String, end: String, log: @escaping @Sendable (String) -> Void) {
      startMessage = start
      endMessage = end
      self.log = log
    }

    var isUnderWay: Bool { reason.withLock { $0 != nil } }

    func begin(because cause: String) {
      if reason.withLock({ exchange(&$0, with: cause) }) != cause { log("\(startMessage): \(cause)") }
    }

    func end() {
      if reason.withLock({ $0.take() }) != nil { log(endMessage) }
    }
  }
#endif

import Synchronization

/// A value that is made when it is first asked for, so that a server's start does not wait for it.
@usableFromInline
package final class MadeOnce<Value: Sendable>: Sendable {
  @usableFromInline let stored = Mutex<Value?>(nil)

  package init() {}

  /// This never waits for another thread.
  package var isMade: Bool { stored.withLockIfAvailable { $0 != nil } ?? false }

  @inlinable
  package func value(making make: () throws -> Value) rethrows -> Value {
    try stored.withLock { stored in
      if let stored { return stored }
      let value = try make()
      stored = value
      return value
    }
  }
}

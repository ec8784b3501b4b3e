import Foundation

/// Calls a function at intervals, on a thread of its own, until it is stopped or released.
///
/// The server uses no dispatch queue, here or elsewhere. Their pool watches its threads through files in `/proc`, and
/// ends the process if it cannot open one, which happens whenever clients have used up all the descriptors.
package final class Ticker: Sendable {
  private let stopping = DispatchSemaphore(value: 0)

  package init() {}

  deinit { stop() }

  /// - Parameter tick: Returns whether to go on.
  package func start(everyMilliseconds interval: Int, _ tick: @escaping @Sendable () -> Bool) {
    Threads.start { [stopping] in
      while stopping.wait(timeout: .now() + .milliseconds(interval)) == .timedOut, tick() {}
    }
  }

  package func stop() { stopping.signal() }
}

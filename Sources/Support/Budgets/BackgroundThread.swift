import Foundation

/// Starts the threads that do slow work for a client, of which there may be dozens.
package enum BackgroundThread {
  /// The usual 8 MiB would add up to hundreds under a limit that counts reserved memory, such as `ulimit -d`.
  private static let stackSize = 1 << 20

  package static func start(_ work: @escaping @Sendable () -> Void) {
    let thread = Thread {
      // On Linux this lowers the priority of the calling thread alone, so that slow work yields to the event loops.
      nice(10)
      work()
    }
    thread.stackSize = stackSize
    thread.start()
  }
}

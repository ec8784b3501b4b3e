import Foundation

/// Starts the program's threads, of which there may be dozens.
package enum Threads {
  /// The usual 8 MiB would add up to hundreds under a limit that counts reserved memory, such as `ulimit -d`.
  private static let stackSize = 1 << 20

  package static func start(_ work: @escaping @Sendable () -> Void) {
    let thread = Thread(block: work)
    thread.stackSize = stackSize
    thread.start()
  }

  /// For slow work, which yields to the event loops.
  package static func startInBackground(_ work: @escaping @Sendable () -> Void) {
    start {
      // On Linux this lowers the priority of the calling thread alone.
      nice(10)
      work()
    }
  }
}

extension DispatchGroup {
  /// Runs work as a member of the group, on a new thread. `Ticker` says why that is not a dispatch queue's.
  package func runOnThread(_ work: @escaping @Sendable () -> Void) {
    enter()
    Threads.start { [self] in
      work()
      leave()
    }
  }
}

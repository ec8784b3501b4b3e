import Foundation
import MarqueeBudgets
import MarqueeSQLite

/// Ends a command on SIGINT, SIGTERM or SIGHUP, after removing its temporary files. The database undoes an open
/// transaction when the process ends.
///
/// The default action is not enough: it removes nothing, and Linux skips it for process 1, as in a container.
enum Interruption {
  /// Threads inherit the signal mask, so this must be called before there are any.
  static func watch() {
    let numbers = [SIGINT, SIGTERM, SIGHUP].filter { !isIgnored($0) }
    // A write to a closed pipe then fails, and the command cleans up before `endIfPipeWasClosed`.
    setMask(SIG_BLOCK, for: numbers + [SIGPIPE])
    Threads.start {
      var signals = signalSet(numbers)
      var number = Int32(0)
      guard sigwait(&signals, &number) == 0 else { return }
      ScratchFolder.removeAll {
        // A shell stops its script only if the signal itself ended the command. Process 1 survives it, and exits.
        setMask(SIG_UNBLOCK, for: [number])
        raise(number)
        _exit(128 + number)
      }
    }
  }

  /// Delivers a pending SIGPIPE, so that `marquee export | head` ends without a message.
  static func endIfPipeWasClosed() { setMask(SIG_UNBLOCK, for: [SIGPIPE]) }

  /// `nohup` and a script's background jobs start a program with some signals ignored.
  private static func isIgnored(_ number: Int32) -> Bool {
    var action = sigaction()
    sigaction(number, nil, &action)
    return unsafeBitCast(action.__sigaction_handler.sa_handler, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
  }

  static func setMask(_ change: Int32, for numbers: [Int32]) {
    var signals = signalSet(numbers)
    pthread_sigmask(change, &signals, nil)
  }

  static func signalSet(_ numbers: [Int32]) -> sigset_t {
    var signals = sigset_t()
    sigemptyset(&signals)
    for number in numbers { sigaddset(&signals, number) }
    return signals
  }
}

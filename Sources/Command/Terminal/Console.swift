import Foundation
import MarqueeModel

/// Results go to standard output; progress and logs to standard error.
enum Console {
  static let printsToTerminal = isatty(STDOUT_FILENO) == 1
  static let logsToTerminal = isatty(STDERR_FILENO) == 1

  static func print(_ line: String) throws { try write(Array((line + "\n").utf8)) }

  static func write(_ bytes: [UInt8]) throws {
    guard send(bytes, to: STDOUT_FILENO) else { throw Failure("cannot write the output: \(systemError)") }
  }

  static func log(_ message: String) { writeLog(Array("marquee: \(message)\n".utf8)) }

  /// A log that cannot be written is no reason to stop.
  static func writeLog(_ bytes: [UInt8]) { _ = send(bytes, to: STDERR_FILENO) }

  /// Why the last system call failed.
  static var systemError: String { String(cString: strerror(errno)) }

  private static func send(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR || errno == EAGAIN else { return false }
      if count < 0 { usleep(1000) } else { rest.removeFirst(count) }
    }
    return true
  }
}

extension Int {
  /// With commas between the thousands.
  var grouped: String { self < 1000 ? String(self) : "\((self / 1000).grouped),\((self % 1000).padded(to: 3))" }
}

extension String {
  /// A file's own text must not be able to steer the terminal.
  var withoutControls: String {
    filter { $0 == "\n" || $0.unicodeScalars.allSatisfy { $0.properties.generalCategory != .control } }
  }
}

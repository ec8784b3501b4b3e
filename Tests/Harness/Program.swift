import Foundation
import MarqueeHTTP
import Testing

/// A program that a test has started, which is killed when it is released.
///
/// Unchecked because only the test's own thread waits for it.
final class Program: @unchecked Sendable {
  let pid: pid_t
  private let folder = TemporaryFolder()
  private var exitStatus: Int32?

  /// Swift does not see the declaration of this glibc function.
  private static let addCloseFrom = unsafeBitCast(
    dlsym(nil, "posix_spawn_file_actions_addclosefrom_np"),
    to: (@convention(c) (UnsafeMutableRawPointer, Int32) -> Int32).self)

  /// It sees none of the caller's `MARQUEE_` variables.
  init(_ words: [String], environment: [String: String] = [:], input: [UInt8] = []) throws {
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_addopen(&actions, 0, folder.write("input", input), O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&actions, 1, folder["output"], O_WRONLY | O_CREAT, 0o600)
    posix_spawn_file_actions_addopen(&actions, 2, folder["log"], O_WRONLY | O_CREAT, 0o600)
    // The sockets of tests that run meanwhile would stay open in the child, and count against its limit.
    try #require(Self.addCloseFrom(&actions, 3) == 0)
    // The threads that run tests block most signals, which a child would inherit.
    var (attributes, noSignals) = (posix_spawnattr_t(), sigset_t())
    posix_spawnattr_init(&attributes)
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    let variables = ProcessInfo.processInfo.environment.filter { !$0.key.hasPrefix("MARQUEE_") }.merging(environment) {
      $1
    }
    let (arguments, settings) = (words.map { strdup($0) } + [nil], variables.map { strdup("\($0)=\($1)") } + [nil])
    defer { for text in arguments + settings { free(text) } }
    var pid: pid_t = 0
    try #require(
      posix_spawnp(&pid, words[0], &actions, &attributes, arguments, settings) == 0, "cannot start \(words[0])")
    self.pid = pid
  }

  deinit { stop(with: SIGKILL) }

  /// Runs `marquee` to its end.
  @discardableResult
  static func marquee(_ words: String..., environment: [String: String] = [:], input: [UInt8] = []) throws -> Program {
    let program = try Program([Environment.binary] + words, environment: environment, input: input)
    _ = program.status
    return program
  }

  var output: String { String(decoding: folder.read("output"), as: UTF8.self) }
  var log: String { String(decoding: folder.read("log"), as: UTF8.self) }
  var isRunning: Bool { wait(options: WNOHANG) == nil }

  /// Waits for the exit status, which for a signal is 128 and its number.
  var status: Int32 { wait(options: 0) ?? -1 }

  func signal(_ number: Int32) { if isRunning { kill(pid, number) } }

  @discardableResult
  func stop(with number: Int32 = SIGTERM) -> Int32 {
    signal(number)
    return status
  }

  /// A line of /proc/PID/status, such as `RssAnon`, in kibibytes.
  func memory(_ name: String) -> Int {
    let text = String(
      decoding: FileHandle(forReadingAtPath: "/proc/\(pid)/status")?.readDataToEndOfFile() ?? Data(), as: UTF8.self)
    return text.split(separator: "\n").first { $0.hasPrefix(name) }.flatMap { Int($0.filter(\.isNumber)) } ?? 0
  }

  var descriptorCount: Int { (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(pid)/fd").count) ?? 0 }

  private func wait(options: Int32) -> Int32? {
    var raw: Int32 = 0
    if exitStatus == nil, waitpid(pid, &raw, options) == pid {
      exitStatus = raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F
    }
    return exitStatus
  }
}

/// `marquee serve` on a free port.
struct ServerProgram: Client {
  let program: Program
  let port: Int

  /// A server that is given no key trusts local requests, unless `environment` sets `MARQUEE_TRUST_LOCAL` itself.
  /// - Parameter limits: Arguments for `ulimit`.
  init(_ words: String..., environment: [String: String] = [:], limits: String? = nil) throws {
    let hasKeys = words.contains("--keys") || environment["MARQUEE_API_KEY"] != nil
    let environment = environment.merging(hasKeys ? [:] : ["MARQUEE_TRUST_LOCAL": "true"]) { given, _ in given }
    let launcher = limits.map { ["bash", "-c", "ulimit \($0) && exec \"$@\"", "launcher"] } ?? []
    let program = try Program(
      launcher + [Environment.binary, "serve"] + (words.contains("--port") ? [] : ["--port", "0"]) + words,
      environment: environment)
    _ = eventually { program.output.hasSuffix("\n") || !program.isRunning }
    self.program = program
    port = try #require(program.output.split(separator: ":").last.flatMap { Int($0.dropLast()) }, "\(program.log)")
  }

  func send(_ method: String, _ target: String, bytes: [UInt8], headers: Headers) -> Answer {
    SocketClient(port: port).send(method, target, bytes: bytes, headers: headers)
  }
}

import Foundation
import MarqueeJSON
import Testing

/// A `marquee-test-device` process, and the network between it and the server. The network moves only when the test
/// moves it, one step at a time, so that a seed decides what happens in between.
final class SimulatedDevice {
  enum Phase {
    case idle
    /// A sync is running, and has yet to send its next request or to end.
    case syncing
    case holdingRequest(Int32, [UInt8])
    case holdingAnswer(Int32, Answer)
  }

  let user: String
  let resources: [String]
  let referenced: [String]
  var phase = Phase.idle
  /// The token and the body of its latest request.
  private(set) var token = ""
  private(set) var lastBody = ""
  /// How its latest sync or sign-in ended.
  private(set) var outcome = JSONValue.null

  private let folder = TemporaryFolder()
  private let listener: LoopbackListener
  private var program: Program?
  private var input: Int32 = -1
  private var output: Int32 = -1
  private var unread: [UInt8] = []
  private var hasEnded = false

  init(user: String, keeping resources: [String], referenced: [String]) throws {
    self.user = user
    self.resources = resources
    self.referenced = referenced
    listener = try LoopbackListener()
    for name in ["input", "output"] { mkfifo(folder[name], 0o600) }
    try start()
  }

  deinit { stop() }

  /// What its live queries have shown, across all its lives. Each line is a resource and its marks.
  var shown: [[Substring]] {
    String(decoding: folder.read("live"), as: UTF8.self).split(separator: "\n").map { $0.split(separator: " ") }
  }

  // MARK: The process

  private func start() throws {
    input = open(folder["input"], O_RDWR | O_CLOEXEC)
    output = open(folder["output"], O_RDWR | O_CLOEXEC)
    let binary =
      ProcessInfo.processInfo.environment["MARQUEE_TEST_DEVICE"] ?? Environment.products + "/marquee-test-device"
    program = try Program([
      "sh", "-c", #"cd "$1" && shift && exec "$@" <input >output"#, "launcher", folder.path, binary,
      "http://127.0.0.1:\(listener.port)", folder["copy.db"], resources.joined(separator: ","),
      referenced.joined(separator: ","),
      folder["live"],
    ])
  }

  private func stop() {
    program?.stop(with: SIGKILL)
    for descriptor in [input, output] { close(descriptor) }
    hangUp()
  }

  func killAndRestart() throws {
    try #require(program?.isRunning == true, "The device has crashed: \(program?.log ?? "")")
    stop()
    while listener.hasConnection { close(accept(listener.descriptor, nil, nil)) }
    unread = []
    hasEnded = false
    phase = .idle
    try start()
  }

  // MARK: Commands

  func send(_ command: JSONValue) {
    program?.signal(SIGCONT)
    let line = command.bytes + [0x0A]
    write(input, line, line.count)
  }

  /// Sends a command that needs no network, and waits for its answer.
  @discardableResult
  func ask(_ command: JSONValue) throws -> JSONValue {
    send(command)
    defer { pauseIfHeld() }
    while true { if let answer = try readLine() { return answer } }
  }

  func get(_ target: String) throws -> [JSONValue] {
    let answer = try ask(["action": "get", "target": .string(target)])
    return try #require(answer.at("value.data").array, "\(target): \(answer.text)")
  }

  func begin(_ command: JSONValue) {
    send(command)
    phase = .syncing
  }

  /// Returns `nil` for the line that ends a sync.
  private func readLine() throws -> JSONValue? {
    while !unread.contains(0x0A) {
      try wait(for: [output])
      var piece = [UInt8](repeating: 0, count: 65536)
      unread += piece[..<max(0, read(output, &piece, piece.count))]
    }
    let line = Array(unread.prefix { $0 != 0x0A })
    unread.removeFirst(line.count + 1)
    let answer = try JSONParser.parse(line)
    guard answer["isDone"] == true else { return answer }
    outcome = answer
    hasEnded = true
    return nil
  }

  private func wait(for descriptors: [Int32]) throws {
    var watched = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    for _ in 0..<120 where program?.isRunning == true { if poll(&watched, nfds_t(watched.count), 1000) > 0 { return } }
    let status = program?.stop(with: SIGKILL) ?? 0
    try #require(Bool(false), "The device has crashed or hangs, and ended with \(status): \(program?.log ?? "")")
  }

  // MARK: The network

  /// Waits until the running sync has sent a request or has ended.
  func awaitRequestOrEnd() throws {
    while !hasEnded {
      if !unread.contains(0x0A) { try wait(for: [output, listener.descriptor]) }
      guard !unread.contains(0x0A), listener.hasConnection else {
        _ = try readLine()
        continue
      }
      let peer = accept(listener.descriptor, nil, nil)
      let (head, body) = LoopbackListener.request(from: peer)
      lastBody = String(decoding: body, as: UTF8.self)
      token = head.firstMatch(of: /Bearer (\S+)/).map { String($0.1) } ?? token
      phase = .holdingRequest(peer, Array(head.utf8) + body)
      return pauseIfHeld()
    }
    hasEnded = false
    phase = .idle
  }

  /// On Linux, URLSession keeps a core busy while it waits on a new connection.
  private func pauseIfHeld() {
    switch phase {
    case .holdingRequest, .holdingAnswer: program?.signal(SIGSTOP)
    case .idle, .syncing: break
    }
  }

  func deliverAnswer() {
    guard case .holdingAnswer(let peer, let answer) = phase else { return }
    program?.signal(SIGCONT)
    let bytes = answer.closingResponse
    Foundation.send(peer, bytes, bytes.count, Int32(MSG_NOSIGNAL))
    hangUp()
  }

  /// Ends the connection of the request or the answer that is held.
  func hangUp() {
    switch phase {
    case .holdingRequest(let peer, _), .holdingAnswer(let peer, _):
      shutdown(peer, Int32(SHUT_RDWR))
      close(peer)
      program?.signal(SIGCONT)
      phase = .syncing
    case .idle, .syncing: break
    }
  }
}

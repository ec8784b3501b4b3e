import Foundation
import MarqueeBudgets
import MarqueeHTTP

/// One thread that serves many connections.
///
/// Unchecked because all state but `posted` and `tasksForWakeUp`, which `lock` guards, is touched on the loop's own thread alone.
final class EventLoop: @unchecked Sendable {
  /// How long an answer may wait for others to leave with. Sent together, they wake a local client or proxy once
  /// rather than once each, and a wake-up costs more than a read by id.
  private static let answerDelay = Duration.microseconds(300)
  private static let mostTasksForWakeUp = 8

  let context: ServerContext
  let poller: Poller
  /// Shared by the loop's connections, so that an idle one holds no buffer.
  var readBuffer = [UInt8](repeating: 0, count: 64 * 1024)
  /// The time of the latest wake-up, or of the latest answers since.
  private(set) var now = Instant.now
  private(set) var date = HTTPDate()

  private let lock = NSLock()
  private var posted: [@Sendable () -> Void] = []
  private var tasksForWakeUp = 1
  /// How many requests other threads are working on.
  var awaitedAnswers = 0
  private var connections: [Int32: Connection] = [:]
  private var unsettled: [Connection] = []
  private var listener: Listener?
  private var siblings: [EventLoop] = []
  private var acceptedCount = 0
  private var stopDeadline: Instant?

  var isStopping: Bool { stopDeadline != nil }

  init(context: ServerContext) throws(SocketError) {
    self.context = context
    poller = try Poller()
  }

  /// Makes this the loop that accepts connections and deals them out in turn. Call it before `run`.
  func accept(from listener: Listener, for loops: [EventLoop]) {
    self.listener = listener
    siblings = loops
    _ = poller.add(listener.descriptor)
  }

  /// Runs `task` on the loop's thread. May be called from any.
  func post(_ task: @escaping @Sendable () -> Void) {
    let mustWake = lock.withLock {
      posted.append(task)
      return posted.count == tasksForWakeUp
    }
    if mustWake { poller.wake() }
  }

  /// Returns how long to wait for events. While many answers are awaited, several of them share a wake-up and leave
  /// together, and none waits longer than a millisecond for the others.
  private func prepareToWait() -> Int32 {
    let wanted = max(1, min(Self.mostTasksForWakeUp, awaitedAnswers / 4))
    return lock.withLock {
      tasksForWakeUp = wanted
      return posted.count >= wanted ? 0 : wanted > 1 ? 1 : 250
    }
  }

  func run() {
    var nextSweep = now
    while stopDeadline.map({ now < $0 && !connections.isEmpty }) ?? true {
      let count = poller.wait(milliseconds: prepareToWait())
      now = .now
      date.refresh()
      for index in 0..<count {
        guard let (descriptor, readiness) = poller.event(at: index) else { continue }
        if descriptor == listener?.descriptor { acceptWaiting() }
        guard let connection = connections[descriptor] else { continue }
        connection.handle(readiness)
        unsettled.append(connection)
        if .now > now + Self.answerDelay { settleConnections() }
      }
      settleConnections()
      runPostedTasks()
      if now >= nextSweep {
        sweep()
        nextSweep = now + .milliseconds(200)
      }
    }
    for connection in connections.values { connection.close() }
  }

  private func settleConnections() {
    for connection in unsettled { connection.settle() }
    unsettled.removeAll(keepingCapacity: true)
    now = .now
  }

  func beginStop() {
    // Clients that connected before the stop are waiting in the backlog, and closing would reset them.
    acceptWaiting(for: [self])
    listener?.close()
    listener = nil
    siblings = []
    stopDeadline = now + context.limits.stopTimeout
    for connection in connections.values {
      connection.handle(.readable)
      connection.settle()
    }
  }

  func remove(_ descriptor: Int32) {
    connections[descriptor] = nil
    context.connectionCount.subtract(1, ordering: .relaxed)
  }

  private func runPostedTasks() {
    let tasks = lock.withLock {
      defer { posted = [] }
      return posted
    }
    for task in tasks { task() }
  }

  private func sweep() {
    for connection in connections.values { connection.enforceTimeouts() }
    if let listener { poller.watch(listener.descriptor, for: .readable) }
  }

  private func acceptWaiting(for loops: [EventLoop]? = nil) {
    guard let listener else { return }
    let loops = loops ?? siblings
    for _ in 0..<256 {
      switch listener.accept() {
      case .nobody: return
      case .outOfDescriptors:
        // The listener stays readable, so it rests until the next sweep rather than spin.
        poller.watch(listener.descriptor, for: [])
        for loop in loops { loop.post { loop.closeLongestIdle() } }
        return
      case .socket(let socket):
        acceptedCount += 1
        let loop = loops[acceptedCount % loops.count]
        if loop === self { adopt(socket) } else { loop.post { loop.adopt(socket) } }
      }
    }
  }

  private func adopt(_ socket: Socket) {
    let tls = context.tls?.session(on: socket)
    guard (tls == nil) == (context.tls == nil), poller.add(socket.descriptor) else { return socket.close() }
    let isOverLimit = context.connectionCount.add(1, ordering: .relaxed).newValue > context.limits.connections
    let isRefused = isOverLimit && !closeLongestIdle()
    let connection = Connection(socket: socket, tls: tls, loop: self)
    connections[socket.descriptor] = connection
    if isRefused, tls != nil {
      connection.close()
    } else if isRefused {
      connection.turnAway(
        Refusal(.overloaded, "All \(context.limits.connections) connections are busy. Try again shortly."))
    }
  }

  /// Makes room for newcomers, a hundredth of the connections at a time so that the search is not repeated for each.
  @discardableResult
  private func closeLongestIdle() -> Bool {
    let idle = connections.values.filter(\.isIdle).sorted { $0.lastProgress < $1.lastProgress }
    for connection in idle.prefix(connections.count / 100 + 1) {
      // A request may have arrived that the loop has not come to yet.
      connection.handle(.readable)
      if connection.isIdle { connection.close() } else { connection.settle() }
    }
    return !idle.isEmpty
  }
}

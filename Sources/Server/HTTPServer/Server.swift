import Foundation
import MarqueeBudgets
import MarqueeHTTP
import Synchronization

/// An HTTP/1.1 server: an event loop a core, and a pool of workers for what would block them.
package final class Server: Sendable {
  package let port: Int
  private let loops: [EventLoop]
  private let context: ServerContext
  private let running = DispatchGroup()

  /// Starts to serve. Port 0 picks a free one.
  package init(
    host: String, port: Int, responder: any Responder, limits: ServerLimits = ServerLimits(), tls: TLSIdentity? = nil
  ) throws {
    Allocator.configure()
    let listener = try Listener(host: host, port: port)
    let context = ServerContext(responder: responder, limits: limits, tls: tls, isLoopback: listener.isLoopback)
    self.port = listener.port
    self.context = context
    loops = try (0..<CoreCount.available).map { _ in try EventLoop(context: context) }
    loops[0].accept(from: listener, for: loops)
    for loop in loops { running.runOnThread { loop.run() } }
  }

  package var connectionCount: Int { context.connectionCount.load(ordering: .relaxed) }

  package var requestMemoryUsed: Int { context.requestMemory.usedBytes }
  package var answerMemoryUsed: Int { context.answerMemory.usedBytes }

  /// Stops accepting, and returns when the requests under way are answered or `stopTimeout` has passed.
  package func stop() {
    for loop in loops { loop.post { loop.beginStop() } }
    running.wait()
    context.workers.stop()
    context.heavyWorker.stop()
  }
}

/// What the event loops share.
final class ServerContext: Sendable {
  let responder: any Responder
  let limits: ServerLimits
  let tls: TLSIdentity?
  let isLoopback: Bool
  let workers: WorkerPool
  /// A thread's heap stays about as large as it has once been, so only one thread does the work that fills a heap.
  let heavyWorker: WorkerPool
  let connectionCount = Atomic(0)
  let requestMemory: MemoryBudget
  let answerMemory: MemoryBudget

  init(responder: any Responder, limits: ServerLimits, tls: TLSIdentity?, isLoopback: Bool) {
    self.responder = responder
    self.limits = limits
    self.tls = tls
    self.isLoopback = isLoopback
    requestMemory = MemoryBudget(bytes: limits.requestMemory)
    answerMemory = MemoryBudget(bytes: limits.answerMemory)
    heavyWorker = WorkerPool(threads: 1, queueLimit: limits.queuedJobs)
    workers = WorkerPool(threads: limits.workers, queueLimit: limits.queuedJobs)
  }

  /// Follows a reply to its response, and calls `finish` on whichever thread has it.
  func resolve(_ reply: Reply, answering head: RequestHead, finish: @escaping @Sendable (Response) -> Void) {
    switch reply {
    case .ready(let response): finish(response)
    case .deferred(let start): start { self.resolve($0, answering: head, finish: finish) }
    case .offloaded(let workload, let work):
      let (pool, queue) = workload == .heavy ? (heavyWorker, Workload.long) : (workers, workload)
      if pool.submit(queue, { self.resolve(work($0), answering: head, finish: finish) }) { return }
      let refusal = Refusal(.overloaded, "Too many slow requests are waiting. Try again shortly.")
      finish(responder.response(to: refusal, answering: head))
    }
  }
}

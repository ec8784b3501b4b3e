import Foundation
import MarqueeBudgets

/// Carries a streamed body from the thread that produces it to the event loop that sends it, with back-pressure.
///
/// Unchecked because `condition` guards every stored property.
package final class BodyPipe: @unchecked Sendable {
  package enum Piece: Equatable {
    case bytes([UInt8])
    /// Nothing yet; the consumer's `wake` is called when there is.
    case pending
    case end
    /// The producer failed, so the body must not look complete.
    case broken
  }

  /// The client has gone.
  package struct Cancelled: Error {}

  private static let capacity = 128 * 1024

  private let condition = NSCondition()
  private let onRoom: @Sendable () -> Void
  private let revocation: Cancellation?
  private let memory: Reservation
  private var buffer: [UInt8] = []
  private var ending: Piece?
  private var cancelled = false
  private var wake: (@Sendable () -> Void)?

  /// - Parameters:
  ///   - revocation: Set when the client may no longer receive the body.
  ///   - budget: Where `offer` reserves memory.
  ///   - onRoom: Called when a full pipe has been emptied, or the client has gone.
  package init(
    revocation: Cancellation? = nil, budget: MemoryBudget = .unlimited, onRoom: @escaping @Sendable () -> Void = {}
  ) {
    self.revocation = revocation
    memory = Reservation(in: budget)
    self.onRoom = onRoom
  }

  package var isRevoked: Bool { revocation?.isCancelled == true }
  package var isCancelled: Bool { isRevoked || condition.withLock { cancelled } }
  package var isClosed: Bool { condition.withLock { ending != nil } }

  /// Whether `write` would return without waiting.
  package var hasRoom: Bool { condition.withLock { buffer.count < Self.capacity } }

  /// Adds bytes without waiting. Returns `false` if the pipe is full or its budget has no room for them.
  package func offer(_ bytes: [UInt8]) -> Bool {
    let hasMemory = condition.withLock {
      buffer.count < Self.capacity && (try? memory.resize(to: buffer.count + bytes.count)) != nil
    }
    return hasMemory && (try? write(bytes)) != nil
  }

  /// Adds bytes, first waiting while the pipe is full.
  package func write(_ bytes: [UInt8]) throws(Cancelled) {
    condition.lock()
    while buffer.count >= Self.capacity, !cancelled { condition.wait() }
    guard !cancelled else {
      condition.unlock()
      throw Cancelled()
    }
    buffer += bytes
    let wake = wake.take()
    condition.unlock()
    wake?()
  }

  package func close(complete: Bool) {
    let wake = condition.withLock {
      ending = ending ?? (complete ? .end : .broken)
      return self.wake.take()
    }
    wake?()
  }

  /// Takes all that has been written, without waiting.
  package func next(wake: @escaping @Sendable () -> Void) -> Piece {
    let piece: Piece = condition.withLock {
      if isRevoked { return .broken }
      guard buffer.isEmpty else {
        defer { buffer = [] }
        memory.release()
        condition.broadcast()
        return .bytes(buffer)
      }
      if ending == nil { self.wake = wake }
      return ending ?? .pending
    }
    if case .bytes(let bytes) = piece, bytes.count >= Self.capacity { onRoom() }
    return piece
  }

  package func cancel() {
    condition.withLock {
      cancelled = true
      buffer = []
      memory.release()
      wake = nil
      condition.broadcast()
    }
    onRoom()
  }
}

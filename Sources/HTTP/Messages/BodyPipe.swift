import Foundation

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
  private var buffer: [UInt8] = []
  private var ending: Piece?
  private var cancelled = false
  private var wake: (@Sendable () -> Void)?

  /// - Parameter onRoom: Called when a full pipe has been emptied, or the client has gone.
  package init(onRoom: @escaping @Sendable () -> Void = {}) { self.onRoom = onRoom }

  package var isCancelled: Bool { condition.withLock { cancelled } }

  /// Whether `write` would return without waiting.
  package var hasRoom: Bool { condition.withLock { buffer.count < Self.capacity } }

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
      guard buffer.isEmpty else {
        defer { buffer = [] }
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
      wake = nil
      condition.broadcast()
    }
    onRoom()
  }
}

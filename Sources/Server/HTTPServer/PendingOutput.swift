import MarqueeBudgets

/// What a connection has yet to send: some bytes of its own, and perhaps after them a large body, which is not copied.
struct PendingOutput: ~Copyable {
  /// With this much waiting, the connection takes no more requests until the client has caught up.
  private static let fullSize = 64 * 1024

  /// Nothing may be added while there is a large body, which `isFull` ensures.
  var bytes = ByteBuffer(capacity: 0)
  private var largeBody: Bytes?
  /// How far sending has come, in `bytes` or, once those are gone, in `largeBody`.
  private var sentCount = 0

  var isEmpty: Bool { bytes.count == 0 && largeBody == nil }
  var isFull: Bool { bytes.count >= Self.fullSize || largeBody != nil }

  /// The memory that it holds and that no budget has counted yet.
  var uncountedBytes: Int {
    (bytes.count == 0 ? 0 : bytes.capacity) + (largeBody.map { $0.isAccountedFor ? 0 : $0.count } ?? 0)
  }

  /// Leaves out the byte at `index`, which has been sent ahead.
  mutating func removeByte(at index: Int) {
    let start = bytes.end - bytes.count + index
    start.update(from: start + 1, count: bytes.count - index - 1)
    bytes.count -= 1
  }

  mutating func append(body: Bytes) {
    if body.count < Self.fullSize { body.withBuffer { bytes.append($0) } } else { largeBody = body }
  }

  /// Sends as much as the socket takes.
  mutating func send(through write: (UnsafeRawBufferPointer) -> Socket.Transfer) -> Socket.Transfer {
    func writeRest(of buffer: UnsafeBufferPointer<UInt8>, from start: Int) -> Socket.Transfer {
      write(UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: buffer[start...])))
    }
    var outcome = Socket.Transfer.wouldBlock
    if bytes.count > 0 {
      outcome = writeRest(of: bytes.contents, from: sentCount)
      guard case .bytes(let count) = outcome else { return outcome }
      sentCount += count
      guard sentCount == bytes.count else { return outcome }
      if bytes.capacity <= 2048 { bytes.count = 0 } else { bytes = ByteBuffer(capacity: 0) }
      sentCount = 0
    }
    guard let body = largeBody else { return outcome }
    switch body.withBuffer({ [sentCount] in writeRest(of: $0, from: sentCount) }) {
    case .wouldBlock: return outcome
    case .failed, .endOfInput: return .failed
    case .bytes(let count):
      sentCount += count
      if sentCount == body.count {
        largeBody = nil
        sentCount = 0
      }
      return .bytes(count)
    }
  }
}

import Glibc

package struct SocketError: Error, CustomStringConvertible {
  package let description: String

  init(_ action: String, reason: String = String(cString: strerror(errno))) {
    description = "cannot \(action): \(reason)"
  }
}

/// A connected, non-blocking socket.
struct Socket: Sendable {
  enum Transfer {
    case bytes(Int)
    case wouldBlock
    /// The peer will send no more; it may still be reading.
    case endOfInput
    case failed
  }

  let descriptor: Int32
  let peerAddress: String

  func read(into buffer: inout [UInt8]) -> Transfer {
    let count = buffer.withUnsafeMutableBytes { recv(descriptor, $0.baseAddress, $0.count, 0) }
    return count == 0 ? .endOfInput : transfer(count)
  }

  func write(_ bytes: ArraySlice<UInt8>) -> Transfer {
    transfer(bytes.withUnsafeBytes { send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) })
  }

  func endOutput() { shutdown(descriptor, Int32(SHUT_WR)) }

  func close() { Glibc.close(descriptor) }

  private func transfer(_ count: Int) -> Transfer {
    if count >= 0 { return .bytes(count) }
    return errno == EAGAIN || errno == EINTR ? .wouldBlock : .failed
  }
}

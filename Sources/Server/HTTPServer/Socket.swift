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

  func write(_ bytes: UnsafeRawBufferPointer) -> Transfer {
    transfer(send(descriptor, bytes.baseAddress, bytes.count, Int32(MSG_NOSIGNAL)))
  }

  /// Decides whether closing the socket, also by the end of the process, shows the client an error instead of an end.
  func setResetsOnClose(_ resets: Bool) {
    var option = linger(l_onoff: resets ? 1 : 0, l_linger: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &option, socklen_t(MemoryLayout<linger>.size))
  }

  func endOutput() { shutdown(descriptor, Int32(SHUT_WR)) }

  func close() { Glibc.close(descriptor) }

  private func transfer(_ count: Int) -> Transfer {
    if count >= 0 { return .bytes(count) }
    return errno == EAGAIN || errno == EINTR ? .wouldBlock : .failed
  }
}

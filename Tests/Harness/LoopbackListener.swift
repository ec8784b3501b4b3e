import Foundation
import Testing

/// A socket on a free port of the loopback address, for a test that stands between a client and a server.
final class LoopbackListener: Sendable {
  let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
  let port: Int

  init() throws {
    var address = sockaddr_in(
      sin_family: .init(AF_INET), sin_port: 0, sin_addr: .init(s_addr: inet_addr("127.0.0.1")),
      sin_zero: (0, 0, 0, 0, 0, 0, 0, 0))
    var (size, listener) = (socklen_t(MemoryLayout<sockaddr_in>.size), descriptor)
    let isListening = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, size) == 0 && listen(listener, 8) == 0 && getsockname(listener, $0, &size) == 0
      }
    }
    try #require(isListening)
    port = Int(UInt16(bigEndian: address.sin_port))
  }

  deinit { close(descriptor) }

  var hasConnection: Bool {
    var watched = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&watched, 1, 0) > 0
  }

  /// Reads one small request.
  static func request(from peer: Int32) -> (head: String, body: [UInt8]) {
    var (bytes, byte): ([UInt8], UInt8) = ([], 0)
    while !bytes.suffix(4).elementsEqual("\r\n\r\n".utf8), recv(peer, &byte, 1, 0) == 1 { bytes.append(byte) }
    let head = String(decoding: bytes, as: UTF8.self)
    var body = [UInt8](repeating: 0, count: head.firstMatch(of: /Content-Length: (\d+)/).flatMap { Int($0.1) } ?? 0)
    if !body.isEmpty { recv(peer, &body, body.count, Int32(MSG_WAITALL)) }
    return (head, body)
  }
}

extension Answer {
  /// The answer as a response after which the connection ends.
  var closingResponse: [UInt8] {
    let fields = headers.fields.map { "\($0.name): \($0.value)\r\n" }.joined()
    return Array("HTTP/1.1 \(status) OK\r\nConnection: close\r\n\(fields)\r\n".utf8) + bytes
  }
}

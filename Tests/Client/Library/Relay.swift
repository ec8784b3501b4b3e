import Foundation
import Synchronization
import Testing

/// Passes small requests on to a server on loopback, one for each connection, and decides what becomes of each answer.
final class Relay: Sendable {
  enum Fate {
    case passing, dropping
    case replacing(String)
  }

  private final class Counter: Sendable {
    let value = Atomic(0)
  }

  let port: Int
  private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
  private let requests = Counter()

  /// - Parameter fate: Is asked once the server has answered, with the number of the request, from 0.
  init(to serverPort: Int, fate: @escaping @Sendable (Int) -> Fate) throws {
    var address = sockaddr_in(
      sin_family: .init(AF_INET), sin_port: 0, sin_addr: .init(s_addr: inet_addr("127.0.0.1")),
      sin_zero: (0, 0, 0, 0, 0, 0, 0, 0))
    var (size, listener) = (socklen_t(MemoryLayout<sockaddr_in>.size), listener)
    let isListening = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, size) == 0 && listen(listener, 8) == 0 && getsockname(listener, $0, &size) == 0
      }
    }
    try #require(isListening)
    port = Int(UInt16(bigEndian: address.sin_port))
    Thread.detachNewThread { [listener, requests] in
      defer { close(listener) }
      while case let peer = accept(listener, nil, nil), peer >= 0 {
        let answer = Wire(port: serverPort).send(bytes: Self.request(from: peer)).answer()
        let headers = answer.headers.fields.map { "\($0.name): \($0.value)\r\n" }.joined()
        let reply: [UInt8] =
          switch fate(requests.value.add(1, ordering: .relaxed).oldValue) {
          case .passing:
            Array("HTTP/1.1 \(answer.status) OK\r\nConnection: close\r\n\(headers)\r\n".utf8) + answer.bytes
          case .dropping: []
          case .replacing(let text): Array(text.utf8)
          }
        send(peer, reply, reply.count, Int32(MSG_NOSIGNAL))
        // A process that another test starts may hold a copy of the descriptor, so closing it is not enough.
        shutdown(peer, Int32(SHUT_RDWR))
        close(peer)
      }
    }
  }

  deinit { shutdown(listener, Int32(SHUT_RDWR)) }

  var requestCount: Int { requests.value.load(ordering: .relaxed) }

  private static func request(from peer: Int32) -> [UInt8] {
    var (bytes, byte): ([UInt8], UInt8) = ([], 0)
    while !bytes.suffix(4).elementsEqual("\r\n\r\n".utf8), recv(peer, &byte, 1, 0) == 1 { bytes.append(byte) }
    let length = String(decoding: bytes, as: UTF8.self).firstMatch(of: /Content-Length: (\d+)/).flatMap { Int($0.1) }
    for _ in 0..<(length ?? 0) where recv(peer, &byte, 1, 0) == 1 { bytes.append(byte) }
    return bytes
  }
}

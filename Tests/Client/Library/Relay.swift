import Foundation
import Synchronization
import Testing

/// Passes small requests on to a server on loopback, one for each connection, and decides what becomes of each answer.
final class Relay: Sendable {
  enum Fate {
    case passing, dropping
    case replacing(String)
  }

  private final class Log: Sendable {
    let heads = Mutex<[String]>([])
  }

  let port: Int
  private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
  private let requests = Log()

  /// - Parameters:
  ///   - basePath: A path under which it serves the server, as a proxy may. Other paths get the server's 404.
  ///   - fate: Is asked once the server has answered, with the number of the request, from 0.
  init(to serverPort: Int, basePath: String = "", fate: @escaping @Sendable (Int) -> Fate) throws {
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
        let request = Self.request(from: peer)
        let number = requests.heads.withLock { heads in
          heads.append(request.head)
          return heads.count - 1
        }
        let head =
          request.head.contains(" \(basePath)/")
          ? request.head.replacing(" \(basePath)/", with: " /", maxReplacements: 1)
          : request.head.replacing(" /", with: " /elsewhere/", maxReplacements: 1)
        let answer = Wire(port: serverPort).send(bytes: Array(head.utf8) + request.body).answer()
        let headers = answer.headers.fields.map { "\($0.name): \($0.value)\r\n" }.joined()
        let reply: [UInt8] =
          switch fate(number) {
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

  var requestCount: Int { heads.count }
  /// Each request's line and headers.
  var heads: [String] { requests.heads.withLock { $0 } }

  private static func request(from peer: Int32) -> (head: String, body: [UInt8]) {
    var (bytes, byte): ([UInt8], UInt8) = ([], 0)
    while !bytes.suffix(4).elementsEqual("\r\n\r\n".utf8), recv(peer, &byte, 1, 0) == 1 { bytes.append(byte) }
    let head = String(decoding: bytes, as: UTF8.self)
    bytes = []
    let length = head.firstMatch(of: /Content-Length: (\d+)/).flatMap { Int($0.1) }
    for _ in 0..<(length ?? 0) where recv(peer, &byte, 1, 0) == 1 { bytes.append(byte) }
    return (head, bytes)
  }
}

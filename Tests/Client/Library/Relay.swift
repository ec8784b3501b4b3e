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

  private let listener: LoopbackListener
  private let requests = Log()

  /// - Parameters:
  ///   - basePath: A path under which it serves the server, as a proxy may. Other paths get the server's 404.
  ///   - fate: Is asked once the server has answered, with the number of the request, from 0.
  init(to serverPort: Int, basePath: String = "", fate: @escaping @Sendable (Int) -> Fate) throws {
    listener = try LoopbackListener()
    Thread.detachNewThread { [listener, requests] in
      while case let peer = accept(listener.descriptor, nil, nil), peer >= 0 {
        let request = LoopbackListener.request(from: peer)
        let number = requests.heads.withLock { heads in
          heads.append(request.head)
          return heads.count - 1
        }
        let head =
          request.head.contains(" \(basePath)/")
          ? request.head.replacing(" \(basePath)/", with: " /", maxReplacements: 1)
          : request.head.replacing(" /", with: " /elsewhere/", maxReplacements: 1)
        let answer = Wire(port: serverPort).send(bytes: Array(head.utf8) + request.body).answer()

        let reply: [UInt8] =
          switch fate(number) {
          case .passing:
            answer.closingResponse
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

  deinit { shutdown(listener.descriptor, Int32(SHUT_RDWR)) }

  var port: Int { listener.port }

  var requestCount: Int { heads.count }
  /// Each request's line and headers.
  var heads: [String] { requests.heads.withLock { $0 } }

}

import Budgets
import Foundation

package struct RequestHead: Equatable, Sendable {
  package enum Version: Sendable { case http10, http11 }

  package var method: Method
  /// The path and the query as they were sent, still percent-encoded.
  package var path: String
  package var query: String
  package var version: Version
  package var headers: Headers

  package init(method: Method, target: String, version: Version = .http11, headers: Headers = [:]) {
    let mark = target.utf8.firstIndex(of: UInt8(ascii: "?"))
    path = mark.map { String(decoding: target.utf8[..<$0], as: UTF8.self) } ?? target
    query = mark.map { String(decoding: target.utf8[$0...].dropFirst(), as: UTF8.self) } ?? ""
    self.method = method
    self.version = version
    self.headers = headers
  }

  package var target: String { query.isEmpty ? path : "\(path)?\(query)" }

  package var wantsKeepAlive: Bool {
    let options = headers.tokens("Connection")
    return !options.contains("close") && (version == .http11 || options.contains("keep-alive"))
  }

  /// Whether the client waits for `100 Continue` before it sends the body.
  package var expectsContinue: Bool { version == .http11 && headers["Expect"] != nil }
}

/// Where a request comes from.
package struct Peer: Sendable {
  package let address: String
  /// Whether the server listens on a loopback address, which only this machine can reach.
  package let reachedLoopback: Bool

  package init(address: String, reachedLoopback: Bool) {
    self.address = address
    self.reachedLoopback = reachedLoopback
  }
}

/// What a request may take of the server. A connection serves one request at a time, so its requests share one.
package final class Allowance: Sendable {
  /// The memory of the request's body. The responder adds what it decodes, and the server releases it with the answer.
  package let bodyMemory: Reservation
  /// The budget for answers that are being built or sent.
  package let answerMemory: MemoryBudget
  /// Set when the client has gone.
  package let cancellation = Cancellation()

  package init(bodies: MemoryBudget = .unlimited, answers: MemoryBudget = .unlimited) {
    bodyMemory = Reservation(in: bodies)
    answerMemory = answers
  }
}

package struct Request: Sendable {
  package var head: RequestHead
  package let peer: Peer
  package let allowance: Allowance
  package var body = Bytes.empty
  /// The body, if the responder asked for it on disk. The file has no name, and is gone once it is released.
  package var spool: FileHandle?
  /// Whether the responder has seen the head already, when it was asked for the body's intake.
  package var hasPassedIntake = false

  package init(head: RequestHead, from peer: Peer, allowance: Allowance) {
    self.head = head
    self.peer = peer
    self.allowance = allowance
  }
}

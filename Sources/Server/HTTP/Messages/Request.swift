import Foundation
import MarqueeBudgets

/// A class, like `Request`, so that handing it on copies nothing.
package final class RequestHead: Equatable, Sendable {
  package enum Version: Sendable { case http10, http11 }

  package let method: Method
  /// The path and the query as they were sent, still percent-encoded.
  package let path: String
  package let query: String
  package let version: Version
  package let headers: Headers

  package init(method: Method, path: String, query: String, version: Version = .http11, headers: Headers) {
    self.method = method
    self.path = path
    self.query = query
    self.version = version
    self.headers = headers
  }

  package convenience init(method: Method, target: String, version: Version = .http11, headers: Headers = [:]) {
    let line = RequestLine(method: method, target: Array(target.utf8)[...], version: version)
    self.init(line, headers: headers)
  }

  convenience init(_ line: RequestLine, headers: Headers) {
    self.init(method: line.method, path: line.path, query: line.query, version: line.version, headers: headers)
  }

  package static func == (left: RequestHead, right: RequestHead) -> Bool {
    (left.method, left.path, left.query, left.version, left.headers)
      == (right.method, right.path, right.query, right.version, right.headers)
  }

  package var target: String { query.isEmpty ? path : "\(path)?\(query)" }

  package var wantsKeepAlive: Bool {
    guard headers["Connection"] != nil else { return version == .http11 }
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

package final class Request: Sendable {
  package let head: RequestHead
  package let peer: Peer
  package let allowance: Allowance
  package let body: Bytes
  /// The body, if the responder asked for it on disk. The file has no name, and is gone once it is released.
  package let spool: FileHandle?
  /// Whether the responder has seen the head already, when it was asked for the body's intake.
  package let hasPassedIntake: Bool

  /// - Parameter body: `nil` if none was announced, so that there was no intake.
  package init(head: RequestHead, from peer: Peer, allowance: Allowance, body: Bytes? = nil, spool: FileHandle? = nil) {
    self.head = head
    self.peer = peer
    self.allowance = allowance
    self.body = body ?? .empty
    self.spool = spool
    hasPassedIntake = body != nil
  }
}

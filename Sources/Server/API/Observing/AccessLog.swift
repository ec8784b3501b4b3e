import Foundation
import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel

/// A line for each request, written from a thread of its own so that a stalled reader of the log stalls no request.
///
/// Unchecked because `condition` guards every mutable property.
package final class AccessLog: @unchecked Sendable {
  private static let bufferLimit = 4 << 20

  private let isReadable: Bool
  private let write: @Sendable ([UInt8]) -> Void
  private let condition = NSCondition()
  private let running = DispatchGroup()
  private var buffer: [UInt8] = []
  private var droppedCount = 0
  private var isClosed = false

  /// - Parameter isReadable: Lines for people, not JSON.
  package init(isReadable: Bool, write: @escaping @Sendable ([UInt8]) -> Void) {
    self.isReadable = isReadable
    self.write = write
    running.runOnThread { [self] in
      while let lines = nextLines() {
        write(lines)
        Thread.sleep(forTimeInterval: 0.01)
      }
    }
  }

  /// Writes what is left, unless that takes over a second.
  package func close() {
    condition.withLock {
      isClosed = true
      condition.signal()
    }
    _ = running.wait(timeout: .now() + 1)
  }

  func add(_ exchange: Exchange, from client: String?) {
    let line = line(for: exchange, from: client ?? exchange.peer.address)
    condition.withLock {
      if buffer.isEmpty { condition.signal() }
      if buffer.count < Self.bufferLimit { buffer += line } else { droppedCount += 1 }
    }
  }

  private func nextLines() -> [UInt8]? {
    condition.withLock {
      while buffer.isEmpty, !isClosed { condition.wait() }
      if droppedCount > 0 {
        let message = "the log was read too slowly, and \(droppedCount) lines were dropped"
        buffer += ((isReadable ? message : (["warning": .string(message)] as JSONValue).text) + "\n").utf8
      }
      defer { (buffer, droppedCount) = ([], 0) }
      return buffer.isEmpty ? nil : buffer
    }
  }

  private func line(for exchange: Exchange, from client: String) -> [UInt8] {
    let request = exchange.request
    let response = exchange.response
    // A query that no route accepted could hold anything, such as a key put there by mistake.
    let isAccepted =
      response.status.rawValue < 400 && request?.method != .options && request?.path.hasPrefix("/v1/") == true
    // The query of a signed-in user tells what they keep and look for.
    let hasSession = request?.headers["Authorization"]?.contains(Token.sessionPrefix) == true
    let target = isAccepted && !hasSession ? request?.target : request?.path
    let milliseconds = (exchange.duration / .microseconds(10)).rounded() / 100
    let time = Timestamp.text(Timestamp.now)
    let id = response.headers[RequestIDs.header]
    guard !isReadable else {
      return Array(
        "\(time) \(client) \(request?.method.name ?? "-") \(target ?? "-") \(response.status.rawValue) \(milliseconds) ms \(id ?? "")\n"
          .utf8)
    }
    var json = JSONWriter()
    json.beginObject()
    json.member("time", .string(time))
    json.member("client", .string(client))
    json.member("method", JSONValue(request?.method.name))
    json.member("path", JSONValue(target))
    json.member("status", JSONValue(response.status.rawValue))
    json.member("bytes", JSONValue(response.bytes?.count))
    json.member("milliseconds", .number(JSONNumber(milliseconds)))
    json.member("requestId", JSONValue(id))
    json.endObject()
    json.endLine()
    return json.bytes
  }
}

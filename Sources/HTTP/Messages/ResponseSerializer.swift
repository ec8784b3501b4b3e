/// Turns responses into bytes (RFC 9112). It does no I/O.
package enum ResponseSerializer {
  package enum Persistence: Sendable {
    case keepAlive, close
  }

  package static let continueLine = Array("HTTP/1.1 100 Continue\r\n\r\n".utf8)
  package static let lastChunk = Array("0\r\n\r\n".utf8)

  /// Writes the status line and the headers.
  ///
  /// A stream is chunked for HTTP/1.1. For HTTP/1.0 it ends with the connection, which the caller must close.
  package static func writeHead(
    of response: Response, answering request: RequestHead?, persistence: Persistence, date: String,
    into output: inout [UInt8]
  ) {
    let isOldClient = request?.version == .http10
    output.reserveCapacity(output.isEmpty ? 512 + min(response.bytes?.count ?? 0, 64 * 1024) : 0)
    func put(_ text: String) { text.utf8.span.withUnsafeBufferPointer { output += $0 } }
    func field(_ name: String, _ value: String) {
      put(name)
      put(": ")
      put(value)
      put("\r\n")
    }
    put(
      response.status == .ok
        ? "HTTP/1.1 200 OK\r\n" : "HTTP/1.1 \(response.status.rawValue) \(response.status.reason)\r\n")
    field("Date", date)
    for header in response.headers.fields { field(header.name, header.value) }
    switch response.body {
    case .bytes(let body) where response.status.allowsBody: field("Content-Length", String(body.count))
    case .stream where !isOldClient: field("Transfer-Encoding", "chunked")
    case .bytes, .stream: break
    }
    if persistence == .close { field("Connection", "close") } else if isOldClient { field("Connection", "keep-alive") }
    put("\r\n")
  }

  package static func writeChunk(_ bytes: [UInt8], into output: inout [UInt8]) {
    output += "\(String(bytes.count, radix: 16))\r\n".utf8
    output += bytes
    output += "\r\n".utf8
  }
}

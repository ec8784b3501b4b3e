import MarqueeBudgets

/// Turns responses into bytes (RFC 9112). It does no I/O.
package enum ResponseSerializer {
  package enum Persistence: Sendable {
    case keepAlive, close
  }

  package static let continueLine = "HTTP/1.1 100 Continue\r\n\r\n"
  package static let lastChunk = "0\r\n\r\n"

  /// Writes the status line and the headers.
  ///
  /// A stream is chunked for HTTP/1.1. For HTTP/1.0 it ends with the connection, which the caller must close.
  package static func writeHead(
    of response: Response, answering request: RequestHead?, persistence: Persistence, date: String,
    into output: inout ByteBuffer
  ) {
    let isOldClient = request?.version == .http10
    output.makeRoom(for: 512 + min(response.bytes?.count ?? 0, 64 * 1024))
    func put(_ text: StaticString) {
      output.append(UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }
    func field(_ name: String, _ value: String) {
      output.append(name)
      put(": ")
      output.append(value)
      put("\r\n")
    }
    if response.status == .ok {
      put("HTTP/1.1 200 OK")
    } else {
      output.append("HTTP/1.1 \(response.status.rawValue) \(response.status.reason)")
    }
    put("\r\nDate: ")
    output.append(date)
    put("\r\n")
    for header in response.headers.fields { field(header.name, header.value) }
    switch response.body {
    case .bytes(let body) where response.status.allowsBody:
      put("Content-Length: ")
      output.append(decimal: body.count)
      put("\r\n")
    case .stream where !isOldClient: field("Transfer-Encoding", "chunked")
    case .bytes, .stream: break
    }
    if persistence == .close { field("Connection", "close") } else if isOldClient { field("Connection", "keep-alive") }
    put("\r\n")
  }

  package static func writeChunk(_ bytes: [UInt8], into output: inout ByteBuffer) {
    output.append("\(String(bytes.count, radix: 16))\r\n")
    output.append(bytes)
    output.append("\r\n")
  }
}

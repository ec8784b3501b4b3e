import Foundation
import MarqueeHTTP

/// A blocking connection to a server on loopback, for tests that care about the bytes.
final class Wire {
  private let descriptor: Int32
  private var buffer: [UInt8] = []
  private(set) var isConnected = false

  init(port: Int, isIPv6: Bool = false, receiveBuffer: Int32? = nil) {
    descriptor = socket(isIPv6 ? AF_INET6 : AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    var timeout = timeval(tv_sec: 60, tv_usec: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &timeout, socklen_t(MemoryLayout<timeval>.size))
    if var size = receiveBuffer { setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &size, 4) }
    var list: UnsafeMutablePointer<addrinfo>?
    guard getaddrinfo(isIPv6 ? "::1" : "127.0.0.1", String(port), nil, &list) == 0, let address = list?.pointee else {
      return
    }
    defer { freeaddrinfo(list) }
    isConnected = connect(descriptor, address.ai_addr, address.ai_addrlen) == 0
  }

  deinit { close(descriptor) }

  @discardableResult
  func send(_ text: String) -> Wire { send(bytes: Array(text.utf8)) }

  @discardableResult
  func send(bytes: [UInt8]) -> Wire {
    var rest = bytes[...]
    while !rest.isEmpty,
      case let count = rest.withUnsafeBytes({ Glibc.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }),
      count > 0
    {
      rest.removeFirst(count)
    }
    return self
  }

  @discardableResult
  func request(_ method: String, _ target: String, bytes: [UInt8] = [], headers: Headers = [:]) -> Wire {
    let fields =
      headers.fields.map { "\($0.name): \($0.value)\r\n" }.joined()
      + (bytes.isEmpty ? "" : "Content-Length: \(bytes.count)\r\n")
    return send(
      bytes: Array("\(method) \(target.replacing(" ", with: "%20")) HTTP/1.1\r\nHost: localhost\r\n\(fields)\r\n".utf8)
        + bytes)
  }

  func endOutput() { shutdown(descriptor, Int32(SHUT_WR)) }

  /// The status is 0 when the connection ends before the whole answer has come.
  func answer(hasBody: Bool = true) -> Answer {
    let nothing = Answer(status: 0, headers: [:], bytes: [])
    guard let status = line().flatMap({ Int($0.dropFirst(9).prefix(3)) }) else { return nothing }
    var headers: Headers = [:]
    while true {
      guard let field = line() else { return nothing }
      guard let colon = field.firstIndex(of: ":") else { break }
      headers.append(String(field[..<colon]), String(field[colon...].dropFirst(2)))
    }
    var body: [UInt8] = []
    if hasBody, headers["Transfer-Encoding"] != nil {
      while true {
        guard let piece = chunk() else { return nothing }
        if piece.isEmpty { break }
        body += piece
      }
    } else if hasBody, status >= 200, status != 204, status != 304 {
      guard let whole = headers["Content-Length"].flatMap({ Int($0) }).map(take) ?? rest() else { return nothing }
      body = whole
    }
    return Answer(status: status, headers: headers, bytes: body)
  }

  func chunk() -> [UInt8]? { line().flatMap { Int($0, radix: 16) }.flatMap { take($0 + 2) }.map { $0.dropLast(2) } }

  /// The ids of the next events of a stream whose head has been read.
  func eventIDs(count: Int) -> [Int] {
    var ids: [Int] = []
    while ids.count < count, let piece = chunk(), !piece.isEmpty {
      ids += String(decoding: piece, as: UTF8.self).split(separator: "\n").compactMap {
        $0.hasPrefix("id: ") ? Int($0.dropFirst(4)) : nil
      }
    }
    return ids
  }

  /// Whether the server has sent anything that has not been read yet.
  var hasInput: Bool {
    var watched = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return !buffer.isEmpty || poll(&watched, 1, 0) > 0
  }

  /// Reads to the end of the connection, and tells whether that end was a reset.
  var endsWithReset: Bool {
    errno = 0
    while fill() { buffer = [] }
    return errno == ECONNRESET
  }

  /// Whether the server closes the connection with nothing more to say.
  var isClosedByServer: Bool {
    var byte: UInt8 = 0
    return buffer.isEmpty && (recv(descriptor, &byte, 1, 0) == 0 || errno == ECONNRESET)
  }

  private func rest() -> [UInt8]? {
    while fill() {}
    return take(buffer.count)
  }

  private func line() -> String? {
    while !buffer.contains(0x0A) { guard fill() else { return nil } }
    return buffer.firstIndex(of: 0x0A).flatMap { take($0 + 1) }.map { String(decoding: $0.dropLast(2), as: UTF8.self) }
  }

  private func take(_ count: Int) -> [UInt8]? {
    while buffer.count < count { guard fill() else { return nil } }
    defer { buffer.removeFirst(count) }
    return Array(buffer.prefix(count))
  }

  private func fill() -> Bool {
    let piece = [UInt8](unsafeUninitializedCapacity: 65536) { bytes, count in
      repeat { count = recv(descriptor, bytes.baseAddress, 65536, 0) } while count < 0 && errno == EINTR
      count = max(0, count)
    }
    buffer += piece
    return !piece.isEmpty
  }
}

/// Makes each request on a connection of its own.
struct SocketClient: Client {
  let port: Int

  func send(_ method: String, _ target: String, bytes: [UInt8], headers: Headers) -> Answer {
    Wire(port: port).request(method, target, bytes: bytes, headers: headers).answer(hasBody: method != "HEAD")
  }
}

import Glibc
import MarqueeHTTP

/// A listening TCP socket, IPv4 or IPv6.
struct Listener: Sendable {
  enum Arrival {
    case socket(Socket)
    case nobody
    case outOfDescriptors
  }

  let descriptor: Int32
  let port: Int
  let isLoopback: Bool

  init(host: String, port: Int) throws(SocketError) {
    let action = "listen on \(host) port \(port)"
    var hints = addrinfo()
    hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
    hints.ai_flags = AI_PASSIVE | AI_NUMERICSERV
    var list: UnsafeMutablePointer<addrinfo>?
    let status = getaddrinfo(host, String(port), &hints, &list)
    guard status == 0, let address = list?.pointee else {
      throw SocketError(action, reason: String(cString: gai_strerror(status)))
    }
    defer { freeaddrinfo(list) }

    let descriptor = socket(
      address.ai_family, Int32(SOCK_STREAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue), 0)
    guard descriptor >= 0 else { throw SocketError(action) }
    func set(_ level: Int, _ option: Int32, to value: Int32) {
      var value = value
      setsockopt(descriptor, Int32(level), option, &value, socklen_t(MemoryLayout<Int32>.size))
    }
    set(Int(SOL_SOCKET), SO_REUSEADDR, to: 1)
    // Accepted sockets inherit this one.
    set(IPPROTO_TCP, TCP_NODELAY, to: 1)
    if address.ai_family == AF_INET6 { set(IPPROTO_IPV6, IPV6_V6ONLY, to: 0) }
    guard bind(descriptor, address.ai_addr, address.ai_addrlen) == 0, listen(descriptor, 4096) == 0 else {
      let error = SocketError(action)
      Glibc.close(descriptor)
      throw error
    }
    self.descriptor = descriptor
    let bound = Self.withAddress { getsockname(descriptor, $0, $1) }
    self.port = bound.port
    isLoopback = IPAddress(bound.host)?.isLoopback == true
  }

  func accept() -> Arrival {
    let peer = Self.withAddress { Glibc.accept(descriptor, $0, $1) }
    guard peer.result >= 0 else {
      return [EMFILE, ENFILE, ENOBUFS, ENOMEM].contains(errno) ? .outOfDescriptors : .nobody
    }
    _ = fcntl(peer.result, F_SETFL, O_NONBLOCK)
    _ = fcntl(peer.result, F_SETFD, FD_CLOEXEC)
    return .socket(Socket(descriptor: peer.result, peerAddress: peer.host))
  }

  func close() { Glibc.close(descriptor) }

  /// Makes a call that fills in a socket address, and reads the address if the call succeeds.
  private static func withAddress(
    _ call: (UnsafeMutablePointer<sockaddr>, UnsafeMutablePointer<socklen_t>) -> Int32
  ) -> (result: Int32, host: String, port: Int) {
    var storage = sockaddr_storage()
    var length = socklen_t(MemoryLayout<sockaddr_storage>.size)
    return withUnsafeMutablePointer(to: &storage) { storage in
      storage.withMemoryRebound(to: sockaddr.self, capacity: 1) { address in
        let result = call(address, &length)
        guard result >= 0 else { return (result, "", 0) }
        var host = [UInt8](repeating: 0, count: 64)
        var port = [UInt8](repeating: 0, count: 8)
        getnameinfo(address, length, &host, 64, &port, 8, NI_NUMERICHOST | NI_NUMERICSERV)
        func text(_ bytes: [UInt8]) -> String { String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self) }
        return (result, text(host), Int(text(port)) ?? 0)
      }
    }
  }
}

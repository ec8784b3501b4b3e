import CMarqueeOpenSSL
import Foundation

/// The certificate and key that the server presents. It speaks TLS 1.2 and later.
///
/// Unchecked because `lock` guards `context`.
package final class TLSIdentity: @unchecked Sendable {
  private let certificatePath: String
  private let keyPath: String
  private let lock = NSLock()
  private var context: OpaquePointer?

  package init(certificatePath: String, keyPath: String) throws(SocketError) {
    self.certificatePath = certificatePath
    self.keyPath = keyPath
    // OpenSSL writes with `write`, which would raise the signal when a client has gone.
    signal(SIGPIPE, SIG_IGN)
    try reload()
  }

  deinit { SSL_CTX_free(context) }

  /// Reads the files again, for the connections to come. If they are unusable, the old identity stays.
  package func reload() throws(SocketError) {
    var fresh = SSL_CTX_new(TLS_server_method())
    defer { SSL_CTX_free(fresh) }
    func failure(_ action: String) -> SocketError {
      defer { ERR_clear_error() }
      let reason = ERR_reason_error_string(ERR_peek_error()).map { String(cString: $0) } ?? "it cannot be read"
      return SocketError(action, reason: "\(reason); give a PEM certificate and its key, without a passphrase")
    }
    guard fresh != nil else { throw failure("start TLS") }
    marquee_tls_configure(fresh)
    SSL_CTX_set_default_passwd_cb(fresh) { _, _, _, _ in 0 }
    guard SSL_CTX_use_certificate_chain_file(fresh, certificatePath) == 1 else {
      throw failure("use \(certificatePath)")
    }
    guard SSL_CTX_use_PrivateKey_file(fresh, keyPath, SSL_FILETYPE_PEM) == 1, SSL_CTX_check_private_key(fresh) == 1
    else {
      throw failure("use \(keyPath)")
    }
    lock.withLock { swap(&context, &fresh) }
  }

  func session(on socket: Socket) -> TLSSession? {
    lock.withLock { SSL_new(context) }.map { TLSSession($0, on: socket) }
  }
}

/// TLS over one non-blocking socket. The handshake happens inside the first reads.
final class TLSSession {
  private let handle: OpaquePointer
  /// Whether the last read could not go on until the socket can be written.
  private(set) var readNeedsRoom = false

  fileprivate init(_ handle: OpaquePointer, on socket: Socket) {
    self.handle = handle
    SSL_set_fd(handle, socket.descriptor)
    SSL_set_accept_state(handle)
  }

  deinit { SSL_free(handle) }

  var isEstablished: Bool { SSL_is_init_finished(handle) == 1 }

  /// The buffer must hold a whole record, 16 KiB, so that nothing is left inside OpenSSL where polling cannot see it.
  func read(into buffer: inout [UInt8]) -> Socket.Transfer {
    let result = SSL_read(handle, &buffer, Int32(buffer.count))
    readNeedsRoom = SSL_get_error(handle, result) == SSL_ERROR_WANT_WRITE
    return transfer(result)
  }

  /// Each call to OpenSSL sends one record.
  func write(_ bytes: UnsafeRawBufferPointer) -> Socket.Transfer {
    var sent = 0
    while sent < min(bytes.count, 1 << 20) {
      let rest = UnsafeRawBufferPointer(rebasing: bytes[sent...])
      let outcome = transfer(SSL_write(handle, rest.baseAddress, Int32(clamping: rest.count)))
      guard case .bytes(let count) = outcome else { return sent > 0 ? .bytes(sent) : outcome }
      sent += count
    }
    return .bytes(sent)
  }

  func endOutput() {
    SSL_shutdown(handle)
    ERR_clear_error()
  }

  private func transfer(_ result: Int32) -> Socket.Transfer {
    guard result <= 0 else { return .bytes(Int(result)) }
    // The error queue belongs to the thread, which serves other connections too.
    defer { ERR_clear_error() }
    switch SSL_get_error(handle, result) {
    case SSL_ERROR_WANT_READ, SSL_ERROR_WANT_WRITE: return .wouldBlock
    case SSL_ERROR_ZERO_RETURN: return .endOfInput
    default: return .failed
    }
  }
}

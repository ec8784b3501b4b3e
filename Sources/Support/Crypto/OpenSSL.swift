import CMarqueeOpenSSL

package enum OpenSSL {
  /// Must come before any other use of OpenSSL, including libpq's. Its default exit handler frees state that other
  /// threads may still be using, which can abort a process that is stopping.
  package static func disableExitHandler() { OPENSSL_init_crypto(UInt64(OPENSSL_INIT_NO_ATEXIT), nil) }
}

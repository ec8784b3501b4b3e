import CMarqueeSodium

/// Hashes passwords with Argon2id, at the limits that libsodium recommends for signing in:
/// https://doc.libsodium.org/password_hashing/default_phf
///
///     let hash = try Passwords.hash("correct horse battery")
///     try Passwords.verify("correct horse battery", against: hash)  // true
package enum Passwords {
  /// The memory that each call holds while it runs.
  package static let memoryBytes = Int(crypto_pwhash_memlimit_interactive())
  private static let passes = UInt64(crypto_pwhash_opslimit_interactive())
  /// `sodium_init` picks the fastest code for this processor, and gives a negative number if it fails.
  private static let isReady = sodium_init() >= 0

  /// The hash holds its own salt and limits.
  package static func hash(_ password: String) throws(PasswordFailure) -> String {
    var hash = [CChar](repeating: 0, count: crypto_pwhash_strbytes())
    guard isReady, crypto_pwhash_str(&hash, password, UInt64(password.utf8.count), passes, memoryBytes) == 0 else {
      throw PasswordFailure()
    }
    return String(decoding: hash.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  /// Without a hash it takes just as long, so that the time does not tell whether a user exists.
  package static func verify(_ password: String, against hash: String?) throws(PasswordFailure) -> Bool {
    guard let hash else {
      _ = try Self.hash(password)
      return false
    }
    guard isReady else { throw PasswordFailure() }
    return crypto_pwhash_str_verify(hash, password, UInt64(password.utf8.count)) == 0
  }

  /// Whether the text is a hash with these limits. One with other limits could take any time and memory to verify.
  package static func isHash(_ text: String) -> Bool {
    isReady && !text.utf8.contains(0) && crypto_pwhash_str_needs_rehash(text, passes, memoryBytes) == 0
  }
}

package struct PasswordFailure: Error, CustomStringConvertible {
  package var description: String { "libsodium could not hash a password; the machine may be out of memory" }
}

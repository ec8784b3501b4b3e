import MarqueeBudgets
import MarqueeCrypto
import MarqueeModel

/// A key as the server knows it: by its hash. Keys are long and random, so a fast hash without salt is enough.
package struct APIKey: Sendable {
  package struct FileError: Error, CustomStringConvertible {
    package let description: String
  }

  /// Worded to end a sentence.
  package static let howToMake =
    "make a key with 'marquee key NAME --role admin --keys FILE' and serve with --keys FILE, or set MARQUEE_API_KEY"

  private static let digestPrefix = "sha256:"

  package let name: String
  let role: Role
  let digest: String
  /// Whether it stands for the user `owner`. A key from the keys file has no user.
  private(set) var actsAsOwner = false
  /// Set once the key has been taken out of the keys file.
  var revocation = Cancellation()

  package init(name: String, role: Role, secret: String) throws {
    self.init(name: name, role: role, digest: try SHA256.digest(of: Array(secret.utf8)))
  }

  private init(name: String, role: Role, digest: String) {
    self.name = name
    self.role = role
    self.digest = digest
  }

  /// An admin key that stands for the user `owner`.
  package static func ofOwner(named name: String, secret: String) throws -> APIKey {
    var key = try APIKey(name: name, role: .admin, secret: secret)
    key.actsAsOwner = true
    return key
  }

  package static func makeSecret() throws -> String { try Token(prefix: "mq_").text }

  package static func isValid(name: String) -> Bool {
    (1...64).contains(name.utf8.count)
      && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "._@-".contains($0)) }
  }

  /// The key's line in a keys file.
  package var line: String { "\(name) \(role.rawValue) \(Self.digestPrefix)\(digest)\n" }

  /// Reads a keys file, in which blank lines and those that start with `#` are passed over.
  package static func list(from text: String) throws(FileError) -> [APIKey] {
    var keys: [APIKey] = []
    for (index, line) in text.parts(separatedBy: "\n").enumerated() {
      let words = line.split { $0.isWhitespace || $0 == "\u{FEFF}" }.map(String.init)
      guard let name = words.first, !name.hasPrefix("#") else { continue }
      let digest = words.last?.dropFirst(digestPrefix.count).lowercased() ?? ""
      // The line is not shown, since it may be a key that was pasted in by mistake.
      guard words.count == 3, let role = Role(rawValue: words[1]), Role.ofKeys.contains(role),
        words[2].hasPrefix(digestPrefix),
        digest.utf8.count == 64,
        digest.allSatisfy(\.isHexDigit)
      else {
        throw FileError(description: "line \(index + 1) must read 'NAME ROLE sha256:HASH', as 'marquee key' writes it")
      }
      keys.append(APIKey(name: name, role: role, digest: digest))
    }
    return keys
  }
}

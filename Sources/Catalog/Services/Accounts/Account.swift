import MarqueeJSON
import MarqueeModel

/// A user, with what only admins and the user themselves see.
package struct Account: Equatable, Sendable {
  package static let limit = 100_000
  package static let nameLimit = 64

  package let id: Int
  package var name: String
  package var role: Role
  /// `nil` until the user has chosen a password.
  package var passwordHash: String?
  package let createdAt: Int
  package var usage = Usage()

  package init(id: Int, name: String, role: Role, passwordHash: String?, createdAt: Int) {
    self.id = id
    self.name = name
    self.role = role
    self.passwordHash = passwordHash
    self.createdAt = createdAt
  }

  package var json: JSONValue {
    [
      "id": JSONValue(id), "name": .string(name), "role": .string(role.rawValue),
      "hasPassword": .bool(passwordHash != nil), "createdAt": .string(Timestamp.text(createdAt)),
    ]
  }

  /// The name without the spaces around it. It may hold no character that cannot be seen, with which one user could
  /// pass for another.
  package static func checkedName(_ text: String) throws(InvalidValue) -> String {
    let name = text.trimmed
    let isPrintable = name.unicodeScalars.allSatisfy {
      $0 == " "
        || !($0.properties.isWhitespace || $0.properties.isDefaultIgnorableCodePoint
          || $0.properties.generalCategory == .control)
    }
    guard (1...nameLimit).contains(name.unicodeScalars.count), isPrintable, !name.contains("  "), !name.folded.isEmpty
    else {
      throw InvalidValue("must have 1 to \(nameLimit) visible characters, with single spaces between words")
    }
    return name
  }
}

/// One sign-in, which lasts for as long as its token is used.
package struct Session: Equatable, Sendable {
  package static let lifetime = 30 * 24 * 3600
  /// A use is stored only if the last stored one is this many seconds old, so that requests cause no writes.
  package static let useInterval = 3600
  /// The most sessions that one user has. Another sign-in ends the one that was used longest ago.
  package static let limit = 100

  package let id: Int
  package let userID: Int
  package let createdAt: Int
  package var lastUsedAt: Int

  package init(id: Int, userID: Int, createdAt: Int, lastUsedAt: Int) {
    self.id = id
    self.userID = userID
    self.createdAt = createdAt
    self.lastUsedAt = lastUsedAt
  }

  package var expiresAt: Int { lastUsedAt + Self.lifetime }
}

/// A token that lets its holder set one user's password.
package enum Invitation {
  package static let lifetime = 7 * 24 * 3600
  /// The most open invitations of one user. Another replaces the oldest.
  package static let limit = 20
}

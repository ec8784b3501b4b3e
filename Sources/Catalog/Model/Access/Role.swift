/// What a caller may do. Each role includes the ones before it.
package enum Role: String, CaseIterable, Comparable, Sendable {
  case read
  /// Reads the catalog, and writes only records of their own.
  case member
  case write
  case admin

  /// The roles that a key from the keys file can have. Such a key has no user, so it cannot be a member.
  package static let ofKeys: [Role] = [.read, .write, .admin]

  /// Whether the role may change the catalog.
  package var isStaff: Bool { self >= .write }

  private var rank: Int {
    switch self {
    case .read: 0
    case .member: 1
    case .write: 2
    case .admin: 3
    }
  }

  package static func < (left: Role, right: Role) -> Bool { left.rank < right.rank }
}

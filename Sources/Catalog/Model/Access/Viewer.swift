/// Whom a read or a write is for. The repository takes one with every request, and holds back what it may not see.
///
///     let ann = Viewer(role: .member, userID: 7)
///     try store.read(as: ann, within: .unlimited) { try $0.count(Selection(ratings)) }  // Hers, and the shared ones.
package struct Viewer: Hashable, Sendable {
  /// Which records of owned resources exist for the viewer.
  package enum Reach: Sendable {
    case own
    /// The viewer's own, and those that other users share.
    case ownAndShared
    /// For work that must not skip anybody's records, such as a whole export or a merge. It must show none of them.
    case everyone
  }

  /// The id of the user that every catalog has.
  package static let ownerID = 1
  /// Commands act as this user, and so do requests with `MARQUEE_API_KEY` or under `--trust-local`.
  package static let owner = Viewer(role: .admin, userID: ownerID)
  package static let stranger = Viewer(role: .read, userID: nil, audience: .public)
  /// The server itself, as it checks a session or tidies up.
  package static let server = Viewer(keyWith: .admin)

  package let role: Role
  package let userID: Int?
  /// The viewer sees the parts of the schema whose visibility is at most this.
  package let audience: Visibility
  package var reach = Reach.ownAndShared

  package init(role: Role, userID: Int) {
    self.init(role: role, userID: userID, audience: role.isStaff ? .staff : .members)
  }

  /// A key from the keys file, which has no user.
  package init(keyWith role: Role) { self.init(role: role, userID: nil, audience: .staff) }

  private init(role: Role, userID: Int?, audience: Visibility) {
    self.role = role
    self.userID = userID
    self.audience = audience
  }

  package func owns(_ record: Record) -> Bool { userID != nil && record.userID == userID }

  /// Selects the viewer's own records of an owned resource.
  package var ownRecords: Condition { .field(.userID, isIn: userID.map { [$0] } ?? []) }

  /// Narrows a condition to the records that are within the viewer's reach.
  package func restricting(_ condition: Condition, on resource: Resource) -> Condition {
    guard resource.isOwned, reach != .everyone else { return condition }
    // Leaving out a second test lets the database use the indexes that start with the user.
    if userID != nil, condition.requires(ownRecords) { return condition }
    let isVisible = Condition.field(.privateTo, isIn: [Record.privateToNobody] + (userID.map { [$0] } ?? []))
    let restriction = reach == .own ? ownRecords : isVisible
    return condition == .always ? restriction : .and([condition, restriction])
  }
}

extension Condition {
  /// Whether it holds only if the other condition does, because that is one of its parts.
  fileprivate func requires(_ other: Condition) -> Bool {
    if case .and(let parts) = self { parts.contains { $0.requires(other) } } else { self == other }
  }
}

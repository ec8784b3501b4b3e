/// Replaces the word `me` in filters with the id of the caller's user, as in `userId=me`.
struct CallerWord {
  private let userID: Int?
  /// Whether a filter has said `me` although the caller has no user.
  private(set) var isMisused = false

  init(userID: Int?) { self.userID = userID }

  mutating func resolving(_ operands: [String], at path: FieldPath) -> [String] {
    guard path.endsAtUserID, operands.contains("me") else { return operands }
    if userID == nil { isMisused = true }
    return operands.map { $0 == "me" ? String(userID ?? 0) : $0 }
  }
}

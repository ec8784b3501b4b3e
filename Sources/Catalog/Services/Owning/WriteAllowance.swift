import MarqueeModel

/// Limits what one member adds to the history and to the stored answers. Those have a size in all, and drop their oldest
/// entries to keep it. Without this, a member who rewrote one text again and again could push out everybody else's.
package enum WriteAllowance {
  /// A member may write this many bytes at once. The allowance then fills up again evenly, over the history's 30 days.
  package static let bytes = 256 << 20
  /// What each entry, changeset or answer counts for besides its texts.
  package static let overhead = 200
  private static let bytesPerSecond = bytes / Change.retention

  /// - Parameter isRefusable: False for a request that only deletes or unshares, which a user must always be able to do.
  package static func spend(_ amount: Int, isRefusable: Bool, at now: Int, in store: any CatalogWriter) throws {
    guard !store.viewer.role.isStaff, let userID = store.viewer.userID else { return }
    let earned = now * bytesPerSecond
    let spent = try store.addWrittenBytes(amount, of: userID, startingAtLeastAt: earned)
    guard isRefusable, spent - earned > bytes else { return }
    throw CatalogError(
      .quotaExceeded,
      "A member's changes may add \(bytes >> 20) MiB to the history in 30 days. Nothing was stored. Try again tomorrow."
    )
  }
}

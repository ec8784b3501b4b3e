import MarqueeServices

extension Command {
  static let resetFeed = Command(
    name: "reset-feed", summary: "Empty the change feed, so that every follower reads the catalog again",
    notes:
      "Run it after restoring a PostgreSQL dump, or after a failover that may have lost writes. It also ends every session.",
    options: [.database]
  ) { arguments in
    let store = try arguments.writableStore().store
    defer { store.close() }
    let position = try store.writeAndWait(.alone, as: .housekeeping) { work in
      try work.endSessionsAndInvitations()
      return try work.resetFeed()
    }
    try Console.print("the change feed starts again at \(position); followers at earlier positions get a 410")
  }
}

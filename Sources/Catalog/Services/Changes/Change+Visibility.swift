import MarqueeJSON
import MarqueeModel

/// What one viewer is told of a logged change.
extension Change {
  package var byteCount: Int { (before?.utf8.count ?? 0) + (after?.utf8.count ?? 0) }

  /// Returns `nil` if the reader's viewer is told nothing. `before` and `after` hold values that may since have been
  /// deleted on purpose. So those of the catalog are for staff, and those of an owned record for its user.
  func seen(in store: any CatalogReader) throws -> Change? {
    let viewer = store.viewer
    guard try viewer.audience == .staff || isAboutPart(of: store.schema) else { return nil }
    if userID == nil ? viewer.role.isStaff : userID == viewer.userID { return self }
    var entry = self
    entry.before = nil
    entry.after = nil
    guard userID != nil else { return entry }
    guard let sharedAction else { return nil }
    entry.action = sharedAction
    entry.mergedInto = nil
    if sharedAction == Action.deleted.rawValue { entry.version = nil }
    return entry
  }

  /// Whether it changes anything that a view of the schema has.
  private func isAboutPart(of schema: Schema) throws -> Bool {
    guard let resource else { return true }
    guard schema.resource(withStableName: resource) != nil else { return false }
    guard schema.own.lastNumber > 0, action != Action.created.rawValue, action != Action.deleted.rawValue else {
      return true
    }
    func isVisible(_ name: String) -> Bool { !name.isOwnStableName || schema.ownNames[name] != nil }
    let old = try before.map { try JSONParser.parse($0) }
    let new = try after.map { try JSONParser.parse($0) }
    let names = (new ?? old)?.object?.members.map(\.key) ?? []
    guard action != Action.updated.rawValue else { return names.isEmpty || names.contains(where: isVisible) }
    guard ["relationship", "field"].compactMap({ (new ?? old)?[$0]?.string }).allSatisfy(isVisible) else {
      return false
    }
    guard let oldLink = old?["link"], let newLink = new?["link"]?.object else { return true }
    return newLink.members.contains { isVisible($0.key) && $0.value != oldLink[$0.key] }
  }
}

extension Belonging {
  /// The action that other users are told of. For them, sharing creates a record and unsharing deletes it.
  func sharedAction(for action: Change.Action) -> Change.Action? {
    switch (wasShared, isShared) {
    case (true, true): action
    case (false, true): .created
    case (true, false): .deleted
    case (false, false): nil
    }
  }
}

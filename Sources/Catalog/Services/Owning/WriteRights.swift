import MarqueeModel

/// Refuses each mutation that is not the caller's to make, however the request has come to it.
///
/// Only staff change the catalog. Only its user changes an owned record, except that an admin may unshare or delete a
/// shared one. Work that reaches everyone's records, such as a merge, an undo or the loading of an export, is let through.
final class WriteRights: WriteObserver {
  private let store: any CatalogReader
  private let owners: Owners

  init(store: any CatalogReader, owners: Owners) {
    self.store = store
    self.owners = owners
  }

  func observe(_ mutation: Mutation) throws {
    let viewer = store.viewer
    guard let belonging = try owners.belonging(of: mutation) else {
      guard viewer.role.isStaff else { throw CatalogError.isForStaff(mutation.subject.resource) }
      return
    }
    guard viewer.reach != .everyone else { return }
    if belonging.userID == viewer.userID { return try checkLinkedRecords(of: mutation, belongTo: belonging.userID) }
    guard viewer.role == .admin, belonging.wasShared, mutation.onlyTakesDown else {
      throw CatalogError.belongsToAnother(mutation.subject.resource, id: mutation.subject.id)
    }
  }

  private func checkLinkedRecords(of mutation: Mutation, belongTo userID: Int) throws {
    var targets: [(resource: Resource, id: Int)] = []
    mutation.forEachTouchedRelationship { relationship, id, gain in
      if gain > 0, relationship.source.isOwned { targets.append((relationship.source, id)) }
    }
    for (resource, id) in targets {
      guard let target = try owners.record(resource, id: id), target.userID != userID else { continue }
      throw CatalogError.cannotLink(to: target)
    }
  }
}

extension Mutation {
  var isUnlink: Bool { if case .unlink = self { true } else { false } }

  /// Whether it deletes or unshares a record, and does nothing else.
  var onlyTakesDown: Bool {
    switch self {
    case .delete(_, _, let survivorID): survivorID == nil
    case .update(_, let changes, _): changes == Assignments([(.shared, .integer(0))])
    case .create, .link, .unlink: false
    }
  }
}

extension CatalogReader {
  /// A record that the viewer may merge or split. Even an admin may do that only to owned records of their own.
  func existingToReshape(_ resource: Resource, id: Int) throws -> Record {
    let record = try existing(resource, id: id)
    guard !resource.isOwned || viewer.owns(record) else { throw CatalogError.belongsToAnother(resource, id: id) }
    return record
  }
}

extension Viewer {
  /// Refuses a write to another user's record at once, even if it would turn out to change nothing.
  package func checkMayWrite(to record: Record) throws {
    guard record.resource.isOwned, !owns(record), role != .admin else { return }
    throw CatalogError.belongsToAnother(record.resource, id: record.id)
  }

  /// The id of the viewer's user. Throws for a caller that has none.
  package func requireUser() throws -> Int {
    guard let userID else { throw CatalogError.lacksUser(self) }
    return userID
  }
}

extension CatalogError {
  package static func lacksUser(_ viewer: Viewer) -> CatalogError {
    viewer.audience == .public
      ? CatalogError(.unauthorized, "This request is about your own records. Sign in, and send the token.")
      : CatalogError(.forbidden, "A key from the keys file has no user, and so no records of its own. Sign in instead.")
  }

  static func cannotLink(to record: Record) -> CatalogError {
    CatalogError(
      .forbidden,
      "The \(record.resource.singular) \(record.id) is another user's. Your records can link only to your own.")
  }

  fileprivate static func belongsToAnother(_ resource: Resource, id: Int) -> CatalogError {
    CatalogError(
      .forbidden,
      "The \(resource.singular) \(id) is another user's, and only they can change it. An admin can unshare or delete it."
    )
  }

  fileprivate static func isForStaff(_ resource: Resource) -> CatalogError {
    CatalogError(.forbidden, "This would change the \(resource.name) of the catalog, which needs the role 'write'.")
  }
}

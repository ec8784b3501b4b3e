/// Who may change which records.
extension WriteModel {
  func isOthers(_ record: Key) -> Bool { contents.records[record].map(caller.isOthers) == true }

  /// The model after a caller's write. Throws the refusal that the caller gets.
  func applying(_ write: WriteGenerator.Write, from caller: Persona) throws -> WriteModel {
    var next = self
    next.caller = caller
    next.discards = false
    try write.apply(&next)
    if !next.discards { try next.checkOthersRecords(against: contents) }
    try next.checkLinkedUsers()
    try next.finish()
    return next
  }

  /// Another user's record stays as it is, with its links, unless an admin unshares or deletes it.
  private func checkOthersRecords(against earlier: Contents) throws(Refusal) {
    for (key, old) in earlier.records where caller.isOthers(old) {
      let mayTakeDown = caller == .owner && old["shared"] == true
      guard var new = contents.records[key] else {
        if mayTakeDown { continue }
        throw Refusal(status: 403)
      }
      if mayTakeDown { new["shared"] = true }
      let keepsLinks = contents.links.filter { $0.key.owner == key } == earlier.links.filter { $0.key.owner == key }
      guard new == old, keepsLinks else { throw Refusal(status: 403) }
    }
  }

  /// Two owned records can be linked only if they have the same user.
  private func checkLinkedUsers() throws(Refusal) {
    for side in schema.sides where side.isOwner && side.target.isOwned {
      for id in contents.ids(side.source) {
        let users = contents.related(side, of: id).map { contents.records[Key(side.target, $0)]?["userId"] }
        guard users.allSatisfy({ $0 == contents.records[Key(side.source, id)]?["userId"] }) else {
          throw Refusal(status: 403)
        }
      }
    }
  }
}

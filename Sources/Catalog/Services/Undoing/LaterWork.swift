import MarqueeJSON
import MarqueeModel

/// Finds what later changesets have done to some records. Changesets that have been undone do not count.
///
/// It catches what a comparison with the stored values misses, such as a rating that was changed and then changed back.
struct LaterWork {
  enum Subject: Hashable {
    case record(Resource, id: Int)
    /// A field or a part, by its stable name.
    case member(Resource, id: Int, name: String)
    case link(Link.Key)
    /// A field of a survivor, in which a merged duplicate had a value too. Had it been unset, the merge would have filled it.
    case fillable(Resource, id: Int, name: String)
    case deletion(Resource, id: Int)
  }

  private let changeset: Int
  private let store: any CatalogReader
  let translator: LogTranslator
  /// Whether there is no later changeset at all. The catalog is then exactly as the changeset left it.
  let isEmpty: Bool
  /// Caches the results of `isInForce`, by changeset.
  private var forces: [Int: Bool] = [:]

  /// - Parameter leavesSomeChanges: Whether some of the changeset's own changes will stay, and so count as later work.
  init(after changeset: Int, leavesSomeChanges: Bool, in store: any CatalogReader) throws {
    self.changeset = changeset
    self.store = store
    isEmpty = try !leavesSomeChanges && store.value(of: .lastChangeset) == changeset
    translator = try LogTranslator(from: changeset, in: store)
  }

  /// Returns the records, fields and links that later changesets have changed, each with one such changeset. It looks
  /// at the records that have these ids, in every resource.
  mutating func changesets(touching ids: [Int]) throws -> [Subject: Int] {
    guard !isEmpty else { return [:] }
    var found: [Subject: Int] = [:]
    let store = store
    try store.forEachChange(afterChangeset: changeset, toRecords: ids) { change in
      guard let later = change.changeset, let action = Change.Action(rawValue: change.action),
        [.updated, .linked, .unlinked, .deleted].contains(action), try isInForce(later)
      else { return }
      guard action != .deleted else {
        if let resource = change.resource.flatMap(store.schema.resource(withStableName:)), let id = change.id {
          found[.deletion(resource, id: id)] = later
        }
        return
      }
      for logged in try translator.translate(change) {
        for subject in Self.subjects(of: logged) { found[subject] = later }
      }
    }
    try store.forEachMerge(afterChangeset: changeset, intoRecords: ids) { change in
      guard let later = change.changeset, try isInForce(later) else { return }
      for logged in try translator.translate(change) {
        for subject in Self.subjects(broughtBy: logged, in: store.schema) { found[subject] = later }
      }
    }
    return found
  }

  private static func subjects(of logged: LoggedChange) -> [Subject] {
    guard let resource = logged.resource else { return [] }
    let record = Subject.record(resource, id: logged.id)
    guard !logged.isAboutLink else { return [record] + (logged.linkKey.map { [.link($0)] } ?? []) }
    return [record] + (logged.after.object?.members ?? []).map { .member(resource, id: logged.id, name: $0.key) }
  }

  /// Returns the survivor's fields and links for which a merged duplicate also had a value. They count as later work
  /// even if the merge left them unchanged, because the survivor would otherwise have taken the duplicate's value.
  private static func subjects(broughtBy duplicate: LoggedChange, in schema: Schema) -> [Subject] {
    guard let resource = duplicate.resource, let id = duplicate.mergedInto else { return [] }
    let held = (duplicate.before.object?.members ?? []).filter { $0.value != .null && $0.value != [] }
    // The duplicate's names have become other names of the survivor.
    var subjects = resource.matchRule.otherNames.map { [Subject.member(resource, id: id, name: $0.stableName)] } ?? []
    for member in held where member.key != resource.labelField?.stableName {
      let field = resource.field(withStableName: member.key)
      guard field == nil || field?.isList == true || field?.holdsID == true else {
        subjects.append(.fillable(resource, id: id, name: member.key))
        continue
      }
      subjects.append(.member(resource, id: id, name: member.key))
      // The duplicate's studio has become a co-studio.
      if let field, let overflow = schema.overflow(of: field, in: resource), let otherID = member.value.integer,
        let key = Link.Key(overflow, from: id, to: otherID)
      {
        subjects.append(.link(key))
      }
      guard let relationship = resource.relationship(withStableName: member.key) else { continue }
      for otherID in member.value.array?.compactMap({ $0["id"]?.integer }) ?? [] {
        if let key = Link.Key(relationship, from: id, to: otherID) { subjects.append(.link(key)) }
      }
    }
    return subjects
  }

  /// Whether a later changeset still has an effect. A changeset and its undo cancel out. So in a chain of undos and
  /// redos, only the last can be in force, and only if an odd number of the chain came after `changeset`.
  private mutating func isInForce(_ id: Int) throws -> Bool {
    if let known = forces[id] { return known }
    var chain = [id]
    var earlier = try store.changeset(id)?.undoes
    while let next = earlier, next > changeset {
      chain.append(next)
      earlier = try store.changeset(next)?.undoes
    }
    var later = try store.changeset(id)?.undoneBy
    while let next = later {
      chain.append(next)
      later = try store.changeset(next)?.undoneBy
    }
    // The chain's effect is that of its last changeset.
    let last = chain.max()
    for member in chain { forces[member] = !chain.count.isMultiple(of: 2) && member == last }
    return forces[id] == true
  }
}

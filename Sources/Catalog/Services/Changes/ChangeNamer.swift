import MarqueeJSON
import MarqueeModel

/// Gives logged changes the names that clients know today. A part that has been removed keeps its last name.
///
///     {"own_7": "A1", "own_9.forward.key": 3}  // becomes {"shelf": "A1", "filmId": 3}
struct ChangeNamer {
  private let store: any CatalogReader
  /// The last names of removed parts. They are read only when an entry names a part that the schema no longer has.
  private var removedNames: [String: String]?
  /// The oldest changeset among the entries that will be named.
  private let firstChangeset: Int

  /// A built-in part is logged under its name, so a catalog without own parts needs no work.
  static func naming(_ changes: [Change], in store: any CatalogReader) throws -> [Change] {
    guard store.schema.own.lastNumber > 0 else { return changes }
    var namer = ChangeNamer(store: store, firstChangeset: changes.map { $0.changeset ?? 0 }.min() ?? 0)
    return try changes.map { change in
      var named = change
      named.resource = try change.resource.map { try namer.name(for: $0) }
      named.before = try change.before.map { try namer.named(text: $0) }
      named.after = try change.after.map { try namer.named(text: $0) }
      return named
    }
  }

  private mutating func name(for stableName: String) throws -> String {
    guard stableName.isOwnStableName else { return stableName }
    if let name = store.schema.ownNames[stableName] { return name }
    if removedNames == nil {
      var names: [String: String] = [:]
      try store.forEachRetiredParts(after: firstChangeset) { _, retired in names.merge(retired.names) { $1 } }
      removedNames = names
    }
    return removedNames?[stableName] ?? stableName
  }

  private mutating func named(text: String) throws -> String { try named(JSONParser.parse(text)).text }

  private mutating func named(_ json: JSONValue) throws -> JSONValue {
    if let elements = json.array { return .array(try elements.map { try named($0) }) }
    guard let object = json.object else { return json }
    let ownNames = store.schema.ownNames
    var taken = Set(object.members.map { ownNames[$0.key] ?? $0.key })
    var members: JSONObject = [:]
    for member in object.members {
      var name = try name(for: member.key)
      // If another part has taken the name of a removed one, the removed one gets a suffix, as in `priceRemoved`.
      while member.key.isOwnStableName, ownNames[member.key] == nil, !taken.insert(name).inserted { name += "Removed" }
      if ["relationship", "field"].contains(member.key), let part = member.value.string {
        members.append(name, .string(try self.name(for: part)))
      } else {
        members.append(name, try named(member.value))
      }
    }
    return .object(members)
  }
}

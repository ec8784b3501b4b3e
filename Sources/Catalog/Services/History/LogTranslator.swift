import MarqueeJSON
import MarqueeModel

/// Reads logged changes as if they had been made under today's schema, so that an undo knows only that schema.
///
/// Values go through the conversions that their fields have had since. A link whose relationship has changed its kind
/// takes the new form: if a many-to-many has become a one-to-many, an `unlinked` entry becomes an update of a key.
struct LogTranslator {
  private let schema: Schema
  /// By the field's stable name, oldest first.
  private var conversions: [String: [(changeset: Int, conversion: Conversion)]] = [:]
  private var removals: [String: (name: String, changeset: Int?)] = [:]
  /// The schema changes whose removed parts may live on in another form.
  private var uncertainChangesets: Set<Int?> = []

  /// Translates the changes of a changeset, and those of all later ones.
  init(from changeset: Int, in store: any CatalogReader) throws {
    schema = store.schema
    try store.forEachRetiredParts(after: changeset) { id, retired in
      for (stableName, name) in retired.names { removals[stableName] = (name, id) }
      if retired.isUncertain { uncertainChangesets.insert(id) }
      for (stableName, conversion) in retired.conversions(ofFieldsIn: store.schema) {
        conversions[stableName, default: []].append((id, conversion))
      }
    }
  }

  /// Returns the changes that the entry stands for, in the order in which they would have been made. An `unlinked`
  /// entry that only repeats part of a `deleted` entry gives no changes.
  func translate(_ change: Change) throws -> [LoggedChange] {
    var logged = LoggedChange(
      action: Change.Action(rawValue: change.action),
      resource: change.resource.flatMap(schema.resource(withStableName:)),
      id: change.id ?? 0, before: try change.before.map { try JSONParser.parse($0) } ?? .null,
      after: try change.after.map { try JSONParser.parse($0) } ?? .null, mergedInto: change.mergedInto)
    if logged.action == .unlinked, logged.before[Change.deletedKey] == true { return [] }
    guard let resource = logged.resource else {
      logged.lostPart = logged.before == .null ? nil : change.resource.map(removal)
      return [logged]
    }
    guard schema.own.lastNumber > 0 else { return [logged] }
    logged.before = converting(logged.before, madeIn: change.changeset ?? 0, noting: &logged.lostPart)
    // An undo restores only what was there before, so the values after it may be lost without harm, if they are gone.
    var lostAfter = logged.lostPart
    logged.after = converting(logged.after, madeIn: change.changeset ?? 0, noting: &lostAfter)
    if uncertainChangesets.contains(lostAfter?.changeset) { logged.lostPart = lostAfter }
    return logged.isAboutLink ? translatingLink(logged, of: resource) : translatingRecord(logged, of: resource)
  }

  private func removal(of stableName: String) -> (name: String, changeset: Int?) {
    removals[stableName] ?? (stableName, nil)
  }

  // MARK: Values

  /// Converts the values of own fields at any depth, and leaves out the parts that have been removed.
  private func converting(_ json: JSONValue, madeIn changeset: Int, noting lost: inout (name: String, changeset: Int?)?)
    -> JSONValue
  {
    if let elements = json.array { return .array(elements.map { converting($0, madeIn: changeset, noting: &lost) }) }
    guard let object = json.object else { return json }
    var members: JSONObject = [:]
    for member in object.members {
      if member.key.isOwnStableName, schema.ownNames[member.key] == nil {
        let heldNothing = member.value == .null || member.value == [] || member.key.hasSuffix(".count")
        if !heldNothing { lost = removal(of: member.key) }
        continue
      }
      var value = converting(member.value, madeIn: changeset, noting: &lost)
      for (id, conversion) in conversions[member.key] ?? [] where id > changeset && value != .null {
        // A value that one conversion refuses may still fit the next.
        value = (try? conversion.convert(json: value)).map(conversion.target.json) ?? value
      }
      members.append(member.key, value)
    }
    return .object(members)
  }

  // MARK: Relationships of another kind

  private func translatingLink(_ logged: LoggedChange, of resource: Resource) -> [LoggedChange] {
    let side = logged.after == .null ? logged.before : logged.after
    guard let name = side["relationship"]?.string, let otherID = side["id"]?.integer else { return [logged] }
    guard let relationship = resource.relationship(withStableName: name) else {
      var lost = logged
      let removal = removal(of: name)
      lost.lostPart = logged.before == .null && !uncertainChangesets.contains(removal.changeset) ? nil : removal
      return [lost]
    }
    guard relationship.junction == nil else { return [logged] }
    // The relationship is now stored as a key, which has no link fields. So a change to the link's fields is dropped,
    // unless it has to report that their values are lost.
    let isMade = logged.before == .null
    guard isMade || logged.after == .null else { return logged.lostPart == nil ? [] : [logged] }
    var translated = change(linking: logged.id, to: otherID, across: relationship, isMade: isMade)
    translated.lostPart = isMade ? nil : logged.lostPart
    return [translated]
  }

  /// If a relationship has changed its kind, moves its links out of the record's entry, and gives each link an entry of
  /// its own.
  private func translatingRecord(_ original: LoggedChange, of resource: Resource) -> [LoggedChange] {
    guard resource.relationships.contains(where: \.isOwn) else { return [original] }
    var before = original.before.object
    var after = original.after.object
    var removed: [LoggedChange] = []
    var made: [LoggedChange] = []
    for relationship in resource.relationships where relationship.isOwn {
      func linking(_ otherID: Int, isMade: Bool) -> LoggedChange {
        change(linking: original.id, to: otherID, across: relationship, isMade: isMade)
      }
      if relationship.key == nil {
        let key = relationship.stableName + ".key"
        if let id = before?.take(key)?.integer { removed.append(linking(id, isMade: false)) }
        if let id = after?.take(key)?.integer { made.append(linking(id, isMade: true)) }
      }
      // A deleted record's entry lists its many-to-many links with their fields. It also lists its children, but each
      // child has an entry of its own.
      guard let entries = before?[relationship.stableName]?.array, let first = entries.first else { continue }
      let wereLinks = first["link"] != nil
      guard wereLinks != (relationship.junction != nil) else { continue }
      before?[relationship.stableName] = nil
      if wereLinks { removed += entries.compactMap { $0["id"]?.integer }.map { linking($0, isMade: false) } }
    }
    var logged = original
    logged.before = before.map(JSONValue.object) ?? .null
    logged.after = after.map(JSONValue.object) ?? .null
    return removed + [logged] + made
  }

  /// The change that makes or removes a link between two records, in the relationship's present form.
  private func change(linking id: Int, to otherID: Int, across relationship: Relationship, isMade: Bool) -> LoggedChange
  {
    if let key = Link.Key(relationship, from: id, to: otherID) {
      let link: JSONValue = ["relationship": .string(key.junction.stableName), "id": JSONValue(key.memberID)]
      return LoggedChange(
        action: isMade ? .linked : .unlinked, resource: key.junction.resource(at: .owner), id: key.ownerID,
        before: isMade ? .null : link, after: isMade ? link : .null, isFromOtherKind: true)
    }
    let isOnSource = relationship.key != nil
    let name = (relationship.key ?? relationship.targetKey)?.stableName ?? ""
    let linked = JSONValue.object([name: JSONValue(isOnSource ? otherID : id)])
    let unlinked = JSONValue.object([name: .null])
    return LoggedChange(
      action: .updated, resource: isOnSource ? relationship.source : relationship.target, id: isOnSource ? id : otherID,
      before: isMade ? unlinked : linked, after: isMade ? linked : unlinked, isFromOtherKind: true)
  }
}

extension JSONObject {
  fileprivate mutating func take(_ key: String) -> JSONValue? { exchange(&self[key], with: nil) }
}

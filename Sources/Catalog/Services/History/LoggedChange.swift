import MarqueeJSON
import MarqueeModel

/// A change from history, with the names that its parts have today.
struct LoggedChange {
  let change: Change
  let action: Change.Action?
  let id: Int
  /// `nil` if the resource has been removed.
  private(set) var resource: Resource?
  private(set) var before: JSONValue
  private(set) var after: JSONValue
  /// A part that had a value here, and that a schema change has removed since.
  private(set) var lostPart: (name: String, changeset: Int)?

  /// Whether it only repeats, for the owner of a link, what the entry of a deleted record says.
  let repeatsDelete: Bool

  /// - Parameter readsValues: Without this, only the resource is looked up.
  init(_ change: Change, in schema: Schema, renamings: [Renaming], readsValues: Bool = true) throws {
    (self.change, action, id) = (change, Change.Action(rawValue: change.action), change.id ?? 0)
    before = try readsValues ? change.before.map { try JSONParser.parse($0) } ?? .null : .null
    after = try readsValues ? change.after.map { try JSONParser.parse($0) } ?? .null : .null
    repeatsDelete = action == .unlinked && before[Change.deletedKey] == true
    var name = change.resource
    for renaming in renamings where renaming.changeset > change.changeset ?? 0 {
      guard let old = name else { break }
      name = renaming.name(for: old)
      if name == nil { lostPart = (old, renaming.changeset) }
      (before, after) = (side(before, of: old, through: renaming), side(after, of: old, through: renaming))
    }
    resource = name.flatMap(schema.resource(named:))
  }

  var isAboutLink: Bool { action == .linked || action == .unlinked }

  /// The link that it is about, unless its relationship is gone.
  var linkKey: Link.Key? {
    let side = after == .null ? before : after
    guard let relationship = side["relationship"]?.string.flatMap({ resource?.relationship(named: $0) }) else {
      return nil
    }
    return side["id"]?.integer.flatMap { Link.Key(relationship, from: id, to: $0) }
  }

  private mutating func side(_ json: JSONValue, of resource: String, through renaming: Renaming) -> JSONValue {
    guard isAboutLink else { return members(of: json, at: resource, through: renaming) }
    guard let old = json["relationship"]?.string else { return json }
    guard let name = renaming.name(for: old, in: resource) else {
      lostPart = (old, renaming.changeset)
      return .null
    }
    var object = related(json, at: "\(resource).\(old)", through: renaming).object ?? [:]
    object["relationship"] = .string(name)
    return .object(object)
  }

  private mutating func members(of json: JSONValue, at path: String, through renaming: Renaming) -> JSONValue {
    guard let object = json.object else { return json }
    var renamed: JSONObject = [:]
    for member in object.members {
      guard let name = renaming.name(for: member.key, in: path) else {
        if member.value != .null, member.value != [] { lostPart = (member.key, renaming.changeset) }
        continue
      }
      let elements = member.value.array?.map { related($0, at: "\(path).\(member.key)", through: renaming) }
      renamed.append(name, elements.map(JSONValue.array) ?? member.value)
    }
    return .object(renamed)
  }

  private mutating func related(_ json: JSONValue, at path: String, through renaming: Renaming) -> JSONValue {
    guard var object = json.object, let link = object["link"] else { return json }
    object["link"] = members(of: link, at: path, through: renaming)
    return .object(object)
  }
}

extension Field {
  /// A value as history has it. Returns `nil` if the field does not take it any more, and the default if it was not there yet.
  func loggedValue(in json: JSONValue) -> Value? {
    // The catalog may have changed the kind of one of its own fields since.
    let value =
      json[name].map {
        (try? self.value(from: $0))
          ?? (try? self.value(from: self.json(converting: $0.array ?? [$0], with: kind.converter())))
      } ?? defaultValue
      ?? unset
    return isRequired && value?.isSet == false ? defaultValue : value
  }
}

extension Link {
  /// Returns `nil` if a field does not take its value any more.
  init?(_ key: Key, logged json: JSONValue) {
    let values = key.junction.fields.compactMap { $0.loggedValue(in: json["link"] ?? [:]) }
    guard values.count == key.junction.fields.count else { return nil }
    self.init(key, values: values)
  }
}

extension Record {
  /// A record with only its counts at zero. Returns `nil` if a field does not take its value any more.
  init?(_ resource: Resource, id: Int, logged json: JSONValue, at now: Int) {
    self.init(resource, id: id, createdAt: now)
    for field in resource.writableFields {
      guard let value = field.loggedValue(in: json) else { return nil }
      self[field] = value
    }
    guard !resource.isPart else { return }
    self[.version] = .integer((json[Field.version.name]?.integer ?? 0) + 1)
    for field in [Field.createdAt] {
      if let value = field.loggedValue(in: json), value.isSet { self[field] = value }
    }
  }
}

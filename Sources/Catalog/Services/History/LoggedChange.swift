import MarqueeJSON
import MarqueeModel

/// A change from the history, as it would have been logged under today's schema. `LogTranslator` makes these.
struct LoggedChange {
  let action: Change.Action?
  /// `nil` if the resource has been removed.
  let resource: Resource?
  let id: Int
  /// Values under their stable names.
  var before: JSONValue
  var after: JSONValue
  /// The id of the record that this one was merged into. It is set when a merge deletes the record, and when an undo
  /// restores it.
  var mergedInto: Int?
  /// Set if the change has a value for a part that has since been removed from the schema. It names the part, and the
  /// changeset that removed it.
  var lostPart: (name: String, changeset: Int?)?
  /// Whether it stands for a link that was logged when its relationship had another kind.
  var isFromOtherKind = false

  var isAboutLink: Bool { action == .linked || action == .unlinked }

  /// The link that it is about, unless its relationship is gone.
  var linkKey: Link.Key? {
    let side = after == .null ? before : after
    guard isAboutLink, let name = side["relationship"]?.string,
      let relationship = resource?.relationship(withStableName: name)
    else { return nil }
    return side["id"]?.integer.flatMap { Link.Key(relationship, from: id, to: $0) }
  }
}

extension Field {
  /// A value as the history has it. Returns `nil` if the field does not take that value any more, and the default if
  /// the field did not exist yet.
  func loggedValue(in json: JSONValue) -> Value? {
    guard let logged = json[stableName] else { return defaultValue ?? (isRequired ? nil : unset) }
    // If the field refuses the value, try converting it. The history may have no note of a conversion, because an
    // export or an upgrade brings a schema without its past changes.
    let value =
      (try? self.value(from: logged))
      ?? (try? self.value(from: self.json(converting: logged.array ?? [logged], with: kind.converter())))
    return isRequired && value?.isSet == false ? defaultValue : value
  }
}

extension Link {
  /// Returns `nil` if a field does not take its value any more. The position is unset if the links had no order then.
  init?(_ key: Key, logged json: JSONValue) {
    let values = key.junction.fields.compactMap { $0.loggedValue(in: json["link"] ?? [:]) }
    guard values.count == key.junction.fields.count else { return nil }
    self.init(key, values: values)
  }
}

extension Record {
  /// The record with its next version, and with its counts at zero. Returns `nil` if a field does not take its value
  /// any more.
  init?(_ resource: Resource, id: Int, logged json: JSONValue, at now: Int) {
    self.init(resource, id: id, createdAt: now)
    for field in resource.writableFields {
      guard let value = field.loggedValue(in: json) else { return nil }
      self[field] = value
    }
    guard !resource.isPart else { return }
    if resource.isOwned { self[.userID] = .integer(json[Field.userID.stableName]?.integer ?? Change.nobody) }
    self[.version] = .integer((json[Field.version.stableName]?.integer ?? 0) + 1)
    if let time = Field.createdAt.loggedValue(in: json), time.isSet { self[.createdAt] = time }
  }
}

import MarqueeJSON
import MarqueeModel

extension OwnSchema {
  /// The whole document that a merge patch (RFC 7396) makes of these declarations.
  ///
  /// A renamed part is first moved to its new name, so that the patch need not repeat it or remove the old one.
  func document(patchedWith patch: JSONValue) -> JSONValue {
    var base = self
    let entries = patch["resources"]
    let newNames = base.resources.rename(as: entries)
    for (place, resource) in base.resources.enumerated() {
      let entry = entries?[resource.name]
      let fieldNames = base.resources[place].fields.rename(as: entry?["fields"])
      if case .field(let label) = resource.label { base.resources[place].label = .field(fieldNames[label] ?? label) }
      let relationshipNames = base.resources[place].relationships.rename(as: entry?["relationships"])
      base.resources[place].uniqueCombinations = resource.uniqueCombinations.map { names in
        names.map { fieldNames[$0] ?? relationshipNames[$0] ?? $0 }
      }
      for (index, relationship) in base.resources[place].relationships.enumerated() {
        base.resources[place].relationships[index].target = newNames[relationship.target] ?? relationship.target
        base.resources[place].relationships[index].linkFields.rename(
          as: entry?["relationships"]?[relationship.name]?["link"])
      }
    }
    return Level.document.merging(patch, into: base.json(as: .declared))
  }
}

extension Array where Element: DeclaredPart {
  /// Returns the new name for each old one. A rename to a name that is taken is left for `PartNumbering` to refuse.
  @discardableResult
  fileprivate mutating func rename(as entries: JSONValue?) -> [String: String] {
    var newNames: [String: String] = [:]
    for entry in entries?.object?.members ?? [] {
      guard let part = PartNumbering.renamed(to: entry.key, from: entry.value["originalName"]?.string, among: self)
      else {
        continue
      }
      newNames[part.name] = entry.key
    }
    let staying = Set(map(\.name)).subtracting(newNames.keys)
    newNames = newNames.filter { !staying.contains($0.value) }
    for index in indices { self[index].name = newNames[self[index].name] ?? self[index].name }
    return newNames
  }
}

/// The kinds of object in a schema document, into which a patch is merged. Any other object, such as `values`, is
/// replaced whole.
private enum Level {
  case document, resources, resource, fields, field, relationships, relationship, inverse

  private func level(of key: String) -> Level? {
    switch (self, key) {
    case (.document, "resources"): .resources
    case (.resources, _): .resource
    case (.resource, "fields"), (.relationship, "link"): .fields
    case (.fields, _): .field
    case (.resource, "relationships"): .relationships
    case (.relationships, _): .relationship
    case (.relationship, "inverse"): .inverse
    default: nil
    }
  }

  func merging(_ patch: JSONValue, into base: JSONValue?) -> JSONValue {
    guard let changes = members(of: patch) else { return patch }
    var kept = base.flatMap(members) ?? []
    if self == .field, let kind = patch["kind"]?.string.flatMap(FieldKinds.declarable(named:)) {
      // When the kind changes, drop the options that the new kind does not have.
      kept.removeAll { OwnSchemaDecoder.kindOptions.contains($0.0) && !kind.optionNames.contains($0.0) }
    }
    let places = Dictionary(zip(kept.map(\.0), 0...)) { first, _ in first }
    for (key, value) in changes {
      let merged = level(of: key)?.merging(value, into: places[key].map { kept[$0].1 }) ?? value
      if let place = places[key] { kept[place].1 = merged } else { kept.append((key, merged)) }
    }
    // A label of `null` is a value of its own, which says that the resource has none.
    return .object(JSONObject(kept.filter { $0.1 != .null || (self == .resource && $0.0 == "label") }))
  }

  /// An inverse that is only a name is short for an object with that name.
  private func members(of json: JSONValue) -> [(String, JSONValue)]? {
    self == .inverse && json.string != nil ? [("name", json)] : json.object?.members.map { ($0.key, $0.value) }
  }
}

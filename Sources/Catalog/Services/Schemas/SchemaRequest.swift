import MarqueeJSON
import MarqueeModel

/// Separates the catalog's own declarations in a request's document from its entries about built-in and derived parts.
///
/// Built-in and derived relationships can be given new rules. Apart from that, their entries must repeat what the
/// schema says. They are accepted so that a client can read the whole schema, edit it and send it back.
struct SchemaRequest {
  private(set) var declarations: JSONValue
  /// The new rules of the sides that are built in, or that follow from a declaration on another resource.
  private(set) var ruleChanges: [(storedName: String, rules: RelationshipRules, pointer: JSONPointer)] = []
  private(set) var faults: [Fault] = []
  private let current: SchemaDescription

  init(_ body: JSONValue, to current: SchemaDescription) {
    declarations = body
    self.current = current
    guard var document = body.object, let entries = document["resources"]?.object else { return }
    let parts = entries.members.map { ($0.key, ownParts(of: $0.value, named: $0.key)) }
    document["resources"] = .object(JSONObject(parts))
    declarations = .object(document)
  }

  private mutating func ownParts(of json: JSONValue, named name: String) -> JSONValue {
    let resource = current.schema.resource(named: name)
    let pointer = OwnSchema.pointer(to: name)
    let builtIn = resource?.isOwn == false
    if json == .null, builtIn { refuseRemoval(of: name, at: pointer, builtIn: true) }
    guard var entry = json.object else { return json == .null && builtIn ? [:] : json }
    let described = resource.map(current.json) ?? [:]
    if builtIn, entry["builtIn"] == true {
      for key in ["builtIn", "singular", "label", "description", "owned"] where entry[key] == described[key] {
        entry[key] = nil
      }
    }
    for key in ["fields", "relationships"] {
      guard let parts = entry[key]?.object else { continue }
      let known = Dictionary((described[key]?.object?.members ?? []).map { ($0.key, $0.value) }) { first, _ in first }
      let own = parts.members.filter { part in
        let relationship =
          key == "relationships" && known[part.key] != nil ? resource?.relationship(named: part.key) : nil
        return isDeclaration(
          part.value, named: part.key, describedAs: known[part.key], relationship: relationship,
          at: pointer[key][part.key])
      }
      entry[key] = .object(JSONObject(own.map { ($0.key, $0.value) }))
    }
    return .object(entry)
  }

  /// Whether the entry is one of the catalog's own declarations. An entry about a built-in or derived part is checked
  /// here, and gives `false`.
  private mutating func isDeclaration(
    _ json: JSONValue, named name: String, describedAs described: JSONValue?, relationship: Relationship?,
    at pointer: JSONPointer
  ) -> Bool {
    let builtIn = described?["builtIn"] == true
    guard let described, builtIn || described["derived"] == true else { return json["derived"] != true }
    guard let entry = json.object else {
      if json == .null { refuseRemoval(of: name, at: pointer, builtIn: builtIn) }
      return json != .null
    }
    // An entry that is not marked `builtIn` or `derived`, and has a `kind` or an `originalName`, is a new declaration.
    // `NameCheck` refuses it later if the name is taken.
    let isMarked = entry["builtIn"] == true || entry["derived"] == true
    guard isMarked || (entry["kind"] == nil && entry["originalName"] == nil) else { return true }
    // The whole schema shows each rule twice: on its own side, and in the `inverse` of the other side. A built-in rule
    // is read only from its own side, and an own rule only from its declaration. The other copy is ignored, as
    // read-only fields are.
    guard builtIn || !isMarked else { return false }
    var settings = entry
    if isMarked, var inverse = entry["inverse"]?.object {
      for key in RuleChoices.keys { inverse[key] = nil }
      settings["inverse"] = .object(inverse)
    }
    compare(settings, with: described, of: relationship, named: name, at: pointer)
    return false
  }

  private mutating func compare(
    _ entry: JSONObject, with described: JSONValue, of relationship: Relationship?, named name: String,
    at pointer: JSONPointer
  ) {
    var settings: JSONObject = [:]
    for member in entry.members
    where faults.count < Fault.limit && !member.value.isSame(as: described[member.key] ?? .null) {
      if relationship != nil, RuleChoices.keys.contains(member.key) {
        settings[member.key] = member.value
      } else if member.key == "inverse", let inner = member.value.object, let inverse = relationship?.inverse {
        compare(
          inner, with: described["inverse"] ?? .null, of: inverse, named: name, at: pointer["inverse"])
      } else {
        let builtIn = relationship.map { !$0.isOwn } ?? (described["builtIn"] == true)
        let reason =
          builtIn
          ? "is built in, so only the rules of its relationships can be changed"
          : "follows from another declaration, and can be changed only there"
        faults.append(Fault(at: pointer[member.key], "\(name.quoted) \(reason). Leave \(member.key.quoted) out."))
      }
    }
    guard let relationship, !settings.members.isEmpty else { return }
    let before = current.rules(for: relationship)
    let rules = relationship.ruleChoices.patching(before, with: settings, at: pointer, faults: &faults)
    if rules != before { ruleChanges.append((relationship.storedName, rules, pointer)) }
  }

  private mutating func refuseRemoval(of name: String, at pointer: JSONPointer, builtIn: Bool) {
    let reason =
      builtIn
      ? "is built in, so it cannot be removed. Leave it out." : "follows from another declaration. Remove that instead."
    faults.append(Fault(at: pointer, "\(name.quoted) \(reason)"))
  }
}

extension JSONValue {
  /// Equal, whatever the order of members.
  fileprivate func isSame(as other: JSONValue) -> Bool {
    guard let object, let others = other.object else { return self == other }
    return object.members.count == others.members.count
      && object.members.allSatisfy { $0.value.isSame(as: others[$0.key] ?? .null) }
  }
}

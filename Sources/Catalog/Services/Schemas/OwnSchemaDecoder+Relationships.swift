import MarqueeJSON
import MarqueeModel

extension OwnSchemaDecoder {
  private static let sideKeys = RuleChoices.keys + ["count", "originalName"]

  /// Returns `nil` if it is not an object. A name that is missing is left empty.
  mutating func relationship(named name: String, of source: String, from json: JSONValue, at pointer: JSONPointer)
    -> RelationshipDeclaration?
  {
    let members = members(
      of: json, at: pointer, "a relationship",
      allowing: ["to", "kind", "inverse", "ordered", "link", "allowLoops", "required", "visibility"] + Self.sideKeys)
    guard json.object != nil else { return nil }
    let target = text("to", in: members, at: pointer)
    if members["to"] == nil {
      faults.append(Fault(at: pointer["to"], "'to' is required. Give the name of the resource that it leads to."))
    }
    let declaredKind = kind(in: members, at: pointer, among: RelationshipDeclaration.Kind.declarable, named: \.rawValue)
    // If the kind is faulty, assume `manyToMany`, which takes every option, so that the options are still checked.
    let kind = declaredKind ?? .manyToMany
    let (inverseName, inverseSettings) = inverse(members["inverse"], at: pointer["inverse"])
    let isOrdered = flag("ordered", in: members, at: pointer)
    let linkFields = fields("link", in: members, at: pointer)
    for (key, isGiven) in [("ordered", isOrdered), ("link", !linkFields.isEmpty)] where isGiven && kind != .manyToMany {
      faults.append(
        Fault(
          at: pointer[key], "'\(key)' is only for the kind manyToMany. Leave it out, or in a PATCH give it as null."))
    }
    var relationship = RelationshipDeclaration(
      declaredKind ?? .oneToOne, to: target ?? "", .init(name), inverse: .init(inverseName),
      position: isOrdered ? .init() : nil,
      linkFields: linkFields)
    relationship.lineage = lineage(in: members, at: pointer)
    relationship.allowsLoops = flag("allowLoops", in: members, at: pointer)
    relationship.visibility = visibility(in: members, at: pointer)
    relationship.isRequired = flag("required", in: members, at: pointer)
    if relationship.isRequired, declaredKind?.isToMany == true {
      faults.append(
        Fault(
          at: pointer["required"], "'required' is only for the kinds manyToOne and oneToOne. Use 'minimum' instead."))
    }
    let sourceIsOwned = owned.contains(source)
    let targetIsOwned = owned.contains(relationship.target)
    relationship.limitDeleteRules(sourceIsOwned: sourceIsOwned, targetIsOwned: targetIsOwned)
    read(members, into: &relationship.side, at: pointer, isToMany: kind.isToMany, leadsToOwned: targetIsOwned)
    read(
      inverseSettings, into: &relationship.inverse, at: pointer["inverse"], isToMany: kind.isFromMany,
      leadsToOwned: sourceIsOwned)
    return relationship
  }

  private mutating func inverse(_ json: JSONValue?, at pointer: JSONPointer) -> (name: String, settings: JSONObject) {
    var settings: JSONObject = [:]
    if let json, json.object != nil {
      settings = members(of: json, at: pointer, "an inverse", allowing: ["name"] + Self.sideKeys)
    }
    let name = json?.string ?? settings["name"]?.string ?? ""
    if name.isEmpty {
      faults.append(
        Fault(
          at: pointer,
          "'inverse' is required. Give the relationship's name on the other side, or an object with that as 'name'."))
    }
    return (name, settings)
  }

  private mutating func read(
    _ members: JSONObject, into side: inout RelationshipDeclaration.Side, at pointer: JSONPointer, isToMany: Bool,
    leadsToOwned: Bool
  ) {
    let choices = RuleChoices(
      name: side.name.quoted, deleteRules: side.deleteRules, isToMany: isToMany, leadsToOwned: leadsToOwned)
    side.rules = choices.patching(side.defaultRules(isToMany: isToMany), with: members, at: pointer, faults: &faults)
    side.declaredCount = text("count", in: members, at: pointer)
    if !isToMany || leadsToOwned, side.declaredCount != nil {
      faults.append(
        Fault(
          at: pointer["count"],
          "'count' is only for a side that has many records which are not owned. Leave it out, or in a PATCH give it as null."
        ))
    }
  }
}

import MarqueeJSON

extension OwnSchema {
  package enum Form: Sendable {
    /// The form that `PUT /v1/schema` takes.
    case declared
    /// The same without the rules, which an export has on lines of their own.
    case exported
    /// With each part's lineage, and without the rules.
    case stored
  }

  package func json(as form: Form) -> JSONValue {
    var document: JSONObject = ["resources": .parts(resources) { $0.json(as: form) }]
    if form == .stored { document["lastNumber"] = JSONValue(lastNumber) }
    return .object(document)
  }
}

extension JSONValue {
  fileprivate static func parts<Part: DeclaredPart>(_ parts: [Part], _ json: (Part) -> JSONObject) -> JSONValue {
    .object(JSONObject(parts.map { ($0.name, .object(json($0))) }))
  }
}

extension Lineage {
  fileprivate func members(as form: OwnSchema.Form) -> JSONObject {
    guard form == .stored else { return [:] }
    var members: JSONObject = ["number": JSONValue(number), "storageNumber": JSONValue(storageNumber)]
    members["originalName"] = originalName.map(JSONValue.string)
    return members
  }
}

extension ResourceDeclaration {
  fileprivate func json(as form: OwnSchema.Form) -> JSONObject {
    var members = isOwn ? lineage.members(as: form) : [:]
    if isOwn { members["singular"] = .string(singular) }
    switch label {
    case .firstRequiredText: break
    case .field(let name): members["label"] = .string(name)
    case .none: members["label"] = JSONValue.null
    }
    members["description"] = description.map(JSONValue.string)
    if isOwned { members["owned"] = true }
    members["visibility"] = visibility.map { .string($0.name) }
    if !uniqueCombinations.isEmpty { members["unique"] = .array(uniqueCombinations.map { JSONValue($0) }) }
    if !fields.isEmpty { members["fields"] = .parts(fields) { $0.json(as: form) } }
    if !relationships.isEmpty { members["relationships"] = .parts(relationships) { $0.json(as: form) } }
    return members
  }
}

extension FieldDeclaration {
  package func json(as form: OwnSchema.Form) -> JSONObject {
    var members = lineage.members(as: form)
    members["kind"] = .string(kind.name)
    for (name, trait) in Self.flags where traits.contains(trait) { members[name] = true }
    members["default"] = defaultValue
    for option in kind.options.members { members[option.key] = option.value }
    members["description"] = description.map(JSONValue.string)
    members["visibility"] = visibility.map { .string($0.name) }
    if form == .stored { members["values"] = values.map(JSONValue.object) }
    return members
  }
}

extension RelationshipDeclaration {
  fileprivate func json(as form: OwnSchema.Form) -> JSONObject {
    var members = lineage.members(as: form)
    members["to"] = .string(target)
    members["kind"] = .string(kind.rawValue)
    for (key, value) in side.settings(isToMany: kind.isToMany, as: form) { members[key] = value }
    let settings = inverse.settings(isToMany: kind.isFromMany, as: form)
    members["inverse"] =
      settings.isEmpty ? .string(inverse.name) : .object(JSONObject([("name", .string(inverse.name))] + settings))
    if isOrdered { members["ordered"] = true }
    if allowsLoops { members["allowLoops"] = true }
    if isRequired { members["required"] = true }
    members["visibility"] = visibility.map { .string($0.name) }
    if !linkFields.isEmpty { members["link"] = .parts(linkFields) { $0.json(as: form) } }
    return members
  }
}

extension RelationshipDeclaration.Side {
  /// The settings that differ from their defaults.
  fileprivate func settings(isToMany: Bool, as form: OwnSchema.Form) -> [(String, JSONValue)] {
    let count: [(String, JSONValue)] = declaredCount.map { [("count", .string($0))] } ?? []
    guard form == .declared, let rules else { return count }
    let initial = defaultRules(isToMany: isToMany).json
    return count + rules.json.members.filter { $0.value != initial[$0.key] }.map { ($0.key, $0.value) }
  }
}

import MarqueeJSON
import MarqueeModel

extension OwnSchemaDecoder {
  /// The options that only some kinds have.
  static let kindOptions = FieldKinds.declarable.flatMap(\.optionNames).reduce(into: [String]()) { names, name in
    if !names.contains(name) { names.append(name) }
  }

  private static let fieldKeys =
    ["kind"] + FieldDeclaration.flags.map(\.key) + ["default"] + kindOptions + [
      "description", "visibility", "originalName", "values",
    ]

  /// - Parameter key: `fields` for the fields of a resource, or `link` for the fields of a relationship's links.
  mutating func fields(_ key: String, in members: JSONObject, at pointer: JSONPointer) -> [FieldDeclaration] {
    parts(key, in: members, at: pointer, limit: OwnSchema.fieldLimit).map {
      field(named: $0.name, from: $0.json, at: $0.pointer, isOnLink: key == "link")
    }
  }

  private mutating func field(named name: String, from json: JSONValue, at pointer: JSONPointer, isOnLink: Bool)
    -> FieldDeclaration
  {
    var field = FieldDeclaration(name, TextKind())
    let members = members(of: json, at: pointer, "a field", allowing: Self.fieldKeys)
    field.lineage = lineage(in: members, at: pointer)
    guard json.object != nil else { return field }
    field.description = description(in: members, at: pointer)
    field.visibility = visibility(in: members, at: pointer)
    for (key, trait) in FieldDeclaration.flags where flag(key, in: members, at: pointer) { field.traits.insert(trait) }
    guard let kind = kind(in: members, at: pointer, among: FieldKinds.declarable, named: \.name) else { return field }
    field.kind = kind
    for key in members.members.map(\.key) where members[key] != false {
      guard let reason = field.objection(to: key, isOnLink: isOnLink) else { continue }
      faults.append(Fault(at: pointer[key], "'\(key)' \(reason). Leave it out, or in a PATCH give it as null."))
    }
    field.kind = kind.with(options: members, at: pointer) { faults.append(Fault(at: $0, $1)) }
    field.values = value("values", in: members, at: pointer, Self.mapping)
    // Skip the default if the choices are missing. It could not be valid, and would be a second fault with the same
    // cause.
    guard members["default"] != nil, field.kind.choices?.isEmpty != true else { return field }
    let plain = Field(field)
    field.defaultValue = value("default", in: members, at: pointer) { json throws(InvalidValue) in
      let value = try plain.value(from: json)
      guard value.isSet else { throw InvalidValue("must not be empty. Leave it out for a field that starts unset.") }
      return plain.json(of: value)
    }
    return field
  }

  private static func mapping(from json: JSONValue) throws(InvalidValue) -> JSONObject {
    guard let values = json.object else {
      throw InvalidValue("must be an object that maps old values to new ones, not \(json.excerpt)")
    }
    for member in values.members {
      let isPlain = (member.value.array ?? [member.value]).allSatisfy { $0.array == nil && $0.object == nil }
      guard isPlain else {
        throw InvalidValue("must map \(member.key.quoted) to a value or a list of values, not to an object")
      }
    }
    return values
  }
}

extension FieldDeclaration {
  /// Why the field cannot have an option, if it cannot. The reason is worded to follow the option's name.
  fileprivate func objection(to option: String, isOnLink: Bool) -> String? {
    if OwnSchemaDecoder.kindOptions.contains(option), !kind.optionNames.contains(option) {
      let takers = FieldKinds.declarable.filter { $0.optionNames.contains(option) }.map(\.name)
      return "is only for the kind\(takers.count > 1 ? "s" : "") \(takers.joined(separator: " and "))"
    }
    return switch (option, kind.storage) {
    case ("unique", _) where isOnLink, ("searched", _) where isOnLink: "is not for the fields of a link"
    case ("unique", .longText), ("unique", .list), ("indexed", .longText): "is not for the kind \(kind.name)"
    case ("indexed", .list) where isOnLink: "is not for a link's list"
    case ("searched", .integer), ("searched", .decimal), ("searched", .code): "is only for the kinds that hold text"
    case ("default", _) where traits.contains(.unique): "cannot go with 'unique', because records would share the value"
    default: nil
    }
  }
}

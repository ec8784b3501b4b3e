import MarqueeJSON
import MarqueeModel

extension OwnSchemaDecoder {
  private static let fieldKeys =
    ["kind"] + OwnField.flags.map(\.key) + [
      "default", "minimum", "maximum", "choices", "description", "originalName", "values",
    ]

  /// - Parameter key: `fields` for those of a resource, or `link` for those of a relationship's links.
  mutating func fields(_ key: String, in members: JSONObject, at pointer: JSONPointer) -> [OwnField] {
    parts(key, in: members, at: pointer, limit: OwnSchema.fieldLimit).map {
      field(named: $0.name, from: $0.json, at: $0.pointer, isOnLink: key == "link")
    }
  }

  private mutating func field(named name: String, from json: JSONValue, at pointer: JSONPointer, isOnLink: Bool)
    -> OwnField
  {
    var field = OwnField(name: name)
    let members = members(of: json, at: pointer, "a field", allowing: Self.fieldKeys)
    guard json.object != nil else { return field }
    field.lineage = lineage(in: members, at: pointer)
    field.description = description(in: members, at: pointer)
    for (key, trait) in OwnField.flags where flag(key, in: members, at: pointer) { field.options.insert(trait) }
    guard let kind: OwnField.Kind = kind(in: members, at: pointer) else { return field }
    field.kind = kind
    for key in members.members.map(\.key) where members[key] != false {
      guard let reason = field.objection(to: key, isOnLink: isOnLink) else { continue }
      faults.append(Fault(at: pointer[key], "'\(key)' \(reason). Leave it out, or in a PATCH give it as null."))
    }
    if kind.isNumber { readBounds(in: members, into: &field, at: pointer) }
    if kind == .choice { field.choices = choices(in: members, at: pointer) }
    guard kind != .choice || !field.choices.isEmpty else { return field }
    field.values = value("values", in: members, at: pointer) { json throws(InvalidValue) in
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
    guard members["default"] != nil else { return field }
    let plain = field.field()
    field.defaultValue = value("default", in: members, at: pointer) { json throws(InvalidValue) in
      let value = try plain.value(from: json)
      guard value.isSet else { throw InvalidValue("must not be empty. Leave it out for a field that starts unset.") }
      return plain.json(of: value)
    }
    return field
  }

  private mutating func readBounds(in members: JSONObject, into field: inout OwnField, at pointer: JSONPointer) {
    let isWhole = field.kind == .integer
    func bound(_ json: JSONValue) throws(InvalidValue) -> JSONNumber {
      if isWhole, let number = json.integer { return JSONNumber(number) }
      if !isWhole, case .number(let number) = json, let value = number.double { return JSONNumber(value) }
      throw InvalidValue("must be a \(isWhole ? "whole number" : "number"), not \(json.excerpt)")
    }
    field.minimum = value("minimum", in: members, at: pointer, bound)
    field.maximum = value("maximum", in: members, at: pointer, bound)
    guard let minimum = field.minimum, let maximum = field.maximum,
      isWhole ? maximum.integer ?? 0 < minimum.integer ?? 0 : maximum.double ?? 0 < minimum.double ?? 0
    else { return }
    faults.append(Fault(at: pointer["maximum"], "'maximum' must not be below 'minimum', which is \(minimum.literal)."))
    field.maximum = nil
  }

  private mutating func choices(in members: JSONObject, at pointer: JSONPointer) -> [String] {
    guard let elements = members["choices"]?.array, (1...OwnSchema.choiceLimit).contains(elements.count) else {
      faults.append(
        Fault(at: pointer["choices"], "A choice needs 'choices', an array of 1 to \(OwnSchema.choiceLimit) strings."))
      return []
    }
    let text = OwnField(name: "choices").field()
    var seen: Set<String> = []
    return elements.enumerated().compactMap { index, element in
      do throws(InvalidValue) {
        guard let choice = try text.value(from: element).text else { throw InvalidValue("must not be empty") }
        guard seen.insert(choice.folded).inserted else {
          throw InvalidValue("must not repeat another, whatever their case and accents")
        }
        return choice
      } catch {
        faults.append(Fault(at: pointer["choices"][index], "A choice \(error.reason)."))
        return nil
      }
    }
  }
}

extension OwnField {
  /// Why the field cannot have an option, if it cannot. It is worded to follow the option's name.
  func objection(to option: String, isOnLink: Bool) -> String? {
    switch option {
    case "minimum", "maximum": kind.isNumber ? nil : "is only for the kinds integer and decimal"
    case "choices": kind == .choice ? nil : "is only for the kind choice"
    case "unique" where isOnLink, "searched" where isOnLink: "is not for the fields of a link"
    case "unique" where kind == .longText || kind == .textList, "indexed" where kind == .longText:
      "is not for the kind \(kind.rawValue)"
    case "indexed" where kind == .textList && isOnLink: "is not for a link's list"
    case "searched":
      [.text, .longText, .textList, .url, .choice].contains(kind) ? nil : "is only for the kinds that hold text"
    case "default" where options.contains(.unique): "cannot go with 'unique', because records would share the value"
    default: nil
    }
  }
}

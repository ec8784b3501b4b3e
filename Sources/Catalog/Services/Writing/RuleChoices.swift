import MarqueeJSON
import MarqueeModel

/// Reads a request's `deleteRule`, `minimum` and `maximum`, and checks them against what one side of a relationship
/// allows.
struct RuleChoices {
  static let keys = ["deleteRule", "minimum", "maximum"]

  /// The side's name in messages.
  let name: String
  /// The first is the default.
  let deleteRules: [DeleteRule]
  let isToMany: Bool
  let leadsToOwned: Bool

  func deleteRule(named text: String) throws(InvalidValue) -> DeleteRule {
    guard let rule = deleteRules.first(where: { $0.rawValue == text }) else {
      throw InvalidValue(
        "must be one of \(deleteRules.map(\.rawValue).joined(separator: ", ")) for \(name), not \(text.quoted)")
    }
    return rule
  }

  /// Applies the members of `settings` that are rules. A `null` restores the default.
  func patching(_ current: RelationshipRules, with settings: JSONObject, at pointer: JSONPointer, faults: inout [Fault])
    -> RelationshipRules
  {
    var rules = current
    for key in Self.keys {
      guard let value = settings[key] else { continue }
      do throws(InvalidValue) {
        switch key {
        case "minimum": rules.minimum = value == .null ? 0 : try bound(value)
        case "maximum": rules.maximum = value != .null ? try bound(value) : isToMany ? nil : 1
        default:
          rules.deleteRule = value == .null ? deleteRules[0] : try deleteRule(named: value.string ?? value.excerpt)
        }
      } catch {
        faults.append(Fault(at: pointer[key], error.sentence(about: key)))
      }
    }
    if isToMany, leadsToOwned, rules.minimum > 0 || rules.maximum != nil {
      let key = rules.minimum > 0 ? "minimum" : "maximum"
      faults.append(
        Fault(at: pointer[key], "\(name) leads to users' own records, which are not counted. Leave '\(key)' out."))
    }
    if let maximum = rules.maximum, maximum < rules.minimum {
      faults.append(Fault(at: pointer["maximum"], "'maximum' must not be below 'minimum', which is \(rules.minimum)."))
    }
    return rules
  }

  private func bound(_ json: JSONValue) throws(InvalidValue) -> Int {
    let highest = isToMany ? Int(Int32.max) : 1
    guard let value = json.integer, (0...highest).contains(value) else {
      throw InvalidValue("must be a whole number from 0 to \(highest), not \(json.excerpt)")
    }
    return value
  }
}

extension Relationship {
  var ruleChoices: RuleChoices {
    RuleChoices(name: qualifiedName, deleteRules: deleteRules, isToMany: isToMany, leadsToOwned: target.isOwned)
  }

  package func deleteRule(named name: String) throws(InvalidValue) -> DeleteRule {
    try ruleChoices.deleteRule(named: name)
  }
}

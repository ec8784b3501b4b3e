import CatalogModel
import JSON

/// Changes a relationship's delete rule and bounds, and checks records against the bounds.
package struct RulesService {
  /// What a description of a relationship holds besides its rules. A write ignores these.
  private static let readOnlyKeys = ["name", "inverse", "kind"]

  let stream: MutationStream

  /// Applies a merge patch. Bounds that today's records break are refused.
  package func patch(_ relationship: Relationship, with json: JSONValue) throws -> RelationshipRules {
    let current = stream.bounds.rules(for: relationship)
    let rules = try Self.patching(current, of: relationship, with: json)
    try check(rules, of: relationship, on: .always)
    if rules != current { stream.statistics.writes += 1 }
    try stream.store.save(rules, for: relationship)
    stream.bounds.rules[relationship] = rules
    return rules
  }

  func check(_ rules: RelationshipRules, of relationship: Relationship, on records: Condition) throws {
    guard let violation = rules.violation(for: relationship) else { return }
    let offenders = Selection(relationship.source, where: .and([records, violation]))
    let named = try stream.store.first([Record].namedInMessage, of: offenders)
    guard !named.isEmpty else { return }
    let total = try stream.store.count(offenders)
    let bounds = [rules.minimum > 0 ? "at least \(rules.minimum)" : nil, rules.maximum.map { "at most \($0)" }]
    throw CatalogError(
      .cardinality,
      "\(relationship.qualifiedName) takes \(bounds.compactMap { $0 }.joined(separator: " and ")), which "
        + "\(relationship.source.counted(total)) would break: \(named.listed(of: total)).",
      remedy: .changeLinksOrBounds(relationship), facts: .records(named, total: total))
  }

  private static func patching(_ current: RelationshipRules, of relationship: Relationship, with json: JSONValue) throws
    -> RelationshipRules
  {
    guard let object = json.object else {
      throw CatalogError(.invalidBody, faults: [Fault(at: .root, "Send a JSON object, not \(json.excerpt).")])
    }
    let initial = RelationshipRules(initialFor: relationship)
    var rules = current
    var faults: [Fault] = []
    for member in object.members.prefix(Fault.limit) where !readOnlyKeys.contains(member.key) {
      do throws(InvalidValue) {
        let isReset = member.value == .null
        switch member.key {
        case "deleteRule":
          rules.deleteRule =
            isReset
            ? initial.deleteRule : try relationship.deleteRule(named: member.value.string ?? member.value.excerpt)
        case "minimum": rules.minimum = isReset ? initial.minimum : try bound(member.value, of: relationship)
        case "maximum": rules.maximum = isReset ? initial.maximum : try bound(member.value, of: relationship)
        default:
          throw InvalidValue("is not a setting. \(member.key.suggestion(from: ["deleteRule", "minimum", "maximum"]))")
        }
      } catch {
        faults.append(Fault(at: JSONPointer.root[member.key], error.sentence(about: member.key)))
      }
    }
    if let maximum = rules.maximum, maximum < rules.minimum {
      faults.append(
        Fault(at: JSONPointer.root["maximum"], "'maximum' must not be below 'minimum', which is \(rules.minimum)."))
    }
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
    return rules
  }

  private static func bound(_ json: JSONValue, of relationship: Relationship) throws(InvalidValue) -> Int {
    let highest = relationship.isToMany ? Int(Int32.max) : 1
    guard let value = json.integer, (0...highest).contains(value) else {
      throw InvalidValue("must be a whole number from 0 to \(highest), not \(json.excerpt)")
    }
    return value
  }
}

extension Relationship {
  package func deleteRule(named name: String) throws(InvalidValue) -> DeleteRule {
    guard let rule = deleteRules.first(where: { $0.rawValue == name }) else {
      throw InvalidValue(
        "must be one of \(deleteRules.map(\.rawValue).joined(separator: ", ")) for \(qualifiedName), not \(name.quoted)"
      )
    }
    return rule
  }

  package func json(with rules: RelationshipRules) -> JSONValue {
    [
      "name": .string(qualifiedName), "inverse": JSONValue(inverse?.qualifiedName), "kind": .string(kindName),
      "deleteRule": .string(rules.deleteRule.rawValue), "minimum": JSONValue(rules.minimum),
      "maximum": JSONValue(rules.maximum),
    ]
  }
}

extension RelationshipRules {
  /// What a record that breaks the bounds satisfies; `nil` when none can.
  package func violation(for relationship: Relationship) -> Condition? {
    var ways: [Condition] = []
    if let counter = relationship.counter {
      if minimum > 0 { ways.append(.test(counter, .ordered(.less, .integer(minimum)))) }
      if let maximum { ways.append(.test(counter, .ordered(.greater, .integer(maximum)))) }
    } else {
      if minimum > 0 { ways.append(.not(.some(relationship, .always))) }
      if maximum == 0 { ways.append(.some(relationship, .always)) }
    }
    return ways.isEmpty ? nil : .or(ways)
  }
}

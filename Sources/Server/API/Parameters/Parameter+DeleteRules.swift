import MarqueeJSON
import MarqueeModel

extension Parameter<[Relationship: DeleteRule]> {
  /// Decodes `rule`, which applies to each relationship that has its value in `plainRules`, and `rule.NAME`, which
  /// applies to one relationship and overrides `rule`.
  static func deleteRules(for resource: Resource) -> Self {
    Parameter<_>.all(plainRule(for: resource), namedRules(for: resource)).map { plain, named in
      plain.merging(named) { $1 }
    }
  }

  private static func plainRule(for resource: Resource) -> Self {
    let offered = resource.plainRules
    guard !offered.isEmpty else { return Self { _ in [:] } }
    @Sendable func reach(of rule: DeleteRule) -> [Relationship] {
      resource.relationships.filter { $0.plainRules.contains(rule) }
    }
    let reaches = offered.map { rule in
      let names = reach(of: rule).map { "`\($0.name)`" }
      return "`\(rule.rawValue)` applies to \(names.isEmpty ? "nothing" : names.joined(separator: ", "))."
    }
    let names = offered.map(\.rawValue)
    return Parameter<Value?>.value(
      "rule", "What happens to related records. \(reaches.joined(separator: " ")) Elsewhere the catalog's rules apply.",
      schema: .choice(names)
    ) { name throws(InvalidValue) in
      guard let rule = offered.first(where: { $0.rawValue == name }) else {
        throw InvalidValue("must be one of \(names.joined(separator: ", ")) for \(resource.name), not \(name.quoted)")
      }
      return Dictionary(reach(of: rule).map { ($0, rule) }) { $1 }
    }.map { $0 ?? [:] }
  }

  private static func namedRules(for resource: Resource) -> Self {
    let choices = resource.relationships.filter { $0.deleteRules.count > 1 }.map {
      ("rule.\($0.name)", JSONValue.choice($0.deleteRules.map(\.rawValue)))
    }
    let description = InputDescription.family(
      "rules", "What happens across one relationship, whatever `rule` says.",
      .shape(JSONObject(choices), required: [], isClosed: true))
    return Self(choices.isEmpty ? InputDescription() : description) { request in
      var rules: Value = [:]
      for name in request.query.names(startingWith: "rule.") {
        let wanted = String(name.dropFirst("rule.".count))
        if let relationship = resource.relationship(named: wanted) {
          rules[relationship] = request.query.value(name, relationship.deleteRule(named:))
        } else if !resource.isFiltered(by: name) {
          _ = request.query.values(name)
          let advice = wanted.suggestion(from: resource.relationships.map(\.name))
          request.query.refuse(name, "names no relationship of \(resource.name). \(advice)")
        }
      }
      return rules
    }
  }
}

extension Parameter<Bool> {
  static func discard(for resource: Resource) -> Self {
    let flag = flag("discard", "For admins: deletes or unlinks other users' records that refer to what is deleted.")
    // In a bulk delete, the name is a filter if the resource has such a field.
    return resource.field(named: "discard") == nil ? flag : Self { _ in false }
  }
}

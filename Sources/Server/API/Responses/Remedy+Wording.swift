import MarqueeModel
import MarqueeServices

extension Remedy {
  /// Says a remedy in terms of this API's routes and parameters.
  package static let httpWording: Wording = { remedy in
    switch remedy {
    case .list(let resource): return "GET /v1/\(resource.name) lists those that exist."
    case .listChangesets: return "GET /v1/changesets lists those that exist."
    case .skipConflicts: return "Undo the later changesets first, or undo the rest with skipConflicts=true."
    case .setRelated: return "PUT sets it."
    case .link: return "PUT links it."
    case .nameByID: return "Give the id of the one you mean."
    case .changeSeparately(let resource, let id):
      return "Give only the id, and change the record with PATCH /v1/\(resource.name)/\(id)."
    case .narrowQuery: return "Narrow the filter, leave out 'total', or page with the cursor."
    case .discard: return "To remove that data too, add discard=true."
    case .discardOthersRecords:
      return "With discard=true, which needs the role 'admin', they are deleted or unlinked too."
    case .askForFewer: return "Lower 'limit' or 'limit.<include>'."
    case .unlinkOrOverrideRule(let relationship):
      let rules = relationship.deleteRules.filter { $0 == .nullify || $0 == .cascade }.map(relationship.parameter)
      return relationship.firstStep + (rules.isEmpty ? "." : ", or delete with \(rules.joined(separator: " or ")).")
    case .unlinkOrChangeRule(let relationship):
      return "\(relationship.firstStep), or change the rule at /v1/relationships/\(relationship.qualifiedName)."
    case .reassign(let relationship):
      return "Reassign or unlink them in the same batch, or delete with \(relationship.parameter(choosing: .nullify))."
    case .changeLinksOrBounds(let relationship):
      return "Change the links, or the bounds at /v1/relationships/\(relationship.qualifiedName)."
    case .retireClients:
      return
        "Delete some records, or retire a client that GET /v1/sync/clients lists with DELETE /v1/sync/clients/{id}."
    case .importList(let resource):
      return
        "Import it into a new, empty one; to merge \(resource.name), import /v1/\(resource.name)?format=csv instead."
    }
  }
}

extension Relationship {
  fileprivate var firstStep: String { targetKey?.isRequired == true ? "Delete them first" : "Unlink them first" }

  /// The parameter of a delete that gives the relationship a rule, as in `rule.cast=nullify`.
  fileprivate func parameter(choosing rule: DeleteRule) -> String {
    "\(plainRules.contains(rule) ? "rule" : "rule.\(name)")=\(rule.rawValue)"
  }
}

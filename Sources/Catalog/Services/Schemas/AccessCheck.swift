import MarqueeJSON
import MarqueeModel

/// Finds the declarations that would show what is private, or hide a part of a record from its own user. It also checks
/// the names in unique combinations.
struct AccessCheck {
  private let own: OwnSchema
  private let builtIn: SchemaDeclaration
  private let visibilities: Visibilities
  private var faults: [Fault] = []

  static func faults(in own: OwnSchema, beside builtIn: SchemaDeclaration) -> [Fault] {
    var check = AccessCheck(own: own, builtIn: builtIn, visibilities: Visibilities(builtIn, own: own))
    for resource in own.resources where check.faults.count < Fault.limit {
      let pointer = OwnSchema.pointer(to: resource.name)
      for field in resource.fields { check.check(field, in: resource, at: pointer["fields"][field.name]) }
      for relationship in resource.relationships {
        check.check(relationship, in: resource, at: pointer["relationships"][relationship.name])
      }
      check.checkCombinations(of: resource, at: pointer["unique"])
    }
    return check.faults
  }

  /// Whether members write the resource's records, and so must see all of them.
  private func isWrittenByMembers(_ resource: String) -> Bool {
    visibilities.owned.contains(resource) && visibilities.ofResource(named: resource) < .staff
  }

  private mutating func check(_ field: FieldDeclaration, in resource: ResourceDeclaration, at pointer: JSONPointer) {
    let visibility = visibilities.of(field, in: resource)
    guard visibility > visibilities.ofResource(named: resource.name) else { return }
    if resource.isOwn, resource.labelField?.name == field.name {
      let cause =
        "'\(field.name)' is the label, which stands for its record wherever that is seen. "
        + "Leave 'visibility' out, or give the resource another 'label'."
      faults.append(Fault(at: pointer["visibility"], cause))
    } else if visibility == .staff, isWrittenByMembers(resource.name) {
      refuseHiding(field.name, fromOwnersOf: resource.name, at: pointer["visibility"], "Leave 'visibility' out.")
    }
  }

  private mutating func check(
    _ relationship: RelationshipDeclaration, in resource: ResourceDeclaration, at pointer: JSONPointer
  ) {
    let ends = [resource.name, relationship.target]
    let ownedEnds = ends.filter(visibilities.owned.contains)
    if ownedEnds.count == 1 {
      let kinds: [RelationshipDeclaration.Kind] =
        ownedEnds[0] == resource.name ? [.manyToOne, .manyToMany] : [.oneToMany]
      if !kinds.contains(relationship.kind) {
        let cause =
          "\(ownedEnds[0].quoted) is owned, so it must hold the link, and any number of users may refer to one record of the "
          + "catalog. Declare the relationship on \(ownedEnds[0]), as manyToOne or manyToMany."
        faults.append(Fault(at: pointer["kind"], cause))
      }
    }
    guard let written = ends.first(where: isWrittenByMembers) else { return }
    if visibilities.of(relationship, in: resource) == .staff {
      let hiddenEnd = ends.first { visibilities.ofResource(named: $0) == .staff }
      let remedy = hiddenEnd.map { "Give \($0) and \(written) the same 'visibility'." } ?? "Leave 'visibility' out."
      refuseHiding(relationship.name, fromOwnersOf: written, at: pointer, remedy)
    }
    for field in relationship.linkFields where field.visibility == .staff {
      refuseHiding(
        field.name, fromOwnersOf: written, at: pointer["link"][field.name]["visibility"], "Leave 'visibility' out.")
    }
  }

  private mutating func refuseHiding(
    _ name: String, fromOwnersOf resource: String, at pointer: JSONPointer, _ remedy: String
  ) {
    let cause = "'\(name)' would be for staff alone, but members write their own \(resource) and must see all of them."
    faults.append(Fault(at: pointer, "\(cause) \(remedy)"))
  }

  private mutating func checkCombinations(of resource: ResourceDeclaration, at pointer: JSONPointer) {
    guard !resource.uniqueCombinations.isEmpty else { return }
    let known = own.combinableNames(of: resource.name, beside: builtIn)
    for (place, names) in resource.uniqueCombinations.enumerated() {
      for (index, name) in names.enumerated() where !known.contains(name) {
        let cause =
          "\(name.quoted) is neither a to-one relationship of \(resource.name) nor a field with one short value. "
          + name.suggestion(from: known)
        faults.append(Fault(at: pointer[place][index], cause))
      }
    }
  }
}

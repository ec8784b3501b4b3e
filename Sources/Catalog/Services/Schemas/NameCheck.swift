import MarqueeJSON
import MarqueeModel

/// Finds the names in a catalog's declarations that are malformed, taken, or would make a request ambiguous.
struct NameCheck {
  private static let longestName = 40

  private let own: OwnSchema
  private let builtIn: Schema
  private let reserved: ReservedNames
  private var faults: [Fault] = []

  /// - Parameter current: The schema before the change. If two parts have the same name, the fault is reported on the
  ///   part that is new.
  static func faults(in own: OwnSchema, replacing current: Schema) throws -> [Fault] {
    let builtIn = try Schema(current.builtIn)
    var check = NameCheck(own: own, builtIn: builtIn, reserved: ReservedNames(of: builtIn))
    check.checkResources(established: Set(current.resources.map(\.name)))
    check.checkTargets()
    check.checkMembers(established: Set(current.own.memberNames(beside: current.builtIn)))
    for resource in own.resources {
      check.checkOriginalNames(of: resource)
      for relationship in resource.relationships {
        check.checkLinkFields(
          of: relationship, at: OwnSchema.pointer(to: resource.name)["relationships"][relationship.name]["link"])
      }
    }
    return check.faults
  }

  private typealias Holders = ReservedNames.Holders

  private mutating func checkResources(established: Set<String>) {
    var names = reserved.resources
    var singulars = reserved.singulars
    let declared = own.resources.filter(\.isOwn)
    for resource in declared.filter({ established.contains($0.name) })
      + declared.filter({ !established.contains($0.name) })
    {
      let pointer = OwnSchema.pointer(to: resource.name)
      claim(resource.name, as: "another resource", among: &names, at: pointer)
      guard !resource.singular.isEmpty else { continue }
      claim(resource.singular, as: "the singular of \(resource.name)", among: &singulars, at: pointer["singular"])
    }
  }

  private mutating func checkTargets() {
    let names = builtIn.resources.map(\.name) + own.resources.filter(\.isOwn).map(\.name)
    let known = Set(names)
    var inverseCounts: [String: Int] = [:]
    for resource in own.resources {
      let pointer = OwnSchema.pointer(to: resource.name)
      if !resource.isOwn, builtIn.resource(named: resource.name) == nil {
        faults.append(
          Fault(
            at: pointer,
            "\(resource.name.quoted) is a built-in part of other records, and takes no declarations. Add them to those records."
          )
        )
      }
      for relationship in resource.relationships where !relationship.target.isEmpty && faults.count < Fault.limit {
        let target = relationship.target
        let pointer = pointer["relationships"][relationship.name]["to"]
        inverseCounts[target, default: 0] += 1
        if !known.contains(target) {
          faults.append(
            Fault(
              at: pointer,
              "\(resource.name).\(relationship.name) leads to \(target.quoted), which would not be a resource. "
                + (target.nearest(of: names).map { "Did you mean '\($0)'?" }
                  ?? "Declare that, or remove the relationship.")))
        } else if inverseCounts[target] == OwnSchema.inverseLimit + 1 {
          faults.append(
            Fault(
              at: pointer, "Over the limit of \(OwnSchema.inverseLimit) relationships lead to \(target). Remove some."))
        }
      }
    }
  }

  private mutating func checkMembers(established: Set<MemberName>) {
    // A relationship with a missing name or target has been reported already.
    let members = own.memberNames(beside: builtIn.builtIn).filter {
      !$0.resource.isEmpty && ($0.role == .field || !$0.name.isEmpty)
    }
    let owned = Visibilities(builtIn.builtIn, own: own).owned
    var holders: [String: Holders] = [:]
    var faultyPointers: Set<JSONPointer> = []
    for member in members.filter(established.contains) + members.filter({ !established.contains($0) })
    where !faultyPointers.contains(member.pointer) && faults.count < Fault.limit {
      var taken =
        holders.removeValue(forKey: member.resource)
        ?? reserved.members(of: member.resource, isOwned: owned.contains(member.resource))
      let faultCount = faults.count
      claim(member, among: &taken)
      if faults.count > faultCount { faultyPointers.insert(member.pointer) }
      holders[member.resource] = taken
    }
  }

  private mutating func claim(_ member: MemberName, among taken: inout Holders) {
    let name = member.name
    let holder = taken[member.name.lowercased()]
    switch member.role {
    case .field: claim(name, as: "a field of \(member.resource)", among: &taken, at: member.pointer)
    case .relationship where reserved.forbids(relationship: name, of: member.resource):
      faults.append(
        Fault(
          at: member.pointer,
          "\(name.quoted) would make paths or parameters ambiguous. Use another name, such as '\(name.prefixed(by: "own"))'."
        ))
    case .relationship: claim(name, as: "a relationship of \(member.resource)", among: &taken, at: member.pointer)
    case .count where member.pointer.text.hasSuffix("/count"):
      claim(name, as: "a count of \(member.resource)", among: &taken, at: member.pointer)
    case .key, .count:
      let (role, remedy) =
        member.role == .key
        ? ("key", "Rename one of the two.")
        : ("count", "Name it with 'count', as in \"count\": \"\(Self.alternative(to: name, among: taken))\".")
      guard let holder else { return taken[name.lowercased()] = "the \(role) of a relationship" }
      faults.append(
        Fault(
          at: member.pointer,
          "This gives \(member.resource) the \(role) \(name.quoted), a name that is taken by \(holder). \(remedy)"))
    }
  }

  private mutating func checkLinkFields(of relationship: RelationshipDeclaration, at pointer: JSONPointer) {
    var taken: Holders =
      relationship.position.map { [$0.name: "the position of an ordered link"] } ?? [:]
    for field in relationship.linkFields {
      claim(field.name, as: "another field of the link", among: &taken, at: pointer[field.name])
    }
  }

  private mutating func checkOriginalNames(of resource: ResourceDeclaration) {
    let pointer = OwnSchema.pointer(to: resource.name)
    func refuse(_ name: String, at pointer: JSONPointer) {
      faults.append(
        Fault(
          at: pointer["originalName"], "\(name.quoted) is built in, so it cannot be renamed. Leave 'originalName' out.")
      )
    }
    if let name = resource.lineage.originalName, builtIn.resource(named: name) != nil {
      refuse(name, at: pointer)
    }
    let lineages =
      resource.fields.map { ("fields", $0.name, $0.lineage) }
      + resource.relationships.map { ("relationships", $0.name, $0.lineage) }
    let reserved = reserved.members(of: resource.name)
    for (key, name, lineage) in lineages {
      if let original = lineage.originalName, reserved[original.lowercased()] != nil {
        refuse(original, at: pointer[key][name])
      }
    }
  }

  private mutating func claim(_ name: String, as holder: String, among taken: inout Holders, at pointer: JSONPointer) {
    guard Self.isWellFormed(name) else {
      let cause =
        "\(name.quoted) is not a name, which is a lower-case letter from a to z and up to \(Self.longestName - 1) more letters and digits."
      return faults.append(
        Fault(at: pointer, "\(cause) Use one such as '\(Self.alternative(to: name, among: taken))'."))
    }
    guard let other = taken[name.lowercased()] else { return taken[name.lowercased()] = holder }
    faults.append(
      Fault(
        at: pointer,
        "The name \(name.quoted) is taken by \(other). Use another, such as '\(Self.alternative(to: name, among: taken))'."
      ))
  }

  private static func isWellFormed(_ name: String) -> Bool {
    let isLowerCase: (UInt8) -> Bool = { (0x61...0x7A).contains($0) }
    return name.utf8.count <= longestName && name.utf8.first.map(isLowerCase) == true
      && name.utf8.allSatisfy { isLowerCase($0 | 0x20) || (0x30...0x39).contains($0) }
  }

  /// A name that is well formed and free, and as near to the given one as can be.
  private static func alternative(to name: String, among taken: Holders) -> String {
    let words = String(name.unicodeScalars.prefix(100)).folded.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
      .map(String.init)
    let joined = isWellFormed(name) ? name : words.dropFirst().reduce(words.first ?? "name") { $1.prefixed(by: $0) }
    let stem = String(joined.prefix(longestName - 6))
    let candidates = [stem, stem.prefixed(by: "own")] + (2...999).map { "\(stem.prefixed(by: "own"))\($0)" }
    return candidates.first { isWellFormed($0) && taken[$0.lowercased()] == nil } ?? stem
  }
}

extension String {
  /// Joins two words in camel case.
  func prefixed(by word: String) -> String { word + titled }
}

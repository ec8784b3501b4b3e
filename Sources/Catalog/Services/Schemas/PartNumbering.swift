import MarqueeJSON
import MarqueeModel

/// Gives the parts of a new document their numbers. A part that the catalog already has, under the same name or under
/// its `originalName`, keeps its number and so its data. Any other part gets a new number.
struct PartNumbering {
  private let old: OwnSchema
  private var lastNumber: Int
  private(set) var faults: [Fault] = []

  init(after old: OwnSchema) {
    self.old = old
    lastNumber = old.lastNumber
  }

  mutating func numbered(_ declared: OwnSchema) -> OwnSchema {
    var new = declared
    let numbered = succeed(
      old.resources.filter(\.isOwn), with: declared.resources.filter(\.isOwn), at: JSONPointer.root["resources"]
    ) { _, _, _ in }
    let unordered = declared.resources.map { resource in numbered.first { $0.name == resource.name } ?? resource }
    let kept = old.resources.compactMap { earlier in unordered.first { $0.stableName == earlier.stableName } }
    new.resources = kept + unordered.filter { resource in !kept.contains { $0.stableName == resource.stableName } }
    let oldTargets = old.stableNames
    let newTargets = new.stableNames
    for (index, resource) in new.resources.enumerated() {
      let earlier = old.resources.first { $0.stableName == resource.stableName }
      let pointer = OwnSchema.pointer(to: resource.name)
      new.resources[index].fields = succeed(
        earlier?.fields ?? [], with: resource.fields, at: pointer["fields"], Self.inherit)
      new.resources[index].relationships = succeed(
        earlier?.relationships ?? [], with: resource.relationships, at: pointer["relationships"]
      ) { numbering, relationship, earlier in
        // Links cannot be carried over to another target, so a relationship with a new target replaces the old
        // relationship.
        let hasSameTarget = earlier.map {
          (oldTargets[$0.target] ?? $0.target)
            == (newTargets[relationship.target] ?? relationship.target)
        }
        if hasSameTarget == false { numbering.renumber(&relationship.lineage) }
        numbering.inherit(
          &relationship, from: hasSameTarget == true ? earlier : nil, at: pointer["relationships"][relationship.name])
      }
    }
    new.lastNumber = lastNumber
    new.revision = old.revision + 1
    return new
  }

  /// Returns the part that an entry with `originalName` renames. Returns `nil` if there is no such part, or if this
  /// rename has been done already.
  static func renamed<Part: DeclaredPart>(to name: String, from originalName: String?, among parts: [Part]) -> Part? {
    guard let originalName, originalName != name,
      parts.first(where: { $0.name == name })?.lineage.originalName != originalName
    else { return nil }
    return parts.first { $0.name == originalName }
  }

  /// Numbers the declared parts. Returns those that existed before in their old order, followed by the new ones.
  private mutating func succeed<Part: DeclaredPart>(
    _ earlier: [Part], with declared: [Part], at pointer: JSONPointer,
    _ adjust: (inout PartNumbering, inout Part, Part?) -> Void
  ) -> [Part] {
    let sources = declared.map { Self.renamed(to: $0.name, from: $0.lineage.originalName, among: earlier) }
    let renamedAway = sources.compactMap { $0?.name }
    var parts: [(place: Int, part: Part)] = []
    for (var part, source) in zip(declared, sources) {
      let namesake = renamedAway.contains(part.name) ? nil : earlier.first { $0.name == part.name }
      if let source, namesake != nil {
        faults.append(
          Fault(
            at: pointer[part.name],
            "\(source.name.quoted) cannot be renamed to \(part.name.quoted), which is taken. Remove that first, or use another name."
          ))
      } else if let source, renamedAway.count(where: { $0 == source.name }) > 1 {
        faults.append(
          Fault(at: pointer[part.name]["originalName"], "\(source.name.quoted) is renamed twice. Give it one new name.")
        )
      }
      let predecessor = source ?? namesake
      if let predecessor {
        let originalName = part.lineage.originalName ?? predecessor.lineage.originalName
        part.lineage = predecessor.lineage
        part.lineage.originalName = originalName
      } else {
        renumber(&part.lineage)
      }
      adjust(&self, &part, predecessor)
      parts.append((earlier.firstIndex { $0.name == predecessor?.name } ?? earlier.count + parts.count, part))
    }
    return parts.sorted { $0.place < $1.place }.map(\.part)
  }

  /// Gives a field a new column if its values are to be converted, so that a statement that was prepared for the old
  /// column never reads another type.
  private static func inherit(
    _ numbering: inout PartNumbering, _ field: inout FieldDeclaration, from earlier: FieldDeclaration?
  ) {
    guard let earlier else { return }
    let hasOtherChoices = field.kind.choices != earlier.kind.choices
    if field.kind.name != earlier.kind.name
      || (field.values != nil && (field.values != earlier.values || hasOtherChoices))
    {
      field.lineage.storageNumber = numbering.nextNumber()
    } else {
      field.values = earlier.values
    }
  }

  /// Links whose form or values change are moved to new storage.
  private mutating func inherit(
    _ relationship: inout RelationshipDeclaration, from earlier: RelationshipDeclaration?, at pointer: JSONPointer
  ) {
    relationship.linkFields = succeed(
      earlier?.linkFields ?? [], with: relationship.linkFields, at: pointer["link"], Self.inherit)
    guard let earlier else { return }
    let rewritesValues = relationship.linkFields.contains { field in
      field.isRewritten(from: earlier.linkFields.first { $0.lineage.number == field.lineage.number })
    }
    if rewritesValues || relationship.kind != earlier.kind || relationship.isOrdered != earlier.isOrdered {
      relationship.lineage.storageNumber = nextNumber()
    }
  }

  private mutating func renumber(_ lineage: inout Lineage) {
    lineage.number = nextNumber()
    lineage.storageNumber = lineage.number
  }

  private mutating func nextNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }
}

extension OwnSchema {
  /// The stable name of each own resource, by its name.
  fileprivate var stableNames: [String: String] {
    Dictionary(resources.filter(\.isOwn).map { ($0.name, $0.stableName) }) { first, _ in first }
  }
}

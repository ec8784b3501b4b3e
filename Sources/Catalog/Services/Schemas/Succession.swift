import MarqueeJSON
import MarqueeModel

/// Finds for each declared part the one that it succeeds, whose numbers it takes, and gives new parts new numbers.
struct Succession {
  private let old: OwnSchema
  private var lastNumber: Int
  private(set) var faults: [Fault] = []

  init(of old: OwnSchema) { (self.old, lastNumber) = (old, old.lastNumber) }

  mutating func numbering(_ declared: OwnSchema) -> OwnSchema {
    var new = declared
    let numbered = succeed(
      old.resources.filter(\.isOwn), with: declared.resources.filter(\.isOwn), at: JSONPointer.root["resources"]
    ) { _, _, _ in }
    let unordered = declared.resources.map { resource in numbered.first { $0.name == resource.name } ?? resource }
    let kept = old.resources.compactMap { earlier in unordered.first { $0.identity == earlier.identity } }
    new.resources = kept + unordered.filter { resource in !kept.contains { $0.identity == resource.identity } }
    let (oldTargets, newTargets) = (old.identities, new.identities)
    for (index, resource) in new.resources.enumerated() {
      let (earlier, pointer) = (
        old.resources.first { $0.identity == resource.identity }, OwnSchema.pointer(to: resource.name)
      )
      new.resources[index].fields = succeed(
        earlier?.fields ?? [], with: resource.fields, at: pointer["fields"], Self.inherit)
      new.resources[index].relationships = succeed(
        earlier?.relationships ?? [], with: resource.relationships, at: pointer["relationships"]
      ) { succession, relationship, earlier in
        // Links cannot be carried over to another resource, so that is a new relationship in place of the old.
        let hasSameTarget = earlier.map {
          (oldTargets[$0.target] ?? $0.target.withoutBuiltInSuffix)
            == (newTargets[relationship.target] ?? relationship.target.withoutBuiltInSuffix)
        }
        if hasSameTarget == false { succession.renumber(&relationship.lineage) }
        succession.inherit(
          &relationship, from: hasSameTarget == true ? earlier : nil, at: pointer["relationships"][relationship.name])
      }
    }
    (new.lastNumber, new.revision) = (lastNumber, old.revision + 1)
    return new
  }

  /// The part whose name an entry with `originalName` takes away, unless that rename has been done already.
  static func renamed<Part: OwnPart>(to name: String, from originalName: String?, among parts: [Part]) -> Part? {
    guard let originalName, originalName != name,
      parts.first(where: { $0.name == name })?.lineage.originalName != originalName
    else { return nil }
    return parts.first { $0.name == originalName }
  }

  /// Returns the parts with their numbers: those that there were before in their old order, and then the new ones.
  private mutating func succeed<Part: OwnPart>(
    _ earlier: [Part], with declared: [Part], at pointer: JSONPointer,
    _ adjust: (inout Succession, inout Part, Part?) -> Void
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
        (part.lineage, part.lineage.originalName) = (predecessor.lineage, originalName)
      } else {
        renumber(&part.lineage)
      }
      adjust(&self, &part, predecessor)
      parts.append((earlier.firstIndex { $0.name == predecessor?.name } ?? earlier.count + parts.count, part))
    }
    return parts.sorted { $0.place < $1.place }.map(\.part)
  }

  /// Converted values go into a new column, so that no statement that was prepared for the old one meets another type.
  private static func inherit(_ succession: inout Succession, _ field: inout OwnField, from earlier: OwnField?) {
    guard let earlier else { return }
    let hasOtherChoices = field.choices != earlier.choices
    if field.kind != earlier.kind || (field.values != nil && (field.values != earlier.values || hasOtherChoices)) {
      field.lineage.storageNumber = succession.nextNumber()
    } else {
      field.values = earlier.values
    }
  }

  /// Links whose form or values change are moved to new storage.
  private mutating func inherit(
    _ relationship: inout OwnRelationship, from earlier: OwnRelationship?, at pointer: JSONPointer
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
  /// The identity of each own resource, by its name.
  fileprivate var identities: [String: String] {
    Dictionary(resources.filter(\.isOwn).map { ($0.name, $0.identity) }) { first, _ in first }
  }
}

extension String {
  fileprivate var withoutBuiltInSuffix: String {
    hasSuffix(OwnSchema.builtInSuffix) ? String(dropLast(OwnSchema.builtInSuffix.count)) : self
  }
}

import MarqueeJSON
import MarqueeModel

/// One thing that a schema change does.
package struct SchemaStep: Sendable {
  package enum Action: String, CaseIterable, Sendable {
    case add, rename, change, convert, remove
  }

  package let action: Action
  /// Where the part is in the new document or, if it is removed, in the old one.
  package let path: JSONPointer
  /// How many records or links hold the values that the step renames, writes or removes.
  package let records: Int
}

/// What it takes to get from one schema to another, found by reading the stored records. It changes nothing.
struct SchemaPlan {
  let old: Schema
  let new: Schema
  let store: any CatalogWriter
  private let mayDiscard: Bool

  private(set) var steps: [SchemaStep] = []
  /// The fields of records whose stored values must be written again.
  private(set) var rewrites: [(resource: Resource, conversion: Conversion)] = []
  var moves: [LinkMove] = []
  /// Whether a part that exists is shown to other callers from now on.
  var changesVisibility = false
  private var conflicts: [Fault] = []
  private var offenders: [Record] = []
  private var offenderCount = 0

  /// Throws if stored records stand in the way.
  /// - Parameter current: The old schema's declarations, with their rules.
  init(from old: Schema, declaring current: OwnSchema, to new: Schema, mayDiscard: Bool, in store: any CatalogWriter)
    throws
  {
    self.old = old
    self.new = new
    self.store = store
    self.mayDiscard = mayDiscard
    for resource in new.own.resources {
      try compare(current.resources.first { $0.stableName == resource.stableName }, with: resource)
    }
    for resource in current.resources where !new.own.resources.contains(where: { $0.stableName == resource.stableName })
    {
      try remove(resource)
    }
    guard conflicts.isEmpty else {
      throw CatalogError(.schemaConflict, faults: conflicts, facts: .records(offenders, total: offenderCount))
    }
  }

  mutating func add(_ action: SchemaStep.Action, at path: JSONPointer, records: Int = 0) {
    steps.append(SchemaStep(action: action, path: path, records: records))
  }

  // MARK: Resources

  private mutating func compare(_ earlier: ResourceDeclaration?, with declared: ResourceDeclaration) throws {
    let pointer = OwnSchema.pointer(to: declared.name)
    guard let resource = new.resource(named: declared.name) else { return }
    let before = old.resource(withStableName: resource.stableName)
    if before == nil { add(.add, at: pointer) }
    if let before, before.name != resource.name {
      add(.rename, at: pointer, records: try store.count(Selection(before)))
    }
    if let before {
      let isDescribedOtherwise = earlier.map {
        $0.singular != declared.singular || $0.description != declared.description
          || $0.labelNumber != declared.labelNumber
      }
      if isDescribedOtherwise == true || before.hasOtherAccess(than: resource) { add(.change, at: pointer) }
      try compareAccess(of: before, with: resource)
    }
    let fieldsPointer = pointer["fields"]
    for field in declared.fields {
      try compare(
        earlier?.fields.succeeded(by: field), in: before, with: field, in: resource, at: fieldsPointer[field.name])
    }
    for relationship in declared.relationships {
      try compare(
        earlier?.relationships.succeeded(by: relationship), in: before, with: relationship, in: resource,
        at: pointer["relationships"][relationship.name])
    }
    if let earlier, let before { try removeParts(of: earlier, in: before, thatAreNotIn: declared) }
  }

  private mutating func compareAccess(of before: Resource, with after: Resource) throws {
    if before.visibility != after.visibility { changesVisibility = true }
    guard before.isOwned != after.isOwned else { return }
    try refuse(
      Offenders(ids: [], of: try store.count(Selection(before))), of: before,
      at: OwnSchema.pointer(to: after.name)["owned"],
      "'owned' can change only while a resource has no records, and this one has",
      advice: "Declare a new resource instead.")
  }

  private mutating func remove(_ earlier: ResourceDeclaration) throws {
    guard let resource = old.resource(named: earlier.name) else { return }
    guard earlier.isOwn else {
      if let after = new.resource(named: earlier.name), resource.hasOtherAccess(than: after) {
        add(.change, at: OwnSchema.pointer(to: earlier.name))
        try compareAccess(of: resource, with: after)
      }
      return try removeParts(of: earlier, in: resource, thatAreNotIn: ResourceDeclaration(earlier.name))
    }
    try remove(at: OwnSchema.pointer(to: earlier.name), heldBy: Selection(resource), "would delete")
  }

  private mutating func removeParts(
    of earlier: ResourceDeclaration, in resource: Resource, thatAreNotIn declared: ResourceDeclaration
  )
    throws
  {
    let pointer = OwnSchema.pointer(to: earlier.name)
    for gone in earlier.fields where declared.fields.succeeded(by: gone) == nil {
      guard let field = resource.field(named: gone.name) else { continue }
      try remove(
        at: pointer["fields"][gone.name], heldBy: Selection(resource, where: .test(field, .isSet)),
        "would lose its value in")
    }
    for gone in earlier.relationships where declared.relationships.succeeded(by: gone) == nil {
      guard let relationship = resource.relationship(named: gone.name) else { continue }
      try remove(at: pointer["relationships"][gone.name], heldBy: relationship.holders, "would lose the links of")
    }
  }

  /// - Parameter loss: What removing the part does, worded to come before a list of records, as in "would delete".
  mutating func remove(at pointer: JSONPointer, heldBy holders: Selection, _ loss: String) throws {
    let count = try store.count(holders)
    add(.remove, at: pointer, records: count)
    guard count > 0, !mayDiscard else { return }
    let named = Offenders(ids: try store.first([Record].listedInError, of: holders).map(\.id), of: count)
    let name = pointer.text.parts(separatedBy: "/").last ?? ""
    try refuse(named, of: holders.resource, at: pointer, "Removing '\(name)' \(loss)", remedy: .discard)
  }

  // MARK: Fields

  private mutating func compare(
    _ earlier: FieldDeclaration?, in before: Resource?, with declared: FieldDeclaration, in resource: Resource,
    at pointer: JSONPointer
  ) throws {
    guard let before, let target = resource.field(named: declared.name) else { return add(.add, at: pointer) }
    let source = earlier.flatMap { before.field(named: $0.name) }
    if let source, source.name != target.name {
      add(.rename, at: pointer, records: try store.count(Selection(before, where: .test(source, .isSet))))
    }
    let conversion = Conversion(from: source, to: target)
    // An owned value is unique only among those of one user, which `SchemaService` checks after the change.
    var survey = ValueSurvey(conversion, findsRepeats: !resource.isOwned)
    if declared.needsSurvey(after: earlier) {
      try store.forEachValue(of: source, in: before) { survey.add($1, of: $0) }
      if survey.findRepeatedValues() {
        try store.forEachValue(of: source, in: before) { survey.noteIfRepeated($1, of: $0) }
      }
    }
    if survey.writtenCount > 0 { rewrites.append((resource, conversion)) }
    try finish(survey, of: declared, after: earlier, in: before, at: pointer)
  }

  /// Adds the step and the conflicts for a field of a record or a link.
  mutating func finish(
    _ survey: ValueSurvey, of declared: FieldDeclaration, after earlier: FieldDeclaration?, in resource: Resource,
    at pointer: JSONPointer, holder: String = ""
  ) throws {
    if let earlier, earlier.visibility != declared.visibility { changesVisibility = true }
    if earlier == nil || declared.isConverted(from: earlier)
      || earlier?.json(as: .declared) != declared.json(as: .declared)
    {
      add(
        earlier == nil ? .add : declared.isConverted(from: earlier) ? .convert : .change, at: pointer,
        records: survey.writtenCount)
    }
    for (offenders, cause, remedy) in survey.obstacles {
      try refuse(offenders, of: resource, at: pointer, cause + holder, advice: remedy)
    }
  }

  // MARK: Conflicts

  /// - Parameter cause: The start of a sentence. The number of records and their names are appended to it.
  mutating func refuse(
    _ found: Offenders, of resource: Resource, at pointer: JSONPointer, _ cause: String, advice: String? = nil,
    remedy: Remedy? = nil
  ) throws {
    guard found.count > 0, conflicts.count < Fault.limit else { return }
    // Users' own records are only counted.
    let first = resource.isOwned ? [] : found.first
    let records = try store.records(resource, ids: Set(first.map(\.id)).sorted())
    let named = first.prefix([Record].namedInMessage).map { id, value in
      (records.first { $0.id == id }?.mention ?? String(id)) + (value.map { " (\($0))" } ?? "")
    }
    let more = found.count > named.count ? " and \(found.count - named.count) more" : ""
    let list = named.isEmpty ? "" : ": \(named.joined(separator: ", "))\(more)"
    let sentence = "\(cause) \(resource.counted(found.count))\(list)."
    conflicts.append(Fault(at: pointer, advice.map { "\(sentence) \($0)" } ?? sentence, remedy: remedy))
    if offenders.count < [Record].listedInError { offenders += records }
    offenderCount += found.count
  }
}

extension Array where Element: DeclaredPart {
  /// Finds the same part in this list, which belongs to another version of the schema. Parts are matched by number.
  func succeeded(by part: Element) -> Element? { first { $0.lineage.number == part.lineage.number } }
}

extension Resource {
  fileprivate func hasOtherAccess(than other: Resource) -> Bool {
    let combinations = [self, other].map { $0.uniqueCombinations.map { $0.map(\.stableName) } }
    return isOwned != other.isOwned || visibility != other.visibility || combinations[0] != combinations[1]
  }
}

extension ResourceDeclaration {
  fileprivate var labelNumber: Int? { isOwn ? labelField?.lineage.number : nil }
}

extension Relationship {
  /// The source records that have at least one related record.
  var holders: Selection { Selection(source, where: .some(self, .always)) }
}

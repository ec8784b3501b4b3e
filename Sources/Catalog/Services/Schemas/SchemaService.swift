import MarqueeJSON
import MarqueeModel

/// Changes the catalog's own declarations. The write must have its transaction to itself.
///
///     let patch: JSONValue = ["resources": ["films": ["fields": ["shelf": ["kind": "text"]]]]]
///     try work.schemas.apply(patch, isPatch: true, mayDiscard: false)
package struct SchemaService {
  /// What a change did.
  package struct Report: Sendable {
    package let version: Int
    package let steps: [SchemaStep]

    package var json: JSONValue {
      let entries: [JSONValue] = steps.map {
        ["action": .string($0.action.rawValue), "path": .string($0.path.text), "records": JSONValue($0.records)]
      }
      return ["version": JSONValue(version), "steps": .array(entries)]
    }
  }

  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }

  /// - Parameters:
  ///   - isPatch: Whether the body is a merge patch, and not the whole of the catalog's declarations.
  ///   - mayDiscard: Whether parts that hold data may be removed.
  package func apply(_ body: JSONValue, isPatch: Bool, mayDiscard: Bool) throws -> Report {
    try store.reaching(.everyone) { try change(to: body, isPatch: isPatch, mayDiscard: mayDiscard) }
  }

  private func change(to body: JSONValue, isPatch: Bool, mayDiscard: Bool) throws -> Report {
    let current = try SchemaDescription(reading: store)
    let request = SchemaRequest(body, to: current)
    let declared = current.own
    let new = try schema(
      from: isPatch ? declared.document(patchedWith: request.declarations) : request.declarations, after: request.faults
    )
    var plan = try SchemaPlan(from: current.schema, declaring: declared, to: new, mayDiscard: mayDiscard, in: store)
    if !plan.steps.isEmpty { try carryOut(plan) }
    for (storedName, rules, pointer) in request.ruleChanges {
      guard let relationship = store.schema.relationships.first(where: { $0.storedName == storedName }) else {
        continue
      }
      try set(rules, for: relationship, at: pointer)
      plan.add(.change, at: pointer)
    }
    guard !plan.steps.isEmpty else { return Report(version: current.version, steps: []) }
    // A rename also counts as affecting records, because the feed's followers store values under their names.
    // So does a change of visibility, after which some followers see more or less than they hold.
    let affectsRecords = plan.changesVisibility || plan.steps.contains { $0.records > 0 }
    try stream.announce(
      .schemaChanged(RetiredParts(from: current.schema, to: store.schema), affectsRecords: affectsRecords))
    return Report(version: try store.advance(.schemaChanges) + 1, steps: plan.steps)
  }

  /// Throws with every fault of the document.
  private func schema(from document: JSONValue, after earlierFaults: [Fault]) throws -> Schema {
    let current = store.schema
    var decoder = OwnSchemaDecoder(beside: current.builtIn)
    var numbering = PartNumbering(after: current.own)
    let own = numbering.numbered(decoder.schema(from: document))
    var faults =
      earlierFaults + decoder.faults + numbering.faults + (try NameCheck.faults(in: own, replacing: current))
    if faults.isEmpty { faults = AccessCheck.faults(in: own, beside: current.builtIn) }
    if faults.isEmpty, own.json(as: .stored).bytes.count > OwnSchema.byteLimit {
      faults.append(
        Fault(
          at: .root,
          "The declarations are over the limit of \(OwnSchema.byteLimit >> 20) MiB. Shorten their descriptions, choices or values."
        ))
    }
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
    return try Schema(current.builtIn, own: own)
  }

  private func carryOut(_ plan: SchemaPlan) throws {
    try stream.settle()
    // Moving links to new storage does not change which records are related, so it writes no feed entries for them and
    // raises no versions.
    let merges = try mergedRecords(convertedBy: plan)
    try store.change(to: plan.new, rewriting: plan.rewrites, moving: plan.moves)
    try merges.forEach(store.save)
    try store.recountUsage()

    for resource in plan.new.own.resources {
      guard let source = plan.new.resource(named: resource.name) else { continue }
      try refuseRepeats(in: source)
      for declared in resource.relationships {
        guard let relationship = source.relationship(named: declared.name), let inverse = relationship.inverse else {
          continue
        }
        let pointer = OwnSchema.pointer(to: resource.name)["relationships"][declared.name]
        let earlier = plan.old.relationships.first { $0.storedName == relationship.storedName }
        if let earlier, !earlier.isTree, earlier.inverse?.isTree != true {
          for side in [relationship, inverse] where side.isTree { try refuseLoops(in: side, at: pointer) }
        }
        if declared.isRequired { try refuseUnset(relationship, at: pointer["required"]) }
        try set(declared.side.rules, for: relationship, at: pointer)
        try set(declared.inverse.rules, for: inverse, at: pointer["inverse"])
      }
    }
  }

  /// The merged records whose remembered values change with the plan's conversions. A value that the field no longer
  /// takes is forgotten, because no request can give it.
  private func mergedRecords(convertedBy plan: SchemaPlan) throws -> [MergedRecord] {
    var converted: [MergedRecord] = []
    for old in plan.old.resources {
      guard let new = plan.new.resource(withStableName: old.stableName) else { continue }
      var conversions: [Field: Conversion] = [:]
      for field in old.writableFields {
        conversions[field] = new.field(withStableName: field.stableName).map { Conversion(from: field, to: $0) }
      }
      func changesColumn(_ field: Field) -> Bool { conversions[field].map { $0.target.column != field.column } == true }
      guard old.writableFields.contains(where: changesColumn) else { continue }
      try store.forEachMergedRecord(of: old) { merged in
        guard merged.identity.fields.contains(where: changesColumn) else { return }
        let identity = merged.identity.pairs.compactMap { field, value -> (Field, Value)? in
          guard let conversion = conversions[field], let value = try? conversion.convert(value), value.isSet else {
            return nil
          }
          return (conversion.target, value)
        }
        converted.append(
          MergedRecord(
            new, id: merged.id, survivorID: merged.survivorID, identity: Assignments(identity),
            formerIDs: merged.formerIDs.compactMap { conversions[$0]?.target }))
      }
    }
    return converted
  }

  /// Throws if the links of a relationship that has just become a tree hold a loop.
  private func refuseLoops(in tree: Relationship, at pointer: JSONPointer) throws {
    var parents: [Int: Int] = [:]
    try store.forEachValue(of: tree.key, in: tree.source) { parents[$0] = $1.integer }
    let ids = LoopFinder.loops(in: parents).flatMap { $0 }
    guard !ids.isEmpty else { return }
    try refuse(
      ids, of: tree.source, at: pointer, "'\(tree.name)' would be a tree, but leads in a loop through",
      remedy: "Unlink one of each loop first, or give \"allowLoops\": true.")
  }

  private func refuseRepeats(in resource: Resource) throws {
    for fields in resource.checkedCombinations {
      try refuse(
        try store.idsOfRepeats(in: fields, of: resource), of: resource, at: OwnSchema.pointer(to: resource.name),
        "\(fields.listedNames) must be unique, but would repeat among", remedy: "Change or delete those first.")
    }
  }

  private func refuseUnset(_ relationship: Relationship, at pointer: JSONPointer) throws {
    let source = relationship.source
    try refuse(
      try store.ids(of: Selection(source, where: .not(.some(relationship, .always)))), of: source, at: pointer,
      "'\(relationship.name)' is required, but is unset for", remedy: "Leave it optional until they have one.")
  }

  /// Throws if there are any ids. Users' own records are only counted.
  private func refuse(_ ids: [Int], of resource: Resource, at pointer: JSONPointer, _ cause: String, remedy: String)
    throws
  {
    guard !ids.isEmpty else { return }
    let records = resource.isOwned ? [] : try store.records(resource, ids: Array(ids.prefix([Record].listedInError)))
    let fault = Fault(at: pointer, "\(cause) \(resource.counted(ids.count, naming: records)). \(remedy)")
    throw CatalogError(.schemaConflict, faults: [fault], facts: .records(records, total: ids.count))
  }

  private func set(_ rules: RelationshipRules?, for relationship: Relationship, at pointer: JSONPointer) throws {
    guard let rules, try rules != store.rules(for: relationship) else { return }
    do {
      try RulesService(stream: stream).set(rules, for: relationship)
    } catch let error as CatalogError where error.kind == .cardinality {
      let fault = Fault(at: pointer, "\(error) Change their links first, or give other bounds.")
      throw CatalogError(.schemaConflict, faults: [fault], facts: error.facts)
    }
  }
}

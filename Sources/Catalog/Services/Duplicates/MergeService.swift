import MarqueeJSON
import MarqueeModel

/// Merges duplicates and dismisses pairs. `RecordMerge` does the work for each duplicate.
///
///     let report = try work.merges.merge([25, 26], into: 2, in: films, then: nil)
package struct MergeService {
  /// The most records that one request may name.
  package static let recordLimit = 1000

  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }

  /// - Parameter patch: Values for the survivor, which win over all others.
  package func merge(_ ids: [Int], into survivorID: Int, in resource: Resource, then patch: Draft?) throws
    -> MergeReport
  {
    _ = try store.existingToReshape(resource, id: survivorID)
    try store.amongOwnRecords(of: resource) {
      try check(ids, in: resource, at: JSONPointer.root["from"], besides: survivorID)
    }
    let names = try store.records(resource, ids: ids + [survivorID]).compactMap(\.label)
    var merge = RecordMerge(stream: stream, chosenValues: patch?.values ?? Assignments())
    try merge.run([survivorID] + ids, of: resource)
    guard var patch else { return merge.report }
    // If the patch sets a new label, the earlier labels of all the merged records become other names of the survivor.
    if let label = resource.labelField.flatMap(patch.values.given), let otherNames = resource.matchRule.otherNames,
      patch.values[otherNames] == nil, patch.listEdits[otherNames] == nil
    {
      patch.listEdits[otherNames] = ListEdit(
        removals: [label.text ?? ""], additions: names.filter { !label.isAlike(.text($0)) })
    }
    try RecordService(stream: stream).change(survivorID, to: patch, merge: .patch)
    return merge.report
  }

  /// Merges each group of duplicates into its oldest record. A group that cannot be merged is skipped and reported.
  package func mergeAll(_ search: DuplicateSearch) throws -> MergeReport {
    try stream.settle()
    let groups = try store.amongOwnRecords(of: search.resource) { try search.groups(in: store) }
    var merge = RecordMerge(stream: stream)
    for ids in groups.disagreeing {
      merge.report.noteSkipped(ids, because: "Pairs join these records in a chain, but some of them disagree.")
    }
    let possible = try groups.agreeing.filter { ids in
      let obstacle = try obstacle(toMerging: ids, of: search.resource)
      if let obstacle { merge.report.noteSkipped(ids, because: obstacle.description) }
      return obstacle == nil
    }
    for ids in possible { try merge.run(ids, of: search.resource) }
    return merge.report
  }

  /// Returns the error that the merge would cause, or `nil`. It runs the merge in a unit of work of its own, with all
  /// the checks of a request, and rolls it back.
  private func obstacle(toMerging ids: [Int], of resource: Resource) throws -> CatalogError? {
    do {
      try store.tryOut {
        let trial = try UnitOfWork(store, context: stream.context, now: stream.now)
        var merge = RecordMerge(stream: trial.stream)
        try merge.run(ids, of: resource)
        try trial.finish()
      }
      return nil
    } catch let error as CatalogError where [.invalidBody, .duplicate, .cardinality, .loop].contains(error.kind) {
      return error
    }
  }

  /// Remembers that two records are not duplicates. Saying so again changes nothing.
  package func dismiss(_ first: Int, _ second: Int, in resource: Resource) throws {
    try store.amongOwnRecords(of: resource) {
      try check([first, second], in: resource, at: JSONPointer.root["ids"], besides: nil)
    }
    try setDismissal(of: DistinctPair(first, second), in: resource, to: true)
  }

  func setDismissal(of pair: DistinctPair, in resource: Resource, to isDismissed: Bool) throws {
    guard try store.isDismissed(pair, of: resource) != isDismissed else { return }
    if isDismissed { try store.save(pair, of: resource) } else { try store.forget(pair, of: resource) }
    try stream.announce(.dismissal(of: pair, in: resource, isTakenBack: !isDismissed))
  }

  /// Deletes a duplicate, and remembers which record it was merged into.
  func retire(_ record: Record, into survivorID: Int) throws {
    let resource = record.resource
    // What is remembered is matched against everybody's requests, so of an owned record it is only the id.
    let fields = resource.isOwned ? [] : [resource.labelField].compactMap { $0 } + resource.matchRule.identifyingFields
    let identity = Assignments(fields.map { ($0, record[$0]) }.filter(\.1.isSet))
    // A value that the survivor takes finds the survivor anyway, and must stop finding it if someone corrects the value.
    let survivor = try store.record(resource, id: survivorID)
    let formerIDs = identity.fields.filter { field in
      resource.uniqueFields.contains(field) && field != resource.labelField
        && survivor.map { $0[field].isSet && !$0[field].isAlike(record[field]) } ?? true
    }
    try store.save(
      MergedRecord(resource, id: record.id, survivorID: survivorID, identity: identity, formerIDs: formerIDs))
    try Deletion.remove([record.id], of: resource, mergedInto: survivorID, through: stream)
  }

  private func check(_ ids: [Int], in resource: Resource, at pointer: JSONPointer, besides survivorID: Int?) throws {
    var faults: [Fault] = []
    var seen: Set<Int> = []
    for (index, id) in ids.enumerated() {
      if id == survivorID {
        faults.append(
          Fault(at: pointer[index], "The \(resource.singular) \(id) cannot be merged into itself. Leave it out."))
      } else if !seen.insert(id).inserted {
        faults.append(Fault(at: pointer[index], "The id \(id) is given twice. Give different records."))
      } else if try store.record(resource, id: id) == nil {
        let error = try store.missing(id, in: resource)
        faults.append(Fault(at: pointer[index], error.cause ?? "", remedy: error.remedy))
      }
    }
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
  }
}

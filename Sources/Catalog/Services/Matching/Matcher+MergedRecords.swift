import MarqueeModel

/// Finds the survivor for a draft that describes a merged record, so that importing an old file again does not bring
/// the duplicate back.
extension Matcher {
  /// The most merged records of one label that are tried.
  private static let mergedRecordLimit = 100

  private func hasMerges(of resource: Resource) throws -> Bool {
    if let known = hasMergedRecords[resource] { return known }
    let found = try store.hasMergedRecords(of: resource)
    hasMergedRecords[resource] = found
    return found
  }

  /// The survivor of a merged record that had a unique value which the survivor did not take.
  func survivor(ofRecordWith value: Value, in field: Field, of resource: Resource) throws -> Record? {
    guard field != resource.labelField, try hasMerges(of: resource) else { return nil }
    return try store.mergedRecordID(of: resource, withFormerID: value, in: field).flatMap {
      try store.survivor(of: resource, id: $0)
    }
  }

  /// Removes the draft's unique values that belonged to a record that was merged into the match. They served to find
  /// the match, and must not replace its own values.
  func withoutFormerIDs(_ draft: Draft, of match: Record) throws -> Draft {
    var draft = draft
    for field in draft.resource.uniqueFields where match[field].isSet {
      guard let value = draft.values.given(field), !value.isAlike(match[field]) else { continue }
      if try survivor(ofRecordWith: value, in: field, of: draft.resource)?.id == match.id { draft.values[field] = nil }
    }
    return draft
  }

  /// A merge can join records whose keys differ. A draft with the label and the keys of the merged one still finds the
  /// survivor.
  func survivor(ofRecordDescribedBy draft: Draft, label: String, parent: Parent?) throws -> Record? {
    let resource = draft.resource
    let rule = resource.matchRule
    guard try hasMerges(of: resource) else { return nil }
    for merged in try store.mergedRecords(of: resource, labelled: label, limit: Self.mergedRecordLimit) {
      let agreements = rule.keys.map { key in draft.given(key).flatMap { merged.identity[key]?.isAlike($0) } }
      guard !agreements.contains(false), let survivor = try store.survivor(of: resource, id: merged.id) else {
        continue
      }
      // If the merged record had no value for a key, the draft's value must not differ from the survivor's.
      let isOther = rule.keys.contains { key in
        merged.identity[key] == nil && survivor[key].isSet && draft.given(key)?.isAlike(survivor[key]) == false
      }
      let isInParent = try parent.map { try store.link($0.relationship, from: $0.id, to: survivor.id) != nil } ?? false
      if !isOther, rule.parentName == nil || isInParent || agreements.contains(true) { return survivor }
    }
    return nil
  }
}

import MarqueeModel

/// The labels, name keys and unique values by which some drafts are going to be matched.
package struct SoughtValues {
  private(set) var entries: [(resource: Resource, field: Field, values: [Value])] = []

  package init() {}

  /// Adds those of a draft, and of the drafts inside it.
  package mutating func add(_ draft: Draft) {
    let resource = draft.resource
    for (field, value) in draft.values.pairs where value.isSet {
      guard field.isUnique || (field == resource.labelField && resource.nameKeys == nil) else { continue }
      add(value, in: field, of: resource)
    }
    if let nameKeys = resource.nameKeys {
      let keys = NameKeys.keys(ofNames: nameKeys.sources.flatMap { draft.values[$0]?.texts ?? [] })
      for key in keys.prefix(CandidateFinder.nameKeyLimit) { add(.integer(key), in: nameKeys.field, of: resource) }
    }
    for related in draft.related {
      for inner in related.drafts { add(inner) }
    }
  }

  private mutating func add(_ value: Value, in field: Field, of resource: Resource) {
    if let place = entries.firstIndex(where: { $0.field == field && $0.resource == resource }) {
      entries[place].values.append(value)
    } else {
      entries.append((resource, field, [value]))
    }
  }
}

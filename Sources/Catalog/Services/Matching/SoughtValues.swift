import MarqueeModel

/// The labels and unique values by which some drafts are going to be matched.
package struct SoughtValues {
  private(set) var entries: [(resource: Resource, field: Field, values: [Value])] = []

  package init() {}

  /// Adds those of a draft, and of the drafts inside it.
  package mutating func add(_ draft: Draft) {
    let resource = draft.resource
    for (field, value) in draft.values.pairs where value.isSet && (field == resource.labelField || field.isUnique) {
      if let place = entries.firstIndex(where: { $0.field == field && $0.resource == resource }) {
        entries[place].values.append(value)
      } else {
        entries.append((resource, field, [value]))
      }
    }
    for related in draft.related {
      for inner in related.drafts { add(inner) }
    }
  }
}

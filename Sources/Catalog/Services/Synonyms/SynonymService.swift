import MarqueeJSON
import MarqueeModel

/// Replaces some texts of a field with another, in the stored records now and in every later import.
///
///     let changedCount = try work.synonyms.add(SynonymRequest(json, of: films))
package struct SynonymService {
  /// The most synonyms that one resource may have.
  package static let limit = 5000

  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }

  /// Returns how many records have changed.
  package func add(_ request: SynonymRequest) throws -> Int {
    try remember(request)
    let field = request.field
    let replaced = Set(request.from.map(\.folded))
    let selection = Selection(request.resource, where: .test(field, .oneOf(request.from.map(Value.text))))
    var changedCount = 0
    for chunk in try store.withinReadTimeout({ try store.ids(of: selection) }).chunks() {
      var idsByValue: [Value: [Int]] = [:]
      for record in try store.records(request.resource, ids: chunk) {
        var seen: Set<String> = []
        let texts = record[field].texts.map { replaced.contains($0.folded) ? request.into : $0 }.filter {
          seen.insert($0.folded).inserted
        }
        let value: Value = field.isList ? .list(texts) : .text(texts[0])
        if value != record[field] { idsByValue[value, default: []].append(record.id) }
      }
      for (value, ids) in idsByValue.sorted(by: { $0.value[0] < $1.value[0] }) {
        try set(field, to: value, in: ids, of: request.resource)
        changedCount += ids.count
      }
    }
    return changedCount
  }

  private func set(_ field: Field, to value: Value, in ids: [Int], of resource: Resource) throws {
    if field.isUnique {
      let holders = try store.records(resource, with: field, equalTo: value, limit: 1)
      let all = try store.records(resource, ids: Set(ids + holders.map(\.id)).sorted())
      let cause =
        "'\(field.name)' is unique, so the \(resource.name) \(all.listed(of: all.count)) cannot share one. Merge them instead."
      guard all.count < 2 else {
        throw CatalogError(
          .duplicate, faults: [Fault(at: JSONPointer.root["into"], cause)], facts: .records(all, total: all.count))
      }
    }
    var draft = Draft(resource)
    draft.values[field] = value
    try RecordEditor(stream: stream).update(ids, from: draft, merge: .patch)
  }

  /// No synonym leads to another, so an import replaces each text once.
  private func remember(_ request: SynonymRequest) throws {
    let all = try store.synonyms(of: request.resource)
    let known = Dictionary(all.filter { $0.field == request.field }.map { ($0.from.folded, $0) }) { first, _ in first }
    let replaced = Set(request.from.map(\.folded))
    var wanted = known.filter { $0.key != request.into.folded }.mapValues {
      replaced.contains($0.into.folded) ? Synonym(field: $0.field, from: $0.from, into: request.into) : $0
    }
    for from in request.from where from != request.into {
      wanted[from.folded] = Synonym(field: request.field, from: from, into: request.into)
    }
    guard all.count + wanted.count - known.count <= Self.limit else {
      let cause =
        "The \(request.resource.name) can have at most \(Self.limit) synonyms. Change the records with a PATCH instead."
      throw CatalogError(.invalidBody, faults: [Fault(at: JSONPointer.root["from"], cause)])
    }
    for key in Set(known.keys).union(wanted.keys).sorted() where known[key]?.into != wanted[key]?.into {
      try replace(known[key], with: wanted[key], of: request.resource)
    }
  }

  func replace(_ old: Synonym?, with new: Synonym?, of resource: Resource) throws {
    guard let either = new ?? old else { return }
    try store.setSynonym(from: either.from, into: new?.into, in: either.field, of: resource)
    try stream.announce(.synonymChanged(in: resource, before: old, after: new))
  }
}

extension Synonym {
  /// As the history has it.
  var logged: JSONValue { ["field": .string(field.stableName), "from": .string(from), "into": .string(into)] }

  init?(logged json: JSONValue, of resource: Resource) {
    guard let field = json["field"]?.string.flatMap(resource.field(withStableName:)), let from = json["from"]?.string,
      let into = json["into"]?.string
    else { return nil }
    self.init(field: field, from: from, into: into)
  }
}

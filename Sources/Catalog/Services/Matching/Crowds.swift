import MarqueeModel

/// The large groups of namesakes that a request has met, such as a thousand episodes called `Pilot`. Each is read once
/// and kept up to date, and narrows itself down to the few records that fit a description.
final class Crowds {
  /// What a group's records share: a label, another name or a name key.
  struct Name: Hashable {
    let field: Field
    let value: Value

    init(_ field: Field, _ value: Value) {
      self.field = field
      self.value = value.text.map { .text($0.folded) } ?? value
    }
  }

  private let store: any CatalogReader
  /// By resource, by name, and by parent if the group is only that parent's.
  private var groups: [Resource: [Name: [Matcher.Parent?: Namesakes]]] = [:]
  /// The records that are resolved but not yet linked to their parent.
  private var awaitingLinks: [Matcher.Parent: Set<Int>] = [:]
  private var awaitingByName: [Matcher.Parent: [Name: Set<Int>]] = [:]
  /// Set while a file is imported.
  var claims: ValuesSeenInFile? { didSet { groups = [:] } }

  init(store: any CatalogReader) { self.store = store }

  /// The ids of the records that can be what is given, in groups. It prefers what `Choice` prefers.
  /// - Parameter claims: The marks of a row. Records that its file has told apart from it come last.
  func fitting(_ given: Description, under name: Name, in parent: Matcher.Parent?, claims: [Namesakes.Mark]?) throws
    -> [Set<Int>]
  {
    let namesakes = try group(of: given.resource, named: name, in: parent)
    let fields = Self.markedFields(of: given.resource)
    let marks = fields.map { Namesakes.mark(of: given[$0]) }
    let rule = given.resource.matchRule
    func places(of some: [Field]) -> [Int] {
      fields.indices.filter { some.contains(fields[$0]) && marks[$0] != Namesakes.unset }
    }
    let keys = places(of: rule.keys + (given.resource.isMatchedByAllValues && !given.overwrites ? rule.details : []))

    var open: Namesakes.Wanted = [:]
    // In a unique field, a match must have no value. A record with the given value would have been found already.
    for place in keys {
      open[place] = (fields[place].isUnique && !fields[place].holdsID ? [] : [marks[place]]) + [Namesakes.unset]
    }
    var unclaimed = open
    for (place, mark) in zip((fields.count + 1)..., claims ?? []) where mark != Namesakes.unset {
      unclaimed[place] = [mark, Namesakes.unset]
    }
    var tieBreakers = places(of: rule.tieBreakers).map { ($0, marks[$0]) }
    if claims != nil, let mark = self.claims?.markOfComparedFields({ given[$0] }), mark != Namesakes.unset {
      tieBreakers.append((fields.count, mark))
    }
    let preferred = keys.filter { open[$0]?.count == 2 }.map { ($0, marks[$0]) }
    for wanted in unclaimed.count > open.count ? [unclaimed, open] : [open] {
      for years in Self.years(of: given, at: fields.firstIndex { $0 == rule.year }) {
        let found = years.flatMap {
          namesakes.best(with: wanted.merging($0) { $1 }, preferring: preferred, then: tieBreakers)
        }
        if !found.isEmpty { return found }
      }
    }
    return []
  }

  /// The given year, and then those that are tried if no record has it.
  private static func years(of given: Description, at place: Int?) -> [[Namesakes.Wanted]] {
    guard let place, let year = given[given.resource.matchRule.year]?.integer else { return [[[:]]] }
    return [[year], [year - 1, year + 1, nil]].map { years in
      years.map { [place: [Namesakes.mark(of: $0.map(Value.integer))]] }
    }
  }

  private func group(of resource: Resource, named name: Name, in parent: Matcher.Parent?) throws -> Namesakes {
    if let known = groups[resource]?[name]?[parent] { return known }
    let namesakes = Namesakes()
    func add(_ record: Record) { namesakes.set(record.id, marks: marks(of: record)) }
    if let parent {
      let scope = Selection.Scope(parent.relationship, of: parent.id)
      let selection = Selection(resource, scope: scope, where: .equals(name.field, name.value))
      try store.visitAll(in: selection, sort: .byID, as: Shape(resource)) { add(try $1.record(from: $0)) }
      try store.records(resource, ids: awaitingByName[parent]?[name]?.sorted() ?? []).forEach(add)
    } else {
      try store.forEachRecord(resource, with: name.field, equalTo: name.value, add)
    }
    if namesakes.isLarge { groups[resource, default: [:]][name, default: [:]][parent] = namesakes }
    return namesakes
  }

  private static func markedFields(of resource: Resource) -> [Field] {
    let rule = resource.matchRule
    return rule.identifyingFields + (resource.isMatchedByAllValues ? rule.details : []) + rule.tieBreakers
  }

  /// A mark for each of the `markedFields`, one for the file's columns together, and then the file's claims.
  private func marks(of record: Record) -> [Namesakes.Mark] {
    let claims = claims?.resource == record.resource ? claims : nil
    return Self.markedFields(of: record.resource).map { Namesakes.mark(of: record[$0]) }
      + [claims?.markOfComparedFields { record[$0] } ?? Namesakes.unset] + (claims?[record.id] ?? [])
  }

  private static func names(of record: Record) -> [Name] {
    if let nameKeys = record.resource.nameKeys {
      return nameKeys.keys(of: record).map { Name(nameKeys.field, .integer($0)) }
    }
    let fields = [record.resource.labelField, record.resource.matchRule.otherNames].compactMap { $0 }
    return fields.flatMap { field in record[field].texts.map { Name(field, .text($0)) } }
  }

  // MARK: Following the request's writes

  func follow(_ mutation: Mutation) throws {
    guard !groups.isEmpty else { return }
    switch mutation {
    case .create(let record, _, _): noteStored(record, was: nil)
    case .update(let record, let changes, _): noteStored(record.applying(changes), was: record)
    case .link(_, let link): try noteLinked(link)
    // These are rare in a request that also matches many records.
    case .delete, .unlink: groups = [:]
    }
  }

  /// Is told when a row has added to a record's claims.
  func noteClaimed(_ id: Int, of resource: Resource) throws {
    guard groups[resource] != nil, let record = try store.record(resource, id: id) else { return }
    noteStored(record, was: nil)
  }

  /// - Parameter before: Given if the record's names may have changed.
  private func noteStored(_ record: Record, was before: Record?) {
    guard let named = groups[record.resource] else { return }
    let names = Self.names(of: record)
    for name in before.map({ Set(Self.names(of: $0)).symmetricDifference(names) }) ?? [] {
      groups[record.resource]?[name] = nil
    }
    for name in names {
      for (parent, namesakes) in named[name] ?? [:] where parent == nil || namesakes.contains(record.id) {
        namesakes.set(record.id, marks: marks(of: record))
      }
    }
  }

  // MARK: Parents

  func isLinked(_ id: Int, to parent: Matcher.Parent) throws -> Bool {
    try store.link(parent.relationship, from: parent.id, to: id) != nil
      || (!awaitingLinks.isEmpty && awaitingLinks[parent]?.contains(id) == true)
  }

  /// Lets matching treat a record as linked to its parent, before the link is stored.
  func noteAwaitingLink(_ id: Int, to parent: Matcher.Parent) throws {
    guard parent.isScope, let record = try store.record(parent.relationship.target, id: id) else { return }
    awaitingLinks[parent, default: []].insert(id)
    for name in Self.names(of: record) { awaitingByName[parent, default: [:]][name, default: []].insert(id) }
    add(record, toGroupsOf: parent)
  }

  func forgetAwaitedLinks(to parent: Matcher.Parent) {
    awaitingLinks[parent] = nil
    awaitingByName[parent] = nil
  }

  private func add(_ record: Record, toGroupsOf parent: Matcher.Parent) {
    for name in Self.names(of: record) {
      groups[record.resource]?[name]?[parent]?.set(record.id, marks: marks(of: record))
    }
  }

  private func noteLinked(_ link: Link) throws {
    for relationship in link.junction.relationships where groups[relationship.target] != nil {
      guard case .junction(_, let end) = relationship.storage,
        let parent = Matcher.Parent(relationship, id: link.key.id(at: end)), parent.isScope,
        let record = try store.record(relationship.target, id: link.key.id(at: end.other))
      else { continue }
      add(record, toGroupsOf: parent)
    }
  }
}

import MarqueeModel
import MarqueeServices

extension SQLReader: SearchReader {
  final func vocabulary(of resource: Resource) throws -> Vocabulary {
    guard !resource.isOwned else { return Vocabulary() }
    try prepare(toSearch: resource)
    return try vocabularies.vocabulary(of: resource, on: connection, isCommitted: !(self is SQLWriter))
  }

  final func matches(in selection: Selection, like pattern: NamePattern, first order: NameMatch.Order, limit: Int)
    throws -> [NameMatch]
  {
    let resource = selection.resource
    try prepare(toSearch: resource)
    try connection.timeLimit.check()
    if case .bestKnown(withNames: false) = order, let kept = try keptMatches(in: selection, like: pattern, limit: limit)
    {
      return kept
    }
    var arguments = Arguments(for: viewer)
    let form = try SelectionForm(
      selection, for: viewer, wanted: .max, matching: SearchDocument.pattern(for: pattern), on: connection,
      arguments: &arguments)
    var names = tables[resource].searchedFields.filter { $0.traits.contains(.searchedFirst) }
    var sort: SQL = "2 DESC, 1"
    switch order {
    case .bestKnown(let withNames): if !withNames { names = [] }
    case .nearest(let length):
      let label = Column(resource.labelField ?? .id, of: "a").value
      sort = "abs(length(\(label)) - CAST(\(arguments.add(.integer(length)).sql) AS INTEGER)), \(sort)"
    }
    let select = Select(form)
    let votes: SQL = resource.popularityField.flatMap { names.isEmpty ? nil : Column($0, of: "a").value } ?? "NULL"
    let columns = ["a.id", resource.popularity, votes] + names.map { Column($0, of: "a").value }
    let statement = select.statement(
      columns.joined(", "), where: select.matches, then: " ORDER BY \(sort) LIMIT \(raw: String(limit))")
    return try connection.rows(statement.filled(with: arguments)) { row in
      let values = try names.enumerated().map { try row.value(of: $1, at: 3 + $0) }
      return try NameMatch(
        id: row.integer(at: 0), popularity: row.integer(at: 1), hasVotes: row.value(at: 2) != .null,
        names: values.flatMap { $0.text.map { [$0] } ?? $0.list })
    }
  }

  /// The matches for a letter or two among all the records of a resource, if they can be had from memory. What the
  /// writer sees may yet be undone, and each user sees other owned records.
  private func keptMatches(in selection: Selection, like pattern: NamePattern, limit: Int) throws -> [NameMatch]? {
    let resource = selection.resource
    guard case .keys(let keys, isPrefix: true) = pattern, keys.allSatisfy(NamePattern.isShortStart),
      selection.condition == .always, !resource.isOwned, !(self is SQLWriter)
    else { return nil }
    idleConnection.tableUse?.note(table: resource.table)
    return try tables[resource].bestKnown.matches(in: resource, startingWith: keys, limit: limit, from: self)
  }
}

extension Resource {
  /// How well known the record with the alias `a` is.
  var popularity: SQL {
    let counts = relationships.compactMap(\.counter).map { Column($0, of: "a").value }
    let links = counts.isEmpty ? "0" : counts.joined(" + ")
    guard let field = popularityField else { return links }
    return "coalesce(\(Column(field, of: "a").value), \(links))"
  }
}

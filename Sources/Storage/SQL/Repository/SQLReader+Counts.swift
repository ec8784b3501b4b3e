import MarqueeModel
import MarqueeServices

/// Counts and groups the records of a selection.
extension SQLReader {
  final func ids(of selection: Selection) throws -> [Int] {
    let (select, arguments) = try select(selection)
    return try connection.rows(select.statement("a.id", where: select.matches).filled(with: arguments)) {
      try $0.integer(at: 0)
    }.sorted()
  }

  final func count(_ selection: Selection) throws -> Int {
    let (select, arguments) = try select(selection)
    return try connection.integer(select.statement("count(*)", where: select.matches).filled(with: arguments))
  }

  final func idsOfRepeats(in fields: [Field], of resource: Resource) throws -> [Int] {
    try prepare(for: Selection(resource))
    return try connection.rows(resource.selectingRepeats(in: fields)) { try $0.integer(at: 0) }
  }

  /// Texts that fold alike are one group, shown in the spelling that sorts first.
  final func tally(_ selection: Selection, by key: SortKey, limit: Int) throws -> Tally {
    if selection.resource.isOwned { mayHaveReadShared = true }
    var (select, arguments) = try select(selection)
    let column =
      key.field.isList ? select.elements(of: key.field, at: key.source) : select.column(of: key.field, at: key.source)
    let group = key.field.isFolded ? column.folded : column.value
    let statement = select.statement(
      "min(\(column.value)), count(*), count(*) OVER ()", where: select.matches,
      then: " GROUP BY \(group) ORDER BY count(*) DESC, \(group) NULLS LAST LIMIT \(arguments.add(.integer(limit)).sql)"
    )
    var groupCount = 0
    let groups = try connection.rows(statement.filled(with: arguments)) { row in
      groupCount = try row.integer(at: 2)
      return (value: row.value(at: 0), count: try row.integer(at: 1))
    }
    return Tally(groups: groups, groupCount: groupCount)
  }

  final func select(_ selection: Selection) throws -> (Select, Arguments) {
    try prepare(for: selection)

    var arguments = Arguments(for: viewer)
    let form = try SelectionForm(
      selection, for: viewer, wanted: Self.everything, includePlan: includePlan(for: selection), on: connection,
      arguments: &arguments)
    return (Select(form), arguments)
  }
}

import MarqueeModel

/// The rows of a selection: everything in a `SELECT` but its columns and its order.
struct Select {
  private let form: SelectionForm
  /// The record's id in the outermost table, by which that table's rows can be read in order.
  private(set) var id: SQL = "a.id"
  private var tables: SQL
  /// The paths of the to-one relationships that are joined. Each one's alias is `j` and its place here.
  private var joined: [[Relationship]] = []
  /// The paths through a to-many that groupings have joined. Each one's alias is `m` and its place here.
  private var grouped: [[Relationship]] = []
  private var conditions: [SQL] = []

  /// A search joins its table here, and `matches` gives its condition.
  init(_ form: SelectionForm) {
    self.form = form
    tables = "\(form.resource.table) a"
    if let step = form.scope ?? form.join { follow(step.relationship, from: step.parentID.sql) }
    if form.matches != nil {
      tables = "\(form.resource.searchTable) s CROSS JOIN \(tables)"
      conditions.append("\(id) = s.rowid")
      id = "s.rowid"
    }
    if let condition = form.condition { conditions.append(condition.sql) }
  }

  private mutating func follow(_ relationship: Relationship, from parentID: SQL) {
    switch relationship.storage {
    case .keyOnTarget(let key): conditions.append("\(Column(key, of: "a").value) = \(parentID)")
    case .part: conditions.append("a.id = \(parentID)")
    case .keyOnSource(let key):
      conditions.append(
        "a.id = (SELECT \(Column(key, of: "p").value) FROM \(relationship.source.table) p WHERE p.id = \(parentID))")
    case .junction(let junction, let end):
      let links = LinkColumns(junction, from: end)
      id = "l.\(links.target)"
      // SQLite keeps the order of a CROSS JOIN: https://sqlite.org/optoverview.html#crossjoin
      tables = "\(links.table) l CROSS JOIN \(tables)"
      conditions.append("l.\(links.source) = \(parentID) AND a.id = \(id)")
    }
  }

  /// The conditions for a search that is not split into tiers.
  var matches: [SQL] { form.matches?.map(\.sql) ?? [] }

  /// The column behind a field, whose table is joined if it is not yet.
  mutating func column(of field: Field, at source: SortKey.Source) -> Column {
    switch source {
    case .link: Column(field, of: "l")
    case .own: Column(field, of: "a")
    case .related(let path): Column(field, of: alias(for: path))
    }
  }

  /// The column that holds a list's elements, one in each row.
  mutating func elements(of field: Field, at source: SortKey.Source) -> Column {
    let resource = if case .related(let path) = source, let last = path.last { last.target } else { form.resource }
    let id = column(of: .id, at: source).value
    tables += " JOIN \(resource.listTable(field)) g ON g.\(resource.reference) = \(id)"
    return Column(elementOf: field, of: "g")
  }

  /// Joins the tables on the path to a grouping's field, and returns the field's column. A record then has a row for
  /// each of its values. Groupings that share a path use the same join, so they are about the same related record.
  /// - Parameter prefix: The alias for a list's elements, which no other grouping shares.
  mutating func column(of grouping: Grouping, prefix: String) -> Column {
    let plainPath = Array(grouping.path.prefix { !$0.isToMany })
    var record = alias(for: plainPath)
    var link = ""
    for (place, step) in grouping.path.enumerated().dropFirst(plainPath.count) {
      let path = Array(grouping.path[...place])
      let next = "m\(grouped.firstIndex(of: path) ?? grouped.count)"
      var pointer = Column(step.key ?? .id, of: record).value
      record = next
      if step.junction != nil { link = next + "l" }
      guard !grouped.contains(path) else { continue }
      grouped.append(path)
      if let links = LinkColumns(step) {
        tables += " JOIN \(links.table) \(raw: link) ON \(raw: link).\(links.source) = \(pointer)"
        pointer = "\(raw: link).\(links.target)"
      }
      tables += " \(raw: step.isToMany ? "JOIN" : "LEFT JOIN") \(step.target.table) \(raw: next)"
      tables +=
        " ON \(Column(step.targetKey ?? .id, of: next).value) = \(pointer)\(restriction(on: step.target, as: next))"
    }
    guard grouping.field.isList else { return Column(grouping.field, of: grouping.isOnLink ? link : record) }
    if grouping.isOnLink, let junction = grouping.path.last?.junction {
      let isOfLink = [Junction.End.owner, .member].map(junction.column).map {
        SQL(raw: "\(prefix).\($0) = \(link).\($0)")
      }
      tables += " JOIN \(junction.listTable(grouping.field)) \(raw: prefix) ON \(isOfLink.joined(" AND "))"
    } else {
      let resource = grouping.path.last?.target ?? form.resource
      tables += " JOIN \(resource.listTable(grouping.field)) \(raw: prefix)"
      tables += " ON \(raw: prefix).\(resource.reference) = \(raw: record).id"
    }
    return Column(elementOf: grouping.field, of: prefix)
  }

  private mutating func alias(for path: [Relationship]) -> String {
    guard let last = path.last else { return "a" }
    if let place = joined.firstIndex(of: path) { return "j\(place)" }
    let pointer = Column(last.key ?? .id, of: alias(for: path.dropLast())).value
    let alias = "j\(joined.count)"
    joined.append(path)
    tables +=
      " LEFT JOIN \(last.target.table) \(raw: alias) ON \(Column(last.targetKey ?? .id, of: alias).value) = \(pointer)"
    tables += restriction(on: last.target, as: alias)
    return alias
  }

  private func restriction(on resource: Resource, as alias: String) -> SQL {
    resource.restriction(to: form.reach, of: Arguments.userID.sql, as: alias)
  }

  /// - Parameter leading: Conditions to put first. Of two bounds on one column, SQLite seeks to the first.
  func statement(_ columns: SQL, where leading: [SQL], then rest: SQL = "") -> Template {
    let all = leading + conditions
    let filter: SQL = all.isEmpty ? "" : " WHERE \(all.joined(" AND "))"
    return Template("\(form.prelude?.sql ?? "")SELECT \(columns) FROM \(tables)\(filter)\(rest)")
  }
}

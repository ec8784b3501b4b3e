import MarqueeText

/// A dotted name such as `studio.name`: some relationships, then perhaps a field, and then whatever is left.
struct FieldPath {
  private let name: String
  private(set) var steps: [Step] = []
  /// The table that the steps lead to.
  private(set) var table: RecordTable
  private(set) var field: CopyField?
  /// Whether the field is one of the links', as in `link.position`.
  private(set) var isOnLink = false
  private(set) var rest: ArraySlice<String>

  /// - Parameter links: The links through which `start` is reached, if it is.
  init(_ name: String, from start: RecordTable, through links: LinkTable? = nil, in tables: CopyTables) throws {
    self.name = name
    table = start
    rest = name.parts(separatedBy: ".")[...]
    while let segment = rest.first {
      if segment == "link" {
        let reachedThrough = steps.isEmpty ? links : steps.last?.links
        field = reachedThrough?.fields.first { $0.name == rest.dropFirst().first }
        guard field != nil else { throw refusal("is not a field of the links through which these records are reached") }
        isOnLink = true
        rest = rest.dropFirst(2)
        return
      }
      field = table.resource.field(named: segment)
      if field != nil {
        rest.removeFirst()
        return
      }
      guard let relationship = table.resource.relationship(named: segment) else { return }
      guard steps.count < QueryLimits.pathLength else {
        throw refusal("crosses too many relationships; the limit is \(QueryLimits.pathLength)")
      }
      let step = try Step(relationship, from: table, in: tables)
      steps.append(step)
      table = step.target
      rest.removeFirst()
    }
  }

  /// The field, if the whole path leads to one.
  func endField() throws -> CopyField {
    if let field, rest.isEmpty { return field }
    if let field { throw refusal("must end at the field '\(field.name)'") }
    guard let unknown = rest.first else { throw refusal("is a relationship; name one of its fields") }
    let known = table.resource.fields.map(\.name) + table.resource.relationships.map(\.name)
    throw refusal("is not a field of \(table.resource.name). \(unknown.suggestion(from: known))")
  }

  func checkIsToOne() throws {
    guard let many = steps.first(where: \.relationship.toMany) else { return }
    throw refusal("crosses '\(many.relationship.name)', which has many records; use another field")
  }

  /// - Parameter reason: Worded to follow the path.
  func refusal(_ reason: String) -> InvalidValue { InvalidValue("has \(name.quoted), which \(reason)") }

  /// The field's column, where the record that has it or its link goes by `alias`.
  func column(of field: CopyField, in alias: SQL) -> SQL { "\(alias)\(raw: isOnLink ? "l" : "").\(field.column)" }

  /// The column that holds the start of the field's folded text, if there is one.
  func sortColumn(of field: CopyField, in alias: SQL) -> SQL? {
    isOnLink ? nil : table.sortColumn(named: field.name).map { "\(alias).\($0)" }
  }
}

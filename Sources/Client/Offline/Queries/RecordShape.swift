import MarqueeClient
import MarqueeText

/// Which fields of a record to show, and which related records to put in place.
struct RecordShape {
  indirect enum Include {
    case record(Step, RecordShape)
    case page(Step, ListQuery)
  }

  /// The parameters that an include can have, as in `limit.cast`.
  private static let settings = ["filter", "limit", "sort", "fields"]

  let fields: [CopyField]
  let includes: [Include]
  /// Takes a stored id, and selects that id and then the `fields`.
  let select: SQL

  /// For a single record, which takes no other parameters.
  init(_ table: RecordTable, only parameters: Parameters, in context: QueryContext) throws {
    var unread = UnreadParameters(parameters)
    let seed = try unread.integer("seed", in: 0...Int.max)
    try self.init(table, &unread, seed: seed, in: context)
    try unread.finish()
  }

  /// Takes `include`, `fields` and the settings of the includes.
  init(_ table: RecordTable, _ unread: inout UnreadParameters, seed: Int?, in context: QueryContext) throws {
    let paths = try unread.list("include") { try $0.map { try Self.segments(of: $0, from: table.resource) } }
    let relationships = table.resource.relationships.filter { relationship in
      paths.contains { $0.first == relationship.name }
    }
    fields = try unread.list("fields") { try Self.fields(named: $0, of: table.resource, beside: relationships) }
    includes = try relationships.map { relationship in
      let step = try Step(relationship, from: table, in: context.tables)
      let parameters = Self.parameters(of: relationship.name, paths: paths, from: &unread) + ["seed": seed?.description]
      return relationship.toMany
        ? .page(step, try ListQuery(step.target, through: step, parameters, in: context))
        : .record(step, try RecordShape(step.target, only: parameters, in: context))
    }
    select = "SELECT \((["id"] + fields.map(\.column)).joined(by: ", ")) FROM \(table.name) WHERE id = ?"
  }

  private static func segments(of path: String, from resource: CopyResource) throws -> [String] {
    let names = path.parts(separatedBy: ".")
    guard names.count <= QueryLimits.includeDepth else {
      throw InvalidValue("has \(path.quoted), which is deeper than the limit of \(QueryLimits.includeDepth)")
    }
    guard resource.relationship(named: names[0]) != nil else {
      let advice = names[0].suggestion(from: resource.relationships.map(\.name))
      throw InvalidValue("names \(names[0].quoted), which is not a relationship of \(resource.name). \(advice)")
    }
    return names
  }

  /// Naming what is shown anyway, an include or `link`, is harmless.
  private static func fields(named names: [String], of resource: CopyResource, beside includes: [CopyRelationship])
    throws -> [CopyField]
  {
    let known = resource.fields.map(\.name)
    if let unknown = names.first(where: { !(known + includes.map(\.name) + ["link"]).contains($0) }) {
      throw InvalidValue(
        "names \(unknown.quoted), which is not a field of \(resource.name). \(unknown.suggestion(from: known))")
    }
    return resource.fields.filter { names.isEmpty || $0.name == CopyField.id.name || names.contains($0.name) }
  }

  /// An include's settings as the parameters of a request for the relationship itself. For `cast`, `limit.cast` becomes
  /// `limit`, and `sort.cast.films` becomes `sort.films`.
  private static func parameters(of name: String, paths: [[String]], from unread: inout UnreadParameters) -> Parameters
  {
    let taken = unread.take { parameter in
      let parts = parameter.parts(separatedBy: ".")
      return parts.count > 1 && settings.contains(parts[0]) && parts[1] == name
    }
    let renamed = taken.map { parameter, value in
      var parts = parameter.parts(separatedBy: ".")
      parts.remove(at: 1)
      return (parts.joined(separator: "."), value)
    }
    let deeper = paths.filter { $0.count > 1 && $0[0] == name }.map { $0.dropFirst().joined(separator: ".") }
    return Parameters(renamed) + ["include": deeper.isEmpty ? nil : deeper.joined(separator: ",")]
  }
}

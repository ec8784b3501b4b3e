import MarqueeJSON
import MarqueeModel

/// Which columns a query selects to show records in some shape, and what each of them holds.
///
/// Only what is shown is selected. A to-one include is part of the same row, and a to-many include is a query of its
/// own.
package final class Layout: Sendable {
  /// Where a column comes from.
  package struct Source: Sendable {
    package let field: Field
    package let place: SortKey.Source
  }

  /// A column that is shown. It holds no references, so going through these costs no reference counting.
  struct Member {
    let column: Int
    let key: EncodedKeys.Key
    let form: JSONForm
  }

  enum Include {
    case record(key: EncodedKeys.Key, Layout)
    case page(key: EncodedKeys.Key, Shape.Include, totalColumn: Int?)
  }

  package let resource: Resource
  /// The columns to select, in order. A layout inside another has none of its own.
  package let sources: [Source]
  package let idColumn: Int
  /// The version of the outermost record is selected even if it is not shown, for the answer's `ETag`.
  let versionColumn: Int?
  /// The fields that are shown, and the link's fields if the records are reached through a junction.
  package let fields: [(field: Field, column: Int)]
  package let linkFields: [(field: Field, column: Int)]?
  let keys: EncodedKeys
  let members: [Member]
  let linkMembers: [Member]?
  let includes: [Include]

  package convenience init(_ shape: Shape, through junction: Junction? = nil) {
    var sources: [Source] = []
    self.init(shape, path: [], junction: junction, sources: &sources)
  }

  private init(_ shape: Shape, path: [Relationship], junction: Junction?, sources: inout [Source]) {
    let ownPlace: SortKey.Source = path.isEmpty ? .own : .related(path)
    func column(of field: Field, at place: SortKey.Source, in sources: inout [Source]) -> Int {
      if let known = sources.firstIndex(where: { $0.field == field && $0.place == place }) { return known }
      sources.append(Source(field: field, place: place))
      return sources.count - 1
    }
    var keys = EncodedKeys()
    func members(_ fields: [(field: Field, column: Int)]) -> [Member] {
      fields.map { Member(column: $1, key: keys.add($0.name), form: $0.jsonForm) }
    }
    resource = shape.resource
    idColumn = column(of: .id, at: ownPlace, in: &sources)
    fields = resource.visibleFields.filter { $0 == .id || shape.fields?.contains($0) ?? true }.map {
      ($0, column(of: $0, at: ownPlace, in: &sources))
    }
    versionColumn =
      path.isEmpty && resource.fields.contains(.version) ? column(of: .version, at: ownPlace, in: &sources) : nil
    linkFields = junction?.fields.map { ($0, column(of: $0, at: .link, in: &sources)) }
    self.members = members(fields)
    linkMembers = linkFields.map(members)
    includes = shape.includes.map { include in
      let relationship = include.relationship
      let key = keys.add(include.relationship.name)
      if relationship.isToMany {
        return .page(
          key: key, include, totalColumn: relationship.counter.map { column(of: $0, at: ownPlace, in: &sources) })
      }
      let inner = Layout(include.shape, path: path + [relationship], junction: nil, sources: &sources)
      return .record(key: key, inner)
    }
    self.keys = keys
    self.sources = path.isEmpty ? sources : []
  }

  /// The field of the record or of its link that a column shows.
  func field(at column: Int) -> Field? {
    (fields.first { $0.column == column } ?? linkFields?.first { $0.column == column })?.field
  }

  /// The column of one of the record's own fields, if it is shown.
  package func column(of field: Field) -> Int? { fields.first { $0.field === field }?.column }

  /// The stored value of one of the record's own fields, or null if it is not shown.
  package func value(of field: Field, in row: any Row) -> Value { column(of: field).map(row.value(at:)) ?? .null }

  /// The to-many includes of a row's own record, each with the most records that its page can have.
  package func includedPages(at row: any Row) throws -> [(include: Shape.Include, size: Int)] {
    try includes.compactMap {
      guard case .page(_, let include, let totalColumn) = $0 else { return nil }
      return (include, min(include.limit, try totalColumn.map(row.integer) ?? .max))
    }
  }

  /// Copies a row into a record. The layout must be that of a whole record.
  package func record(from row: any Row) throws -> Record {
    let id = try row.integer(at: idColumn)
    var values: [Value] = []
    values.reserveCapacity(fields.count + 1)
    if resource.isPart { values.append(.integer(id)) }
    for (field, column) in fields { values.append(try row.value(of: field, at: column)) }
    return Record(resource, id: id, values: values)
  }
}

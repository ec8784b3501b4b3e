import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// A request for a list, top-level or reached through a relationship.
struct List: Sendable {
  enum Format: Sendable {
    case page, csv, lines
  }

  /// The parameters that apply only to a page.
  static let pagingNames = ["limit", "cursor", "offset", "page", "total"]

  fileprivate let parent: Subject?
  fileprivate let relationship: Relationship?
  /// The parameters that the next page's address repeats.
  fileprivate let parameters: [QueryItem]
  fileprivate let format: Format
  fileprivate let shape: Shape
  fileprivate let window: Window
  fileprivate let selection: Selection
  fileprivate let wantsTotal: Bool

  private var resource: Resource { selection.resource }

  var read: Read {
    let name = resource.name
    switch format {
    case .page:
      return Read(isSlow: selection.isHardToInterrupt || shape.isHardToInterrupt || window.limit > 200) {
        try page(in: $0, of: try parent?.find(in: $0))
      }
    case .csv:
      return .stream(Download(type: Download.csvType, fileName: "\(name).csv")) { store, stream in
        _ = try parent?.find(in: store)
        try CSVList(selection, fields: shape.fields).write(from: store, sort: window.sort, to: stream.write)
      }
    case .lines:
      return .stream(Download(type: Download.linesType, fileName: "\(name).jsonl"), writeLines)
    }
  }

  func page(in store: any CatalogReader, of parent: Record?) throws -> Outcome {
    var writer = RecordJSONEncoder(answering: store, capacity: shape.includes.isEmpty ? 32_000 : 64_000)
    let next = try writer.page(of: selection, in: window, as: shape, withTotal: wantsTotal) { cursor in
      let path = self.parent.flatMap { relationship?.path(of: $0.id, in: $0.resource) } ?? "/v1/\(resource.name)"
      let position = QueryItem("cursor", cursor.token(for: window.sort, of: selection.resource))
      return "\(path)?\(QueryString.encode(parameters + [position]))"
    }
    var outcome = Outcome(.written(try writer.finish()))
    outcome.next = next
    outcome.revision = try parent.map { try Revision(of: $0, withLinks: true, in: store) }
    return outcome
  }

  @Sendable private func writeLines(from store: any CatalogReader, to stream: ResponseStream) throws {
    _ = try parent?.find(in: store)
    var writer = RecordJSONEncoder(answering: store, capacity: 1000)
    try store.visitAll(in: selection, sort: window.sort, as: shape) { row, layout in
      writer.removeAll()
      try writer.record(row, layout: layout)
      writer.json.endLine()
      try writer.json.withBuffer(stream.write)
    }
  }
}

extension Parameter<List> {
  /// A whole resource, or with `relationship` the records that are related to the one in the path.
  static func list(of resource: Resource, through relationship: Relationship? = nil) -> Self {
    let subject = relationship.map { Parameter<Subject>.subject(in: $0.source) }
    let shape = Parameter<Shape>.shape(of: resource)
    let paging = Parameter<(Search?, Window)>.searchAndWindow(of: resource, through: relationship)
    let filters = Parameter<Condition>.condition(on: resource, through: relationship?.junction)
    let query = Parameter<_>.all(.format, shape, paging, .total, filters)
    return Self((subject?.description ?? InputDescription()) + query.description) { request in
      let parent = try subject?.decode(&request)
      let format = try Parameter<List.Format>.format.decode(&request)
      let shape = try shape.decode(&request)
      let (search, window) = try paging.decode(&request)
      let wantsTotal = try Parameter<Bool>.total.decode(&request)
      let condition = try filters.decode(&request)
      let scope = relationship.flatMap { relationship in parent.map { Selection.Scope(relationship, of: $0.id) } }
      return List(
        parent: parent, relationship: relationship,
        parameters: request.itemsWithSeed.filter { $0.name != "cursor" && $0.name != "offset" && $0.name != "page" },
        format: format, shape: shape, window: window,
        selection: Selection(resource, scope: scope, where: condition, search: search), wantsTotal: wantsTotal)
    }
  }
}

extension Parameter<(Subject, List)> {
  /// The record in the path, and the first page of its relationship as the answer to a write.
  static func parentAndFirstPage(of relationship: Relationship) -> Self {
    Parameter<_>.all(
      .subject(in: relationship.source), .shape(of: relationship.target), .pageSize, .total
    ).checked { values, request in
      let (parent, shape, limit, wantsTotal) = values
      let list = List(
        parent: parent, relationship: relationship, parameters: request.itemsWithSeed.filter { $0.name != "dryRun" },
        format: .page, shape: shape, window: Window(sort: .standard(through: relationship), limit: limit),
        selection: Selection(relationship, of: parent.id), wantsTotal: wantsTotal)
      return (parent, list)
    }
  }
}

extension Parameter<List.Format> {
  /// `format`, or else what the `Accept` header prefers.
  fileprivate static let format: Self = Parameter<List.Format?>.choice(
    "format", "`csv` and `jsonl` stream every match, and take no paging parameter.",
    from: ["json": .page, "csv": .csv, "jsonl": .lines]
  ).checked { named, request in
    let format = named ?? List.Format(preferredBy: request.call.head)
    guard format != .page else { return format }
    request.query.refuse(
      anyOf: List.pagingNames + (format == .csv ? ["include"] : []),
      "does not apply to \(format == .csv ? "CSV" : "JSON Lines"), which streams every match; leave it out")
    return format
  }
}

extension List.Format {
  private static let mediaTypes = [
    Response.jsonType, "text/csv", Download.linesType, "application/jsonl", "application/jsonlines",
    "application/x-jsonlines",
  ]

  fileprivate init(preferredBy head: RequestHead) {
    switch head.headers.preferredType(of: Self.mediaTypes) {
    case Response.jsonType: self = .page
    case "text/csv": self = .csv
    default: self = .lines
    }
  }
}

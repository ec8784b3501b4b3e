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

  private let resource: Resource
  private let parent: Subject?
  private let relationship: Relationship?
  private let parameters: [QueryItem]
  private let format: Format
  private let shape: Shape
  private let window: Window
  private let selection: Selection
  private let wantsTotal: Bool

  init(of resource: Resource, through relationship: Relationship? = nil, of parent: Subject? = nil, _ call: inout Call)
  {
    (self.resource, self.relationship, self.parent) = (resource, relationship, parent)
    parameters = call.parameters.all.filter { $0.name != "cursor" && $0.name != "offset" && $0.name != "page" }
    format =
      call.parameters.choice("format", from: ["json": .page, "csv": .csv, "jsonl": .lines])
      ?? Self.format(for: call.head)
    if format != .page {
      let unused = Parameters.pagingNames + ["total"] + (format == .csv ? ["include"] : [])
      for item in call.parameters.take(where: { unused.contains($0.name) }) {
        call.parameters.refuse(
          item.name,
          "does not apply to \(format == .csv ? "CSV" : "JSON Lines"), which streams every match; leave it out")
      }
    }
    shape = call.parameters.shape(of: resource)
    let search = call.parameters.search()
    window = call.parameters.window(
      of: resource, sort: call.parameters.sort(of: resource, through: relationship, isSearch: search != nil))
    wantsTotal = call.parameters.flag("total")
    let scope = relationship.flatMap { relationship in parent.map { Selection.Scope(relationship, of: $0.id) } }
    let condition = call.parameters.condition(on: resource, through: relationship?.junction)
    selection = Selection(
      resource, scope: scope, where: condition, search: search)
  }

  /// The first page of a relationship, as the answer to a write.
  init(answering call: inout Call, through relationship: Relationship, of parent: Subject) {
    (resource, self.parent, self.relationship, format) = (relationship.target, parent, relationship, .page)
    parameters = call.parameters.all.filter { $0.name != "dryRun" }
    shape = call.parameters.shape(of: relationship.target)
    let limit = call.parameters.pageSize()
    window = Window(sort: .standard(through: relationship), limit: limit)
    wantsTotal = call.parameters.flag("total")
    selection = Selection(relationship, of: parent.id)
  }

  var read: Read {
    let name = resource.name
    switch format {
    case .page:
      return Read(isSlow: selection.isHardToInterrupt || window.limit > 200) {
        try page(in: $0, of: try parent?.find(in: $0))
      }
    case .csv:
      return .stream(Download(type: "text/csv; charset=utf-8", fileName: "\(name).csv")) { store, stream in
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

  private static let mediaTypes = [
    Response.jsonType, "text/csv", Download.linesType, "application/jsonl", "application/jsonlines",
    "application/x-jsonlines",
  ]

  private static func format(for head: RequestHead) -> Format {
    switch head.headers.preferredType(of: mediaTypes) {
    case Response.jsonType: .page
    case "text/csv": .csv
    default: .lines
    }
  }
}

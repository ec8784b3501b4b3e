import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// A request to `/v1/search`.
struct SearchRoute: Sendable {
  private let typed: TypedText?
  private let limit: Int
  private var targets: [(resource: Resource, shape: Shape, selection: Selection)] = []

  static func route(for schema: Schema) -> Route {
    .read("/v1/search", .search(in: schema)) { call in
      Read(isSlow: true, SearchRoute(&call.parameters, in: schema).answer)
    }
  }

  private init(_ parameters: inout Parameters, in schema: Schema) {
    let text = parameters.text("q")
    if text == nil { parameters.refuse("q", "is missing; give the text to look for, as in q=story") }
    typed = parameters.checking("q") { () throws(InvalidValue) in try TypedText(text ?? "") }
    limit = parameters.integer("limit", in: 1...SearchBox.limit) ?? SearchBox.defaultLimit
    let named = Self.resources(namedIn: &parameters, of: schema)
    for resource in named.isEmpty ? schema.resources.filter({ $0.labelField != nil }) : named {
      let fields = parameters.list("fields.\(resource.name)")
      var shape = named.count == 1 ? parameters.shape(of: resource) : Shape(resource)
      if !fields.isEmpty {
        parameters.checking("fields.\(resource.name)") { () throws(InvalidValue) in try shape.select(fields) }
      }
      let condition = named.count == 1 ? parameters.condition(on: resource) : .always
      targets.append((resource, shape, Selection(resource, where: condition)))
    }
    let known = parameters.knownNames
    for item in parameters.take(where: { $0.name.nearest(of: known) == nil }).prefix(Fault.limit) {
      parameters.refuse(
        item.name,
        "is not for a search of several resources. Filters, 'include' and 'fields' need one resource in 'in'.")
    }
  }

  private static func resources(namedIn parameters: inout Parameters, of schema: Schema) -> [Resource] {
    let searchable = schema.resources.filter { $0.labelField != nil }
    var resources: [Resource] = []
    for name in parameters.list("in") {
      guard let resource = searchable.first(where: { $0.name == name }) else {
        parameters.refuse(
          "in",
          "names \(name.quoted), which is not a resource with a label. \(name.suggestion(from: searchable.map(\.name)))"
        )
        continue
      }
      if !resources.contains(resource) { resources.append(resource) }
    }
    return resources
  }

  @Sendable private func answer(from store: any CatalogReader) throws -> Outcome {
    let hits = try typed.map { try SearchBox.hits(for: $0, in: targets.map(\.selection), limit: limit, from: store) }
    var writer = RecordJSONEncoder(answering: store, capacity: 16_000)
    writer.json.beginObject()
    writer.json.key("data")
    writer.json.beginArray()
    for hit in hits ?? [] {
      writer.json.beginObject()
      writer.json.member("resource", .string(targets[hit.selection].resource.name))
      writer.json.key("record")
      _ = try writer.record(hit.id, as: targets[hit.selection].shape)
      writer.json.endObject()
    }
    writer.json.endArray()
    writer.json.endObject()
    return Outcome(.written(try writer.finish()))
  }
}

import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/search`.
enum SearchRoute {
  /// The records of one resource that are searched, and how much of each to show.
  private typealias Target = (shape: Shape, selection: Selection)

  static func route(for schema: Schema) -> Route {
    Route(.get, "/v1/search", access: .role(.read), keepsAnswers: true) {
      let searchable = schema.resources.filter { $0.labelField != nil }
      let records = (searchable.map(\.wholeName) + searchable.map(\.typeName)).map(JSONValue.schema)
      let hit = JSONValue.shape(["resource": .anyText, "record": records.isEmpty ? [:] : ["anyOf": .array(records)]])
      let limit = Parameter<Int>.integer(
        "limit", "How many records to give.", in: 1...SearchBox.limit, default: SearchBox.defaultLimit)
      return .read(
        id: "search", tag: "catalog", summary: "Search all names and titles",
        description: "Whole names come first, then names that start with the text, then fewer typos. "
          + "Within each, the better known record is first. A year at the end of the text is a hint.",
        takes: .all(typedText, limit, targets(among: searchable)),
        answers: [Answer(.ok, "The best records.", .json(.shape(["data": .array(of: hit)])))]
      ) { typed, limit, targets in
        Read(isSlow: true) { try answer(to: typed, in: targets, limit: limit, from: $0) }
      }
    }
  }

  private static var typedText: Parameter<TypedText?> {
    let name = "q"
    let description = InputDescription(
      name, "What has been typed so far. The last word may be unfinished, and long words may have typos.",
      .anyText.adding(["maxLength": JSONValue(TypedText.lengthLimit)]), example: "story", isRequired: true)
    return Parameter(description) { request in
      let text = request.query.text(name)
      if text == nil { request.query.refuse(name, "is missing; give the text to look for, as in q=story") }
      return request.query.checking(name) { () throws(InvalidValue) in try TypedText(text ?? "") }
    }
  }

  private static func resources(among searchable: [Resource]) -> Parameter<[Resource]> {
    Parameter<[String]>.list(
      "in", "The resources to search, separated by commas. With one, filters, `fields` and `include` apply too."
    ).checked { names, request in
      var resources: [Resource] = []
      for name in names {
        guard let resource = searchable.first(where: { $0.name == name }) else {
          let advice = name.suggestion(from: searchable.map(\.name))
          request.query.refuse("in", "names \(name.quoted), which is not a resource with a label. \(advice)")
          continue
        }
        if !resources.contains(resource) { resources.append(resource) }
      }
      return resources
    }
  }

  /// `in` and `fields.RESOURCE`. If `in` names one resource, also that resource's shape and filters.
  private static func targets(among searchable: [Resource]) -> Parameter<[Target]> {
    let named = resources(among: searchable)
    let parts = Dictionary(
      uniqueKeysWithValues: searchable.map {
        ($0.name, (shape: Parameter<Shape>.shape(of: $0), condition: Parameter<Condition>.condition(on: $0)))
      })
    let fields = InputDescription.family(
      "resourceFields", "The fields of each resource to show besides `id`, separated by commas.",
      .shape(JSONObject(searchable.map { ("fields.\($0.name)", .anyText) }), required: [], isClosed: true))
    let ofOne = parts.values.first.map { $0.shape.description + $0.condition.description } ?? InputDescription()
    return Parameter(named.description + fields + ofOne) { request in
      let named = try named.decode(&request)
      let targets = try (named.isEmpty ? searchable : named).map { resource -> Target in
        let parts = named.count == 1 ? parts[resource.name] : nil
        let name = "fields.\(resource.name)"
        let fields = request.query.values(name).flatMap(\.listEntries)
        var shape = try parts?.shape.decode(&request) ?? Shape(resource)
        if !fields.isEmpty { request.query.checking(name) { () throws(InvalidValue) in try shape.select(fields) } }
        return (shape, Selection(resource, where: try parts?.condition.decode(&request) ?? .always))
      }
      let known = request.query.knownNames
      for item in request.query.take(where: { $0.name.nearest(of: known) == nil }).prefix(Fault.limit) {
        request.query.refuse(
          item.name,
          "is not for a search of several resources. Filters, 'include' and 'fields' need one resource in 'in'.")
      }
      return targets
    }
  }

  private static func answer(to typed: TypedText?, in targets: [Target], limit: Int, from store: any CatalogReader)
    throws -> Outcome
  {
    let hits = try typed.map { try SearchBox.hits(for: $0, in: targets.map(\.selection), limit: limit, from: store) }
    var writer = RecordJSONEncoder(answering: store, capacity: 16_000)
    writer.json.beginObject()
    writer.json.key("data")
    writer.json.beginArray()
    for hit in hits ?? [] {
      writer.json.beginObject()
      writer.json.member("resource", .string(targets[hit.selection].selection.resource.name))
      writer.json.key("record")
      _ = try writer.record(hit.id, as: targets[hit.selection].shape)
      writer.json.endObject()
    }
    writer.json.endArray()
    writer.json.endObject()
    return Outcome(.written(try writer.finish()))
  }
}

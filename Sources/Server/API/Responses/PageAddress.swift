import MarqueeHTTP
import MarqueeModel

extension Relationship {
  func path(of parentID: Int, in resource: Resource) -> String { "/v1/\(resource.name)/\(parentID)/\(name)" }
}

extension Call {
  /// The address of another page of the same list.
  func address(ofPageAt position: QueryItem) -> String {
    let kept = queryItems.filter { $0.name != position.name && $0.name != "page" }
    return "\(head.path)?\(QueryString.encode(kept + [position]))"
  }
}

extension RequestDecoder {
  /// The query as it was sent, and the seed if the server has chosen it.
  var itemsWithSeed: [QueryItem] {
    guard let seed, hasChosenSeed else { return call.queryItems }
    return call.queryItems + [QueryItem("seed", String(seed))]
  }

  /// Whether the server has chosen a shuffle's seed, so that the same request would get another answer.
  var hasChosenSeed: Bool { seed != nil && !call.queryItems.contains { $0.name == "seed" } }
}

extension Shape.Include {
  /// The address of the rest of an included page, which has the same filter, size, order and shape.
  func address(ofParent id: Int, after cursor: Cursor) -> String {
    var items = parameters(suffix: "")
    let paths = shape.includePaths
    if !paths.isEmpty { items.append(QueryItem("include", paths.joined(separator: ","))) }
    if let seed { items.append(QueryItem("seed", String(seed))) }
    items.append(QueryItem("cursor", cursor.token(for: sort, of: relationship.target)))
    return "\(relationship.path(of: id, in: relationship.source))?\(QueryString.encode(items))"
  }

  /// The seed of its own shuffle, or of one further in. A request has only one.
  private var seed: Int? { sort.seed ?? shape.includes.lazy.compactMap(\.seed).first }

  private func parameters(suffix: String) -> [QueryItem] {
    var items = (filter?.expressions ?? []).map { QueryItem("filter" + suffix, $0) }
    if limit != QueryLimits.defaultPageSize { items.append(QueryItem("limit" + suffix, String(limit))) }
    if sort != .standard(through: relationship) { items.append(QueryItem("sort" + suffix, sort.text)) }
    if let fields = shape.fields {
      items.append(QueryItem("fields" + suffix, fields.isEmpty ? "id" : fields.map(\.name).joined(separator: ",")))
    }
    return items + shape.includes.flatMap { $0.parameters(suffix: "\(suffix).\($0.relationship.name)") }
  }
}

extension Shape {
  fileprivate var includePaths: [String] {
    includes.flatMap { include in
      let name = include.relationship.name
      return include.shape.includes.isEmpty ? [name] : include.shape.includePaths.map { "\(name).\($0)" }
    }
  }
}

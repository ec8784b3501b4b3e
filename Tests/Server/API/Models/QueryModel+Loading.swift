import MarqueeJSON
import Testing

extension QueryModel {
  func loaded() throws -> TestCatalog {
    let catalog = try schema.newCatalog()
    try load(into: catalog)
    return catalog
  }

  /// Creates every record before it links any, because relationships may form circles.
  func load(into catalog: some Client) throws {
    var (creations, links): ([JSONValue], [JSONValue]) = ([], [])
    for resource in schema.resources {
      let owned = schema.sides(of: resource).filter(\.isOwner)
      for (id, row) in zip(1..., rows[resource.name] ?? []) {
        creations.append(["method": "POST", "path": "/v1/\(resource.name)", "body": JSONValue(row: row)])
        var body: SchemaSketch.Row = [:]
        for side in owned {
          let targets = targets(side, of: id)
          let linked: [JSONValue] = targets.map {
            ["id": JSONValue($0), "link": JSONValue(row: link(side, from: id, to: $0))]
          }
          body[side.key ?? side.name] = side.holdsKey ? JSONValue(targets.first) : .array(linked)
        }
        guard !body.isEmpty else { continue }
        links.append(["method": "PATCH", "path": "/v1/\(resource.name)/\(id)", "body": JSONValue(row: body)])
      }
    }
    let operations = creations + links
    for start in stride(from: 0, to: operations.count, by: 1000) {
      let answer = catalog.post("/v1/batch", ["operations": .array(Array(operations[start...].prefix(1000)))])
      try #require(answer.status == 200, "\(answer.text)")
    }
  }
}

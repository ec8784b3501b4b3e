import MarqueeJSON
import Testing

extension QueryModel {
  private typealias Operation = (userID: Int?, request: JSONValue)

  func loaded() throws -> TestCatalog { try loadedForPersonas().catalog }

  func loadedForPersonas() throws -> Personas {
    let personas = try Personas(schema: schema)
    try load { personas[$0.map(Persona.withUserID) ?? .owner] }
    return personas
  }

  func load(into catalog: some Client) throws { try load { _ in catalog } }

  /// Creates every record before it links any, because relationships may form circles. Only a required key is given
  /// at once.
  ///
  /// - Parameter client: Gives the client that writes a user's records, or the catalog's for `nil`.
  private func load(through client: (Int?) -> any Client) throws {
    var creations: [Operation] = []
    var links: [Operation] = []
    for resource in schema.resources {
      let owned = schema.sides(of: resource).filter(\.isOwner)
      for (id, var row) in zip(1..., rows[resource.name] ?? []) {
        let userID = row.removeValue(forKey: "userId")?.integer
        var body: SchemaSketch.Row = [:]
        for side in owned {
          let targets = everyonesTargets(side, of: id)
          let linked: [JSONValue] = targets.map {
            ["id": JSONValue($0), "link": JSONValue(row: link(side, from: id, to: $0))]
          }
          let name = side.key ?? side.name
          body[name] = side.holdsKey ? JSONValue(targets.first) : .array(linked)
          if side.near.isRequired { row[name] = body.removeValue(forKey: name) }
        }
        let path = "/v1/\(resource.name)"
        creations.append((userID, ["method": "POST", "path": .string(path), "body": JSONValue(row: row)]))
        guard !body.isEmpty else { continue }
        links.append((userID, ["method": "PATCH", "path": "\(path)/\(id)", "body": JSONValue(row: body)]))
      }
    }
    var pending = (creations + links)[...]
    while let first = pending.first {
      let batch = pending.prefix(1000).prefix { $0.userID == first.userID }
      let answer = client(first.userID).post("/v1/batch", ["operations": .array(batch.map(\.request))])
      try #require(answer.status == 200, "\(answer.text)")
      pending.removeFirst(batch.count)
    }
  }
}

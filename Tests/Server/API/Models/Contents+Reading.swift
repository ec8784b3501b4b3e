import MarqueeJSON
import Testing

extension Contents {
  /// Reads the catalog through its lists, and requires that both sides of each relationship and its count agree.
  static func read(from catalog: any Client, schema: SchemaSketch, _ comment: Comment) throws -> (
    contents: Contents, versions: [Key: Int]
  ) {
    var contents = Contents()
    var versions: [Key: Int] = [:]
    var views: [(side: SchemaSketch.Side, id: Int, record: JSONValue)] = []
    for resource in schema.resources {
      let sides = schema.sides(of: resource)
      let includes = resource.parts.map(\.name) + sides.map(\.name)
      var parameters = ["limit=1000"] + sides.map { "fields.\($0.name)=id" }
      parameters += sides.filter(\.isToMany).map { "limit.\($0.name)=1000" }
      if !includes.isEmpty { parameters.append("include=\(includes.joined(separator: ","))") }
      for record in catalog.walk("/v1/\(resource.name)?\(parameters.joined(separator: "&"))") {
        let id = try #require(record["id"]?.integer, "\(comment): \(record.text)")
        contents.merge(Contents.row(from: record, of: resource, schema: schema), into: resource, id: id)
        versions[Key(resource, id)] = try #require(record["version"]?.integer)
        views += sides.map { ($0, id, record) }
        for side in sides where side.isOwner && side.isManyToMany {
          for other in record.at("\(side.name).data").array ?? [] {
            let link = Contents.Link(side, from: id, to: try #require(other["id"]?.integer))
            contents.links[link] = Contents.attributes(from: other.at("link"))
          }
        }
      }
    }
    for (side, id, record) in views {
      let shown = record.at(side.name)
      // The key of a shared record may hold the id of a private one.
      let expected = contents.related(side, of: id).filter {
        !side.target.isOwned || contents.records[Key(side.target, $0)] != nil
      }
      let place: Comment = "\(comment): \(side.qualifiedName) of \(id)"
      guard side.isToMany else {
        try #require(shown == expected.first.map { ["id": JSONValue($0)] } ?? .null, place)
        continue
      }
      try #require(shown.ids == expected, place)
      try #require(shown["total"]?.integer == expected.count, place)
      if let count = side.near.count { try #require(record[count]?.integer == expected.count, place) }
      guard side.isManyToMany, !side.isOwner else { continue }
      let attributes = (shown["data"]?.array ?? []).map { Contents.attributes(from: $0.at("link")) }
      try #require(attributes == expected.map { contents.links[Contents.Link(side, from: id, to: $0)] }, place)
    }
    return (contents, versions)
  }
}

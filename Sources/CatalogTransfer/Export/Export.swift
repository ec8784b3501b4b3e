import Catalog
import CatalogModel
import JSON

/// The whole catalog as JSON Lines: a header, the records, the links, the rules, and a last line that counts them.
package enum Export {
  static let format = "marquee-export"
  static let version = 1

  package static func write(from store: any CatalogReader, to output: ([UInt8]) throws -> Void) throws {
    var json = JSONWriter()
    func line(_ members: (inout JSONWriter) -> Void) throws {
      json.beginObject()
      members(&json)
      json.endObject()
      json.endLine()
      guard json.count > 32_000 else { return }
      try output(json.bytes)
      json.removeAll()
    }
    try line {
      $0.member("format", .string(format))
      $0.member("version", JSONValue(version))
    }
    var counts: JSONObject = [:]
    for resource in Resource.all {
      var count = 0
      try forEachChunk(of: resource, in: store) { records in
        let owned = try resource.relationships.filter(\.target.isOwned).map {
          try RelatedRecords($0, of: records.map(\.id), in: store)
        }
        count += records.count
        for record in records { try line { $0.exported(record, owned: owned) } }
      }
      counts[resource.name] = JSONValue(count)
    }
    var linkCount = 0
    for junction in Junction.all {
      try store.forEachLink(junction) { link in
        linkCount += 1
        try line { $0.exported(link) }
      }
    }
    counts["links"] = JSONValue(linkCount)
    for relationship in Relationship.all {
      let rules = try store.rules(for: relationship)
      try line {
        $0.member("relationship", .string(relationship.qualifiedName))
        $0.member(
          "rules",
          [
            "deleteRule": .string(rules.deleteRule.rawValue), "minimum": JSONValue(rules.minimum),
            "maximum": JSONValue(rules.maximum),
          ])
      }
    }
    let nextIDs = JSONObject(try Resource.all.map { ($0.name, JSONValue(try store.value(of: .lastID($0)) + 1)) })
    try line {
      $0.member("counts", .object(counts))
      $0.member("nextIds", .object(nextIDs))
    }
    try output(json.bytes)
  }

  private static func forEachChunk(
    of resource: Resource, in store: any CatalogReader, _ visit: ([Record]) throws -> Void
  ) throws {
    var start: Window.Start? = .offset(0)
    while let from = start {
      let page = try store.page(of: Selection(resource), in: Window(limit: 200, start: from))
      try visit(page.records)
      start = page.next.map(Window.Start.after)
    }
  }
}

extension JSONWriter {
  fileprivate mutating func exported(_ record: Record, owned: [RelatedRecords]) {
    member("resource", .string(record.resource.name))
    key("record")
    beginObject()
    fields(of: record)
    for each in owned { each.write(for: record.id, into: &self) }
    endObject()
  }

  fileprivate mutating func exported(_ link: Link) {
    member("relationship", .string("film.\(link.junction.name)"))
    key("filmId")
    integer(link.filmID)
    key("otherId")
    integer(link.otherID)
    attributes(of: link)
  }
}

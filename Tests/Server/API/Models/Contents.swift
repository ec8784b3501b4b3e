import MarqueeJSON
import Testing

/// What a catalog holds, as plain values.
struct Contents: Equatable {
  typealias Resource = SchemaSketch.Resource
  typealias Row = SchemaSketch.Row
  typealias Side = SchemaSketch.Side

  struct Key: Hashable {
    let resource: String
    let id: Int

    init(_ resource: Resource, _ id: Int) { (self.resource, self.id) = (resource.name, id) }
  }

  /// A many-to-many link, which is the same value from either side.
  struct Link: Hashable {
    let relationship: String
    var owner: Key
    var other: Key

    init(_ side: Side, from id: Int, to target: Int) {
      let (near, far) = (Key(side.source, id), Key(side.target, target))
      (relationship, owner, other) = side.isOwner ? (side.name, near, far) : (side.far.name, far, near)
    }
  }

  /// The fields, keys and parts of each record.
  var records: [Key: Row] = [:]
  /// The attributes of each link.
  var links: [Link: Row] = [:]

  /// A sentence for each record and link that is not as in the other.
  func differences(from other: Contents) -> [String] {
    func compare<Name>(_ own: [Name: Row], _ others: [Name: Row]) -> [String] {
      Set(own.keys).union(others.keys).filter { own[$0] != others[$0] }.map { name in
        let (found, wanted) = (own[name].map(JSONValue.init(row:)), others[name].map(JSONValue.init(row:)))
        return "\(name) is \(found?.text ?? "missing"), not \(wanted?.text ?? "missing")"
      }
    }
    return self == other ? [] : compare(records, other.records) + compare(links, other.links)
  }

  /// Only the records that pass a test, and their links.
  func keeping(_ isKept: (Row) -> Bool) -> Contents {
    let kept = records.filter { isKept($0.value) }
    return Contents(records: kept, links: links.filter { kept[$0.key.owner] != nil && kept[$0.key.other] != nil })
  }

  func ids(_ resource: Resource, where field: String? = nil, is value: JSONValue? = nil) -> [Int] {
    records.filter { key, row in key.resource == resource.name && field.map { row[$0] == value } ?? true }
      .map(\.key.id).sorted()
  }

  /// The ids across a relationship, in their default order. After a delete under noAction, some may name no record.
  func related(_ side: Side, of id: Int) -> [Int] {
    let record = Key(side.source, id)
    if let key = side.key {
      guard side.holdsKey else { return ids(side.target, where: key, is: JSONValue(id)) }
      return records[record]?[key]?.integer.map { [$0] } ?? []
    }
    guard side.isOwner else {
      return links.keys.filter {
        $0.other == record && $0.relationship == side.far.name && $0.owner.resource == side.target.name
      }.map(\.owner.id).sorted()
    }
    return links.filter { $0.key.owner == record && $0.key.relationship == side.name }
      .map { link, attributes in (side.position.flatMap { attributes[$0]?.integer } ?? 0, link.other.id) }
      .sorted(by: <).map(\.1)
  }

  /// The records that a word finds: those whose title it is, those with it in their title, and then the others.
  func search(_ resource: Resource, for word: String) -> [Int] {
    let tiers = ids(resource).compactMap { id -> (tier: Int, id: Int)? in
      func texts(_ search: SchemaSketch.Search) -> [String] {
        let values = resource.searched(as: search).compactMap { records[Key(resource, id)]?[$0] }
        return values.flatMap { $0.array ?? [$0] }.compactMap { $0.string?.lowercased() }
      }
      let hits = [
        texts(.title).contains(word), texts(.title).contains { $0.contains(word) },
        texts(.body).contains { $0.contains(word) },
      ]
      return hits.firstIndex(of: true).map { ($0, id) }
    }
    return tiers.sorted(by: <).map(\.id)
  }

  /// A `null` or an empty list unsets its field.
  mutating func merge(_ row: Row, into resource: Resource, id: Int) {
    for (name, value) in row {
      records[Key(resource, id), default: [:]][name] = value == .null || value == [] ? nil : value
    }
    if row.isEmpty { records[Key(resource, id)] = records[Key(resource, id), default: [:]] }
  }

  /// The fields, keys and parts that a record or a feed entry shows.
  static func row(from record: JSONValue, of resource: Resource, schema: SchemaSketch) -> Row {
    var row: Row = [:]
    for name in resource.fields.map(\.name) + schema.keys(of: resource) + resource.parts.map(\.name) {
      row[name] = record[name]
    }
    if resource.isOwned { row["userId"] = record["userId"] }
    return row
  }

  /// The attributes that are set. Returns `nil` unless `link` is an object.
  static func attributes(from link: JSONValue) -> Row? {
    link.object.map {
      Row(uniqueKeysWithValues: $0.members.filter { $0.value != .null && $0.value != [] }.map { ($0.key, $0.value) })
    }
  }

  /// All that a follower of the change feed does. Returns the record that the entry is about.
  mutating func replay(_ change: JSONValue, schema: SchemaSketch) throws -> Key {
    let resource = try #require(schema.resources.first { $0.name == change["resource"]?.string })
    let id = try #require(change["id"]?.integer)
    func link(in entry: JSONValue) throws -> Link {
      let side = schema.sides(of: resource).first { $0.isOwner && $0.name == entry["relationship"]?.string }
      return Link(try #require(side), from: id, to: try #require(entry["id"]?.integer))
    }
    switch change["action"]?.string {
    case "linked": links[try link(in: change.at("after"))] = Self.attributes(from: change.at("after.link"))
    case "unlinked": links[try link(in: change.at("before"))] = nil
    case "deleted":
      let record = Key(resource, id)
      records[record] = nil
      links = links.filter { $0.key.owner != record && $0.key.other != record }
    default: merge(Self.row(from: change.at("after"), of: resource, schema: schema), into: resource, id: id)
    }
    return Key(resource, id)
  }
}

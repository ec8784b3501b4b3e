import MarqueeJSON
import MarqueeModel
import MarqueeSQL

/// Rewrites the feed and the history of version 2 with stable names.
///
/// Version 2 logged each part under the name that it had at the time. Each schema change stored a renaming, which maps
/// an old path such as `copies`, `copies.format` or `copies.tags.note` to the part's new name, or to `null` if the part
/// was removed. This follows a logged name through the later renamings to today's name, and takes that name's number
/// from the schema document.
struct ThirdVersionHistory {
  private static let singulars = [
    "studios": "studio", "films": "film", "characters": "character", "people": "person", "collections": "collection",
  ]

  private let connection: any Connection
  /// Oldest first.
  private let renamings: [(changeset: Int, names: [String: JSONValue])]
  /// By today's path. People are `actors` here, as they are in the log.
  private var stableNames = ["actors": "people"]
  /// By changeset, the last names of the parts that it removed, under the stable names that they are given here.
  private var removed: [Int: [String: String]] = [:]

  init(of ownResources: JSONObject, on connection: any Connection) throws {
    self.connection = connection
    renamings = try connection.rows(
      "SELECT id, retired_parts FROM changesets WHERE retired_parts IS NOT NULL ORDER BY id"
    ) { row in
      let members = try JSONParser.parse(row.text(at: 1)).object?.members ?? []
      return (try row.integer(at: 0), Dictionary(members.map { ($0.key, $0.value) }) { first, _ in first })
    }
    for resource in ownResources.members {
      addStableNames(of: resource.value, named: resource.key, among: ownResources)
    }
  }

  private mutating func addStableNames(of resource: JSONValue, named name: String, among resources: JSONObject) {
    func path(_ resource: String) -> String { resource == "people" ? "actors" : resource }
    func singular(_ resource: String) -> String {
      resources[resource]?["singular"]?.string ?? Self.singulars[resource] ?? ""
    }
    func number(_ part: JSONValue) -> String? { part["number"].map { "own_\($0.text)" } }

    if let stableName = number(resource) { stableNames[name] = stableName }
    for field in resource["fields"]?.object?.members ?? [] {
      stableNames["\(path(name)).\(field.key)"] = number(field.value)
    }
    for member in resource["relationships"]?.object?.members ?? [] {
      let relationship = member.value
      guard let prefix = number(relationship), let target = relationship["to"]?.string,
        let inverse = relationship["inverse"], let kind = relationship["kind"]?.string
      else { continue }
      let sides = [
        (
          prefix + ".forward", name, target, member.key, relationship["count"], kind.hasSuffix("Many"),
          kind.hasSuffix("One")
        ),
        (
          prefix + ".inverse", target, name, (inverse["name"] ?? inverse).asText, inverse["count"],
          kind.hasPrefix("many"),
          kind == "oneToMany"
        ),
      ]
      for (stableName, source, other, side, count, isToMany, hasKey) in sides {
        stableNames["\(path(source)).\(side)"] = stableName
        if hasKey { stableNames["\(path(source)).\(side)Id"] = stableName + ".key" }
        if isToMany {
          stableNames["\(path(source)).\(count?.string ?? singular(other) + "Count")"] = stableName + ".count"
        }
        for field in relationship["link"]?.object?.members ?? [] {
          stableNames["\(path(source)).\(side).\(field.key)"] = number(field.value)
        }
      }
    }
  }

  mutating func rewrite(report: Migration.Report) throws {
    // In a catalog that has never had parts of its own, only the entries about people change.
    let isPlain = renamings.isEmpty && stableNames.count == 1
    for table in ["changes", "import_changes"] as [SQL] {
      try rewrite(table, where: isPlain ? "resource = 'actors'" : "resource IS NOT NULL", report: report)
    }
    try rewriteChangesets(where: isPlain ? "resources LIKE '%,actors,%'" : "resources <> ',,'")
    try connection.run("UPDATE changesets SET retired_parts = NULL WHERE retired_parts IS NOT NULL")
    for (changeset, names) in removed {
      // Version 2 logged a relationship's change of kind as its removal.
      let text = (["removed": .object(JSONObject(names.map { ($0, .string($1)) })), "uncertain": true] as JSONValue)
        .text
      try connection.run("UPDATE changesets SET retired_parts = \(text) WHERE id = \(changeset)")
    }
  }

  /// Works a page at a time. A page has at most 200 entries, and ends with the entry that takes it over 8 MiB.
  private mutating func rewrite(_ table: SQL, where condition: SQL, report: Migration.Report) throws {
    let total = try connection.integer("SELECT count(*) FROM \(table) WHERE \(condition)")
    var done = 0
    var last = 0
    while done < total {
      report(.working("rewriting the history: \(done * 100 / total)%"))
      let size: SQL = "coalesce(length(old_values), 0) + coalesce(length(new_values), 0)"
      let sizes = try connection.rows(
        "SELECT seq, \(size) FROM \(table) WHERE seq > \(last) AND \(condition) ORDER BY seq LIMIT 200"
      ) { (seq: try $0.integer(at: 0), bytes: try $0.integer(at: 1)) }
      var room = 8 << 20
      let page = sizes.prefix { exchange(&room, with: room - $0.bytes) > 0 }
      guard let end = page.last?.seq else { return }
      let entries = try connection.rows(
        """
        SELECT seq, coalesce(changeset, 0), resource, old_values, new_values FROM \(table) \
        WHERE seq > \(last) AND seq <= \(end) AND \(condition)
        """
      ) { $0.values(in: 0..<5) }
      let rows: [SQL] = try entries.map { entry in
        let changeset = entry[1].integer ?? 0
        let resource = entry[2].text ?? ""
        let values = try entry[3...4].map {
          try $0.text.map { try rewriting(JSONParser.parse($0), at: [resource], madeIn: changeset).text }
        }
        let name = stableName(of: [resource], in: changeset)
        return
          "(CAST(\(entry[0]) AS BIGINT), CAST(\(name) AS TEXT), CAST(\(values[0]) AS TEXT), CAST(\(values[1]) AS TEXT))"
      }
      try connection.run(
        """
        UPDATE \(table) SET resource = given.column2, old_values = given.column3, new_values = given.column4 \
        FROM (VALUES \(rows.joined(", "))) AS given WHERE seq = given.column1
        """)
      done += page.count
      last = end
    }
  }

  private mutating func rewriteChangesets(where condition: SQL) throws {
    var last = 0
    while true {
      let page = try connection.rows(
        "SELECT id, resources FROM changesets WHERE id > \(last) AND \(condition) ORDER BY id LIMIT 400"
      ) { (id: try $0.integer(at: 0), names: try $0.text(at: 1).split(separator: ",")) }
      guard let end = page.last?.id else { return }
      let rows: [SQL] = page.map { id, names in
        let stable = names.map { stableName(of: [String($0)], in: id) }.joined(separator: ",")
        return "(CAST(\(id) AS BIGINT), CAST(\(",\(stable),") AS TEXT))"
      }
      try connection.run(
        "UPDATE changesets SET resources = given.column2 FROM (VALUES \(rows.joined(", "))) AS given WHERE id = given.column1"
      )
      last = end
    }
  }

  /// - Parameter path: The resource whose values these are.
  private mutating func rewriting(_ values: JSONValue, at path: [String], madeIn changeset: Int) -> JSONValue {
    guard let object = values.object else { return values }
    // A record may have a field called `relationship`, but none called `link`. So an entry with both is about a link.
    if let relationship = object["relationship"]?.string, object["link"] != nil {
      var link = rewritingLink(in: values, at: path + [relationship], madeIn: changeset).object ?? [:]
      link["relationship"] = .string(stableName(of: path + [relationship], in: changeset))
      return .object(link)
    }
    var members: JSONObject = [:]
    for member in object.members where path != ["actors"] || member.key != "isActor" {
      let memberPath = path + [member.key]
      let elements = member.value.array?.map { rewritingLink(in: $0, at: memberPath, madeIn: changeset) }
      members.append(stableName(of: memberPath, in: changeset), elements.map(JSONValue.array) ?? member.value)
    }
    return .object(members)
  }

  private mutating func rewritingLink(in related: JSONValue, at path: [String], madeIn changeset: Int) -> JSONValue {
    guard var object = related.object, let link = object["link"]?.object else { return related }
    object["link"] = .object(
      JSONObject(link.members.map { (stableName(of: path + [$0.key], in: changeset), $0.value) }))
    return .object(object)
  }

  /// The stable name of the part that had this path when a changeset was made. A built-in part keeps its name.
  private mutating func stableName(of original: [String], in changeset: Int) -> String {
    var path = original
    for (id, names) in renamings where id > changeset {
      let newNames = path.indices.map { names[path[...$0].joined(separator: ".")] }
      if newNames.last == .some(.null), let name = path.last {
        let stableName = "own_removed_\(id)_\(path.joined(separator: "_"))"
        removed[id, default: [:]][stableName] = name
        return stableName
      }
      // The id, the version and the counts of a removed resource are in no renaming.
      if newNames.contains(.some(.null)) { return path.last ?? "" }
      path = zip(path, newNames).map { $1?.string ?? $0 }
    }
    return stableNames[path.joined(separator: ".")] ?? path.last ?? ""
  }
}

extension SchemaSketch {
  /// Films and studios, the four built-in owned resources, and `memos`. Those are the catalog's own, and add what the
  /// built-in ones lack: a unique field, a timestamp, an optional key, and a key to another owned record.
  static let owned = SchemaSketch(
    name: "owned",
    resources: films.resources.filter { ["studios", "films"].contains($0.name) } + [
      ownedResource(
        "ratings", singular: "rating", uniqueKey: "filmId",
        fields: [score, Field("liked", .boolean), Field("review", .longText, search: .body), Field("ratedOn", .date)]),
      ownedResource(
        "viewings", singular: "viewing", fields: [Field("watchedOn", .date), score, Field("tags", .textList), note]),
      ownedResource(
        "watchlist", singular: "watchlistEntry", uniqueKey: "filmId", fields: [Field("addedOn", .date), note]),
      ownedResource(
        "lists", singular: "list",
        fields: [Field("name", .text, isRequired: true), Field("description", .longText, search: .body)]),
      ownedResource(
        "memos", singular: "memo", isOwn: true,
        fields: [
          Field("heading", .text, isRequired: true), Field("code", .text, isUnique: true),
          Field("writtenAt", .timestamp),
        ]),
    ],
    relationships: films.relationships.filter { $0.owner.name == "studio" }
      + ["ratings", "viewings", "watchlist"].map(requiredFilm) + [
        Relationship(
          .links(position: "position", fields: [Field("note", .longText)]),
          owner: End("lists", "films", count: "filmCount"), other: toOwned("films", "lists", rules: [.deny, .nullify])),
        memoKey("studio", from: toOwned("studios", "memos", rules: [.deny, .nullify, .cascade])),
        memoKey("viewing", from: toOwned("viewings", "memos", rules: [.nullify, .deny, .cascade])),
      ])

  static func ownedCases(seedCount: Int) -> [(SchemaSketch, Int)] { (0..<seedCount).map { (owned, $0) } }

  private static let score = Field("score", .decimal(0...10))
  private static let note = Field("note", .longText, search: .body)

  private static func ownedResource(
    _ name: String, singular: String, uniqueKey: String? = nil, isOwn: Bool = false, fields: [Field]
  ) -> Resource {
    var shared = Field("shared", .boolean, isRequired: true)
    shared.defaultValue = false
    var resource = Resource(name, singular: singular, label: nil, fields: fields + [shared])
    for place in resource.fields.indices { resource.fields[place].isOwn = isOwn }
    resource.isOwn = isOwn
    resource.isOwned = true
    resource.uniqueKey = uniqueKey
    return resource
  }

  private static func toOwned(_ resource: String, _ name: String, rules: [Rule]) -> End {
    var end = End(resource, name, rules: rules)
    end.leadsToManyOwned = true
    return end
  }

  private static func requiredFilm(of resource: String) -> Relationship {
    var owner = End(resource, "film")
    owner.isRequired = true
    return Relationship(.key("filmId"), owner: owner, other: toOwned("films", resource, rules: [.deny, .cascade]))
  }

  private static func memoKey(_ name: String, from other: End) -> Relationship {
    var relationship = Relationship(.key(name + "Id"), owner: End("memos", name), other: other)
    relationship.isOwn = true
    return relationship
  }
}

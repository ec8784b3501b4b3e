import MarqueeAPI
import Testing

/// A schema as plain values, from which the model tests derive all that they do. It shares no code with the product.
struct SchemaSketch: CustomTestStringConvertible {
  /// The schemas that the model tests run on: two that are fixed, and the films with random parts of a catalog's own.
  static let fixed: [SchemaSketch] = [.films, .school]
  /// A run that asks for a number of random schemas gets only those.
  static let all =
    Environment.number("SCHEMAS").map { (0..<$0).map(SchemaGenerator.schema) } ?? fixed
    + (0..<4).map(SchemaGenerator.schema)

  var name: String
  var resources: [Resource]
  var relationships: [Relationship]

  var testDescription: String { name }
  var isFixed: Bool { Self.fixed.contains { $0.name == name } }
  var hasOwnedResources: Bool { resources.contains(where: \.isOwned) }

  /// Opens an empty catalog that has this schema.
  func newCatalog(configure: (inout APIOptions) -> Void = { _ in }) throws -> TestCatalog {
    let catalog =
      name == "school" ? try TestCatalog(declaring: School.declaration) : try TestCatalog(configure: configure)
    guard !isFixed else { return catalog }
    let answer = catalog.put("/v1/schema", document { _ in [:] })
    try #require(answer.status == 200, "\(answer.text)")
    return catalog
  }

  /// The schemas with their seeds. A random schema has one seed, and a fixed one several.
  static func cases(seedCount: Int, randomSeedCount: Int = 1) -> [(SchemaSketch, Int)] {
    all.enumerated().flatMap { place, schema in
      (schema.isFixed ? 0..<seedCount : place * randomSeedCount..<(place + 1) * randomSeedCount).map { (schema, $0) }
    }
  }
}

extension SchemaSketch {
  private static let years = Kind.integer(1800...2200)

  private static let aliases = Field("aliases", .textList, search: .title)
  private static let tmdbID = Field("tmdbId", .integer(1...1000), isUnique: true)

  static let films = SchemaSketch(
    name: "films",
    resources: [
      Resource(
        "studios", singular: "studio", label: "name",
        fields: [
          Field("name", .text, isRequired: true, isUnique: true, search: .title), Field("country", .text),
          Field("foundedYear", years), aliases,
        ], otherNames: "aliases"),
      Resource(
        "films", singular: "film", label: "title",
        fields: [
          Field("title", .text, isRequired: true, search: .title), Field("originalTitle", .text, search: .title),
          Field("releaseYear", years), Field("releaseDate", .date, fillsYear: "releaseYear"),
          Field("imdbId", .code(prefix: "tt", digits: 7), isUnique: true), Field("rating", .decimal(0...10)),
          Field("status", .choice(["announced", "inProduction", "released", "cancelled"])), Field("director", .text),
          Field("overview", .longText, search: .body), Field("genres", .textList),
          Field("titleType", .choice(["film", "short", "series"])),
          Field("tagline", .text),
          Field("alternativeTitles", .textList, search: .title),
          Field("countries", .textList),
          Field("budget", .integer(0...1000)), tmdbID,
        ],
        parts: [Part(name: "artwork", fields: [Field("posterUrl", .url), Field("backdropUrl", .url)])],
        hasOwnMatchRule: true, shelfOrder: "sortTitle"),
      Resource(
        "characters", singular: "character", label: "name",
        fields: [
          Field("name", .text, isRequired: true, search: .title), Field("voiceActor", .text, search: .body),
          Field("description", .longText), aliases,
        ], hasOwnMatchRule: true),
      Resource(
        "people", singular: "person", label: "name",
        fields: [
          Field("name", .text, isRequired: true, search: .title), Field("birthYear", years), aliases, tmdbID,
          Field("imdbId", .code(prefix: "nm", digits: 7), isUnique: true),
          Field("biography", .longText),
        ], otherNames: "aliases"),
      Resource(
        "collections", singular: "collection", label: "name",
        fields: [
          Field("name", .text, isRequired: true, isUnique: true, search: .title), Field("description", .longText),
        ]),
    ],
    relationships: [
      Relationship(
        .key("studioId"), owner: End("films", "studio"),
        other: End(
          "studios", "films", count: "filmCount", rules: [.deny, .nullify, .cascade, .noAction],
          takesRuleParameter: true)),
      Relationship(
        .links(position: "billing", fields: []),
        owner: End("films", "characters", count: "characterCount", rules: Rule.allCases, takesRuleParameter: true),
        other: End(
          "characters", "films", count: "filmCount", rules: [.nullify, .deny, .noAction], takesRuleParameter: true)),
      Relationship(
        .links(position: "billing", fields: [Field("role", .text)]), owner: End("films", "cast", count: "castCount"),
        other: End(
          "people", "films", count: "filmCount", rules: [.nullify, .deny, .noAction], takesRuleParameter: true)),
      Relationship(
        .links(position: "billing", fields: [Field("jobs", .textList)]),
        owner: End("films", "crew", count: "crewCount", rules: Rule.allCases),
        other: End("people", "crewFilms", count: "crewFilmCount", rules: Rule.allCases)),
      Relationship(
        .links(position: "position", fields: []),
        owner: End("collections", "films", count: "filmCount", rules: Rule.allCases, takesRuleParameter: true),
        other: End("films", "collections", count: "collectionCount", rules: Rule.allCases)),
      Relationship(
        .links(position: nil, fields: []),
        owner: End("films", "coStudios", count: "coStudioCount", rules: Rule.allCases),
        other: End("studios", "coProductions", count: "coProductionCount", rules: Rule.allCases)),
    ])

  static let school = SchemaSketch(
    name: "school",
    resources: [
      Resource(
        "courses", singular: "course", label: "code",
        fields: [
          Field("code", .text, isRequired: true, isUnique: true, search: .title),
          Field("summary", .longText, search: .body), Field("credits", .integer(0...60)),
          Field("level", .choice(["basic", "advanced"])), Field("topics", .textList),
        ],
        parts: [Part(name: "syllabus", fields: [Field("url", .url), Field("note", .text)])]),
      Resource(
        "students", singular: "student", label: "name",
        fields: [
          Field("name", .text, isRequired: true, search: .title), Field("enrolledOn", .date),
          Field("average", .decimal(0...10)),
        ]),
      Resource(
        "nodes", singular: "node", label: "label",
        fields: [Field("label", .text, isRequired: true, search: .title), Field("weight", .integer(0...100))]),
    ],
    relationships: [
      Relationship(
        .links(position: "seat", fields: [Field("grade", .text)]),
        owner: End("courses", "students", count: "studentCount", rules: Rule.allCases, takesRuleParameter: true),
        other: End("students", "courses", count: "courseCount", rules: Rule.allCases, takesRuleParameter: true)),
      Relationship(
        .links(position: nil, fields: []),
        owner: End("courses", "prerequisites", count: "prerequisiteCount", rules: Rule.allCases),
        other: End("courses", "unlocks", count: "unlockCount", rules: Rule.allCases)),
      Relationship(
        .key("parentId"), owner: End("nodes", "parent"),
        other: End(
          "nodes", "children", count: "childCount", rules: [.cascade, .nullify, .deny, .noAction],
          takesRuleParameter: true)),
      Relationship(
        .key("ownerId"), owner: End("nodes", "owner"),
        other: End("students", "nodes", count: "nodeCount", rules: Rule.allCases)),
    ])
}

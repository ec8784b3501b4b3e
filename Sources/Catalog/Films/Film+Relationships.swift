import MarqueeModel

extension Film {
  static let billing = Field(
    "billing", .integer(1...1_000_000_000), "The place in the film's credits, from 1.", example: 1, traits: .position)
  static let role = Field("role", .text, "The part played in this film.", example: "Woody")

  static let jobs = Field(
    "jobs", .textList, "What the person did on this film.", example: ["Director", "Writer"], addedIn: 2)
  static let position = Field(
    "position", .integer(1...1_000_000_000), "The place in the collection, from 1.", example: 1, traits: .position,
    addedIn: 2)

  private static let strictRules: [DeleteRule] = [.deny, .cascade, .noAction]

  static let relationships = [
    RelationshipDeclaration(
      from: "films", to: "studios", .manyToOne(key: studioID), .init("studio"),
      inverse: .init(
        "films", count: ("filmCount", "How many films the studio has."), deleteRule: .deny,
        otherRules: [.nullify, .cascade, .noAction], plainRules: [.nullify, .noAction])),
    RelationshipDeclaration(
      from: "films", to: "characters",
      .manyToMany(table: "film_characters", columns: ("film_id", "character_id"), fields: [billing]),
      .init(
        "characters", count: ("characterCount", "How many characters it has."),
        otherRules: [.deny, .cascade, .noAction], plainRules: [.nullify, .cascade, .noAction]),
      inverse: .init(
        "films", count: ("filmCount", "How many films the character is in."), otherRules: [.deny, .noAction],
        plainRules: [.nullify, .noAction])),
    RelationshipDeclaration(
      from: "films", to: "people",
      .manyToMany(table: "film_cast", columns: ("film_id", "actor_id"), fields: [billing, role]),
      .init("cast", count: ("castCount", "How many actors are in its cast.")),
      inverse: .init(
        "films", count: ("filmCount", "How many films the person acts in."), otherRules: [.deny, .noAction],
        plainRules: [.nullify, .noAction])),
    RelationshipDeclaration(from: "films", to: "artwork", .part, .init("artwork", deleteRule: .cascade), inverse: nil),
    RelationshipDeclaration(
      from: "films", to: "people",
      .manyToMany(table: "film_crew", columns: ("film_id", "person_id"), fields: [billing, jobs]),
      .init("crew", count: ("crewCount", "How many people are in its crew."), otherRules: strictRules),
      inverse: .init(
        "crewFilms", count: ("crewFilmCount", "How many crews the person is in."), otherRules: strictRules),
      addedIn: 2),
    RelationshipDeclaration(
      from: "collections", to: "films",
      .manyToMany(table: "collection_films", columns: ("collection_id", "film_id"), fields: [position]),
      .init(
        "films", count: ("filmCount", "How many films it has."), otherRules: strictRules,
        plainRules: [.nullify, .noAction],
        reportName: "collections"),
      inverse: .init(
        "collections", count: ("collectionCount", "How many collections it is in."), otherRules: strictRules),
      addedIn: 2),
    RelationshipDeclaration(
      from: "films", to: "studios",
      .manyToMany(table: "film_co_studios", columns: ("film_id", "studio_id"), fields: []),
      .init("coStudios", count: ("coStudioCount", "How many other studios made it."), otherRules: strictRules),
      inverse: .init(
        "coProductions", count: ("coProductionCount", "How many films the studio has helped to make."),
        otherRules: strictRules), addedIn: 2),
  ]
}

import MarqueeModel

extension Film {
  private static let billing = RelationshipDeclaration.Position("billing", "The place in the film's credits, from 1.")
  /// Deleting a person or a character never deletes films.
  private static let withoutCascade: [DeleteRule] = [.nullify, .deny, .noAction]

  static let relationships = [
    RelationshipDeclaration(
      .manyToOne, to: "studios", .init("studio", deleteRules: [.nullify]),
      inverse: .init(
        "films", "How many films the studio has.", deleteRules: [.deny, .nullify, .cascade, .noAction],
        plainRules: [.nullify, .noAction])),
    RelationshipDeclaration(
      .manyToMany, to: "characters",
      .init("characters", "How many characters it has.", plainRules: [.nullify, .cascade, .noAction]),
      inverse: .init(
        "films", "How many films the character is in.", deleteRules: withoutCascade, plainRules: [.nullify, .noAction]),
      position: billing),
    RelationshipDeclaration(
      .manyToMany, to: "people",
      .init("cast", count: "castCount", "How many actors are in its cast.", deleteRules: [.nullify]),
      inverse: .init(
        "films", "How many films the person acts in.", deleteRules: withoutCascade, plainRules: [.nullify, .noAction]),
      position: billing, linkFields: [.init("role", TextKind(), "The part played in this film.", example: "Woody")]),
    .part("artwork", of: "artwork"),
    RelationshipDeclaration(
      .manyToMany, to: "people", .init("crew", count: "crewCount", "How many people are in its crew."),
      inverse: .init("crewFilms", count: "crewFilmCount", "How many crews the person is in."), position: billing,
      linkFields: [
        .init("jobs", TextListKind(), "What the person did on this film.", example: ["Director", "Writer"])
      ],
      targetColumn: "person_id"),
    RelationshipDeclaration(
      .manyToMany, to: "studios", .init("coStudios", count: "coStudioCount", "How many other studios made it."),
      inverse: .init("coProductions", count: "coProductionCount", "How many films the studio has helped to make.")),
    RelationshipDeclaration(
      .manyToOne, to: "films",
      .init("series", "The id of the series that it is an episode of.", deleteRules: [.nullify]),
      inverse: .init(
        "episodes", count: "episodeCount", "How many episodes it has, if it is a series.",
        deleteRules: [.deny, .nullify, .cascade, .noAction])),
  ]
}

import MarqueeModel

/// The records that users keep about films. They use nothing that a catalog's own owned resource could not declare.
enum FilmLife {
  static let resources = [ratings, viewings, watchlist, lists].map { declaration in
    var resource = declaration
    resource.isOwned = true
    return resource
  }

  private static let score = FieldDeclaration("score", DecimalKind(0...10), "A score out of ten.", example: 9)

  private static let ratings = onePerFilm(
    ResourceDeclaration(
      "ratings", singular: "rating", "What a user thinks of a film.",
      fields: [
        indexed(score),
        .init("liked", BooleanKind(), "Whether it is one of the user's favourites.", example: true),
        .init("review", TextKind.long, "What the user wrote about it.", example: "Still perfect.", traits: .searched),
        .init("ratedOn", DateKind(), "The day of the rating.", example: "2026-12-24", traits: .indexed),
      ],
      relationships: [film(reachedAs: "ratings")]))

  private static let viewings = ResourceDeclaration(
    "viewings", singular: "viewing", "An entry in a user's diary.",
    fields: [
      .init(
        "watchedOn", DateKind(), "The day. Without it, the film was seen at some time.", example: "2026-12-24",
        traits: .indexed),
      .init("rewatch", BooleanKind(), "Whether the user had seen the film before.", example: false),
      score,
      .init("tags", TextListKind(), "The user's own words for it.", example: ["cinema"]),
      .init("note", TextKind.long, "What the user wrote that day.", example: "With the children.", traits: .searched),
    ],
    relationships: [film(reachedAs: "viewings")])

  private static let watchlist = onePerFilm(
    ResourceDeclaration(
      "watchlist", singular: "watchlistEntry", "A film that a user means to see.",
      storage: StorageNames(table: "watchlist", prefix: "watchlist"),
      fields: [
        .init("addedOn", DateKind(), "The day on which it was added.", example: "2026-12-01", traits: .indexed),
        .init("note", TextKind.long, "Why it is there.", example: "For a rainy day.", traits: .searched),
      ],
      relationships: [film(reachedAs: "watchlist")]))

  private static let lists = ResourceDeclaration(
    "lists", singular: "list", "Films that a user has put in an order.",
    fields: [
      .init("name", TextKind(), "The list's name.", example: "Best of the year", traits: .required),
      .init("description", TextKind.long, "What its films have in common.", example: "So far.", traits: .searched),
    ],
    relationships: [
      RelationshipDeclaration(
        .manyToMany, to: "films", .init("films", "How many films it has.", reportName: "lists"),
        inverse: .init("lists"), position: .init("position", "The place in the list, from 1."),
        linkFields: [.init("note", TextKind.long, "Why the film is in the list.", example: "For the ending.")])
    ])

  private static func film(reachedAs name: String) -> RelationshipDeclaration {
    var relationship = RelationshipDeclaration(.manyToOne, to: "films", .init("film"), inverse: .init(name))
    relationship.isRequired = true
    return relationship
  }

  private static func onePerFilm(_ declaration: ResourceDeclaration) -> ResourceDeclaration {
    var resource = declaration
    resource.uniqueCombinations = [["film"]]
    return resource
  }

  private static func indexed(_ declaration: FieldDeclaration) -> FieldDeclaration {
    var field = declaration
    field.traits.insert(.indexed)
    return field
  }
}

extension Resource {
  package static let actors: Resource = Resource(
    "actors", singular: "actor", "An actor, who may be in the cast of several films.",
    fields: [
      Performer.name,
      Field("birthYear", .year, "The year of the actor's birth.", example: 1956),
      Performer.filmCount,
    ],
    relationships: { [Performer.films] })
}

extension Junction {
  package static let cast: Junction = Junction("cast", other: .actors, attributes: [billing, Performer.role])
}

/// An actor. Swift has taken that name.
package enum Performer {
  package static let name = Field(
    "name", .text, "The actor's name.", example: "Tom Hanks", traits: [.required, .searchedFirst])
  package static let role = Field("role", .text, "The part played in this film.", example: "Woody")
  static let filmCount = Field.count("filmCount", "How many films the actor is in.")

  package static let films: Relationship = Relationship(
    "films", from: .actors, to: .films, inverse: "cast", storage: .junction(.cast), counter: filmCount,
    deleteRules: [.nullify, .deny, .noAction])
}

import CatalogModel

/// An actor. Swift has taken that name.
enum Performer {
  static let name = Field(
    "name", .text, "The actor's name.", example: "Tom Hanks", traits: [.required, .searchedFirst, .indexed])

  static let resource = ResourceDeclaration(
    "actors", singular: "actor", "An actor, who may be in the cast of several films.",
    storage: StorageNames(table: "actors", prefix: "actor"),
    fields: [name, Field("birthYear", .year, "The year of the actor's birth.", example: 1956)], label: name)
}

import MarqueeModel

enum FilmCollection {
  static let name = Field(
    "name", .text, "The collection's name, unique whatever its case and accents.", example: "Toy Story",
    traits: [.required, .unique, .searchedFirst], addedIn: 2)

  static let resource = ResourceDeclaration(
    "collections", singular: "collection", "Films in an order, such as a franchise or a programme.",
    storage: StorageNames(table: "collections", prefix: "collection"),
    fields: [
      name, Field("description", .longText, "What its films have in common.", example: "Andy's toys.", addedIn: 2),
    ],
    label: name, addedIn: 2)
}

import MarqueeModel

enum FilmCollection {
  static let resource = ResourceDeclaration(
    "collections", singular: "collection", "Films in an order, such as a franchise or a programme.",
    fields: [
      .init(
        "name", TextKind(), "The collection's name, unique whatever its case and accents.", example: "Toy Story",
        traits: [.required, .unique, .searchedFirst]),
      .init("description", TextKind.long, "What its films have in common.", example: "Andy's toys."),
    ],
    relationships: [
      RelationshipDeclaration(
        .manyToMany, to: "films",
        .init("films", "How many films it has.", plainRules: [.nullify, .noAction], reportName: "collections"),
        inverse: .init("collections", "How many collections it is in."),
        position: .init("position", "The place in the collection, from 1."))
    ])
}

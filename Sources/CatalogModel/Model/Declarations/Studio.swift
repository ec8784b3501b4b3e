extension Resource {
  package static let studios: Resource = Resource(
    "studios", singular: "studio", "A company that makes films.",
    fields: [
      Studio.name,
      Field("country", .text, "Where the studio is based.", example: "USA"),
      Field("foundedYear", .year, "The year it was founded.", example: 1986),
      Studio.filmCount,
    ],
    relationships: { [Studio.films] })
}

package enum Studio {
  package static let name = Field(
    "name", .text, "The studio's name, unique whatever its case and accents.", example: "Pixar",
    traits: [.required, .unique, .searchedFirst])
  static let filmCount = Field.count("filmCount", "How many films the studio has.")

  package static let films: Relationship = Relationship(
    "films", from: .studios, to: .films, inverse: "studio", storage: .keyOnTarget(Film.studioID), counter: filmCount,
    deleteRules: [.deny, .nullify, .cascade, .noAction])
}

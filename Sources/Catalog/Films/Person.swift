import MarqueeModel

enum Person {
  static let name = Field(
    "name", .text, "The person's name.", example: "Tom Hanks", traits: [.required, .searchedFirst, .indexed])
  static let birthYear = Field("birthYear", .year, "The year of the person's birth.", example: 1956)
  static let imdbID = Field(
    "imdbId", .externalID(prefix: "nm"), "The person's IMDb identifier.", example: "nm0000158", traits: .unique,
    addedIn: 2)
  static let tmdbID = Field("tmdbId", .id, "The person's TMDB identifier.", example: 31, traits: .unique, addedIn: 2)
  static let aliases = Field.aliases(example: "Thomas Jeffrey Hanks")
  static let isActor = Field(
    "isActor", .boolean, "Whether the person was created as an actor or has joined a cast.", example: true,
    traits: .readOnly, addedIn: 2)

  static let resource = ResourceDeclaration(
    "people", singular: "person", "Someone who acts in films or works on them.",
    storage: StorageNames(table: "actors", prefix: "actor"),
    fields: [
      name, birthYear, imdbID, tmdbID, aliases,
      Field("biography", .longText, "The person's life and work.", example: "An American actor.", addedIn: 2),
      Field("photoUrl", .url, "The address of a portrait.", example: "https://example.com/portrait.jpg", addedIn: 2),
      isActor,
    ], label: name,
    matchRule: MatchRule(
      keys: [imdbID, tmdbID, birthYear], otherNames: aliases,
      likeness: Likeness(
        form: LooseForm(isPersonal: true), byName: .likely, decidingKey: (birthYear, .certain, tolerance: 0),
        sharing: "films")),
    formerName: FormerName("actors", singular: "actor", "A person whose `isActor` is true.", marker: isActor))
}

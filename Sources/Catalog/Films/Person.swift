import MarqueeModel

enum Person {
  static let resource = ResourceDeclaration(
    "people", singular: "person", "Someone who acts in films or works on them.",
    storage: StorageNames(table: "actors", prefix: "actor"),
    fields: [
      .init(
        "name", TextKind(), "The person's name.", example: "Tom Hanks", traits: [.required, .searchedFirst, .indexed]),
      .init("birthYear", IntegerKind.year, "The year of the person's birth.", example: 1956),
      .init(
        "imdbId", ExternalIDKind(prefix: "nm"), "The person's IMDb identifier.", example: "nm0000158", traits: .unique),
      .init("tmdbId", IntegerKind.id, "The person's TMDB identifier.", example: 31, traits: .unique),
      .aliases(example: "Thomas Jeffrey Hanks"),
      .init("biography", TextKind.long, "The person's life and work.", example: "An American actor."),
      .init("photoUrl", URLKind(), "The address of a portrait.", example: "https://example.com/portrait.jpg"),
    ])

  static func refinements(of person: FieldFinder) throws -> Refinements {
    var rule = MatchRule(keys: try person(["imdbId", "tmdbId", "birthYear"]))
    rule.form = LooseForm(isPersonal: true)
    rule.otherNames = try person("aliases")
    rule.byName = .likely
    rule.sharedRelationship = "films"
    return Refinements(matchRule: rule)
  }
}

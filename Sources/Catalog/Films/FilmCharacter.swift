import MarqueeModel

enum FilmCharacter {
  static let resource = ResourceDeclaration(
    "characters", singular: "character", "A character, who may appear in several films.",
    fields: [
      .init(
        "name", TextKind(), "The character's name.", example: "Woody", traits: [.required, .searchedFirst, .indexed]),
      .init("voiceActor", TextKind(), "Who voices or plays the character.", example: "Tom Hanks", traits: .searched),
      .init("description", TextKind.long, "Who the character is.", example: "A pull-string cowboy doll."),
      .aliases(example: "Sheriff Woody"),
    ])

  static func refinements(of character: FieldFinder) throws -> Refinements {
    try Refinements(
      matchRule: MatchRule(
        keys: character(["voiceActor"]), within: "films", otherNames: character("aliases"),
        likeness: Likeness(
          byName: .possible, decidingKey: (character("voiceActor"), .likely, tolerance: 0), sharing: "films")),
      compoundIndexes: [character(["voiceActor", "name"])])
  }
}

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
    var rule = MatchRule(keys: try character(["voiceActor"]))
    rule.otherNames = try character("aliases")
    rule.parentName = "films"
    rule.byName = .possible
    rule.sharedRelationship = "films"
    return Refinements(matchRule: rule, compoundIndexes: [try character(["voiceActor", "name"])])
  }
}

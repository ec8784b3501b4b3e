import MarqueeModel

enum FilmCharacter {
  static let name = Field(
    "name", .text, "The character's name.", example: "Woody", traits: [.required, .searchedFirst, .indexed])
  static let voiceActor = Field(
    "voiceActor", .text, "Who voices or plays the character.", example: "Tom Hanks", traits: .searched)

  static let aliases = Field.aliases(example: "Sheriff Woody")

  static let resource = ResourceDeclaration(
    "characters", singular: "character", "A character, who may appear in several films.",
    storage: StorageNames(table: "characters", prefix: "character"),
    fields: [
      name,
      voiceActor,
      Field("description", .longText, "Who the character is.", example: "A pull-string cowboy doll."), aliases,
    ],
    label: name,
    matchRule: MatchRule(
      keys: [voiceActor], within: "films", otherNames: aliases,
      likeness: Likeness(byName: .possible, decidingKey: (voiceActor, .likely, tolerance: 0), sharing: "films")),
    compoundIndexes: [[voiceActor, name]])
}

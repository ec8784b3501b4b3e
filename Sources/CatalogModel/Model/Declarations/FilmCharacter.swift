extension Resource {
  package static let characters: Resource = Resource(
    "characters", singular: "character", "A character, who may appear in several films.",
    fields: [
      FilmCharacter.name,
      FilmCharacter.voiceActor,
      Field("description", .longText, "Who the character is.", example: "A pull-string cowboy doll."),
      FilmCharacter.filmCount,
    ],
    matchRule: MatchRule(keys: [FilmCharacter.voiceActor], within: "films"),
    relationships: { [FilmCharacter.films] })
}

extension Junction {
  package static let characters: Junction = Junction("characters", other: .characters, attributes: [billing])
}

package enum FilmCharacter {
  package static let name = Field(
    "name", .text, "The character's name.", example: "Woody", traits: [.required, .searchedFirst])
  package static let voiceActor = Field(
    "voiceActor", .text, "Who voices or plays the character.", example: "Tom Hanks", traits: .searched)
  static let filmCount = Field.count("filmCount", "How many films the character is in.")

  package static let films: Relationship = Relationship(
    "films", from: .characters, to: .films, inverse: "characters", storage: .junction(.characters),
    counter: filmCount, deleteRules: [.nullify, .deny, .noAction])
}

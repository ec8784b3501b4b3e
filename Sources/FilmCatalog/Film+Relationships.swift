import CatalogModel

extension Film {
  static let billing = Field(
    "billing", .integer(1...1_000_000_000), "The place in the film's credits, from 1.", example: 1, traits: .position)
  static let role = Field("role", .text, "The part played in this film.", example: "Woody")

  static let relationships = [
    RelationshipDeclaration(
      from: "films", to: "studios", .manyToOne(key: studioID), .init("studio"),
      inverse: .init(
        "films", count: ("filmCount", "How many films the studio has."), deleteRule: .deny,
        otherRules: [.nullify, .cascade, .noAction], obeysRuleParameter: true)),
    RelationshipDeclaration(
      from: "films", to: "characters",
      .manyToMany(table: "film_characters", columns: ("film_id", "character_id"), fields: [billing]),
      .init(
        "characters", count: ("characterCount", "How many characters it has."),
        otherRules: [.deny, .cascade, .noAction], obeysRuleParameter: true),
      inverse: .init(
        "films", count: ("filmCount", "How many films the character is in."), otherRules: [.deny, .noAction],
        obeysRuleParameter: true)),
    RelationshipDeclaration(
      from: "films", to: "actors",
      .manyToMany(table: "film_cast", columns: ("film_id", "actor_id"), fields: [billing, role]),
      .init("cast", count: ("castCount", "How many actors are in its cast.")),
      inverse: .init(
        "films", count: ("filmCount", "How many films the actor is in."), otherRules: [.deny, .noAction],
        obeysRuleParameter: true)),
    RelationshipDeclaration(from: "films", to: "artwork", .part, .init("artwork", deleteRule: .cascade), inverse: nil),
  ]
}

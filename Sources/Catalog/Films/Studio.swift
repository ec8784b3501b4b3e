import MarqueeModel

enum Studio {
  static let resource = ResourceDeclaration(
    "studios", singular: "studio", "A company that makes films.",
    fields: [
      .init(
        "name", TextKind(), "The studio's name, unique whatever its case and accents.", example: "Pixar",
        traits: [.required, .unique, .searchedFirst]),
      .init("country", TextKind(), "Where the studio is based.", example: "USA"),
      .init("foundedYear", IntegerKind.year, "The year it was founded.", example: 1986),
      .aliases(example: "Pixar Animation Studios"),
    ])

  private static let companyWords: Set = [
    "pictures", "picture", "studios", "studio", "films", "film", "productions", "production", "entertainment",
    "animation", "animations", "company", "co", "corporation", "corp", "inc", "ltd", "limited", "llc", "gmbh",
  ]

  static func refinements(of studio: FieldFinder) throws -> Refinements {
    var rule = MatchRule()
    rule.form = LooseForm(commonWords: companyWords)
    rule.otherNames = try studio("aliases")
    return Refinements(matchRule: rule)
  }
}

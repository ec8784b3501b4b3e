import MarqueeModel

enum Studio {
  static let name = Field(
    "name", .text, "The studio's name, unique whatever its case and accents.", example: "Pixar",
    traits: [.required, .unique, .searchedFirst])

  static let aliases = Field.aliases(example: "Pixar Animation Studios")

  private static let companyWords: Set = [
    "pictures", "picture", "studios", "studio", "films", "film", "productions", "production", "entertainment",
    "animation",
    "animations", "company", "co", "corporation", "corp", "inc", "ltd", "limited", "llc", "gmbh",
  ]

  static let resource = ResourceDeclaration(
    "studios", singular: "studio", "A company that makes films.",
    storage: StorageNames(table: "studios", prefix: "studio"),
    fields: [
      name,
      Field("country", .text, "Where the studio is based.", example: "USA"),
      Field("foundedYear", .year, "The year it was founded.", example: 1986), aliases,
    ],
    label: name,
    matchRule: MatchRule(otherNames: aliases, likeness: Likeness(form: LooseForm(commonWords: companyWords))))
}

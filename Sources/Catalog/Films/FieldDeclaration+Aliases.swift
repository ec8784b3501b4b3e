import MarqueeModel

extension FieldDeclaration {
  static func aliases(example: String) -> FieldDeclaration {
    FieldDeclaration(
      "aliases", TextListKind(), "Other names, which matching and `q` also try.", example: [.string(example)],
      traits: .searchedFirst)
  }
}

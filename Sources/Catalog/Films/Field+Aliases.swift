import MarqueeJSON
import MarqueeModel

extension Field {
  static func aliases(example: String) -> Field {
    Field(
      "aliases", .textList, "Other names, which matching and `q` also try.", example: [.string(example)],
      traits: .searchedFirst, addedIn: 2)
  }
}

import MarqueeJSON
import Testing

extension Client {
  /// Declares boxes and tags, and links each of `side` boxes to each of `side` tags.
  func addLinkedBoxes(side: Int) throws {
    let tags: JSONValue = ["to": "tags", "kind": "manyToMany", "inverse": "boxes"]
    let boxes: JSONValue = ["singular": "box", "relationships": ["tags": tags]]
    try #require(declare(["tags": ["singular": "tag"], "boxes": boxes]).status == 200)
    try #require(post("/v1/boxes", ["tags": .array(Array(repeating: [:], count: side))]).status == 201)
    let box: JSONValue = ["tags": .array((1...side).map { JSONValue($0) })]
    for _ in 1..<side { try #require(post("/v1/boxes?fields=id", box).status == 201) }
  }

  /// Patches the relationship of `addLinkedBoxes`.
  @discardableResult
  func declare(boxTags patch: JSONValue, _ query: String = "") -> Answer {
    declare(["boxes": ["relationships": ["tags": patch]]], query)
  }
}

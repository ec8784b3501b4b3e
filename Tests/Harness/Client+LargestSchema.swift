import MarqueeJSON

extension Client {
  /// Declares resources that each have as many fields and relationships as are allowed, with the longest names. The
  /// limit is 100 resources.
  @discardableResult
  func declareLargestSchema(resources count: Int) -> Answer {
    func name(_ start: String) -> String { start + String(repeating: "x", count: 35 - start.count) }
    let fields = JSONObject((0..<100).map { (name("field\($0)"), ["kind": "text"]) })
    let resources = (0..<count).map { index -> (String, JSONValue) in
      let relationships = (0..<20).map { step -> (String, JSONValue) in
        let inverse: JSONValue = ["name": .string(name("from\(step)")), "count": .string(name("sources\(step)"))]
        let target = JSONValue.string(name("things\((index + step) % count)"))
        let count = JSONValue.string(name("targets\(step)"))
        return (name("to\(step)"), ["to": target, "kind": "manyToMany", "count": count, "inverse": inverse])
      }
      let resource: JSONValue = [
        "singular": .string(name("thing\(index)")), "fields": .object(fields),
        "relationships": .object(JSONObject(relationships)),
      ]
      return (name("things\(index)"), resource)
    }
    return declare(.object(JSONObject(resources)))
  }
}

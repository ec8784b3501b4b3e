import Foundation
import MarqueeJSON
import Testing

/// Random parts of a catalog's own, under names that Swift or the client also uses, and with a record of each resource.
struct AwkwardSchema {
  /// Swift's words, and the names of members of records, drafts and fields.
  private static let memberNames = """
    allMembers apiName async await body borrowing create decoder delete each editList encode encoder entries fields \
    get hash hashValue isEmpty origin path query rawValue record related resource root some target type protocol \
    unsafe update value var where codingKeys string countedResource map operator static
    """.split(separator: " ").map(String.init)
  private static let typeNames = """
    any array bool data day decoder draft element encoder field fields int key linked members optional page \
    partialRecord memberWriter catalogMember filmRecord record root self string stringLiteralType swift target toOne \
    type user value whole
    """.split(separator: " ").map(String.init)

  private var random: SeededRandom
  private var sketch = SchemaSketch.films
  /// The awkward name for each of the generator's numbered names.
  private var names: [String: String] = [:]

  init(seed: Int) {
    var generator = SchemaGenerator(seed: seed)
    for _ in 0..<6 { sketch.resources.append(generator.resource()) }
    for _ in 0..<10 { sketch.relationships.append(generator.relationship(in: sketch)) }
    random = generator.random
    var members = Self.memberNames.shuffled(using: &random)
    var types = Self.typeNames.shuffled(using: &random)
    for match in sketch.document(rules: { _ in [:] }).text.matches(of: /(thing|label|field|side|count)\d+/) {
      let name = String(match.0)
      guard names[name] == nil else { continue }
      // The API keeps `fields` from relationships, and a resource's plural must differ from the routes' words.
      let awkward = match.1 == "thing" ? types.popLast() : members.popLast()
      names[name] = awkward == "fields" && match.1 == "side" ? name : awkward ?? name
      if match.1 == "thing" { names[name + "s"] = name + "s" }
    }
  }

  /// Declares the parts, creates a record of each resource with every field set, and links the records.
  mutating func apply(to server: ServerProgram) throws {
    try send("PATCH", "/v1/schema", sketch.document { _ in [:] }, to: server)
    for resource in sketch.resources {
      let fields = resource.fields.filter { $0.isOwn || $0.isRequired }
      let values = fields.map { ($0.name, WriteGenerator.value(of: $0.kind, using: &random)) }
      try send("POST", "/v1/\(resource.name)", .object(JSONObject(values)), to: server)
    }
    for side in sketch.sides.filter(sketch.isDeclaring) where side.isManyToMany || side.source.name != side.target.name
    {
      try send(side.isToMany ? "POST" : "PUT", "/v1/\(side.source.name)/1/\(side.name)", ["id": 1], to: server)
    }
  }

  private func send(_ method: String, _ target: String, _ body: JSONValue, to server: ServerProgram) throws {
    func renamed(_ text: String) -> String {
      text.replacing(/(thing|label|field|side|count)\d+s?/) { names[String($0.0)] ?? String($0.0) }
    }
    let answer = server.send(method, renamed(target), try JSONParser.parse(renamed(body.text)))
    try #require(answer.status < 300, "\(renamed(target)): \(answer.text)")
  }
}

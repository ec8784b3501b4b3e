import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Listing and adding the synonyms of one resource.
struct SynonymRoutes: Sendable {
  let resource: Resource
  private var path: String { "/v1/\(resource.name)/synonyms" }

  @RouteList var all: [Route] {
    Route(.get, path, access: .role(.read)) {
      let list = JSONValue.shape(["data": .array(of: .shape(Self.members))])
      return .read(
        id: "list\(resource.typeName)Synonyms", tag: resource.name, summary: "List the synonyms of \(resource.name)",
        takes: .nothing, answers: [Answer(.ok, "All of them.", .json(list), sharedAs: "Synonyms")]
      ) { _ in
        Read { store in
          let groups = Dictionary(grouping: try store.synonyms(of: resource)) { [$0.field.name, $0.into] }
          let data = groups.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map { _, group in
            JSONValue.object(Self.json(field: group[0].field, from: group.map(\.from), into: group[0].into))
          }
          return try Outcome(memory: store.answerMemory) { $0.value(["data": .array(data)]) }
        }
      }
    }

    Route(.post, path, access: .role(.write), isBulk: true) {
      let example: JSONValue = ["field": .string(resource.labelField?.name ?? ""), "from": ["Old"], "into": "New"]
      var answer = Self.members
      answer["updated"] = .count
      return .write(
        id: "add\(resource.typeName)Synonyms", tag: resource.name, summary: "Replace texts in \(resource.name)",
        description: "It rewrites the stored values, and later imports do the same.",
        takes: Parameter<SynonymRequest>.body(.json(.shape(Self.members, isClosed: true), example: example)) {
          json, _ in
          try SynonymRequest(json, of: resource)
        },
        answers: [
          Answer(.ok, "The synonyms, and how many records changed.", .json(.shape(answer)), sharedAs: "AddedSynonyms")
        ]
      ) { request in
        { work in
          var json = Self.json(field: request.field, from: request.from, into: request.into)
          json["updated"] = JSONValue(try work.synonyms.add(request))
          return Outcome(.value(.object(json)))
        }
      }
    }
  }

  private static var members: JSONObject { ["field": .anyText, "from": .array(of: .anyText), "into": .anyText] }

  private static func json(field: Field, from: [String], into: String) -> JSONObject {
    ["field": .string(field.name), "from": JSONValue(from), "into": .string(into)]
  }
}

import Foundation
import MarqueeAPI
import MarqueeFilms
import MarqueeGenerator
import MarqueeJSON
import Testing

@Suite struct GeneratedTypeTests {
  private func text(_ path: String) throws -> String {
    try String(contentsOfFile: "\(Environment.root)/\(path)", encoding: .utf8)
  }

  @Test func `the committed types are current`() throws {
    let expected = try SwiftSource(for: FilmCatalog.schema).text.replacing("import MarqueeClient\n", with: "")
    let isCurrent = try text("Sources/Client/Library/Generated.swift") == expected
    #expect(isCurrent, "run scripts/format, which writes them again")
  }

  @Test func `the client has a constant for every error code`() throws {
    let source = try text("Sources/Client/Library/Problem.swift")
    for code in ProblemCode.allCases { #expect(source.contains("let \(code) = Code(rawValue: \"\(code)\")")) }
  }

  @Test func `the manual's examples print what the page shows`() throws {
    let blocks = try text("docs/swift-client.md").components(separatedBy: "```swift\n").dropFirst()
    let main = blocks.map { $0.components(separatedBy: "```")[0] }.joined()
    let expected = main.matches(of: /\/\/ Prints (.*)/).map { String($0.1) }
    #expect(expected.count > 10)
    #expect(try ClientProgram(main).run(against: .example()) == expected)
  }

  @Test func `a misspelt field or a wrong type does not compile`() throws {
    let right = [
      #"_ = Film.query.where { $0.title == "Up" && $0.rating != nil && $0.studio.name != "A" }"#,
      #"_ = Film.create { $0.tagline = nil }"#,
    ]
    let wrong = [
      #"_ = Film.query.where { $0.titel == "Up" }"#,
      #"_ = Film.query.where { $0.releaseYear == "1999" }"#,
      #"_ = Film.query.where { $0.title == nil }"#,
      #"_ = Film.query.where { $0.status == .relased }"#,
      #"_ = Film.query.where { $0.overview == "A" }"#,
      #"_ = Film.query.where { $0.crew.any { $0.link.role == "A" } }"#,
      #"_ = Film.query.where { film in film.cast.any { _ in film.id == 1 } }"#,
      #"_ = Film.query.sorted(by: \.genres)"#,
      #"_ = Film.query.including(\.title)"#,
      #"_ = Film.create { $0.title = nil }"#,
      #"_ = Film.create { $0.version = 2 }"#,
      #"_ = Film.create { $0.studio = Draft(id: 1) { $0.country = "A" } }"#,
      #"_ = Film.create { $0.genres.append("A") }"#,
      #"_ = Film.create { $0.studio = Draft { $0.title = "A" } }"#,
    ]
    #expect(try ClientProgram((right + wrong).joined(separator: "\n")).faultyLines() == Set(3...wrong.count + 2))
  }

  @Test func `no generated type hides a type of the library`() throws {
    let folder = "Sources/Client"
    let files = try FileManager.default.subpathsOfDirectory(atPath: "\(Environment.root)/\(folder)")
    let source = try files.filter { $0.hasSuffix(".swift") && $0 != "Library/Generated.swift" }.map {
      try text("\(folder)/\($0)")
    }
    let types = source.joined().matches(of: /\npublic (?:struct|enum|protocol|final class|actor) (\w+)/).map(\.1)
    let reserved = Set(try text("Sources/Client/Generator/TypeNames.swift").split(whereSeparator: \.isWhitespace))
    #expect(types.count > 40)
    #expect(types.filter { !reserved.contains($0) } == [])
  }

  /// One program does it all, because the compiler takes most of the time.
  @Test(arguments: 0..<(Environment.number("GENERATED_SCHEMAS") ?? 1))
  func `a catalog's own types compile and work, whatever its names, texts and visibilities`(seed: Int) throws {
    let schema = #"""
      {"resources": {
        "films": {"fields": {"default": {"kind": "boolean"}, "members": {"kind": "timestamp"},
          "marks": {"kind": "textList"}, "price": {"kind": "integer", "required": true, "default": 5}}},
        "sets": {"singular": "set", "description": "One line\nimport Nothing */",
          "fields": {
            "name": {"kind": "text", "required": true}, "self": {"kind": "integer"}, "init": {"kind": "date"},
            "type": {"kind": "choice", "choices": ["Blu-ray", "blu ray", "4K", "class", "\"\\(x)", "千尋", "+", "self"]},
            "studio": {"kind": "choice", "choices": ["none"]}},
          "relationships": {
            "parent": {"to": "sets", "kind": "manyToOne", "inverse": "children"},
            "films": {"to": "films", "kind": "manyToMany", "inverse": "sets", "ordered": true,
              "link": {"type": {"kind": "choice", "choices": ["disc", "tape"]}}}}},
        "notes": {"singular": "note", "visibility": "members",
          "relationships": {
            "box": {"to": "sets", "kind": "manyToOne", "inverse": "notes", "required": true},
            "films": {"to": "films", "kind": "manyToMany", "inverse": "notes", "visibility": "members",
              "link": {"secret": {"kind": "textList", "visibility": "staff"}}}}}}}
      """#
    let main = #"""
      let catalog = Client(url: url)
      try await catalog.save(CatalogSet.create {
        $0.name = "Box"; $0.self_ = .max; $0.init_ = Day(year: 999, month: 1, day: 2); $0.type = .x; $0.studio = .none_
        $0.parent = Draft { $0.name = "Shelf"; $0.type = ._4k }
        $0.films = [Draft { $0.title = "Up"; $0.default = true; $0.members = Date(timeIntervalSince1970: 60) } link: { $0.type = .tape }]
      })
      let query = CatalogSet.query.where { $0.type == .x && $0.parent.type == ._4k && $0.films.all { $0.link.type == .tape } }
      for set in try await catalog.fetch(query.including(\.parent).including(\.films)) {
        print(set.self_!, set.init_!, set.type!, set.parent!.name, set.films![0].link.position, set.films![0].default!)
      }
      print(try await catalog.count(Film.query.where { $0.members < Date(timeIntervalSince1970: 61) && $0.default == true }))
      let note = try await catalog.save(Note.create { $0.boxId = 1; $0.films = [Draft(id: 2)] }).value
      print(note.id, note.filmCount as Any, try await catalog.record(MarqueeClient.Film.self, id: 2).title)
      let member = catalog.using(key: try await catalog.signIn(name: "ann", password: "a long walk home").token)
      let seen = try await member.first(Note.query.including(\.films))!
      print(seen.boxId as Any, seen.films![0].price as Any, seen.films![0].marks as Any, seen.films![0].link.secret as Any)

      func check<Record: CatalogRecord>(
        _ query: RecordQuery<Record>, _ fill: (Record, inout Draft<Record>) -> Void
      ) async throws {
        let record = try await catalog.first(query)!
        precondition(try! JSONDecoder().decode(Record.self, from: JSONEncoder().encode(record)) == record, "\(record)")
        let saved = try await catalog.save(record.update { fill(record, &$0) })
        precondition(saved.changeset == nil, "\(record)")
        _ = try await catalog.first(query.selecting())!
      }

      """#
    let folder = TemporaryFolder()
    let server = try ServerProgram("--db", folder["own.db"])
    let answer = server.put("/v1/schema", try JSONParser.parse(schema))
    try #require(answer.status == 200, "\(answer.text)")
    var awkward = AwkwardSchema(seed: seed)
    try awkward.apply(to: server)
    server.post("/v1/users", ["name": "ann", "password": "a long walk home"])
    let generated = try Program.marquee("generate", "swift", "--db", folder["own.db"]).output
    let renaming = #"{"resources": {"notes": {"relationships": {"films": {"count": "filmTotal"}}}}}"#
    try #require(server.patch("/v1/schema", try JSONParser.parse(renaming)).status == 200)
    let checks = checks(ofRandomTypesIn: generated)
    #expect(checks.count == 6)
    #expect(
      try ClientProgram(main + checks.joined(separator: "\n"), beside: generated).run(against: server) == [
        #"9223372036854775807 0999-01-02 "\(x) Shelf 1 true"#, "1", "1 nil Up", "nil nil nil nil",
      ])
  }

  /// For each random type, a line that includes all its relationships and assigns all its fields.
  private func checks(ofRandomTypesIn generated: String) -> [String] {
    generated.components(separatedBy: "\npublic struct ").filter { $0.contains(#"resource = "thing"#) }.map { type in
      let includes = type.matches(of: /\n    public var (\S+) = To(?:One|Many)</).map { ".including(\\.\($0.1))" }
      let fields = type.matches(of: /\n    public var (\S+) = (?:Field|LongText)</).map {
        "draft.\($0.1) = record.\($0.1)"
      }
      let query = "\(type.prefix { $0 != ":" }).query\(includes.joined())"
      return "try await check(\(query)) { record, draft in \(fields.joined(separator: "; ")) }"
    }
  }
}

import Foundation
import MarqueeAPI
import MarqueeFilms
import MarqueeJSON
import MarqueeStandIn
import MarqueeTMDB
import Testing

@Suite struct DocumentTests {
  private func text(_ path: String) throws -> String {
    try String(contentsOfFile: "\(Environment.root)/\(path)", encoding: .utf8)
  }

  @Test func `the committed OpenAPI document is current`() throws {
    let isCurrent = try text("openapi.yaml") == OpenAPI(for: FilmCatalog.schema).yaml
    #expect(isCurrent, "run scripts/format, which writes it again")
  }

  @Test func `a whole record requires what every answer has, and only answers have open choices`() throws {
    let schemas = try JSONParser.parse(OpenAPI(for: FilmCatalog.schema).json).at("components.schemas")
    let members = try TestCatalog.sample().get("/v1/films/1").json.object?.members ?? []
    #expect(schemas.at("WholeFilm.required") == JSONValue(members.map(\.key)))
    #expect(schemas.at("Film.properties.status.anyOf").array?.last == ["type": ["string", "null"]])
    #expect(schemas.at("FilmInput.properties.status.enum").array?.contains("released") == true)
    #expect(schemas.at("PersonChange.properties.resource.enum") == ["people"])
  }

  @Test func `every example body in the document is accepted`() throws {
    var tried = 0
    let tmdb = TMDBStandIn()
    tmdb.change { $0.add(["id": 862, "title": "Toy Story"]) }
    for path in try JSONParser.parse(OpenAPI(for: FilmCatalog.schema).json)["paths"]?.object?.members ?? [] {
      for method in path.value.object?.members ?? [] {
        guard let example = method.value["requestBody"]?["content"]?["application/json"]?["example"] else { continue }
        let catalog = try TestCatalog.sample { $0.tmdb = TMDBService(token: tmdb.token, address: tmdb.address) }
        catalog.put("/v1/films/1/cast", [["name": "A"], ["name": "B"]])
        for name in ["A", "B"] { catalog.post("/v1/collections", ["name": .string(name)]) }
        for name in ["A", "B"] { catalog.post("/v1/lists", ["name": .string(name)]) }
        for resource in ["ratings", "viewings", "watchlist"] {
          for film in [2, 3] { catalog.post("/v1/\(resource)", ["filmId": JSONValue(film)]) }
        }
        var client: any Client = catalog
        if ["/v1/sessions", "/v1/me"].contains(path.key) {
          let account: JSONValue = ["name": "ann", "password": "correct horse battery"]
          catalog.post("/v1/users", account)
          client = Visitor(catalog, token: catalog.post("/v1/sessions", account)["token"].string)
        }
        let target = path.key.replacing("{id}", with: "1").replacing("{otherId}", with: "2").replacing(
          "{name}", with: "studio.films")
        let isBulk = method.key == "patch" && target == path.key && !["/v1/schema", "/v1/me"].contains(target)
        let answer = client.send(method.key.uppercased(), target + (isBulk ? "?all=true" : ""), example)
        #expect(answer.status < 300, "\(method.key) \(path.key): \(answer.text)")
        tried += 1
      }
    }
    #expect(tried > 30)
  }

  @Test func `the manual lists every error code with its status`() throws {
    let manual = try text("docs/errors.md")
    for code in ProblemCode.allCases {
      #expect(manual.contains("| \(code.status.rawValue) | `\(code.rawValue)` |"), "\(code)")
    }
  }

  @Test(arguments: [
    "README.md", "docs/accounts.md", "docs/api.md", "docs/querying.md", "docs/search.md", "docs/writing.md",
    "docs/changes.md",
    "docs/import-export.md", "docs/film-life.md", "docs/errors.md", "docs/schema.md", "docs/history.md",
    "docs/duplicates.md", "docs/matching.md", "docs/pictures.md", "docs/screens.md", "docs/similar.md", "docs/sync.md",
  ])
  func `every command in a page prints what the page shows`(page: String) throws {
    let (server, folder) = (try ServerProgram("--db", ":memory:", "--example"), TemporaryFolder())
    for example in try examples(in: page) { try check(example, in: folder, server: server) }
    server.program.stop()
  }

  @Test func `every command in the tutorial prints what it shows`() throws {
    let folder = TemporaryFolder()
    try FileManager.default.createSymbolicLink(
      atPath: folder["marquee"], withDestinationPath: URL(fileURLWithPath: Environment.binary).path)
    let steps = try examples(in: "docs/tutorial.md")
    // The import needs the catalog to itself, so the server starts just before the first request.
    let firstRequest = try #require(steps.firstIndex(where: { $0.command.contains("localhost:8080") }))
    for step in steps[..<firstRequest] { try check(step, in: folder, server: nil) }
    let server = try ServerProgram("--db", folder["marquee.db"])
    for step in steps[firstRequest...] { try check(step, in: folder, server: server) }
    server.program.stop()
  }

  private struct ConsoleExample {
    let command: String
    let output: String
  }

  /// A `console` block holds commands that start with `$ `, each with its indented lines and then what it prints.
  private func examples(in page: String) throws -> [ConsoleExample] {
    let blocks = try text(page).components(separatedBy: "```console\n").dropFirst().map {
      "\n" + $0.components(separatedBy: "```")[0]
    }
    let entries = blocks.flatMap { $0.components(separatedBy: "\n$ ").dropFirst() }
    #expect(!entries.isEmpty)
    return entries.map { entry in
      let command = entry.prefixMatch(of: /.*(?:\n    .*)*/)?.output ?? ""
      return ConsoleExample(command: String(command), output: String(entry.dropFirst(command.count)))
    }
  }

  /// Runs the command in `folder`, which is also first on the PATH, and compares its output with the page's.
  private func check(_ example: ConsoleExample, in folder: TemporaryFolder, server: ServerProgram?) throws {
    func steady(_ text: String) -> String {
      text.replacing(/\d{4}-\d\d-\d\dT[\d:]+Z/, with: "TIME").filter { !$0.isWhitespace }
    }
    var command = example.command
    if let server { command = command.replacing("localhost:8080", with: "127.0.0.1:\(server.port)") }
    let program = try Program(["bash", "-c", "cd \(folder.path) && PATH=$PWD:$PATH && \(command)"])
    #expect(program.status == 0, "\(command)\n\(program.log)")
    #expect(steady(program.output) == steady(example.output), "\(command)\n\(program.output)")
  }
}

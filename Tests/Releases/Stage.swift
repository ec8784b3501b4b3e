import Foundation
import MarqueeHTTP
import MarqueeJSON
import Testing

/// Performs steps with the `marquee` binary, in a folder of their own, and returns their results as JSON.
final class Stage {
  let folder = TemporaryFolder()
  /// The catalog, when it is in PostgreSQL.
  let database: ScratchDatabase?
  /// What the last command printed.
  private(set) var lastOutput = ""
  private(set) var lastAnswer: Answer?
  /// The text of each API key, by its name.
  var keys: [String: String] = [:]

  private var secondDatabase: ScratchDatabase?
  private var server: (program: Program, port: Int)?
  private let observer = Observer()

  /// Starts with no catalog.
  init(on engine: Engine) throws { database = engine == .postgres ? try ScratchDatabase() : nil }

  /// Starts with copies of what the release stored.
  convenience init(on engine: Engine, with release: Release) throws {
    try self.init(on: engine)
    try Program.output(of: ["cp"] + Release.storedFiles.map { release[$0] } + [folder.path])
    try Program.output(of: ["gzip", "--decompress", folder["marquee.db.gz"], folder["backup.db.gz"]])
    try database?.load(dump: release["postgres.sql"])
    for line in try release.lines(of: "key-texts.jsonl") {
      keys[try #require(line["name"]?.string)] = line["key"]?.string
    }
  }

  func perform(_ step: Step) throws -> JSONValue {
    switch step {
    case .request(let line, let body, let headers, let format, let status):
      var answer = try send(line, body: body, headers: headers)
      _ = try eventually {
        guard let status, answer.status != status else { return true }
        answer = try send(line, body: body, headers: headers)
        return false
      }
      lastAnswer = answer
      return try observer.result(of: answer, as: format, requestID: headers?["X-Request-Id"])
    case .raw(let text):
      return try observer.result(of: try connect().send(try filled(text)).answer())
    case .events(let target, let count, let headers):
      return try readEvents(at: target, count: count, headers: headers ?? [:])
    case .download(let target, let file):
      let answer = try send("GET \(target)", body: nil, headers: nil)
      folder.write(file, answer.bytes)
      return try observer.result(of: answer, as: .anything)
    case .command(let arguments, let variables, let input, let format):
      let program = try start(arguments, variables: variables, input: input)
      if !eventually({ !program.isRunning }) { program.stop(with: SIGKILL) }
      lastOutput = program.output
      return observer.result(ofCommand: program, as: format)
    case .serve(let options, let variables, let fileSizeLimit):
      return try serve(options, variables: variables, fileSizeLimit: fileSizeLimit)
    case .reload:
      try #require(server).program.signal(SIGHUP)
    case .stop:
      let program = try #require(server).program
      program.stop()
      return observer.result(ofServer: program)
    case .write(let file, let text):
      folder.write(file, try filled(text).utf8)
    case .closeDatabase:
      try #require(database).refuseConnections()
    }
    return [:]
  }

  /// Replaces the placeholders in a step's text.
  private func filled(_ text: String) throws -> String {
    guard text.utf8.contains(UInt8(ascii: "{")) else { return text }
    return try text.replacing(/\{([a-zA-Z]+)(?::(\w+))?\}/) { match -> String in
      let argument = String(match.2 ?? "")
      switch match.1 {
      case "catalog": return database?.url ?? "marquee.db"
      case "secondCatalog": return try secondCatalog()
      case "key": return try #require(keys[argument])
      case "output": return lastOutput.trimmingCharacters(in: .newlines)
      case "etag": return lastAnswer?.headers["ETag"] ?? "(no ETag)"
      // The value at a path of the last answer, with `_` between the path's parts.
      case "answer":
        let value = lastAnswer?[argument.replacing("_", with: ".")] ?? .absent
        return value.string ?? value.text
      case "padding": return String(repeating: "a", count: try #require(Int(argument)))
      default: return String(match.0)
      }
    }
  }

  /// A catalog on the same engine, which is empty at first.
  private func secondCatalog() throws -> String {
    if database != nil, secondDatabase == nil { secondDatabase = try ScratchDatabase() }
    return secondDatabase?.url ?? "second.db"
  }

  /// The program runs inside the folder, so that no temporary path appears in what it prints.
  private func start(_ arguments: String, variables: [String: String]?, input: String? = nil, launcher: [String] = [])
    throws -> Program
  {
    let binary = URL(fileURLWithPath: Environment.binary).path
    let words = try arguments.split(separator: " ").map { try filled(String($0)) }
    return try Program(
      launcher + ["env", "--chdir", folder.path, binary] + words, environment: try (variables ?? [:]).mapValues(filled),
      input: Array(try filled(input ?? "").utf8))
  }

  private func serve(_ options: String, variables: [String: String]?, fileSizeLimit: Int?) throws -> JSONValue {
    let launcher = fileSizeLimit.map { ["prlimit", "--fsize=\($0)"] } ?? []
    let program = try start("serve --port 0 \(options)", variables: variables, launcher: launcher)
    _ = eventually { program.output.hasSuffix("\n") || !program.isRunning }
    let port = program.output.firstMatch(of: /:(\d+)\n/).flatMap { Int($0.1) }
    server = (program, try #require(port, "The server did not start: \(program.log)"))
    return ["text": .string(program.output.replacing(/:\d+\n/, with: ":(port)\n"))]
  }

  private func connect() throws -> Wire { Wire(port: try #require(server).port) }

  private func open(_ method: String, _ target: String, body: String?, headers: [String: String]?) throws -> Wire {
    var fields: Headers = [:]
    for (name, value) in headers ?? [:] { fields.append(name, try filled(value)) }
    return try connect().request(method, try filled(target), bytes: Array(try filled(body ?? "").utf8), headers: fields)
  }

  private func send(_ line: String, body: String?, headers: [String: String]?) throws -> Answer {
    let method = String(line.prefix { $0 != " " })
    let target = String(line.dropFirst(method.count + 1))
    return try open(method, target, body: body, headers: headers).answer(hasBody: method != "HEAD")
  }

  private func readEvents(at target: String, count: Int, headers: [String: String]) throws -> JSONValue {
    let headers = headers.merging(["Accept": "text/event-stream"]) { given, _ in given }
    let wire = try open("GET", target, body: nil, headers: headers)
    let head = wire.answer(hasBody: false)
    var bytes: [UInt8] = []
    // The server's heartbeats would keep this loop waiting for ever for an event that never comes.
    let deadline = ContinuousClock.now + .seconds(30)
    while head.status == 200, Observer.events(in: bytes).count < count, .now < deadline, let piece = wire.chunk() {
      bytes += piece
    }
    return try observer.result(of: Answer(status: head.status, headers: head.headers, bytes: bytes))
  }
}

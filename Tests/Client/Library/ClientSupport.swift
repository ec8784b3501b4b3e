import Foundation
import MarqueeClient
import Testing

extension ServerProgram {
  static func example() throws -> ServerProgram { try ServerProgram("--db", ":memory:", "--example") }

  var client: MarqueeClient.Client { get throws { try .onLoopback(port: port) } }
}

extension MarqueeClient.Client {
  static func onLoopback(port: Int, key: String? = nil, retryLimit: Int = 12) throws -> Self {
    Self(url: try #require(URL(string: "http://127.0.0.1:\(port)/")), key: key, retryLimit: retryLimit)
  }
}

func roundTripped<Value: Codable>(_ value: Value) throws -> Value {
  try JSONDecoder().decode(Value.self, from: JSONEncoder().encode(value))
}

func expectRoundTrip(of value: some Codable & Equatable, sourceLocation: SourceLocation = #_sourceLocation) throws {
  #expect(try roundTripped(value) == value, sourceLocation: sourceLocation)
}

/// A Swift program that uses the client as this build has compiled it.
struct ClientProgram {

  private let folder = TemporaryFolder()
  private let sources: [String]

  /// The program has the server's address as `url`.
  init(_ main: String, beside generated: String = "") {
    let start = "import Foundation; import MarqueeClient; let url = URL(string: CommandLine.arguments[1])!\n"
    sources = [folder.write("main.swift", (start + main).utf8), folder.write("Catalog.swift", generated.utf8)]
  }

  /// The lines of `main` that do not compile, from 1.
  func faultyLines() throws -> Set<Int> {
    Set(
      try compile(["-typecheck"]).log.matches(of: /main\.swift:(\d+):\d+: error/).compactMap {
        Int($0.1).map { $0 - 1 }
      })
  }

  /// Builds and runs it, and returns the lines that it prints.
  func run(against server: ServerProgram, linking modules: [String] = ["MarqueeClient"]) throws -> [String] {
    let objects = try modules.flatMap { module in
      let folder = "\(Environment.products)/\(module).build"
      return try String(contentsOfFile: "\(folder)/sources", encoding: .utf8).split(separator: "\n")
        .map { "\(folder)/\($0.split(separator: "/").last ?? "").o" }
    }
    let compiler = try compile(["-warnings-as-errors", "-o", folder["program"]] + objects)
    try #require(compiler.status == 0, "\(compiler.log)")
    let program = try Program([folder["program"], "http://127.0.0.1:\(server.port)"])
    try #require(program.status == 0, "\(program.log)")
    return program.output.split(separator: "\n").map(String.init)
  }

  private func compile(_ options: [String]) throws -> Program {
    let cache = ["-module-cache-path", "\(Environment.products)/ModuleCache"]
    let compiler = try Program(
      [
        "swiftc", "-swift-version", "6", "-I", "\(Environment.products)/Modules", "-I",
        "\(Environment.root)/Sources/Support/C/SQLite",
      ] + cache + options + sources)
    _ = compiler.status
    return compiler
  }
}

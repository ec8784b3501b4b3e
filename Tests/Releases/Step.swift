import Foundation
import MarqueeJSON

/// One thing that a user does with `marquee`.
///
/// Fixtures store their steps, so a case or a label must keep its name and meaning once it has been recorded. Any text
/// may hold the placeholders that `Stage.filled` lists.
enum Step: Codable, Sendable {
  /// `line` is the method and the target. With `until`, the request is repeated until it gets that status.
  case request(line: String, body: String?, headers: [String: String]?, format: OutputFormat?, until: Int?)
  /// Sends the text as it is, for requests that are not valid HTTP.
  case raw(text: String)
  /// Opens an event stream and reads that many events.
  case events(target: String, count: Int, headers: [String: String]? = nil)
  /// Saves the body of a GET as a file.
  case download(target: String, file: String)
  /// Runs `marquee` to its end. The arguments are separated by spaces.
  case command(arguments: String, variables: [String: String]?, input: String?, format: OutputFormat?)
  /// Starts `marquee serve` on a free port.
  case serve(options: String, variables: [String: String]? = nil, fileSizeLimit: Int? = nil)
  /// Sends SIGHUP to the server.
  case reload
  /// Sends SIGTERM to the server and waits for it.
  case stop
  case write(file: String, text: String)
  /// Makes PostgreSQL drop and refuse all connections to the catalog.
  case closeDatabase

  static func send(
    _ line: String, _ body: String? = nil, headers: [String: String]? = nil, as format: OutputFormat? = nil,
    until status: Int? = nil
  ) -> Step {
    .request(line: line, body: body, headers: headers, format: format, until: status)
  }

  static func get(_ target: String, headers: [String: String]? = nil, as format: OutputFormat? = nil) -> Step {
    send("GET \(target)", headers: headers, as: format)
  }

  static func run(
    _ arguments: String, variables: [String: String]? = nil, input: String? = nil, as format: OutputFormat? = nil
  ) -> Step {
    .command(arguments: arguments, variables: variables, input: input, format: format)
  }

  static let serveCatalog = Step.serve(options: "--db {catalog}")
}

extension Step {
  init(json: JSONValue) throws { self = try JSONDecoder().decode(Step.self, from: Data(json.bytes)) }

  var json: JSONValue {
    get throws {
      let encoder = JSONEncoder()
      encoder.outputFormatting = .sortedKeys
      return try JSONParser.parse(Array(try encoder.encode(self)))
    }
  }
}

enum Engine: String, CaseIterable, Sendable {
  case sqlite, postgres

  static var available: [Engine] {
    #if PostgreSQL
      Environment.postgresURL == nil ? [.sqlite] : allCases
    #else
      [.sqlite]
    #endif
  }
}

/// Steps that run in order, starting from a fresh copy of a release's files.
struct Scenario: Sendable {
  let name: String
  let engines: [Engine]
  let steps: [Step]

  init(_ name: String, on engines: [Engine] = Engine.allCases, _ parts: [Step]...) {
    self.name = name
    self.engines = engines
    steps = parts.flatMap { $0 }
  }
}

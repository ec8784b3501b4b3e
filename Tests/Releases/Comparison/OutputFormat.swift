import Foundation
import MarqueeJSON

/// How a body or a command's output is read. `Comparison` goes by the name of the member that each format gives.
enum OutputFormat: String, Codable, Sendable {
  case text, json, jsonLines, csv, events, export
  /// Only has to be there: a file of the web page, a backup or a new key.
  case anything
  /// The text of `--version`, whose number changes with each release.
  case version
  /// These describe the server itself, so they are read as lists that may gain entries.
  case index, openAPI, operationIDs, relationships, metrics, help, migrations
  /// The summary of an import, which gains lines as the report gains members.
  case summary

  init(mediaType: String?) {
    switch mediaType {
    case "application/json", "application/problem+json": self = .json
    case "application/x-ndjson": self = .jsonLines
    case "text/csv": self = .csv
    case "text/event-stream": self = .events
    default: self = .text
    }
  }

  /// Text that is not JSON stays a string, so that it shows as a difference.
  static func parsed(_ text: some StringProtocol) -> JSONValue {
    (try? JSONParser.parse(Array(text.utf8))) ?? .string(String(text))
  }

  func members(for text: String) -> [(String, JSONValue)] {
    guard !text.isEmpty else { return [("text", "")] }
    let lines = text.split(separator: "\n")
    switch self {
    case .text: return [("text", .string(text))]
    case .json: return [("json", Self.parsed(text))] + (lines.count > 1 ? [("isIndented", true)] : [])
    case .jsonLines: return [("lines", .array(lines.map(Self.parsed)))]
    case .export: return [("export", .array(lines.map(Self.parsed)))]
    case .csv: return [("csv", Self.rows(ofCSV: text)), ("endsWithCRLF", .bool(text.hasSuffix("\r\n")))]
    case .events: return [("events", .array(Observer.events(in: Array(text.utf8))))]
    case .anything: return [("hasOutput", true)]
    case .version: return [("text", .string(text.replacing(/\d+\.\d+\.\d+/, with: "(version)")))]
    case .index: return [("listing", Self.index(Self.parsed(text)))]
    case .openAPI: return [("listing", Self.outline(ofOpenAPI: Self.parsed(text)))]
    case .relationships: return [("listing", Self.parsed(text))]
    case .operationIDs:
      let ids = lines.flatMap { $0.contains("operationId") ? $0.matches(of: /operationId"?: ?"?(\w+)/).map(\.1) : [] }
      return Self.listing(ids) + [("isJSON", .bool(text.hasPrefix("{")))]
    case .metrics: return Self.listing(Set(lines.compactMap(Self.series)).sorted())
    case .help: return Self.listing(lines.compactMap { $0.prefixMatch(of: /\s\s([a-z-]+)/)?.1 })
    case .migrations: return Self.listing(lines.filter { $0.hasPrefix("pending ") || $0.hasPrefix("applied ") })
    case .summary: return Self.listing(lines.map { $0.split(separator: " ").joined(separator: " ") })
    }
  }

  private static func listing(_ entries: [some StringProtocol]) -> [(String, JSONValue)] {
    [("listing", JSONValue(entries.map { String($0) }))]
  }

  /// A metric's type, or a sample's name and labels without its value.
  private static func series(_ line: Substring) -> String? {
    guard !line.hasPrefix("#") else { return line.hasPrefix("# TYPE") ? String(line) : nil }
    return line.split(separator: " ").dropLast().joined(separator: " ")
  }

  /// The cells keep their quotes, so that a change in quoting shows too.
  private static func rows(ofCSV text: String) -> JSONValue {
    var rows: [JSONValue] = []
    var cells: [[UInt8]] = [[]]
    var isQuoted = false
    for byte in text.utf8 {
      if byte == UInt8(ascii: "\"") { isQuoted.toggle() }
      switch byte {
      case UInt8(ascii: ",") where !isQuoted: cells.append([])
      case UInt8(ascii: "\r") where !isQuoted: break
      case UInt8(ascii: "\n") where !isQuoted:
        rows.append(JSONValue(cells.map { String(decoding: $0, as: UTF8.self) }))
        cells = [[]]
      default: cells[cells.count - 1].append(byte)
      }
    }
    return .array(rows)
  }

  private static func index(_ json: JSONValue) -> JSONValue {
    var index = json.without(["summary"]).object ?? [:]
    if index["version"]?.string != nil { index["version"] = "(version)" }
    return .object(index)
  }

  /// What a generated client depends on: each operation's id, parameters and statuses, and each schema's properties.
  private static func outline(ofOpenAPI document: JSONValue) -> JSONValue {
    func members(_ value: JSONValue?) -> [JSONObject.Member] { value?.object?.members ?? [] }
    let shared = members(document.at("components.parameters")).map { ("#/components/parameters/\($0.key)", $0.value) }
    let parametersByReference = Dictionary(shared) { first, _ in first }
    var operations: JSONObject = [:]
    for path in members(document["paths"]) {
      for operation in members(path.value) {
        let parameters = (operation.value["parameters"]?.array ?? []).map { parameter in
          (parameter["$ref"]?.string.flatMap { parametersByReference[$0] } ?? parameter).at("name")
        }
        operations["\(operation.key.uppercased()) \(path.key)"] = [
          "id": operation.value.at("operationId"), "parameters": .array(parameters),
          "statuses": JSONValue(members(operation.value["responses"]).map(\.key)),
        ]
      }
    }
    let schemas = members(document.at("components.schemas")).map { schema in
      let choices = members(schema.value["properties"]).map { ($0.key, JSONValue.array(values(listedIn: $0.value))) }
      return (schema.key, JSONValue.object(JSONObject(choices)))
    }
    // The document lists the error codes only in a sentence, where a comma or the full stop follows each.
    let sentence = document.at("components.schemas.Problem.properties.code.description").string ?? ""
    let codes = sentence.matches(of: /\s([a-z]\w+)[,.]/).map { String($0.1) }
    return ["operations": .object(operations), "schemas": .object(JSONObject(schemas)), "errorCodes": JSONValue(codes)]
  }

  /// The choices of a property, whether they stand in it or among its alternatives.
  private static func values(listedIn schema: JSONValue) -> [JSONValue] {
    if let choices = schema["enum"]?.array { return choices }
    if schema["type"] == "null" || schema["type"]?.array?.contains("null") == true { return [.null] }
    return schema["anyOf"]?.array?.flatMap(values) ?? []
  }
}

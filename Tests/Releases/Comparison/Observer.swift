import Foundation
import MarqueeJSON

/// Turns an answer or a command's output into a result: JSON without the parts that differ from run to run.
struct Observer {
  /// These say how the bytes travel or when, and nothing about the answer.
  private static let ignoredHeaders: Set = ["connection", "content-length", "date", "transfer-encoding"]
  /// These list what the server can do, so they may gain entries.
  private static let listHeaders: Set = [
    "access-control-allow-headers", "access-control-allow-methods", "access-control-expose-headers", "allow", "vary",
  ]

  /// A little early, because the server rounds its times down to whole seconds.
  private let start = Date.now.addingTimeInterval(-2)

  func result(of answer: Answer, as format: OutputFormat? = nil, requestID: String? = nil) throws -> JSONValue {
    var (headers, lists): (JSONObject, JSONObject) = ([:], [:])
    for name in Set(answer.headers.fields.map { $0.name.lowercased() }).subtracting(Self.ignoredHeaders).sorted() {
      let value = answer.headers[name] ?? ""
      switch name {
      case _ where Self.listHeaders.contains(name): lists[name] = JSONValue(answer.headers.tokens(name))
      // An answer may come to forbid more caches to store it.
      case "cache-control": headers[name] = .string(value.replacing("private, no-cache", with: "no-cache"))
      case "etag": headers[name] = .string(Self.versionPart(ofETag: value))
      // A made-up request id differs each time, and the security policy concerns only the web page's own files.
      case "x-request-id" where value != requestID, "content-security-policy": headers[name] = "(present)"
      default: headers[name] = .string(value)
      }
    }
    var result: JSONObject = ["status": JSONValue(answer.status), "headers": .object(headers)]
    if !lists.members.isEmpty { result["headerLists"] = .object(lists) }
    let isGzipped = answer.headers["Content-Encoding"] == "gzip"
    let text = isGzipped ? try Program.output(of: ["gzip", "--decompress"], input: answer.bytes) : answer.text
    let format = format ?? OutputFormat(mediaType: answer.headers.mediaTypes("Content-Type").first)
    return steady(.object(JSONObject(result.members.map { ($0.key, $0.value) } + format.members(for: text))))
  }

  func result(ofCommand program: Program, as format: OutputFormat?) -> JSONValue {
    var result = JSONObject([("exit", JSONValue(Int(program.status)))] + (format ?? .text).members(for: program.output))
    // A command that fails must say why in its log, in any words.
    if program.status != 0, !program.log.isEmpty { result["hasLog"] = true }
    return steady(.object(result))
  }

  /// The exit status, and the names of the members in the access log.
  func result(ofServer program: Program) -> JSONValue {
    let lines = program.log.utf8.split(separator: 0x0A).compactMap { try? JSONParser.parse(Array($0)).object }
    let names = Set(lines.flatMap { $0.members.map(\.key) })
    return ["exit": JSONValue(Int(program.status)), "listing": JSONValue(names.sorted())]
  }

  /// The complete events of a stream that carry data. Comments and `retry:` lines are for the browser alone.
  static func events(in bytes: [UInt8]) -> [JSONValue] {
    String(decoding: bytes, as: UTF8.self).components(separatedBy: "\n\n").dropLast().compactMap { block in
      func field(_ name: String) -> String? {
        block.split(separator: "\n").first { $0.hasPrefix("\(name): ") }.map { String($0.dropFirst(name.count + 2)) }
      }
      return field("data").map {
        ["id": JSONValue(field("id")), "event": JSONValue(field("event")), "data": OutputFormat.parsed($0)]
      }
    }
  }

  /// The rest of an ETag is a hash of the body, which changes whenever the body gains a member.
  private static func versionPart(ofETag tag: String) -> String {
    tag.firstMatch(of: /"(\d+)-/).map { "\($0.1)-(hash)" } ?? "(hash)"
  }

  /// Replaces cursors, and times that fall within this run. Any other time was stored, and stays as it is.
  private func steady(_ value: JSONValue) -> JSONValue {
    switch value {
    case .array(let elements): return .array(elements.map(steady))
    case .object(let object): return .object(JSONObject(object.members.map { ($0.key, steady($0.value)) }))
    case .string(let text) where text.utf8.count == 20 && text.hasSuffix("Z"):
      return (try? Date(text, strategy: .iso8601)).map(isWithinRun) == true ? "(now)" : value
    case .string(let text) where text.contains("cursor="):
      return .string(text.replacing(/cursor=[\w-]+/, with: "cursor=(cursor)"))
    case .string(let text) where text.contains("000"):
      return .string(text.replacing(/\d{13}/) { isPositionAfterRestore(String($0.0)) ? "(now)" : $0.0 })
    case .number(let number): return isPositionAfterRestore(number.literal) ? "(now)" : value
    default: return value
    }
  }

  /// A restore moves the feed's position to the current time in milliseconds.
  private func isPositionAfterRestore(_ digits: String) -> Bool {
    Double(digits).map { isWithinRun(Date(timeIntervalSince1970: $0 / 1000)) } ?? false
  }

  private func isWithinRun(_ time: Date) -> Bool { (start...Date.now).contains(time) }
}

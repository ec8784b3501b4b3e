import JSON

/// Writes JSON as YAML: in blocks, but on one line where that is short.
enum YAML {
  private static let width = 120
  private static let reservedWords: Set = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"]

  static func text(of document: JSONValue) -> String { lines(of: document, indent: 0).joined(separator: "\n") + "\n" }

  private static func lines(of value: JSONValue, indent: Int) -> [String] {
    let margin = String(repeating: " ", count: indent)
    if let object = value.object {
      return object.members.flatMap { member in
        let start = "\(margin)\(scalar(member.key)):"
        return oneLine(member.value, after: start).map { [$0] } ?? [start] + lines(of: member.value, indent: indent + 2)
      }
    }
    return (value.array ?? []).flatMap { element in
      if let line = oneLine(element, after: "\(margin)-") { return [line] }
      let block = lines(of: element, indent: indent + 2)
      return ["\(margin)- \(block[0].dropFirst(indent + 2))"] + block.dropFirst()
    }
  }

  private static func oneLine(_ value: JSONValue, after start: String) -> String? {
    let line = "\(start) \(flow(value))"
    let isBlock = value.object?.members.isEmpty == false || value.array?.isEmpty == false
    return isBlock && line.utf8.count > width ? nil : line
  }

  private static func flow(_ value: JSONValue) -> String {
    switch value {
    case .string(let text): scalar(text)
    case .array(let elements): "[\(elements.map(flow).joined(separator: ", "))]"
    case .object(let object):
      "{\(object.members.map { "\(scalar($0.key)): \(flow($0.value))" }.joined(separator: ", "))}"
    case .null, .bool, .number: value.text
    }
  }

  /// A JSON string is a YAML one too. The quotes are left off only where nothing could be taken for syntax.
  private static func scalar(_ text: String) -> String {
    let isWord: (UInt8) -> Bool = { (0x61...0x7A).contains($0 | 0x20) || "/$".utf8.contains($0) }
    let isPlain =
      text.utf8.first.map(isWord) == true && !text.hasSuffix(" ") && !reservedWords.contains(text.lowercased())
      && text.utf8.allSatisfy { isWord($0) || "0123456789 .-+'".utf8.contains($0) }
    return isPlain ? text : JSONValue.string(text).text
  }
}

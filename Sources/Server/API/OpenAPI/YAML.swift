import MarqueeBudgets
import MarqueeJSON

/// Writes JSON as YAML: in blocks, but on one line where that is short.
enum YAML {
  private static let width = 120
  private static let reservedWords: Set = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"]

  /// Writes one member of an object. Each line that it writes starts with the margin.
  static func write(_ key: String, _ value: JSONValue, margin: String, to buffer: inout ByteBuffer) {
    write(value, after: "\(margin)\(scalar(key)):", margin: margin + "  ", to: &buffer)
  }

  /// Writes the key of an object whose members follow, with a margin that is two spaces wider.
  static func begin(_ key: String, margin: String, to buffer: inout ByteBuffer) {
    buffer.append("\(margin)\(scalar(key)):\n")
  }

  /// - Parameters:
  ///   - start: A key and its colon, or the dash of an array's element.
  ///   - margin: The margin of the value's own lines, if it needs a block.
  private static func write(_ value: JSONValue, after start: String, margin: String, to buffer: inout ByteBuffer) {
    let isBlock = value.object?.members.isEmpty == false || value.array?.isEmpty == false
    // A block's first line follows a dash, but goes below a key. So an element with one member needs no braces.
    let isElement = start.utf8.last == UInt8(ascii: "-")
    let limit = !isBlock ? Int.max : isElement && value.object?.members.count == 1 ? 0 : width
    var line = start + " "
    if append(value, to: &line, limit: limit) { return buffer.append(line + "\n") }
    if !isElement { buffer.append(start + "\n") }
    var lineStart = isElement ? start + " " : margin
    for member in value.object?.members ?? [] {
      write(member.value, after: "\(lineStart)\(scalar(member.key)):", margin: margin + "  ", to: &buffer)
      lineStart = margin
    }
    for element in value.array ?? [] {
      write(element, after: lineStart + "-", margin: margin + "  ", to: &buffer)
      lineStart = margin
    }
  }

  /// Appends a value in the form for one line. Gives up, and returns `false`, once the line is over the limit.
  private static func append(_ value: JSONValue, to line: inout String, limit: Int) -> Bool {
    switch value {
    case .string(let text): line += scalar(text)
    case .array(let elements):
      line += "["
      for (index, element) in elements.enumerated() {
        if index > 0 { line += ", " }
        guard append(element, to: &line, limit: limit) else { return false }
      }
      line += "]"
    case .object(let object):
      line += "{"
      for (index, member) in object.members.enumerated() {
        line += "\(index > 0 ? ", " : "")\(scalar(member.key)): "
        guard append(member.value, to: &line, limit: limit) else { return false }
      }
      line += "}"
    case .null, .bool, .number: line += value.text
    }
    return line.utf8.count <= limit
  }

  /// The quotes are left off only where nothing could be taken for syntax.
  private static func scalar(_ text: String) -> String {
    let isWord: (UInt8) -> Bool = { (0x61...0x7A).contains($0 | 0x20) || "/$".utf8.contains($0) }
    let isPlain =
      text.utf8.first.map(isWord) == true && !text.hasSuffix(" ") && !reservedWords.contains(text.lowercased())
      && text.utf8.allSatisfy { isWord($0) || "0123456789 .-+'".utf8.contains($0) }
    return isPlain ? text : quoted(text)
  }

  /// A JSON string is a YAML one too, once some more characters are escaped: those that YAML does not allow in a file
  /// (https://yaml.org/spec/1.2.2/#51-character-set), the byte order mark, and the line breaks of YAML 1.1.
  private static func quoted(_ text: String) -> String {
    let json = JSONValue.string(text).text
    guard json.utf8.contains(where: { $0 >= 0x7F }) else { return json }
    return json.unicodeScalars.reduce(into: "") { escaped, scalar in
      switch scalar.value {
      case 0x7F...0x9F: escaped += "\\u00" + String(scalar.value, radix: 16)
      case 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF: escaped += "\\u" + String(scalar.value, radix: 16)
      default: escaped.unicodeScalars.append(scalar)
      }
    }
  }
}

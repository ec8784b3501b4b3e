import MarqueeJSON
import MarqueeModel

/// Reads the cells that hold several values.
enum ListCell {
  static let nameSeparators = "|;\n"

  /// The entries of a cell such as `Comedy|Drama`, or of a list that a program printed: `['Comedy', 'Drama']`.
  static func entries(_ text: String, separators: String) -> [String] {
    let entries =
      printedList(text)
      ?? text.unicodeScalars.split(whereSeparator: separators.unicodeScalars.contains).map(String.init)
    return entries.map(\.trimmed).filter { !Cell.isEmpty($0) }
  }

  /// Like `entries`, but an ending such as "Jr." stays with its name, and so does a comma inside brackets.
  static func names(_ text: String, separators: String, endings: Set<String>) -> [String] {
    guard text.utf8.contains(where: { $0 == UInt8(ascii: "[") || $0 >= 0x80 || separators.utf8.contains($0) }) else {
      return Cell.isEmpty(text) ? [] : [text]
    }
    let entries = entries(text, separators: separators)
    guard separators.utf8.contains(UInt8(ascii: ",")), !text.hasPrefix("[") else { return entries }
    var isInBrackets = false
    return entries.reduce(into: []) { names, entry in
      let ending = entry.prefix { $0 != "(" }
      let isEnding = ending.utf8.count <= 9 && endings.contains(ending.lowercased().filter(\.isLetter))
      if !names.isEmpty, isEnding || isInBrackets {
        names[names.count - 1] += ", " + entry
      } else {
        names.append(entry)
      }
      if let bracket = entry.utf8.last(where: "()".utf8.contains) { isInBrackets = bracket == UInt8(ascii: "(") }
    }
  }

  /// The people in `Ann Alpha and Bob Beta` or `Ann Alpha / Bob Beta`. A group such as `Ann Alpha and Her Band` is one
  /// name.
  /// - Parameter sharesSurnames: Whether `Ann and Bob Beta` is two people too.
  static func people(in entry: String, sharesSurnames: Bool) -> [String] {
    guard entry.utf8.count(where: { $0 == 0x20 }) >= 3 else { return [entry] }
    var groups: [[Substring]] = [[]]
    for word in entry.split(separator: " ") {
      if ["and", "&", "/"].contains(word) { groups.append([]) } else { groups[groups.count - 1].append(word) }
    }
    // The last entry of `A, B, and C` starts with the word.
    if groups[0].isEmpty { groups.removeFirst() }
    if sharesSurnames, groups.count == 2, groups[0].count == 1, groups[1].count == 2 { groups[0].append(groups[1][1]) }
    let areNames = groups.allSatisfy { $0.count > 1 && !["the", "his", "her", "their"].contains($0[0].lowercased()) }
    return areNames ? groups.map { $0.joined(separator: " ") } : [entry]
  }

  /// An object, or a list of objects, that a program printed into a cell as JSON or in Python's manner.
  static func printedObjects(_ text: String) -> JSONValue? {
    guard text.utf8.starts(with: "{".utf8) || text.utf8.starts(with: "[{".utf8) else { return nil }
    return (try? JSONParser.parse(text)) ?? (try? JSONParser.parse(json(fromPython: text)))
  }

  private static func json(fromPython text: String) -> [UInt8] {
    let backslash = UInt8(ascii: "\\")
    let doubleQuote = UInt8(ascii: "\"")
    let singleQuote = UInt8(ascii: "'")
    let constants = [("None", "null"), ("True", "true"), ("False", "false")]
    var rest: ArraySlice<UInt8> = ArraySlice(text.utf8)
    var json: [UInt8] = []
    var quote: UInt8? = nil
    while let byte = rest.first {
      if quote == nil, let (word, translation) = constants.first(where: { rest.starts(with: $0.0.utf8) }) {
        json += translation.utf8
        rest.removeFirst(word.utf8.count)
        continue
      }
      rest.removeFirst()
      if byte == quote || (quote == nil && (byte == singleQuote || byte == doubleQuote)) {
        quote = quote == nil ? byte : nil
        json.append(doubleQuote)
      } else if byte == backslash, let escaped = rest.popFirst() {
        json +=
          escaped == singleQuote ? [escaped] : escaped == UInt8(ascii: "x") ? Array("\\u00".utf8) : [byte, escaped]
      } else {
        json += byte == doubleQuote ? [backslash, byte] : [byte]
      }
    }
    return json
  }

  /// The quoted texts in a printed list, or of a list of objects those that follow `name`.
  private static func printedList(_ text: String) -> [String]? {
    guard text.hasPrefix("["), text.hasSuffix("]") else { return nil }
    var texts: [String] = []
    var quote: Character?
    var isEscaped = false
    for character in text {
      if quote == nil {
        guard character == "'" || character == "\"" else { continue }
        quote = character
        texts.append("")
      } else if isEscaped || (character != quote && character != "\\") {
        texts[texts.count - 1] += isEscaped && quote == "\"" && character != "'" ? "\\\(character)" : String(character)
        isEscaped = false
      } else if character == quote {
        if quote == "\"", let last = texts.last, let decoded = try? JSONParser.parse("\"\(last)\"").string {
          texts[texts.count - 1] = decoded
        }
        quote = nil
      } else {
        isEscaped = true
      }
    }
    guard !texts.isEmpty || text == "[]" else { return nil }
    return text.dropFirst().trimmed.hasPrefix("{")
      ? zip(texts, texts.dropFirst()).filter { $0.0 == "name" }.map(\.1) : texts
  }
}

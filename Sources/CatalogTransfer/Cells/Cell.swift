import Catalog
import CatalogModel
import JSON

/// Reads the values in cells as people write them.
enum Cell {
  private static let emptyWords: Set = ["", "\\N", "NA", "N/A", "#N/A", "None", "(no genres listed)"]
  /// These are empty only where they could not be a value.
  private static let emptyNumbers: Set = ["na", "n/a", "none", "null", "nan", "-", "–", "—"]

  static func isEmpty(_ text: String) -> Bool { text.utf8.count <= 18 && emptyWords.contains(text) }
  static func isEmptyNumber(_ text: String) -> Bool { text.utf8.count <= 4 && emptyNumbers.contains(text.lowercased()) }

  /// The JSON that a request would give for the field. What is not understood is left as text, for the field to refuse.
  static func json(_ text: String, for field: Field, rules: ImportRules) -> JSONValue {
    switch field.kind {
    case .integer where field.origin != .firstRelease, .decimal where field.origin != .firstRelease:
      return plainNumber(text).map(JSONValue.number) ?? .string(text)
    case .choice(let choices) where field.isOwn:
      let folded = (try? text.checkIsFoldable()).map { text.folded }
      return .string(choices.first { $0 == text } ?? choices.first { $0.folded == folded } ?? text)
    case .integer:
      if let number = Int(digits: text.utf8) { return JSONValue(number) }
      let number = wholeNumber(text) ?? (field.kind == .year ? WrittenDate(text)?.year : minutes(text))
      return number.map { JSONValue($0) } ?? .string(text)
    case .boolean: return Bool(word: text).map(JSONValue.bool) ?? .string(text)
    case .decimal: return decimal(text).map { .number(JSONNumber($0)) } ?? .string(text)
    case .externalID(let prefix): return .string(externalID(text, prefix: prefix))
    case .choice(let choices):
      let name = rules.choiceSpellings[text.headerKey] ?? text.headerKey
      return .string(choices.first { $0.headerKey == name } ?? text)
    case .text, .longText, .url, .textList, .date, .timestamp: return .string(text)
    }
  }

  /// A number of which nothing else is known, as that it is a year or a score. `1,234` could be two numbers, so it is none.
  private static func plainNumber(_ text: String) -> JSONNumber? {
    let digits = bare(text)
    if let whole = Int(digits) { return JSONNumber(whole) }
    guard !digits.contains("/"), digits.wholeMatch(of: /[-+]?[1-9][0-9]{0,2},[0-9]{3}/) == nil else { return nil }
    return decimal(text).map { JSONNumber($0) }
  }

  /// Reads `7.5`, `7,5` and `7.5/10`.
  static func decimal(_ text: String) -> Double? {
    var digits = bare(text).replacing(",", with: ".")
    if digits.hasSuffix("/10") { digits.removeLast(3) }
    guard digits.utf8.allSatisfy("0123456789.+-e".utf8.contains) else { return nil }
    return Double(digits).flatMap { $0.isFinite ? $0 : nil }
  }

  /// The entries of a cell such as `Comedy|Drama`, or of a list that a program printed: `['Comedy', 'Drama']`.
  static func entries(_ text: String, separators: String) -> [String] {
    let entries =
      printedList(text)
      ?? text.unicodeScalars.split(whereSeparator: separators.unicodeScalars.contains).map(String.init)
    return entries.map(\.trimmed).filter { !isEmpty($0) }
  }

  /// Splits a text that ends in a year in brackets.
  static func titleAndYear(_ text: String) -> (title: String, year: Int)? {
    let ending = Array(text.utf8.suffix(6))
    guard text.utf8.count > 7, ending[0] == UInt8(ascii: "("), ending[5] == UInt8(ascii: ")"),
      let year = Int(digits: ending[1...4]),
      (1800...2200).contains(year), text.unicodeScalars.dropLast(6).last?.properties.isWhitespace == true
    else { return nil }
    return (String(text.unicodeScalars.dropLast(6)).trimmed, year)
  }

  /// Without spaces, and without what spreadsheets add to keep a number as text: `'1995`, `="1995"`.
  private static func bare(_ text: String) -> String { text.folded.filter { !" '=\"".contains($0) } }

  /// Reads `146.0` and `1,995`.
  private static func wholeNumber(_ text: String) -> Int? {
    let groups = bare(text).split(omittingEmptySubsequences: false) { $0 == "," || $0 == "." }
    if groups.count >= 2, groups[0].count == 1, groups[1].count == 3,
      groups.dropFirst(2).joined().allSatisfy({ $0 == "0" })
    {
      return Int(digits: (groups[0] + groups[1]).utf8)
    }
    return decimal(text).flatMap(Int.init(exactly:))
  }

  /// Reads `81 min`, `1h 21m` and `PT1H21M`.
  private static func minutes(_ text: String) -> Int? {
    guard
      let match = bare(text).wholeMatch(
        of: /(?:pt)?(?:([0-9]{1,3})h(?:ours?|rs?)?)?(?:([0-9]{1,6})(?:m|mins?|minutes?)?\.?)?/),
      match.1 != nil || match.2 != nil
    else { return nil }
    return (match.1.flatMap { Int($0) } ?? 0) * 60 + (match.2.flatMap { Int($0) } ?? 0)
  }

  /// Reads bare digits, and an id inside a web address.
  private static func externalID(_ text: String, prefix: String) -> String {
    if let id = text.lowercased().parts(separatedBy: "/").first(where: { $0.hasPrefix(prefix) }) { return id }
    // In `1.15E+05` a spreadsheet has lost digits.
    return (text.contains { $0.isLetter } ? nil : wholeNumber(text)).map { "\(prefix)\($0)" } ?? text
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

extension String {
  /// A header as it is matched: whatever its case, spacing and punctuation.
  var headerKey: String { String(unicodeScalars.prefix(200)).folded.filter { $0.isLetter || $0.isNumber } }
}

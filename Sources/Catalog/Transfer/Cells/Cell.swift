import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Reads the values in cells as people write them.
enum Cell {
  private static let emptyWords: Set = ["", "\\N", "NA", "N/A", "#N/A", "None", "(no genres listed)"]
  /// These are empty only where they could not be a value.
  private static let emptyNumbers: Set = ["na", "n/a", "none", "null", "nan", "-", "–", "—"]

  static func isEmpty(_ text: String) -> Bool {
    (text.utf8.count <= 4 || text.utf8.first == UInt8(ascii: "(")) && emptyWords.contains(text)
  }
  static func isEmptyNumber(_ text: String) -> Bool {
    text.utf8.count <= 4 && text.utf8.first.map { $0 < 0x30 || $0 > 0x39 } == true
      && emptyNumbers.contains(text.lowercased())
  }

  /// The JSON that a request would give for the field. What is not understood is left as text, for the field to refuse.
  /// - Parameter spellings: Other words for choices.
  static func json(_ text: String, for field: Field, spellings: [String: String]) -> JSONValue {
    switch field.kind {
    case .integer where field.origin != .firstRelease, .decimal where field.origin != .firstRelease:
      if let number = Int(digits: text.utf8) { return JSONValue(number) }
      let isWhole = if case .integer = field.kind { true } else { false }
      return plainNumber(text, isWhole: isWhole).map(JSONValue.number) ?? .string(text)
    case .choice(let choices) where field.isOwn:
      let folded = (try? text.checkIsFoldable()).map { text.folded }
      return .string(choices.first { $0 == text } ?? choices.first { $0.folded == folded } ?? text)
    case .integer:
      if let number = Int(digits: text.utf8) { return JSONValue(number) }
      let number = wholeNumber(text) ?? (field.kind == .year ? year(text) : minutes(text))
      return number.map { JSONValue($0) } ?? .string(text)
    case .boolean: return Bool(word: text).map(JSONValue.bool) ?? .string(text)
    case .decimal: return decimal(text).map { .number(JSONNumber($0)) } ?? .string(text)
    case .externalID(let prefix): return .string(externalID(text, prefix: prefix))
    case .choice(let choices):
      let name = spellings[text.headerKey]?.headerKey ?? text.headerKey
      return .string(choices.first { $0.headerKey == name } ?? text)
    case .text, .longText, .url, .textList, .date, .timestamp: return .string(text)
    }
  }

  /// A number of which nothing else is known, as that it is a year or a score. As a decimal, `1,234` could be two numbers, so it is none.
  private static func plainNumber(_ text: String, isWhole: Bool) -> JSONNumber? {
    let digits = withoutThousands(bare(text).filter { !$0.isCurrencySymbol }, isWhole: isWhole)
    if let whole = Int(digits) { return JSONNumber(whole) }
    // Nobody writes a whole number with exactly three decimals, so `35.000` has a thousands separator.
    if isWhole, digits.wholeMatch(of: /[-+]?[1-9][0-9]{0,2}\.[0-9]{3}/) != nil {
      return Int(digits.replacing(".", with: "")).map { JSONNumber($0) }
    }
    guard !digits.contains("/"), digits.wholeMatch(of: /[-+]?[1-9][0-9]{0,2},[0-9]{3}/) == nil else { return nil }
    return decimal(digits).map { JSONNumber($0) }
  }

  /// Reads `7.5`, `7,5` and `7.5/10`.
  static func decimal(_ text: String) -> Double? {
    var digits = bare(text).replacing(",", with: ".")
    if digits.hasSuffix("/10") { digits.removeLast(3) }
    guard digits.utf8.allSatisfy("0123456789.+-e".utf8.contains) else { return nil }
    return Double(digits).flatMap { $0.isFinite ? $0 : nil }
  }

  /// A score brought to ten. One that says that it is out of ten is left alone.
  static func score(_ text: String, outOf scale: Int) -> Double? {
    guard !text.hasSuffix("/10"), let score = decimal(text.hasSuffix("%") ? String(text.dropLast()) : text),
      abs(score) < 1e9
    else { return nil }
    return (score * 1e7 / Double(scale)).rounded() / 1e6
  }

  /// A spreadsheet counts days from the end of 1899. Five digits reach from 1927 to 2173, and cannot be a year.
  static func date(serial text: String) -> String? {
    guard text.utf8.count == 5, let days = Int(digits: text.utf8), days >= 10_000 else { return nil }
    return String(Timestamp.text((days - 25_569) * 86_400).prefix(10))
  }

  /// Takes out the separators of `1,375,000`, `1.375.000` and `1,250.5`. A single one may be a decimal point instead.
  private static func withoutThousands(_ digits: String, isWhole: Bool) -> String {
    guard digits.utf8.count > 4, digits.utf8.contains(where: ",.".utf8.contains) else { return digits }
    if let match = digits.wholeMatch(of: /[-+]?[1-9][0-9]{0,2}((?:,[0-9]{3})+)(\.[0-9]+)?/),
      isWhole || match.1.count > 4 || match.2 != nil
    {
      return digits.replacing(",", with: "")
    }
    if let match = digits.wholeMatch(of: /[-+]?[1-9][0-9]{0,2}((?:\.[0-9]{3})+)(,[0-9]+)?/),
      match.1.count > 4 || match.2 != nil
    {
      return digits.replacing(".", with: "")
    }
    return digits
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
    let text = withoutThousands(bare(text), isWhole: true)
    let groups = text.split(omittingEmptySubsequences: false) { $0 == "," || $0 == "." }
    if groups.count >= 2, groups[0].count == 1, groups[1].count == 3,
      groups.dropFirst(2).joined().allSatisfy({ $0 == "0" })
    {
      return Int(digits: (groups[0] + groups[1]).utf8)
    }
    return decimal(text).flatMap(Int.init(exactly:))
  }

  /// Reads a date, and the first year of `2008–2013` or `(I) (2008– )`.
  private static func year(_ text: String) -> Int? {
    WrittenDate(text)?.year
      ?? bare(text).wholeMatch(of: /(?:\([ivx]+\))?\(?([0-9]{4})(?:[-–—](?:[0-9]{4})?)?\)?/).flatMap { Int($0.1) }
  }

  /// Reads `81 min`, `1h 21m`, `PT1H21M` and `1:21:00`.
  private static func minutes(_ text: String) -> Int? {
    let clock = text.parts(separatedBy: ":").map { $0.utf8.count <= 2 ? Int(digits: $0.utf8) : nil }
    if clock.count == 3, let hours = clock[0], let minutes = clock[1], let seconds = clock[2] {
      return hours * 60 + minutes + (seconds >= 30 ? 1 : 0)
    }
    guard
      let match = bare(text).wholeMatch(
        of:
          /(?:pt)?(?:([0-9]{1,3})(?:h|hours?|hrs?|std\.?))?(?:([0-9]{1,6})(?:m|mn|mins?|minutes?|minuten|minutos|minuti)?\.?)?/
      ),
      match.1 != nil || match.2 != nil
    else { return nil }
    return (match.1.flatMap { Int($0) } ?? 0) * 60 + (match.2.flatMap { Int($0) } ?? 0)
  }

  /// Reads bare digits, and an id inside a web address.
  private static func externalID(_ text: String, prefix: String) -> String {
    if text.utf8.starts(with: prefix.utf8), Int(digits: text.utf8.dropFirst(prefix.utf8.count)) != nil { return text }
    if let id = text.lowercased().parts(separatedBy: "/").first(where: { $0.hasPrefix(prefix) }) { return id }
    // In `1.15E+05` a spreadsheet has lost digits.
    return (text.contains { $0.isLetter } ? nil : wholeNumber(text)).map { "\(prefix)\($0)" } ?? text
  }
}

import MarqueeModel

/// What the text of a cell says, whatever field it is meant for. Each `FieldKind` reads its own values.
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

  /// Splits a text that ends in a year in brackets.
  static func titleAndYear(_ text: String) -> (title: String, year: Int)? {
    let ending = Array(text.utf8.suffix(6))
    guard text.utf8.count > 7, ending[0] == UInt8(ascii: "("), ending[5] == UInt8(ascii: ")"),
      let year = Int(digits: ending[1...4]),
      (1800...2200).contains(year), text.unicodeScalars.dropLast(6).last?.properties.isWhitespace == true
    else { return nil }
    return (String(text.unicodeScalars.dropLast(6)).trimmed, year)
  }

}

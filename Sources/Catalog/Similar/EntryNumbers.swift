import MarqueeJSON
import MarqueeModel

/// Numbers the different entries of one field, so that texts which fold alike have one number. Many films have the same
/// genres, so each spelling is folded once, and each stored list is read once.
struct EntryNumbers {
  private var bySpelling: [String: Int] = [:]
  private var byFoldedText: [String: Int] = [:]

  var count: Int { byFoldedText.count }

  mutating func number(of entry: String) -> Int {
    if let number = bySpelling[entry] { return number }
    let folded = entry.folded
    let number = byFoldedText[folded] ?? count
    byFoldedText[folded] = number
    bySpelling[entry] = number
    return number
  }

  /// The numbers of the entries in each of some stored values, in which a list is JSON.
  mutating func lists(of field: Field, in stored: [Value]) throws -> [[Int]] {
    var known: [String: [Int]] = [:]
    return try stored.map { value in
      guard let text = value.text else { return [] }
      if let list = known[text] { return list }
      let entries = field.isList ? try JSONParser.parse(text).array ?? [] : [.string(text)]
      let list = entries.map { number(of: $0.string ?? "") }
      known[text] = list
      return list
    }
  }
}

/// Counts the typos between one typed text and many others. A typo is a letter that is missing, extra or wrong, or two
/// letters that are swapped.
package struct TypoCounter {
  private let typed: [UInt16]
  /// The last three rows of the table of distances, one after another.
  private var rows: [Int]

  package init(_ text: String) {
    typed = Array(text.utf16)
    rows = Array(repeating: 0, count: 3 * (typed.count + 1))
  }

  /// How many typos a word of that many letters may have.
  static func allowance(forLength length: Int) -> Int { length >= 6 ? 2 : length >= 4 ? 1 : 0 }

  /// The typos if all of the text was meant, and if only its start was. A count over `limit` is given as `limit + 1`.
  package mutating func typos(meaning text: ArraySlice<UInt16>, limit: Int) -> (whole: Int, start: Int) {
    let width = typed.count + 1
    var (older, previous, current) = (0, width, 2 * width)
    for column in 0..<width { rows[previous + column] = column }
    var start = min(typed.count, limit + 1)
    for (row, place) in text.indices.enumerated() {
      let letter = text[place]
      var least = row + 1
      rows[current] = least
      for column in typed.indices {
        var count = min(
          rows[previous + column + 1] + 1, rows[current + column] + 1,
          rows[previous + column] + (typed[column] == letter ? 0 : 1))
        if row > 0, column > 0, typed[column - 1] == letter, typed[column] == text[place - 1] {
          count = min(count, rows[older + column - 1] + 1)
        }
        rows[current + column + 1] = count
        least = min(least, count)
      }
      guard least <= limit else { return (limit + 1, start) }
      start = min(start, rows[current + typed.count])
      (older, previous, current) = (previous, current, older)
    }
    return (min(rows[previous + typed.count], limit + 1), start)
  }
}

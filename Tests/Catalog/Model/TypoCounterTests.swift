import MarqueeModel
import Testing

@Suite struct TypoCounterTests {
  /// The last row of the plain table of distances: the typos for each start of `meant`.
  private func distances(_ typed: [UInt16], _ meant: [UInt16]) -> [Int] {
    var table = (0...typed.count).map { row in (0...meant.count).map { row + $0 } }
    for row in typed.indices {
      for column in meant.indices {
        var least = min(table[row][column + 1], table[row + 1][column]) + 1
        least = min(least, table[row][column] + (typed[row] == meant[column] ? 0 : 1))
        if row > 0, column > 0, typed[row] == meant[column - 1], typed[row - 1] == meant[column] {
          least = min(least, table[row - 1][column - 1] + 1)
        }
        table[row + 1][column + 1] = least
      }
    }
    return table[typed.count]
  }

  @Test func `the counts are those of the plain table, for all short words of three letters`() {
    var words = [""]
    for length in 0..<4 { words += words.filter { $0.count == length }.flatMap { word in "abя".map { word + [$0] } } }
    for typed in words {
      let counter = TypoCounter(typed)
      let wrong = words.filter { meant in
        let wanted = distances(Array(typed.utf16), Array(meant.utf16)).map { min($0, 3) }
        let counts = counter.typos(meaning: ArraySlice(meant.utf16), limit: 2)
        return counts.whole != wanted.last || counts.start != wanted.min()
      }
      #expect(wrong == [], "\(typed)")
    }
  }
}

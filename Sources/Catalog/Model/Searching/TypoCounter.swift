/// Counts the typos between one typed text and many others. A typo is a letter that is missing, extra or wrong, or two
/// letters that are swapped.
///
/// It is Hyyrö's bit-vector form of the table of edit distances. A column of that table is kept as the differences
/// between its neighbouring cells, with one bit for each typed letter. So only the first 64 letters are compared.
package struct TypoCounter {
  private let typed: [UInt16]
  /// For each ASCII letter, the places at which it was typed.
  private var placesOfASCII = [UInt64](repeating: 0, count: 128)

  package init(_ text: String) {
    typed = Array(text.utf16.prefix(UInt64.bitWidth))
    for (place, letter) in typed.enumerated() where letter < 128 { placesOfASCII[Int(letter)] |= 1 << place }
  }

  /// How many typos a word of that many letters may have.
  static func allowance(forLength length: Int) -> Int { length >= 6 ? 2 : length >= 4 ? 1 : 0 }

  /// The typos if all of the text was meant, and if only its start was. A count over `limit` is given as `limit + 1`.
  package func typos(meaning text: ArraySlice<UInt16>, limit: Int) -> (whole: Int, start: Int) {
    guard !typed.isEmpty else { return (min(text.count, limit + 1), 0) }
    let lastPlace = UInt64(typed.count - 1)
    let longest = typed.count + limit
    var rises: UInt64 = .max
    var falls: UInt64 = 0
    var unchanged: UInt64 = 0
    var previousPlaces: UInt64 = 0
    var whole = typed.count
    var start = typed.count
    for letter in text.prefix(longest) {
      let places = places(of: letter)
      let swaps = ((~unchanged & places) << 1) & previousPlaces
      unchanged = (((places & rises) &+ rises) ^ rises) | places | falls | swaps
      let gains = falls | ~(unchanged | rises)
      let losses = unchanged & rises
      whole += Int((gains &>> lastPlace) & 1) - Int((losses &>> lastPlace) & 1)
      start = min(start, whole)
      let shiftedGains = (gains << 1) | 1
      rises = (losses << 1) | ~(unchanged | shiftedGains)
      falls = shiftedGains & unchanged
      previousPlaces = places
    }
    return (text.count > longest ? limit + 1 : min(whole, limit + 1), min(start, limit + 1))
  }

  private func places(of letter: UInt16) -> UInt64 {
    letter < 128 ? placesOfASCII[Int(letter)] : typed.indices.reduce(0) { typed[$1] == letter ? $0 | 1 << $1 : $0 }
  }
}

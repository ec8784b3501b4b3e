/// Takes apart a typed word that lacks several spaces, such as `returnoftheking`.
extension Vocabulary {
  private static let splitLengths = 5...40
  /// The most words in one split, and how many of them may be too short for a vocabulary to know.
  private static let partLimits = (all: 6, short: 2)
  private static let splitLimit = 16

  /// The ways to read a typed word as three or more words. Those with the fewest words come first.
  /// - Parameter isPrefix: Whether the last of the words may be unfinished.
  package func splits(of word: String, isPrefix: Bool) -> [[String]] {
    let typed = Array(word.utf16)
    guard Self.splitLengths.contains(typed.count), !word.allSatisfy(\.isNumber) else { return [] }
    let known = placesOfWords(in: word, isPrefix: isPrefix)
    // For each place, the best splits of the letters before it.
    var splits: [[[Range<Int>]]] = [[[]]]
    for end in 1...typed.count {
      let lastParts = (0..<end).map { $0..<end }.filter { Self.isShort($0) || known.contains($0) }
      let longer = lastParts.flatMap { part in splits[part.lowerBound].map { $0 + [part] } }
      let allowed = longer.filter {
        $0.count <= Self.partLimits.all && $0.count(where: Self.isShort) <= Self.partLimits.short
      }
      splits.append(Array(allowed.sorted { $0.count < $1.count }.prefix(Self.splitLimit)))
    }
    return splits[typed.count].filter { $0.count > 2 }.map { $0.map { String(decoding: typed[$0], as: UTF16.self) } }
  }

  private static func isShort(_ part: Range<Int>) -> Bool { part.count < shortestWord }
}

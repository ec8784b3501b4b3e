/// A name, taken apart at the brackets that end it.
///
///     BracketedName("Seven (a.k.a. Se7en) [Blu-ray]")  // main: "Seven", otherNames: ["Se7en"], hasEdition: true
///     BracketedName("Dune (Part 2)")                   // main: "Dune (Part 2)"
package struct BracketedName {
  private static let bracketLimit = 4
  private static let editionWords = Set(
    """
    blu ray bluray dvd vhs laserdisc digital 4k uhd ultra hd hdr 2d 3d imax 720p 1080p 2160p widescreen fullscreen \
    steelbook director directors collector collectors s cut edition version final extended theatrical special limited \
    deluxe ultimate anniversary criterion collection unrated uncut uncensored remastered restored dubbed subtitled the and
    """.parts(separatedBy: " "))
  private static let partWords: Set = [
    "part", "pt", "vol", "volume", "chapter", "book", "season", "series", "episode", "disc", "no", "teil",
  ]

  /// The name without its editions, years and other names.
  package private(set) var main: String
  package private(set) var otherNames: [String] = []
  /// Whether a bracket names a format or an edition, which does not change what is named.
  package private(set) var hasEdition = false
  /// A year in a bracket, which is no name.
  package private(set) var year: Int?

  package init(_ name: String) {
    main = name
    for _ in 0..<Self.bracketLimit {
      let isRound = main.utf8.last == UInt8(ascii: ")")
      guard isRound || main.utf8.last == UInt8(ascii: "]"), let opening = main.lastIndex(of: isRound ? "(" : "["),
        opening > main.startIndex
      else { return }
      let inner = main[opening...].dropFirst().dropLast().trimmed
      let words = Tokenizer.tokens(in: inner.folded)
      if Self.isEdition(words) {
        hasEdition = true
      } else if words.count == 1, let number = Int(digits: words[0].utf8), IntegerKind.year.range.contains(number) {
        year = number
      } else if isRound, !words.isEmpty, !Self.isPartNumber(words) {
        otherNames.insert(String(inner.trimmingPrefix("a.k.a. ").trimmingPrefix("aka ")), at: 0)
      } else {
        return
      }
      main = main[..<opening].trimmed
    }
  }

  private static func isEdition(_ words: [String]) -> Bool {
    // An ordinal belongs to an edition in `25th Anniversary Edition`, but is none by itself.
    let rest =
      words.count > 1 && words[0].hasSuffix("th") && words[0].utf8.first?.isDigit == true
      ? words.dropFirst() : words[...]
    return !rest.isEmpty && rest.allSatisfy(editionWords.contains)
  }

  private static func isPartNumber(_ words: [String]) -> Bool {
    if words.count == 1 { return Int(digits: words[0].utf8) != nil || Numerals.otherSpelling(of: words[0]) != nil }
    return partWords.contains(words[0]) && Numerals.isNumber(words[1])
  }
}

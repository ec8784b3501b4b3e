/// The words in one resource's names, against which typos are corrected. It may also hold words that are no longer
/// used.
package struct Vocabulary: Sendable {
  private struct Entry {
    /// A bit for each letter that the word has, which rules out most words without comparing them.
    let letterSet: UInt32
    let end: UInt32
    let isCompound: Bool
  }

  /// What a compound starts with when it is added. No word has this character.
  package static let compoundMark: Character = "-"
  static let shortestWord = 3

  /// All the words, one after another.
  private var letters: [UInt16] = []
  private var entries: [Entry] = []

  package init() {}

  /// Numbers have no typos, and neither have the single characters into which Chinese, Japanese and Korean are split.
  package static func takes(_ word: String) -> Bool {
    (shortestWord...30).contains(word.utf16.count) && !word.unicodeScalars.contains(where: \.isCJK)
      && word.unicodeScalars.contains { $0.isASCII ? $0.value > 0x39 : $0.properties.numericType == nil }
  }

  package mutating func add(_ word: String) {
    let isCompound = word.first == Self.compoundMark
    let word = isCompound ? String(word.dropFirst()) : word
    letters += word.utf16
    entries.append(Entry(letterSet: Self.letterSet(of: word), end: UInt32(letters.count), isCompound: isCompound))
  }

  /// The words that a typed one may stand for, the likeliest first. The word itself is among them if it is known.
  /// - Parameters:
  ///   - isPrefix: Whether the typed word may be unfinished.
  ///   - countsMissingLetter: Whether a word that has lost a letter is allowed the typos of its full length.
  func corrections(of word: String, isPrefix: Bool, countsMissingLetter: Bool, limit: Int) -> [Spelling] {
    let length = word.utf16.count
    let usual = TypoCounter.allowance(forLength: length)
    let most = TypoCounter.allowance(forLength: length + (countsMissingLetter ? 1 : 0))
    guard most > 0, Self.takes(word) else { return [] }
    let typedSet = Self.letterSet(of: word)
    let counter = TypoCounter(word)
    var start = 0
    var found: [(typos: Int, untyped: Int, range: Range<Int>, isCompound: Bool)] = []
    for entry in entries {
      let range = start..<Int(entry.end)
      start = range.upperBound
      guard Self.has(typedSet & ~entry.letterSet, atMost: most), range.count >= length - most,
        isPrefix || (range.count <= length + most && Self.has(entry.letterSet & ~typedSet, atMost: most))
      else { continue }
      let typos = counter.typos(meaning: letters[range], limit: most)
      if typos.whole <= (range.count > length ? most : usual) {
        found.append((typos.whole, 0, range, entry.isCompound))
      } else if isPrefix, typos.start > 0, typos.start <= usual {
        found.append((typos.start, range.count, range, entry.isCompound))
      }
    }
    found.sort { ($0.typos, $0.untyped, $0.range.lowerBound) < ($1.typos, $1.untyped, $1.range.lowerBound) }
    // Unfinished words are many, and must not crowd out the whole ones.
    let chosen = found.filter { $0.untyped == 0 }.prefix(limit) + found.filter { $0.untyped > 0 }.prefix(limit / 2)
    return chosen.map {
      Spelling([String(decoding: letters[$0.range], as: UTF16.self)], typos: $0.typos, isCompound: $0.isCompound)
    }
  }

  /// The places in a typed word at which known words stand.
  /// - Parameter isPrefix: Whether the start of a known word counts too, if the typed word ends with it.
  func placesOfWords(in word: String, isPrefix: Bool) -> Set<Range<Int>> {
    let typed = Array(word.utf16)
    let typedSet = Self.letterSet(of: word)
    var places: Set<Range<Int>> = []
    var start = 0
    for entry in entries {
      let range = start..<Int(entry.end)
      start = range.upperBound
      let opening = letters[range.prefix(Self.shortestWord)]
      guard !entry.isCompound, opening.allSatisfy({ typedSet & 1 << ($0 % 32) != 0 }) else { continue }
      for place in typed.indices.dropLast(Self.shortestWord - 1) where typed[place] == opening.first {
        let part = typed[place...].prefix(range.count)
        if isPrefix || part.count == range.count, letters[range].starts(with: part) { places.insert(part.indices) }
      }
    }
    return places
  }

  /// Whether a set has at most one letter, or at most two. This is faster than counting them.
  private static func has(_ letters: UInt32, atMost count: Int) -> Bool {
    let withoutFirst = letters & (letters &- 1)
    return (count == 1 ? withoutFirst : withoutFirst & (withoutFirst &- 1)) == 0
  }

  private static func letterSet(of word: String) -> UInt32 { word.utf16.reduce(0) { $0 | 1 << ($1 % 32) } }
}

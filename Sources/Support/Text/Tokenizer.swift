/// Splits folded text into the tokens that search stores and looks for.
///
/// A word is a run of letters, digits and marks. It is one token, except that each Chinese, Japanese or Korean
/// character is a token of its own, so that a phrase of them finds any substring.
package enum Tokenizer {
  /// Stands between two such characters that the text separates, so that they do not match as a substring.
  package static let gap = "·"

  /// Each word's tokens.
  package static func words(in folded: String) -> [[String]] {
    var words: [[String]] = []
    scan(folded) { bytes, startsWord, _ in
      let token = String(decoding: bytes, as: UTF8.self)
      if startsWord { words.append([token]) } else { words[words.count - 1].append(token) }
    }
    return words
  }

  /// All the tokens in order, gaps included.
  package static func tokens(in folded: String) -> [String] {
    var tokens: [String] = []
    forEachToken(in: folded) { tokens.append(String(decoding: $0, as: UTF8.self)) }
    return tokens
  }

  /// The same as bytes, which are valid only during the visit.
  package static func forEachToken(in folded: String, _ visit: (UnsafeBufferPointer<UInt8>) -> Void) {
    var followsCJK = false
    var gap = gap
    scan(folded) { bytes, startsWord, isCJK in
      if startsWord, isCJK, followsCJK { gap.withUTF8(visit) }
      followsCJK = isCJK
      visit(bytes)
    }
  }

  private static func scan(
    _ text: String, emit: (UnsafeBufferPointer<UInt8>, _ startsWord: Bool, _ isCJK: Bool) -> Void
  ) {
    var copy = text
    copy.withUTF8 { bytes in
      var start = 0
      var offset = 0
      var startsWord = true
      func endToken(isCJK: Bool = false) {
        guard offset > start else { return }
        emit(UnsafeBufferPointer(rebasing: bytes[start..<offset]), startsWord, isCJK)
        start = offset
        startsWord = false
      }
      for scalar in text.unicodeScalars {
        let isWordPart = scalar.isWordPart
        if !isWordPart || scalar.isCJK { endToken() }
        offset += UTF8.width(scalar)
        if !isWordPart {
          start = offset
          startsWord = true
        } else if scalar.isCJK {
          endToken(isCJK: true)
        }
      }
      endToken()
    }
  }
}

extension Unicode.Scalar {
  @inlinable @inline(__always)
  package var isWordPart: Bool {
    isASCII ? (0x61...0x7A).contains(value | 0x20) || (0x30...0x39).contains(value) : isWordPartBeyondASCII
  }

  @usableFromInline
  var isWordPartBeyondASCII: Bool {
    // Variation selectors are marks, but they choose a glyph and spell nothing.
    properties.isAlphabetic || properties.numericType != nil || (isMark && !properties.isVariationSelector)
  }

  @inlinable
  package var isCJK: Bool {
    switch value {
    case ..<0x1100: false
    case 0x1100...0x11FF, 0x2E80...0x9FFF, 0xA960...0xA97F, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0x1B000...0x1B16F,
      0x20000...0x323AF:
      true
    default: false
    }
  }
}

extension String {
  /// The folded text. Folding makes `Alien³` one word, `alien3`, so such a text also has the form `alien 3`.
  package var searchedForms: [String] {
    func standsApart(_ scalar: Unicode.Scalar) -> Bool {
      scalar.value >= 0xB2 && scalar.properties.generalCategory == .otherNumber
    }
    guard utf8.contains(where: { $0 >= 0x80 }), unicodeScalars.contains(where: standsApart) else { return [folded] }
    var spaced = UnicodeScalarView()
    var wasApart = false
    for scalar in unicodeScalars {
      if standsApart(scalar) != wasApart { spaced.append(" ") }
      spaced.append(scalar)
      wasApart = standsApart(scalar)
    }
    return [folded, String(spaced).folded]
  }
}

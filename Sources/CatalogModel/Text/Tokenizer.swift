/// Splits folded text into the tokens that search stores and looks for.
///
/// A word is a run of letters, digits and marks. It is one token, except that each Chinese, Japanese or Korean
/// character is a token of its own, so that a phrase of them finds any substring.
package enum Tokenizer {
  /// Stands between two such characters that the text separates, so that they do not match as a substring.
  static let gap = "·"

  /// Each word's tokens.
  static func words(in folded: String) -> [[String]] {
    var words: [[String]] = []
    scan(folded) { token, startsWord in
      if startsWord { words.append([token]) } else { words[words.count - 1].append(token) }
    }
    return words
  }

  /// All the tokens in order, gaps included.
  package static func tokens(in folded: String) -> [String] {
    var tokens: [String] = []
    var followsCJK = false
    scan(folded) { token, startsWord in
      let isCJK = token.unicodeScalars.first?.isCJK == true
      if startsWord, isCJK, followsCJK { tokens.append(gap) }
      followsCJK = isCJK
      tokens.append(token)
    }
    return tokens
  }

  private static func scan(_ text: String, emit: (_ token: String, _ startsWord: Bool) -> Void) {
    let bytes = Array(text.utf8)
    var start = 0
    var offset = 0
    var startsWord = true
    func endToken() {
      guard offset > start else { return }
      emit(String(decoding: bytes[start..<offset], as: UTF8.self), startsWord)
      startsWord = false
      start = offset
    }
    for scalar in text.unicodeScalars {
      let isWordPart = scalar.isWordPart
      if !isWordPart || scalar.isCJK { endToken() }
      offset += UTF8.width(scalar)
      if !isWordPart { (start, startsWord) = (offset, true) } else if scalar.isCJK { endToken() }
    }
    endToken()
  }
}

extension Unicode.Scalar {
  var isWordPart: Bool {
    if isASCII { return (0x61...0x7A).contains(value | 0x20) || (0x30...0x39).contains(value) }
    // Variation selectors are marks, but they choose a glyph and spell nothing.
    return properties.isAlphabetic || properties.numericType != nil || (isMark && !properties.isVariationSelector)
  }

  fileprivate var isCJK: Bool {
    switch value {
    case ..<0x1100: false
    case 0x1100...0x11FF, 0x2E80...0x9FFF, 0xA960...0xA97F, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0x1B000...0x1B16F,
      0x20000...0x323AF:
      true
    default: false
    }
  }
}

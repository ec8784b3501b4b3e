import MarqueeModel

extension String {
  /// A header as it is matched: whatever its case, spacing and punctuation. A text of over 200 characters is slow to
  /// fold, and matches only itself.
  var headerKey: String { isTooLongToFold ? self : folded.filter { $0.isLetter || $0.isNumber } }

  private var isTooLongToFold: Bool { !unicodeScalars.dropFirst(200).isEmpty }

  /// A header's words in folded form. A capital after a small letter, or a number, starts a word.
  var headerWords: [String] {
    var spaced: String = ""
    var previous: Character = " "
    for character in String(unicodeScalars.prefix(200)) {
      if (character.isUppercase && previous.isLowercase) || character.isNumber != previous.isNumber {
        spaced.append(" ")
      }
      spaced.append(character)
      previous = character
    }
    return Tokenizer.tokens(in: spaced.folded)
  }
}

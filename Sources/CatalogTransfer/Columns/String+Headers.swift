import CatalogModel

extension String {
  /// A header as it is matched: whatever its case, spacing and punctuation.
  var headerKey: String { String(unicodeScalars.prefix(200)).folded.filter { $0.isLetter || $0.isNumber } }

  /// A header's words in folded form. A capital after a small letter, or a number, starts a word.
  var headerWords: [String] {
    var (spaced, previous): (String, Character) = ("", " ")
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

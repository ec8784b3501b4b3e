/// Gives loose forms the same key if they differ only as two lists of one film do: `Vol.` and `Volume`, `12` and
/// `Twelve`, `Neighbor` and `Neighbour`.
///
/// It works on letters and not on words, because a loose form has no spaces. So `Tour` and `Tor` get one key too, and a
/// near title is never enough by itself.
package enum NearForm {
  private static let spellings: [(long: [UInt8], short: [UInt8])] = [
    ("volume", "vol"), ("part", "pt"), ("doctor", "dr"), ("mister", "mr"), ("saint", "st"), ("versus", "vs"),
    ("brothers", "bros"), ("and", ""), ("our", "or"), ("tre", "ter"), ("ise", "ize"), ("grey", "gray"),
  ].map { (Array($0.utf8), Array($1.utf8)) }

  /// The same, by their first letters.
  private static let spellingsByLetter = (0...UInt8.max).map { letter in spellings.filter { $0.long[0] == letter } }

  package static func key(of looseText: String) -> Int {
    let letters = withNumbersInWords(Array(looseText.utf8))
    var near: [UInt8] = []
    near.reserveCapacity(letters.count)
    var place = 0
    let spellingsByLetter = spellingsByLetter
    while place < letters.count {
      var length = 0
      for spelling in spellingsByLetter[Int(letters[place])]
      where length == 0 && letters[place...].starts(with: spelling.long) {
        near += spelling.short
        length = spelling.long.count
      }
      if length == 0 { near.append(letters[place]) }
      place += max(length, 1)
    }
    return Int(Checksum.of(near) >> 1)
  }

  private static func withNumbersInWords(_ text: [UInt8]) -> [UInt8] {
    guard text.contains(where: \.isDigit) else { return text }
    var letters: [UInt8] = []
    var rest = text[...]
    while !rest.isEmpty {
      letters += rest.prefix { !$0.isDigit }
      let digits = rest.drop { !$0.isDigit }.prefix(while: \.isDigit)
      letters += Int(digits: digits).flatMap(Numerals.word).map { Array($0.utf8)[...] } ?? digits
      rest = rest[digits.endIndex...]
    }
    return letters
  }
}

extension UInt8 {
  var isDigit: Bool { (0x30...0x39).contains(self) }
}

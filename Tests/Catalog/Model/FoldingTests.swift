import Testing

@testable import MarqueeModel

@Suite struct FoldingTests {
  @Test func `folding a text in runs gives what folding it whole gives`() {
    var random = SeededRandom(seed: 1)
    let pieces = [
      " ", " ", "  ", "\t", "A", "e", "The Long Word", "É", "\u{301}", "´", "\u{A0}", "ΟΣ", "ß", "й", "ｶﾞ", "\u{3099}",
      "한", "ᄒ", "ᅡ", "½",
    ]
    for _ in 0..<3000 {
      let text = (0...random.integer(0...14)).map { _ in random.pick(pieces) }.joined()
      #expect(Array(text.folded.utf8) == Array(text.foldingUnicode.utf8), "\(text.debugDescription)")
    }
  }
}

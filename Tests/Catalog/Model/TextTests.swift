import MarqueeModel
import Testing

@Suite struct TextTests {
  @Test(arguments: [
    ("Amélie", "amelie"), ("Ame\u{301}lie", "amelie"), ("БРАТ", "брат"), ("Йошкар", "йошкар"), ("が", "が"), ("ｶﾞ", "ガ"),
    ("Straße", "strasse"),
    ("ÆŒØŁĐı", "aeoeoldi"), ("İstanbul", "istanbul"), ("ΟΔΥΣΣΈΑΣ", "οδυσσεασ"), ("Οδυσσέας", "οδυσσεασ"),
    ("ﬁn ８½", "fin 81⁄2"),
    ("It’s “so”", "it's \"so\""), ("a \t\r\n\u{A0}b", "a b"), ("기생충", "기생충"), ("Nguyễn", "nguyen"),
  ])
  func `text folds to one form`(text: String, folded: String) { #expect(Array(text.folded.utf8) == Array(folded.utf8)) }

  @Test func `tokens are words, and single Chinese, Japanese and Korean characters`() {
    #expect(Tokenizer.tokens(in: "wall·e 2, 千と 尋x брат") == ["wall", "e", "2", "千", "と", "·", "尋", "x", "брат"])
  }

  @Test func `a time is written and read back the same`() {
    #expect(Timestamp.text(1_709_251_199) == "2024-02-29T23:59:59Z")
    #expect(Timestamp.seconds("2024-03-01T01:59:59.5+02:00") == 1_709_251_199)
    var random = SeededRandom(seed: 2)
    for seconds in (0..<500).map({ _ in random.integer(0...8_000_000_000) }) {
      #expect(Timestamp.seconds(Timestamp.text(seconds)) == seconds)
    }
  }

  /// Search documents hold these, so a change would need a migration.
  @Test func `the checksum is the same in every release`() {
    #expect(Checksum.of(Array("toy story".utf8)) == 14_300_213_627_334_706_996)
  }
}

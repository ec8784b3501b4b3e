import MarqueeModel
import Testing

@Suite struct ForgivingFormTests {
  @Test(arguments: [
    "ёж": "еж", "かもめゝ": "カモメヽ", "أَمَل": "امل", "سمـاء": "سما", "愛情": "爱情", "된": "ㄷㅗㅣㄴ", "닭": "ㄷㅏㄹㄱ", "ㅄ": "ㅂㅅ",
    "ㅀ": "ㄹㅎ", "ㄳ": "ㄱㅅ", "ㅘ": "ㅗㅏ", "힣": "ㅎㅣㅎ",
  ])
  func `each script has one form`(text: String, form: String) { #expect(ForgivingForm.of(text.folded) == form) }

  @Test(arguments: ["й", "ґ", "ガ", "ทะเล", "mill"])
  func `other letters stay as they are`(text: String) { #expect(ForgivingForm.of(text) == text) }

  @Test func `a character's form does not depend on its neighbours`() {
    #expect(ForgivingForm.of("著名") == ForgivingForm.of("著") + ForgivingForm.of("名"))
  }

  @Test func `each Thai character is a token`() { #expect(ForgivingForm.tokens(of: "ภาค22") == ["ภ", "า", "ค", "22"]) }

  /// The index holds these forms. If a new toolchain's ICU changes them, a migration must index the names again.
  @Test func `the forms are those that stored catalogs have`() {
    let text = String(String.UnicodeScalarView((0x400...0xD7A3).compactMap(Unicode.Scalar.init)))
    #expect(Checksum.of(Array(ForgivingForm.of(text).utf8)) == 1_604_211_450_903_974_394)
  }
}

import MarqueeJSON
import Testing

/// The writer copies texts and keys several bytes at a time, so each length and position is a case of its own.
@Suite struct WriterBlockTests {
  @Test(arguments: [("\"", #"\""#), ("\\", #"\\"#), ("\n", #"\n"#), ("\u{1}", #"\u0001"#), ("é", "é")])
  func `a character is written correctly wherever it stands in a text`(character: String, written: String) {
    for before in 0...20 {
      for after in 0...20 {
        let (start, end) = ("abcdefghijklmnopqrst".prefix(before), "ABCDEFGHIJKLMNOPQRST".prefix(after))
        var json = JSONWriter(capacity: 1)
        json.string(start + character + end)
        let text = json.text
        #expect(text == "\"\(start)\(written)\(end)\"")
      }
    }
  }

  @Test func `keys of every length are written whole`() {
    var (keys, expected) = (EncodedKeys(), JSONObject())
    var json = JSONWriter(capacity: 1)
    json.beginObject()
    for length in 0...50 {
      let name = String((0..<length).map { Character(String($0 % 10)) })
      json.key(keys.add(name), from: keys)
      json.integer(length)
      expected[name] = JSONValue(length)
    }
    json.endObject()
    let text = json.text
    #expect(text == JSONValue.object(expected).text)
  }
}

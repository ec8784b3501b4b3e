import MarqueeBudgets
import MarqueeJSON
import Testing

@Suite struct JSONTests {
  @Test(arguments: [
    "", " ", "{", "[1,]", "{\"a\":1,}", "{'a':1}", "01", "+1", "1.", ".5", "1e", "NaN", "Infinity", "tru", "\"a",
    "\"\t\"", "\"\\x\"",
    "\"\\ud800\"", "\"\\udc00\\ud800\"", "[1] 2", "{\"a\":1,\"a\":2}", "{\"a\":1,\"\\u0061\":2}", "// c\n1",
    String(repeating: "[", count: 65) + String(repeating: "]", count: 65),
  ])
  func `malformed text is refused`(text: String) {
    #expect(throws: JSONSyntaxError.self) { try JSONParser.parse(text) }
  }

  @Test func `bytes that are not UTF-8 are refused`() {
    #expect(throws: JSONSyntaxError.self) { try JSONParser.parse([0x22, 0xC3, 0x28, 0x22]) }
  }

  @Test func `an error gives its line and column`() {
    let error = #expect(throws: JSONSyntaxError.self) { try JSONParser.parse("{\n  \"é\": nope\n}") }
    #expect(error?.description == "expected a value at line 2, column 8")
  }

  @Test func `a number too large for the machine is still JSON`() throws {
    #expect(try JSONParser.parse("[99999999999999999999, 1e999, 7.0]").array?.map(\.integer) == [nil, nil, 7])
  }

  @Test func `any text survives writing and reading`() throws {
    var random = SeededRandom(seed: 1)
    let pieces = [
      "a", "\"", "\\", "\n", "\r\n", "\u{0}", "\u{1F}", "\u{7F}", "é", "e\u{301}", "😀", "long plain run of text",
    ]
    for _ in 0..<500 {
      let text = (0..<random.integer(0...12)).map { _ in random.pick(pieces) }.joined()
      let value: JSONValue = ["k": [.string(text), JSONValue(Int.min)]]
      #expect(try JSONParser.parse(value.bytes).bytes == value.bytes)
      #expect(
        try JSONParser.parse(JSONWriter.indenting(Bytes(value.bytes)).array).at("k.0").string.map { Array($0.utf8) }
          == Array(text.utf8))
    }
  }

  @Test(.enabled(if: Environment.hasData, "the public data is absent"))
  func `every valid file of JSONTestSuite is accepted, except those that repeat a key`() throws {
    let names = try Environment.dataFiles(in: "jsontestsuite").filter { $0.hasSuffix(".json") }
    let refused = try names.filter { name in
      let bytes = try Environment.data("jsontestsuite/\(name)")
      return (try? JSONParser.parse(bytes)) == nil
    }
    #expect(names.count > 90)
    #expect(refused == ["y_object_duplicated_key.json", "y_object_duplicated_key_and_value.json"])
  }
}

import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer
import Testing

/// An import holds rows back and stores them together. That must not show in the result.
@Suite struct ImportBatchTests {
  private static func file(with random: inout SeededRandom) -> String {
    func maybe(_ choices: [JSONValue]) -> JSONValue { random.chance(50) ? random.pick(choices) : .null }
    func person() -> JSONValue {
      [
        "name": random.pick(["Ann", "ann", "Bob", "Cy\\\t\"", "Annie"]), "tmdbId": maybe([1, 2, .null, .null, .null]),
        "aliases": maybe([["Annie"], .null, .null]), "link": ["billing": maybe([1, 9, .null, .null])],
      ]
    }
    let rows = (0..<60).map { _ -> JSONValue in
      [
        "title": random.pick(["Mill", "The Mill", "Well", "Gate", "Élan"]),
        "year": random.pick((1990...2003).map { JSONValue($0) }), "imdb": maybe(["tt1", "tt2", .null, .null, .null]),
        "director": maybe(["Cy", "Bob", .null]), "writer": maybe(["Cy", "Di"]), "genres": maybe(["A", "B|A"]),
        "studio": maybe(["Wheel", "Stone|Wheel"]), "collections": maybe(["Mills", "Wells|Mills"]),
        "poster": maybe(["https://a.test/1", "https://a.test/2"]), "backdropUrl": maybe(["https://a.test/3"]),
        "cast": maybe([[person()]]), "character": maybe(["Miller", "Miller", "Guard"]),
      ]
    }
    return rows.map(\.text).joined(separator: "\n")
  }

  @Test(arguments: 1...(Environment.number("WRITE_SEEDS") ?? 4))
  func `the size of a batch changes neither the catalog nor the report`(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let files = [false, false, true].map { (text: Self.file(with: &random), overwrites: $0) }
    let results = try [1, 7, 1000].map { size in
      let catalog = try TestCatalog()
      let reports = try files.map { text, overwrites in
        var options = try ImportOptions(for: catalog.store.schema) { _ in "" }
        (options.batchSize, options.overwrites) = (size, overwrites)
        let file = try Import(.file(ImportFile(bytes: Array(text.utf8))), options: options)
        return try catalog.store.writeAndWait(.alone, as: WriteContext(by: .owner, request: "a test", intent: .import))
        {
          try file.run(in: $0).json
        }
      }
      #expect(try catalog.faults == [])
      #expect(catalog.count("films") ?? 0 > 20)
      let lines = try catalog.get("/v1/export").text.split(separator: "\n").map { try JSONParser.parse(String($0)) }
      return reports + lines.map { $0.without(["createdAt", "updatedAt"]) }
    }
    #expect(results[1] == results[0])
    #expect(results[2] == results[0])
  }
}

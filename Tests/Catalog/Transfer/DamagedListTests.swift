import MarqueeJSON
import Testing

/// Works are made up, and written into several lists with the damage that real lists have. Each row carries its work's
/// number as a keyword, so a record with two keywords is a wrong join.
@Suite struct DamagedListTests {
  private struct Work {
    let number: Int
    let title: Int
    let year: Int
    let isSeries: Bool
    let cast: [String]
    let director: String
  }

  private static let spellings: [@Sendable (Int) -> String] = [
    { "The Mill \($0): Volume 2" }, { "The Mill \($0): Volume 2" }, { "MILL \($0) - VOLUME II" },
    { "Mill \($0), The: Volume 2" },
    { "The Mill \($0): Vol. 2" }, { "The Mill \($0): Volume 2 (Blu-ray)" },
  ]

  /// Namesakes are often of one year or a year apart. A series may have its film's cast.
  private func works(using random: inout SeededRandom) -> [Work] {
    var works: [Work] = []
    for number in 1...60 {
      let title = random.integer(1...25)
      let isSeries = random.chance(20)
      let film = works.first { $0.title == title && !$0.isSeries }
      let sharesCast = isSeries && !works.contains { $0.title == title && $0.isSeries }
      let cast = (sharesCast ? film?.cast : nil) ?? ["Ann", "Bob", "Cy"].map { "\($0) Actor\(number)" }
      works.append(
        Work(
          number: number, title: title, year: random.integer(1990...1995), isSeries: isSeries, cast: cast,
          director: "Director\(number)"))
    }
    return works
  }

  private func list(of works: [Work], using random: inout SeededRandom) -> String {
    let hasDirectors = random.chance(50)
    let rows = works.filter { _ in random.chance(60) }.shuffled(using: &random).map { work in
      let year = random.chance(20) ? "" : String(work.year + (random.chance(20) ? random.pick([-1, 1]) : 0))
      let cast = work.cast.shuffled(using: &random).prefix(random.integer(2...3)).map { name in
        random.chance(10) ? name.split(separator: " ").reversed().joined(separator: " ") : name
      }
      let cells = [
        random.pick(Self.spellings)(work.title), year, work.isSeries ? "series" : "film", cast.joined(separator: "|"),
        hasDirectors ? work.director : "", random.chance(20) ? "tt\(work.number)" : "", "w\(work.number)",
      ]
      return cells.map { "\"\($0)\"" }.joined(separator: ",") + "\n"
    }
    return "title,year,titleType,cast,director,imdbId,keywords\n" + rows.joined()
  }

  @Test(arguments: 1...6)
  func `no two works are joined, and a second import creates nothing`(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let works = works(using: &random)
    let lists = (1...4).map { _ in list(of: works, using: &random) }
    let catalog = try TestCatalog()
    let reports = lists.shuffled(using: &random).map { catalog.upload($0, "strict=true") }
    #expect(reports.map(\.status) == [200, 200, 200, 200])
    #expect(catalog.values("keywords").filter { $0.array?.count != 1 } == [])
    // Most of the rows that repeat a work are joined, so the test cannot be passed by joining nothing.
    let rowCount = reports.reduce(0) { $0 + ($1["rows"].integer ?? 0) }
    let joinedCount = reports.reduce(0) { $0 + ($1["joined"].integer ?? 0) }
    #expect(joinedCount * 2 > rowCount - Set(catalog.values("keywords").map(\.text)).count)

    #expect(lists.shuffled(using: &random).map { catalog.upload($0)["created.films"] } == [0, 0, 0, 0])
    catalog.send("POST", "/v1/films/duplicates/merge")
    #expect(catalog.values("keywords").filter { $0.array?.count != 1 } == [])
    #expect(lists.map { catalog.upload($0)["created.films"] } == [0, 0, 0, 0])
  }
}

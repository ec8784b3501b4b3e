import MarqueeSQL
import Testing

@Suite struct PageByIDTests {
  /// Every film has the characters 1 to 3, whose links crowd out all others at the start of the list, and one of its own.
  @Test(arguments: [10, 100], ["id", "-id"])
  func `a list across many links is whole, however often its records repeat`(filmCount: Int, sort: String) throws {
    let catalog = try TestCatalog()
    let rows = (1...filmCount).flatMap { film in
      ["A", "B", "C", "Own \(film)"].map { "Film \(film),Laika,\($0),Voice\n" }
    }
    catalog.upload("title,studio,character,voiceActor\n" + rows.joined())
    let ids = sort == "id" ? Array(1...filmCount + 3) : (1...filmCount + 3).reversed()
    let target = "/v1/characters?films.studioId=1&sort=\(sort)&limit=4"
    #expect(catalog.walkIDs(target) == ids)
    #expect(catalog.get("\(target)&offset=5").ids == Array(ids[5..<9]))
    #expect(catalog.get("\(target)&total=true")["total"].integer == ids.count)
  }

  @Test(arguments: 1...20)
  func `the database picks the lowest different numbers`(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let numbers = (0..<random.integer(0...60)).map { _ in random.integer(-20...20) }
    let count = random.integer(1...30)
    let rows = (["SELECT 0 AS n WHERE 1 = 0"] + numbers.map { "SELECT \($0)" }).joined(separator: " UNION ALL ")
    let database = try TestCatalog.newDatabase()
    _ = try database.migrate { _ in }
    let connection = try database.connect(as: .reader)
    let query = connection.dialect.selecting(lowest: count, of: "n", from: "(\(raw: rows)) given")
    #expect(try connection.rows(query) { try $0.integer(at: 0) } == Array(Set(numbers).sorted().prefix(count)))
  }
}

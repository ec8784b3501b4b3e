import Testing

@testable import MarqueeSQL

@Suite struct TableUseTests {
  private func names(_ kind: TableUse.Kind, in statement: String) -> Set<String> {
    let use = TableUse(kind)
    use.note(statement)
    return use.names
  }

  @Test func `a read uses every table that it names, however it joins them`() {
    let query = "WITH set0 AS (SELECT a.ratings FROM lists a, own_2 b) SELECT 1 FROM films a LEFT JOIN studios"
    #expect(names(.reading, in: query) == ["set0", "lists", "own_2", "films", "studios", "a", "b"])
  }

  @Test(arguments: [
    ("INSERT INTO ratings (film_id) SELECT id FROM films", ["ratings"]),
    ("INSERT OR REPLACE INTO film_search (rowid) VALUES (?)", ["film_search"]),
    ("WITH gone AS (SELECT id FROM films) DELETE FROM lists WHERE id IN gone", ["lists"]),
    ("UPDATE films SET title = ?; DELETE FROM people", ["films", "people"]),
    ("DECLARE rows1 NO SCROLL CURSOR FOR SELECT id FROM films", []),
  ])
  func `a write uses only the tables that it changes`(statement: String, tables: [String]) {
    #expect(names(.writing, in: statement) == Set(tables))
  }
}

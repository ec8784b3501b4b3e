import Testing

@Suite(.enabled(if: Engine.available.contains(.postgres), "needs PostgreSQL"))
struct ReleaseDryRunTests {
  @Test(arguments: [["import", "-"], ["schema", "-"], ["undo", "1"]])
  func `a dry run does not upgrade a database that replicas may be using`(command: [String]) throws {
    let database = try ScratchDatabase()
    try database.load(dump: Release(name: "2d46904")["postgres.sql"])
    let before = try database.dump()
    let input = command[0] == "import" ? "title\nUp\n" : #"{"resources": {}}"#
    let program = try Program(
      [Environment.binary] + command + ["--dry-run", "--db", database.url], input: Array(input.utf8))
    #expect(program.status == 1)
    #expect(program.log.contains("run 'marquee migrate' first"))
    #expect(try database.dump() == before)
  }
}

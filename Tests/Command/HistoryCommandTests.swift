import MarqueeJSON
import Testing

@Suite struct HistoryCommandTests {
  @Test func `an import can be listed, undone and redone`() throws {
    let folder = TemporaryFolder()
    let database = ["MARQUEE_DB": folder["c.db"]]
    try Program.marquee("import", folder.write("films.csv", "title\nUp\nCars\n".utf8), environment: database)
    #expect(try Program.marquee("history", environment: database).output.contains("films.csv\n    Created 2 films."))
    #expect(try Program.marquee("undo", "1", "--dry-run", environment: database).output.contains("Dry run"))
    #expect(
      try Program.marquee("undo", "1", environment: database).output.hasPrefix("Undid changeset 1: deleted 2 films."))
    let again = try Program.marquee("undo", "1", environment: database)
    #expect(again.status == 1 && again.log.contains("undone already"))
    try Program.marquee("undo", "2", environment: database)
    #expect(try Program.marquee("export", environment: database).output.contains(#""films":2"#))
    let history = try JSONParser.parse(
      try Program.marquee("history", "--resource", "films", "--id", "2", "--json", environment: database).output)
    #expect(history.ids == [3, 2, 1])
  }
}

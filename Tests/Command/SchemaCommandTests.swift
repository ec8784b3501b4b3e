import Foundation
import MarqueeJSON
import Testing

@Suite struct SchemaCommandTests {
  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }
  var file: String { folder.write("schema.json", JSONValue.object(["resources": TestCatalog.shelfSchema]).bytes) }

  @Test func `a schema can be rehearsed, applied, printed and applied again`() throws {
    #expect(
      try Program.marquee("schema", "--db", database, "--dry-run", file).output.contains("add  /resources/copies\n"))
    #expect(!folder.names.contains("c.db"))
    #expect(try Program.marquee("schema", "--db", database, file).output.hasSuffix("now at version 2.\n"))
    let printed = try Program.marquee("schema", "--db", database).output
    #expect(try JSONParser.parse(printed)["resources"] == TestCatalog.shelfSchema)
    #expect(try Program.marquee("schema", "--db", database, "-", input: Array(printed.utf8)).output.contains("already"))
  }

  @Test func `the other commands know the catalog's own parts`() throws {
    try Program.marquee("schema", "--db", database, file)
    let rows = folder.write("a.csv", "Title,Place,Copies\nUp,A1,B1|B2\n".utf8)
    #expect(
      try Program.marquee("import", "--db", database, "--map", "Place:shelf", rows).output.contains("1 film, 2 copies"))
    let export = folder.write("export.jsonl", try Program.marquee("export", "--db", database).output.utf8)
    let more = folder.write("b.csv", "Title,Shelf\nCars,B2\n".utf8)
    #expect(
      try Program.marquee("import", "--db", folder["new.db"], "--dry-run", export, more).output.contains(
        "Shelf → shelf"))
    try Program.marquee("backup", "--db", database, folder["backup.db"])

    let empty = folder.write("empty.json", #"{"resources": {}}"#.utf8)
    let refusal = try Program.marquee("schema", "--db", database, empty)
    #expect(refusal.status == 1 && refusal.log.contains("/resources/copies: ") && refusal.log.contains("--discard"))
    #expect(try Program.marquee("schema", "--db", database, "--discard", empty).status == 0)
    #expect(try Program.marquee("restore", "--db", database, folder["backup.db"]).status == 0)
    #expect(
      try Program.marquee("export", "--db", database).output
        == String(decoding: folder.read("export.jsonl"), as: UTF8.self))
  }

  @Test func `the metrics count an own route for as long as it exists`() throws {
    let server = try ServerProgram("--db", ":memory:")
    server.declare(TestCatalog.shelfSchema)
    #expect(server.get("/v1/copies").status == 200 && server.get("/").text.contains("/v1/films/{id}/copies"))
    #expect(server.get("/metrics").text.contains(#"route="/v1/copies",status="200"} 1"#))
    server.declare(["copies": .null])
    let metrics = server.get("/metrics").text
    #expect(!metrics.contains("/v1/copies") && metrics.contains(#"route="/v1/schema",status="200"} 2"#))
    server.program.stop()
  }
}

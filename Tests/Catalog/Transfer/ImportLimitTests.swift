import MarqueeArchives
import MarqueeBudgets
import MarqueeJSON
import MarqueeTransfer
import Testing

@Suite struct ImportLimitTests {
  private static let limit = 1 << 20

  private static func nested(_ name: String, _ bytes: [UInt8], count: Int = 1) -> [UInt8] {
    Zip.archive((0..<count).map { ("\($0)\(name)", bytes) }, isCompressed: true)
  }

  private static let oversized: [String: @Sendable () -> [UInt8]] = [
    "uses of a shared text": { SwellingFiles.workbook(textSize: 10_000, uses: 200) },
    "uses in several workbooks": { nested(".xlsx", SwellingFiles.workbook(textSize: 10_000, uses: 30), count: 4) },
    "workbooks in nested archives": { nested(".zip", SwellingFiles.workbooks(count: 3, textBytes: 200_000), count: 2) },
  ]

  @Test(arguments: oversized.keys.sorted())
  func `everything that an import unpacks counts against one limit`(name: String) throws {
    let catalog = try TestCatalog { $0.importLimit = Self.limit }
    let file = try #require(Self.oversized[name])
    let answer = catalog.upload(bytes: file())
    #expect(answer.status == 413)
    #expect(answer.detail.contains("--max-import"))
  }

  @Test func `a workbook within the limit is not counted again when keep reads it a second time`() throws {
    let catalog = try TestCatalog { $0.importLimit = Self.limit }
    let book = SwellingFiles.workbook(textSize: 10_000, uses: 60)
    #expect(catalog.upload(bytes: book, "keep=true&into=studios&map=title:name")["rows"] == 60)
  }

  @Test func `each workbook of an archive has its own shared texts`() throws {
    let catalog = try TestCatalog()
    let books = [3, 5].map { ("\($0).xlsx", SwellingFiles.workbook(textSize: $0, textCount: 2, uses: 1)) }
    let conflict = catalog.upload(bytes: Zip.archive(books))["conflictDetails.0"]
    #expect([conflict["stored"], conflict["given"]] == ["aaa", "aaaaa"])
  }

  private static let refusals: [String: @Sendable () -> [UInt8]] = [
    "a text of over 256 KiB": { SwellingFiles.workbook(textSize: 300_000, uses: 1) },
    "a name of over 1000 bytes": { SwellingFiles.kodiLibrary(films: 2, nameSize: 2000) },
    "over 10000 different names": {
      Array("<movie><title>Mill</title><actor>\((0...10_000).map { "<n\($0)/>" }.joined())</actor></movie>".utf8)
    },
    "columns need over 64 MiB": { SwellingFiles.longKeys(rows: 3, keySize: 3 << 20) },
    "The names of the files": { SwellingFiles.longPaths(files: 1200, nameSize: 60_000) },
    "gzipped twice": { nested(".csv.gz", Zip.gzipped(Zip.gzipped(Array("title\nMill\n".utf8)))) },
  ]

  @Test(arguments: refusals.keys.sorted())
  func `a file that would fill the memory is refused with its cause`(cause: String) throws {
    let file = try #require(Self.refusals[cause])
    let answer = try TestCatalog().upload(bytes: file())
    #expect(answer.status == 422)
    #expect(answer.detail.contains(cause))
  }

  @Test func `a cell that names too many records is left out with a warning`() throws {
    let report = try TestCatalog().upload(bytes: SwellingFiles.longCast(names: 50_001))
    #expect(report["created.films"] == 1)
    #expect(report["warnings.0.detail"].string?.contains("limit of 50000 related records") == true)
  }

  @Test func `a warning shows only the start of a large cell`() throws {
    let report = try TestCatalog().upload(bytes: SwellingFiles.surplusCells(rows: 1, cellSize: 100_000))
    #expect(report["warnings.0.value"].string?.count == 200)
  }

  @Test func `what an import keeps in memory is reserved, and a refusal stops it`() throws {
    var options = try ImportOptions(for: try TestCatalog().store.schema) { _ in "" }
    let memory = Reservation(in: MemoryBudget(bytes: 100_000))
    options.reserveMemory = { try memory.resize(to: $0) }
    let file = ImportFile(bytes: SwellingFiles.longKeys(rows: 20, keySize: 1000))
    #expect(throws: MemoryShortage.tooLarge) { try Import(.file(file), options: options) }
  }
}

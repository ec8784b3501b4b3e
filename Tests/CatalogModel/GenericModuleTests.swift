import Foundation
import Testing

@Suite struct GenericModuleTests {
  private static let sources = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
    .appendingPathComponent("../../Sources").standardized

  @Test(arguments: [
    "CatalogModel", "Catalog", "CatalogSQL", "CatalogSQLite", "CatalogPostgres", "CatalogTransfer", "CatalogAPI",
    "SwiftGenerator",
  ])
  func `a generic module names nothing of the film catalog`(module: String) throws {
    let folder = Self.sources.appendingPathComponent(module)
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".swift") }
    try #require(!files.isEmpty)
    // A character may also be one of a text, so only its uses as the name of a resource count.
    let words = /(?i)film|studio|billing|imdb|\bactors?\b|[."\/]characters?["\/.(]|characterI[dD]/
    for file in files {
      let text = try String(contentsOf: folder.appendingPathComponent(file), encoding: .utf8)
      #expect(text.firstMatch(of: words).map { String($0.output) } == nil, "in \(file)")
    }
  }
}

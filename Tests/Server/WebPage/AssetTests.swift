import Testing

@Suite struct AssetTests {
  @Test func `every file that the page refers to is served`() throws {
    let server = try ServerProgram("--db", ":memory:")
    var waiting = server.get("/assets/index.html").text.matches(of: /"(\/assets\/[^"]+)"/).map { String($0.1) }
    var seen: Set<String> = []
    while let path = waiting.popLast() {
      guard seen.insert(path).inserted else { continue }
      let file = server.get(path)
      #expect(file.status == 200, "\(path)")
      let folder = path.split(separator: "/").dropLast()
      for (_, dots, name) in file.text.matches(of: /from "(\.\.?)\/([^"]+)"/).map(\.output) {
        waiting.append("/" + (folder.dropLast(dots.count - 1) + [name]).joined(separator: "/"))
      }
    }
    #expect(seen.contains("/assets/api/api.js"))
  }

  @Test func `the manifest names icons that are served as PNG files`() throws {
    let server = try ServerProgram("--db", ":memory:")
    let icons = server.get("/assets/app.webmanifest")["icons"].array?.compactMap { $0["src"]?.string } ?? []
    #expect(icons == ["/assets/icon-192.png", "/assets/icon-512.png"])
    for icon in icons { #expect(server.get(icon).bytes.starts(with: [0x89] + Array("PNG".utf8))) }
  }

  @Test func `a path that leads out of a folder, or to a folder, is not found`() throws {
    let server = try ServerProgram("--db", ":memory:")
    for path in ["../WebPage.swift", "views/..%2Fmain.js", "%2E%2E/main.js", "views/../main.js", "views"] {
      #expect(server.get("/assets/\(path)").status == 404, "\(path)")
    }
  }
}

import Foundation
import MarqueeJSON
import Testing

@Suite struct HealthCheckTests {
  @Test func `the container's health check ignores a proxy in the environment`() throws {
    let dockerfile = try String(contentsOfFile: Environment.root + "/Dockerfile", encoding: .utf8)
    let command = try #require(dockerfile.firstMatch(of: /HEALTHCHECK[^\[]*(\[.*\])/)?.1)
    let words = try #require(try JSONParser.parse(String(command)).array).compactMap(\.string)
    let server = try ServerProgram("--db", ":memory:")
    defer { server.program.stop() }
    let proxy = ["http_proxy": "unusable://proxy", "no_proxy": "", "NO_PROXY": ""]
    let check = try Program(words, environment: proxy.merging(["MARQUEE_PORT": "\(server.port)"]) { $1 })
    #expect(check.status == 0)
  }
}

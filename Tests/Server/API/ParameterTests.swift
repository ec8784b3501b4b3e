import MarqueeHTTP
import MarqueeJSON
import MarqueeServices
import Testing

@testable import MarqueeAPI

@Suite struct ParameterTests {
  private let api: API
  private let width = Parameter<Int>.integer("width", "The width.", in: 1...4000, default: 300)
  private let fit = Parameter<Bool?>.choice("fit", "How to fit it.", from: ["crop": true, "pad": false])

  init() throws { api = try TestCatalog().api }

  private func decode<Value>(_ query: String, with parameter: Parameter<Value>) throws -> Value {
    let head = RequestHead(method: .get, target: "/?\(query)", headers: [:])
    let request = Request(head: head, from: Peer(address: "127.0.0.1", reachedLoopback: true), allowance: Allowance())
    var decoder = RequestDecoder(
      try Call(request, from: .local, to: api, routes: api.routes, captures: [], role: .read))
    let value = try parameter.decode(&decoder)
    try decoder.finish()
    return value
  }

  private func faults<Value>(in query: String, with parameter: Parameter<Value>) -> [String] {
    #expect(throws: CatalogError.self) { _ = try decode(query, with: parameter) }?.faults.map(\.cause) ?? []
  }

  @Test func `a value is decoded to its type`() throws {
    #expect(try decode("width=640", with: width) == 640)
  }

  @Test func `a parameter that is left out has its default`() throws {
    #expect(try decode("", with: width) == 300)
  }

  @Test func `a parameter without a default is nil when it is left out`() throws {
    #expect(try decode("", with: fit) == nil)
  }

  @Test func `faults come in the order of the declaration, and unknown names last`() {
    let found = faults(in: "zoom=2&fit=stretch&width=0", with: .all(width, fit))
    #expect(found.map { $0.prefix { $0 != " " } } == ["'width'", "'fit'", "'zoom'"])
  }

  @Test func `an unknown name is compared with the declared ones`() {
    #expect(faults(in: "widht=2", with: .all(width, fit)).first?.hasSuffix("Did you mean 'width'?") == true)
  }

  @Test func `a check of several values adds its fault to the others`() {
    let picture = Parameter<(Int, Bool?)>.all(width, fit).checked { values, request in
      if values.0 < 10, values.1 == true { request.query.refuse("fit", "cannot crop so small a picture") }
    }
    #expect(faults(in: "width=5&fit=crop&zoom=2", with: picture).count == 2)
  }

  @Test func `the description has the range that the decoding enforces`() {
    #expect(width.description.parameters.first?["schema"] == ["type": "integer", "minimum": 1, "maximum": 4000])
  }

  @Test func `the description names the default`() {
    #expect(width.description.parameters.first?["description"] == "The width. It is 300 unless given.")
  }

  @Test func `a group describes each of its parts`() {
    #expect(Parameter<(Int, Bool?)>.all(width, fit).description.parameters.map { $0["name"] } == ["width", "fit"])
  }
}

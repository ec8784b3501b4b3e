import Foundation

/// One request of the API, apart from the server that it goes to.
struct Request: Sendable {
  enum Body: Sendable {
    case json(JSONBody)
    case file(URL)
  }

  let method: String
  private let path: String
  var parameters: Parameters
  var body: Body?
  /// The version that the record must still have.
  var version: Int?
  /// How long the server may stay silent. A write may wait 15 seconds for its turn, and then run for 60.
  var timeout: TimeInterval = 90

  init(_ method: String, _ path: String, _ parameters: Parameters = [:], body: JSONBody? = nil, version: Int? = nil) {
    self.method = method
    self.path = path
    self.parameters = parameters
    self.body = body.map(Body.json)
    self.version = version
  }

  var target: String { parameters.pairs.isEmpty ? path : "\(path)?\(parameters.encoded)" }
}

/// A query string. In a literal, a parameter whose value is `nil` is left out.
struct Parameters: ExpressibleByDictionaryLiteral, Sendable {
  private static let unreserved = CharacterSet(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~,")

  let pairs: [(name: String, value: String)]

  init(_ pairs: [(String, String)]) { self.pairs = pairs }

  init(dictionaryLiteral elements: (String, String?)...) {
    pairs = elements.compactMap { name, value in value.map { (name, $0) } }
  }

  static func + (left: Parameters, right: Parameters) -> Parameters { Parameters(left.pairs + right.pairs) }

  /// `URLComponents` would leave a `+` as it is, which the server reads as a space.
  var encoded: String {
    func escaped(_ text: String) -> String { text.addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? "" }
    return pairs.map { "\(escaped($0))=\(escaped($1))" }.joined(separator: "&")
  }
}
